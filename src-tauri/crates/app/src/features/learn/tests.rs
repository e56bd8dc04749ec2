//! Checks on the built-in lessons: each can be done, each choice can be got wrong, and the engine bears out the text.

use std::collections::{BTreeMap, BTreeSet};

use senet_engine::{Engine, GameTree};
use senet_rules::{Game, RuleSet};
use serde_json::json;

use super::board::LessonBoard;
use super::content::{Chapter, Lesson, LessonPicture, files, seed_from};
use super::progress::Progress;
use super::step::{LessonTask, Step};
use crate::App;
use crate::features::history::ClaimKind;
use crate::games::senet::Senet;
use crate::games::{GameKind, for_each_game};
use crate::play::lesson::script::{AimStatus, Script, Taught};
use crate::play::lesson::sided::{Condition, all_hold};
use crate::play::stored::advisor;

/// What fits above the board on a small phone.
const LONGEST_BESIDE_A_BOARD: usize = 130;

fn lessons() -> Vec<Lesson> {
    let read = |(_, file): (_, &str)| toml::from_str::<Chapter>(file).unwrap_or_else(|error| panic!("{error}")).lessons;
    files().into_iter().flat_map(read).collect()
}

fn for_each_step(mut check: impl FnMut(&str, &Step)) {
    for lesson in lessons() {
        for (number, step) in (1..).zip(&lesson.steps) {
            check(&format!("{}, step {number}", lesson.heading.id), step);
        }
    }
}

#[test]
fn the_example_in_the_manual_is_a_lesson_that_can_be_done() {
    let manual = include_str!("../../../../../../CONTRIBUTING.md");
    let example = manual.split("```toml").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    let chapter: Chapter = toml::from_str(&format!("id = 'c'\ntitle = 'C'\nsummary = 'S'{example}")).unwrap();
    assert!(chapter.lessons[0].steps[0].board.as_ref().unwrap().solve(&[]).unwrap().is_some());
}

/// A step's board, if it is of this game.
fn script<G: Taught>(step: &Step) -> Option<(Script<G>, &LessonBoard)> {
    let board = step.board.as_ref()?;
    Some((Script::read(board.0.get(&GameKind(G::KIND))?).unwrap(), board))
}

/// Every way to play a board to its end, and whether it meets the aim.
fn lines(name: &str, board: &LessonBoard, plays: &[String]) -> Vec<(Vec<String>, bool)> {
    match board.after(plays).unwrap_or_else(|error| panic!("{name}: {error}")).1 {
        AimStatus::Open(next) => next.into_iter().flat_map(|it| lines(name, board, &[plays, &[it]].concat())).collect(),
        outcome => vec![(plays.to_vec(), outcome == AimStatus::Met)],
    }
}

#[test]
fn every_step_can_be_done_and_every_choice_can_be_got_wrong() {
    for_each_step(|name, step| match (step.task(), &step.board) {
        (LessonTask::Play, Some(board)) => {
            let lines = lines(name, board, &[]);
            assert!(lines.iter().any(|(plays, met)| *met && !plays.is_empty()), "{name} cannot be done");
            let can_fail = lines.iter().any(|(_, met)| !met);
            assert_eq!(can_fail, lines.len() > 1, "{name} has a choice, and no play fails it");
            assert_eq!(can_fail, step.wrong.is_some(), "{name} needs a `wrong` exactly if it can be failed");
        }
        (LessonTask::Choose, _) => {
            assert!(step.answers.len() > 1, "{name} has no wrong answer");
            assert_eq!(step.answers.iter().filter(|it| it.wrong.is_none()).count(), 1, "{name} needs one right answer");
        }
        (LessonTask::Tap, board) => {
            assert!(board.is_some() && step.wrong.is_some(), "{name} needs `board` and `wrong`")
        }
        _ => {}
    });
}

#[test]
fn each_step_and_answer_has_an_id_of_its_own() {
    fn assert_distinct<'a>(name: &str, mut ids: impl Iterator<Item = &'a String>) {
        let mut seen = BTreeSet::new();
        assert!(ids.all(|id| !id.is_empty() && seen.insert(id)), "{name} lacks an id, or has one twice");
    }
    lessons().iter().for_each(|it| assert_distinct(&it.heading.id, it.steps.iter().map(|step| &step.id)));
    for_each_step(|name, step| assert_distinct(name, step.answers.iter().map(|answer| &answer.id)));
}

#[test]
fn a_step_that_the_first_release_counted_is_found_wherever_it_has_moved() {
    let mut steps = lessons().into_iter().find(|lesson| lesson.heading.id == "going-off").unwrap().steps;
    steps.insert(0, Step::default());
    let place = |step| usize::from(Progress { step, ..Progress::default() }.find_step("going-off", &steps));
    assert_eq!([0, 1, 2].map(|step| steps[place(step)].id.as_str()), ["", "off", "first-row"]);
}

