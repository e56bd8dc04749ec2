//! A lesson's board: a position, throws that are set in advance, and an aim. The learner has the first seat.

use std::fmt::Debug;

use senet_engine::{Action, Due, Engine, GameTree, PlayOf};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::error::{AppError, LearnError, Result};
use crate::play::game::{BoardGame, RulesOf, refused};
use crate::text::value;

/// What a game gives its lessons.
pub(crate) trait Taught: BoardGame {
    /// The text of its chapters' files, in the order of the map.
    const CHAPTERS: &'static [&'static str];

    /// The keys of a step's board that are this game's own.
    type Stage: DeserializeOwned;
    /// Something that can hold of the learner's part in a game.
    type Aim: Debug + DeserializeOwned;
    /// What a scene of this game has, beside what every scene has.
    type Scene: Serialize + TS;

    fn stage_rules(stage: &Self::Stage, position: &str) -> Result<RulesOf<Self>>;

    fn holds(aim: &Self::Aim, game: &Self::Engine) -> bool;

    /// A rival's play. It must not come from the computer player, or a stronger one would change what a lesson shows.
    fn reply(game: &Self::Engine) -> PlayOf<Self::Engine>;

    fn scene(stage: &Self::Stage, rules: &RulesOf<Self>, guided: bool) -> Self::Scene;

    /// Every play that the learner can make, even two that lead to one position.
    fn all_plays(game: &Self::Engine) -> Vec<PlayOf<Self::Engine>> {
        game.legal_plays()
    }

    /// A lesson sets out only the pieces that it needs. The others must not show as having gone off.
    fn hide_unused(_start: &BoardOf<Self>, _boards: [&mut BoardOf<Self>; 2], _choices: Option<&mut ChoicesOf<Self>>) {}
}

type BoardOf<G> = <<G as BoardGame>::Engine as Engine>::Board;
type ChoicesOf<G> = <<G as BoardGame>::Engine as Engine>::Choices;

/// A step's board as it is written. docs/contributors/content.md describes the keys.
#[derive(Deserialize)]
#[serde(bound = "", deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Script<G: Taught> {
    pub position: String,
    /// Each goes to whichever side is next.
    #[serde(default)]
    pub throws: Vec<u8>,
    /// What must hold once the throws are played.
    aim: Option<G::Aim>,
    /// A game to its end, in which the aim holds for each play that can meet it.
    #[serde(default)]
    guided: bool,
    /// The learner makes even the first throw.
    #[serde(default)]
    by_hand: bool,
    #[cfg_attr(not(test), expect(dead_code))]
    pub proof: Option<Proof<G::Aim>>,
    #[serde(flatten)]
    pub stage: G::Stage,
}

/// What the step's sentences claim. The tests hold the engine to it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(not(test), expect(dead_code))]
pub(crate) struct Proof<Aim> {
    /// True of the position as it is set out.
    pub start: Option<Aim>,
    /// True of every way to play the throws that meets the aim. Where there is no aim, all do.
    pub met: Option<Aim>,
    /// True of every way that misses it.
    pub missed: Option<Aim>,
    /// The computer, at its strongest, finds no first play better than one that meets the aim.
    #[serde(default)]
    pub best: bool,
}

/// A step's board as the UI draws it.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Scene {
    #[ts(type = r#"G["kind"]"#)]
    game: &'static str,
    /// The pieces before the learner's last play, and the throw that it used.
    #[ts(type = r#"G["board"]"#)]
    before: Value,
    used: Option<u8>,
    /// That play, and the rivals' replies.
    #[ts(type = r#"Array<G["event"]>"#)]
    events: Value,
    #[ts(type = r#"G["board"]"#)]
    board: Value,
    /// The learner's next throw, as its event.
    #[ts(type = r#"G["event"] | null"#)]
    throw: Value,
    /// That throw waits for a tap.
    by_hand: bool,
    #[ts(type = r#"G["choices"] | null"#)]
    choices: Value,
    #[serde(flatten)]
    details: SceneDetails,
}

