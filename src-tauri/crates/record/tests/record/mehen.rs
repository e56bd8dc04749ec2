//! Records of Mehen.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use senet_mehen::{Action, DEVICE, Game, Phase, Rules};
use senet_record::mehen::{Record, is_record, read, write};
use senet_record::{Player, RecordNotice};

use crate::sample;

#[track_caller]
fn record(text: &str) -> Record {
    assert!(is_record(text.as_bytes()), "{text}");
    read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}, in:\n{text}")).0
}

#[test]
fn a_finished_game_is_read_and_written_back_unchanged() {
    let text = sample("mehen");
    let end = "spaces=20 red=w,19,home,lion:home blue=head2,head1,home,lion:2 \
        yellow=home,eaten:blue,eaten:green,lion:home green=13out,home,home,lion:home homes=red,yellow,green,blue winner=green";
    assert_eq!(record(&text).game.position().to_string(), end);
    assert_eq!(write(&record(&text)), text);
}

#[test]
fn it_reads_the_same_after_mail_or_a_word_processor() {
    let text = sample("mehen");
    let changes = [("\n", "\r\n"), ("\n", " \n\n> "), (" ", "\u{a0}"), ("-", " – "), ("-", "--"), ("head", "20")];
    for (from, to) in changes {
        assert_eq!(record(&text.replace(from, to)), record(&text), "{from:?} as {to:?}");
    }
    assert_eq!(record(&text.to_uppercase()).game, record(&text).game);
    let mail = format!("\u{feff}Our game\n\n{text}\nLove, Ann");
    let (mailed, notices) = read(&mail.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    assert_eq!(mailed, record(&text));
    assert!(matches!(notices[..], [RecordNotice::TextAfterResult { .. }]));
}

#[test]
fn a_typist_may_leave_out_what_follows_from_the_rules() {
    let typed = record("Rules: Mehen\nRed: Ann\nYellow: Cy\nAnn threw 1\n1 to 4\n2\nCy: 1, w-1\nyellow: 2");
    assert_eq!(typed.game.position().to_string(), "spaces=20 red=w,w,4 blue=w,w,w yellow=w,w,1 turn=yellow");
    assert!(matches!(typed.game.phase(), Phase::Play { throw: 2, .. }));
    assert_eq!(typed.players.iter().map(|player| &player.name).collect::<Vec<_>>(), ["Ann", "", "Cy"]);
}

#[test]
fn a_fault_is_refused_with_its_line_and_its_cause() {
    let faults = [
        ("Players: 7", "line 2: Mehen is for 2 to 6 players"),
        ("Marbles: 1", "line 2: each player has 2 to 6 marbles"),
        ("Spaces: 25", "line 2: the snake has 20 or 30 spaces"),
        ("Marbles: lots", "line 2: cannot read \"lots\" as \"Marbles\": write it like \"3\""),
        ("Players: 2\nGreen: Di", "line 2: cannot read \"2\" as \"Players\": write it like \"4\""),
        ("Marbels: 3", "line 2: a record has no field \"Marbels\": check its spelling, or put # before the line"),
        ("blue 2", "line 2: it is red's turn"),
        ("red 2: in-2", "line 2: a marble enters only on a throw of 1"),
        ("red 6", "line 2: the sticks count 1 to 5, not 6"),
        ("pass", "line 2: the throw is missing, and does not follow from the play"),
        ("1\n1\n2", "line 3: the play is missing, and the throw allows more than one"),
        ("2\nblue hops", "line 3: cannot read \"blue hops\": a turn of Mehen looks like \"red 2: 5-7\""),
        ("2\nResult: red wins", "line 3: the turns do not lead to the result \"red wins\": some may be missing"),
        (
            "Senet record, version 1\nMehen record, version 1",
            "line 3: a second record begins here: give one game at a time",
        ),
        ("Mehen record, version 2", "line 2: this record is of version 2, which this version of Senet cannot read"),
    ];
    for (lines, expected) in faults {
        assert_eq!(read(format!("Rules: mehen\n{lines}").as_bytes()).unwrap_err().to_string(), expected);
    }
}

#[test]
fn a_record_of_senet_is_not_taken_for_one_of_mehen() {
    assert!(!is_record(sample("standard").replace("Ann", "Mehen").as_bytes()));
    assert!(!is_record(b"Title: mehen\nRules: kendall"));
}

#[test]
fn the_example_in_the_manual_is_a_record() {
    let manual = include_str!("../../../../../docs/players/mehen.md").replace('\r', "");
    let example = manual.split("```senet\n").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    assert_eq!(write(&record(example)), example);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 32, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn export_then_import_gives_the_same_game(
        names in prop::collection::vec("(?s).{0,8}|[1-5]|red", 2..=6),
        marbles in 2..=6_usize,
        long in any::<bool>(),
        chances in prop::collection::vec(any::<u32>(), 0..600),
    ) {
        let mut game = Game::new(Rules::new(names.len(), marbles, if long { 30 } else { 20 }).unwrap());
        for chance in chances {
            let action = match game.phase() {
                Phase::Throw { .. } => Action::Throw(DEVICE.throw(chance)),
                Phase::Play { .. } => Action::Play(game.plays()[chance as usize % game.plays().len()]),
                Phase::Over { .. } => break,
            };
            game.apply(action).unwrap();
        }
        let players = names.into_iter().map(|name| Player { name, computer: None }).collect();
        let exported = Record { game, title: None, players, date: None, help_used: long };
        prop_assert_eq!(read(write(&exported).as_bytes()), Ok((exported, Vec::new())));
    }

    #[test]
    fn no_text_makes_the_reader_panic(lines in prop::collection::vec("(red|blue|lion|toll|in|head|home|pass|[0-9]{1,3}|[-: ]|\\PC){0,8}", 0..6)) {
        let _ = read(format!("Rules: mehen\n{}", lines.join("\n")).as_bytes());
    }
}