#[test]
fn every_task_has_a_hint_and_text_that_fits() {
    for_each_step(|name, step| {
        assert!(!step.say.is_empty(), "{name} says nothing");
        step.view(&[]).unwrap_or_else(|error| panic!("{name}: {error}"));
        if step.task() != LessonTask::Read {
            assert!(step.hint.is_some() && step.done.is_some(), "{name} needs `hint` and `done`");
        }
        if step.board.is_some() {
            let unseen = !step.claims.is_empty() || !step.answers.is_empty() || step.figure.is_some();
            assert!(!unseen, "{name} has a board, which leaves no room for `claims`, `answers` or `figure`");
            for text in [&step.hint, &step.done, &step.wrong].into_iter().flatten().chain([&step.say]) {
                assert!(text.chars().count() <= LONGEST_BESIDE_A_BOARD, "{name} is too long: {text}");
            }
        }
    });
}

fn prove<G: Taught>(name: &str, step: &Step) {
    let Some((script, board)) = script::<G>(step) else { return };
    let Some(proof) = &script.proof else { return };
    let prove = |claim: &Option<G::Aim>, game: &G::Engine, plays: &[String]| {
        assert!(claim.iter().all(|claim| G::holds(claim, game)), "{name}: {claim:?} is false after {plays:?}");
    };
    prove(&proof.start, &script.begin().unwrap(), &[]);
    let lines = lines(name, board, &[]);
    for (plays, met) in &lines {
        prove(if *met { &proof.met } else { &proof.missed }, &script.run(plays).unwrap().game, plays);
    }
    if proof.best {
        let start = script.run(&[]).unwrap().game;
        let advisor = advisor::<G>(&start).unwrap();
        let taught: BTreeSet<_> = lines.iter().filter(|(_, met)| *met).map(|(plays, _)| &plays[0]).collect();
        let loss = |play: &String| advisor.judge(play.parse().unwrap()).unwrap().loss;
        let losses: Vec<_> = taught.into_iter().map(loss).collect();
        assert!(losses.iter().any(|&loss| loss <= advisor.error()), "{name}: {losses:?}");
    }
}

#[test]
fn the_engine_bears_out_what_the_steps_claim() {
    for_each_step(|name, step| {
        for_each_game!(G => prove::<G>(name, step));
        let Some((script, _)) = script::<Senet>(step) else { return };
        let (Some(riskiest), rules) = (script.stage.most_water_risk, *script.begin().unwrap().rules()) else { return };
        let risk = |square: u8| {
            let game = Game::from_state(rules, rules.read_state(&format!("c={square} r=1 turn=c")).unwrap());
            (0..=16).find(|&ways| all_hold(&[Condition::WaterRisk(ways)], &game))
        };
        assert!((2..27).all(|other| other == riskiest || risk(other) < risk(riskiest)), "{name}");
        assert_eq!((step.tap.as_slice(), risk(riskiest)), ([riskiest].as_slice(), Some(6)), "{name}");
    });
}

#[test]
fn a_misspelt_key_of_a_board_is_refused() {
    let board = |key: &str| json!({ "position": "c=1 r=20 turn=c", key: [] });
    assert!(Script::<Senet>::read(&board("arrows")).is_ok() && Script::<Senet>::read(&board("arows")).is_err());
}

/// Each throw of the dice on a step's board, with its number of equally likely ways.
fn odds_of(step: &Step) -> Option<Vec<(u8, u8)>> {
    fn of_game<G: Taught>(step: &Step) -> Option<Vec<(u8, u8)>> {
        Some(script::<G>(step)?.0.begin().unwrap().rules().dice().odds().to_vec())
    }
    for_each_game!(G => of_game::<G>(step)).into_iter().flatten().next()
}

/// Each "6 times in 16" of a text, as its throw, ways and total. The throw is the last one named, as "a 2" or "count 0".
fn quoted_odds(text: &str) -> Vec<(u8, u8, u8)> {
    let text = text.to_lowercase().replace("once in", "1 time in");
    let words: Vec<_> = text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let (mut throw, mut quotes) = (None, Vec::new());
    for at in 0..words.len() {
        match words[at..] {
            ["a" | "count", value, ..] => throw = value.parse().ok().or(throw),
            [ways, "time" | "times" | "way" | "ways", "in", all, ..] => {
                let (Ok(ways), Ok(all)) = (ways.parse(), all.parse()) else { continue };
                quotes.push((throw.expect("odds name their throw"), ways, all));
            }
            _ => {}
        }
    }
    quotes
}