#[derive(Debug, Serialize, TS)]
#[serde(untagged)]
enum SceneDetails {
    OfGame(#[ts(type = r#"G["scene"]"#)] Value),
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum AimStatus {
    /// The learner is to choose among these plays.
    Open(Vec<String>),
    Met,
    /// All but the first `keep` plays are taken back.
    Missed {
        keep: usize,
    },
}

/// The throws, as far as some plays take them.
pub(crate) struct Run<E: Engine> {
    pub game: E,
    turns_before_last_play: usize,
    events: Vec<E::Event>,
    /// The learner is to choose, with this throw or with none.
    open: bool,
    throw: Option<E::Event>,
    /// In a guided game, the last play missed an aim that another would have met.
    missed_a_chance: bool,
}

/// Whether the one play on offer is no decision, such as saving a throw. A lesson still has the learner pass by hand.
fn plays_itself<E: Engine>(game: &E) -> bool {
    matches!(game.legal_plays()[..], [play] if play != E::Rules::PASS && E::Rules::is_automatic(play))
}

impl<G: Taught> Script<G> {
    pub fn read(written: &Value) -> Result<Self> {
        Self::deserialize(written).map_err(AppError::internal)
    }

    pub fn begin(&self) -> Result<G::Engine> {
        let rules = G::stage_rules(&self.stage, &self.position)?;
        Ok(G::Engine::from_position(rules, rules.read_position(&self.position).map_err(AppError::internal)?))
    }

    fn meets(&self, game: &G::Engine) -> bool {
        self.aim.as_ref().is_none_or(|aim| G::holds(aim, game))
    }

    /// Plays from the start. A play that the rules refuse, or that comes after the end, is an error.
    pub fn run(&self, plays: &[String]) -> Result<Run<G::Engine>> {
        let (game, events) = (self.begin()?, Vec::new());
        let mut run = Run { game, turns_before_last_play: 0, events, open: false, throw: None, missed_a_chance: false };
        let (mut plays, mut throws, mut last_seat) = (plays.iter(), self.throws.iter().peekable(), 0);
        while !run.missed_a_chance {
            let (seat, throw, threw) = match run.game.due() {
                Due::Throw { seat } => {
                    let Some(&throw) = throws.next() else { break };
                    (seat, throw, run.game.act(Action::Throw(throw)).map_err(refused)?)
                }
                // A decision that needs no throw. After the last throw, only the turn under way is played out.
                Due::Play { seat, throw } if seat == last_seat || throws.peek().is_some() => (seat, throw, Vec::new()),
                _ => break,
            };
            last_seat = seat;
            if seat != 0 || plays_itself(&run.game) {
                run.events.extend(threw);
                run.events.extend(run.game.act(Action::Play(G::reply(&run.game))).map_err(refused)?);
            } else if let Some(play) = plays.next() {
                let play = play.parse().map_err(AppError::malformed)?;
                run.missed_a_chance = self.guided && self.misses_a_chance(&run.game, throw, play);
                run.turns_before_last_play = run.game.history().len();
                run.events = run.game.act(Action::Play(play)).map_err(refused)?;
            } else {
                (run.open, run.throw) = (true, threw.into_iter().next());
                break;
            }
        }
        if plays.next().is_some() { Err(LearnError::UnfitAnswer.into()) } else { Ok(run) }
    }

    fn misses_a_chance(&self, game: &G::Engine, throw: u8, play: PlayOf<G::Engine>) -> bool {
        let meets = |play| {
            let mut trial = G::Engine::from_position(*game.rules(), *game.position());
            trial.act(Action::Throw(throw)).and_then(|_| trial.act(Action::Play(play))).is_ok() && self.meets(&trial)
        };
        !meets(play) && game.legal_plays().into_iter().any(meets)
    }

    /// The board after the learner's plays, and whatever the rivals did in reply.
    pub fn after(&self, plays: &[String]) -> Result<(Scene, AimStatus)> {
        let Run { game, turns_before_last_play, events, open, throw, missed_a_chance } = self.run(plays)?;
        let status = if open {
            AimStatus::Open(G::all_plays(&game).iter().map(ToString::to_string).collect())
        } else if missed_a_chance {
            AimStatus::Missed { keep: plays.len() - 1 }
        } else if self.guided || self.meets(&game) {
            AimStatus::Met
        } else {
            AimStatus::Missed { keep: 0 }
        };
        let last = game.history().nth(turns_before_last_play);
        let mut before = game.board_at(last.as_ref().map_or(game.position(), |turn| &turn.before));
        let (mut board, mut choices) =
            (game.board_at(game.position()), game.choices().filter(|_| open && self.aim.is_some()));
        G::hide_unused(&self.begin()?.board(), [&mut before, &mut board], choices.as_mut());
        let scene = Scene {
            game: G::KIND,
            before: value(before)?,
            used: last.filter(|_| !plays.is_empty()).map(|turn| turn.throw),
            by_hand: self.by_hand || self.guided || !events.is_empty(),
            events: value(events)?,
            board: value(board)?,
            throw: value(throw)?,
            choices: value(choices)?,
            details: SceneDetails::OfGame(value(G::scene(&self.stage, game.rules(), self.guided))?),
        };
        Ok((scene, status))
    }
}