#[test]
fn the_odds_that_the_lessons_quote_are_the_engines() {
    let mut quotes = 0;
    for Lesson { heading, steps } in lessons() {
        for step in &steps {
            // A step with no board speaks of the sticks that the rest of its lesson uses.
            let odds = odds_of(step).or_else(|| steps.iter().find_map(odds_of)).unwrap_or_default();
            let total: u8 = odds.iter().map(|&(_, ways)| ways).sum();
            let answers = step.answers.iter().map(|answer| &answer.wrong);
            for text in [&step.hint, &step.done, &step.wrong].into_iter().chain(answers).flatten().chain([&step.say]) {
                let quoted = quoted_odds(text);
                let name = format!("{}: {text}", heading.id);
                assert!(
                    quoted.iter().all(|&(throw, ways, all)| all == total && odds.contains(&(throw, ways))),
                    "{name}"
                );
                let unread = text.replace(&format!("fall in {total} ways"), "").matches(" in 16").count();
                assert_eq!(unread, quoted.len(), "{name} gives odds in a form that this test cannot read");
                quotes += quoted.len();
                if text.contains("commonest throw") || text.contains("comes most often,") {
                    let (commonest, _) = odds.iter().max_by_key(|&&(_, ways)| ways).unwrap();
                    assert!(text.to_lowercase().contains(&format!("a {commonest}")), "{name}");
                }
            }
        }
    }
    assert!(quotes >= 8, "only {quotes} were found");
}

#[test]
fn each_house_has_its_story_and_a_position_on_which_the_rule_sets_disagree() {
    let lessons = lessons();
    for square in [15, 26, 27, 28, 29, 30] {
        let picture = LessonPicture::House(square.try_into().unwrap());
        let steps = &lessons.iter().find(|lesson| lesson.heading.picture == picture).unwrap().steps;
        for kind in [ClaimKind::Evidence, ClaimKind::Interpretation, ClaimKind::Modern] {
            assert!(steps.iter().flat_map(|step| &step.claims).any(|claim| claim.kind == kind), "{square}: {kind:?}");
        }
        let mut endings = BTreeMap::<_, BTreeSet<_>>::new();
        for (setup, board) in steps.iter().filter_map(script::<Senet>) {
            let named = serde_json::to_value(board).unwrap()["senet"]["rules"].is_string();
            assert!(
                named,
                "a card may link to the lesson on {square} under any rules, so each board must name its own"
            );
            let ending = setup.run(&board.solve(&[]).unwrap().unwrap()).unwrap().game.position().to_string();
            endings.entry((setup.position, setup.throws)).or_default().insert(ending);
        }
        assert!(endings.values().any(|endings| endings.len() > 1), "{square}");
    }
}

#[test]
fn every_other_rule_set_has_a_lesson() {
    let lessons = lessons();
    assert!(lessons.len() >= 24);
    for set in RuleSet::all().filter(|&set| set != RuleSet::Standard) {
        assert!(lessons.iter().any(|lesson| lesson.heading.rules == Some(set)), "{set}");
    }
}

#[test]
fn progress_survives_an_update_of_the_content() {
    let lesson = |id: &str, throws: &str, steps: &str| {
        let board = format!("board.senet = {{ position = 'c=1 r=20 turn=c', throws = {throws}, aim = [] }}");
        let steps: String =
            steps.chars().map(|id| format!("[[lesson.step]]\nid = '{id}'\nsay = 'Go.'\n{board}\n")).collect();
        format!("[[lesson]]\nid = '{id}'\ntitle = 'T'\nsummary = 'S'\npicture = 'star'\n{steps}")
    };
    let folder = tempfile::tempdir().unwrap();
    let app = App::new(folder.path());
    let update = |lessons: &[String]| {
        let file = format!("id = 'c'\ntitle = 'C'\nsummary = 'S'\n{}", lessons.concat());
        app.store.write(|db| seed_from(db, &[(GameKind::default(), &file)])).unwrap();
    };
    let at = |id: &str| app.call("open_lesson", json!({ "id": id })).unwrap()["at"].take();
    let play =
        |id: &str, play: &str| app.call("answer_lesson", json!({"at": at(id), "answer": {"play": play}})).unwrap();
    let stars = || {
        let map = app.call("learn_map", json!({})).unwrap();
        map["chapters"][0]["lessons"].as_array().unwrap().iter().map(|it| it["stars"].clone()).collect::<Vec<_>>()
    };

    update(&[lesson("done", "[2]", "a"), lesson("half", "[1, 2]", "abc")]);
    play("done", "1-3");
    for made in ["1-2", "2-4", "1-2", "2-4", "1-2"] {
        play("half", made);
    }
    update(&[lesson("new", "[2]", "a"), lesson("half", "[1, 2]", "xabcd"), lesson("done", "[3]", "ab")]);
    assert_eq!(stars(), [0, 0, 3]);
    assert_eq!(at("half"), json!({ "lesson": "half", "step": 3, "plays": 1, "slips": 0 }));

    // The half-done lesson has lost its step, and its play no longer fits; the finished one is gone for a version.
    update(&[lesson("half", "[3]", "ab")]);
    assert_eq!(at("half"), json!({ "lesson": "half", "step": 1, "plays": 0, "slips": 0 }));
    update(&[lesson("done", "[2]", "a")]);
    assert_eq!(stars(), [3]);
}
