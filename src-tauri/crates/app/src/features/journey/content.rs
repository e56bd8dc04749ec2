//! The stops, as `content/journey.toml` has them. docs/contributors/content.md describes the format.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::features::history::Claim;
use crate::files::content;
use crate::games::GameKind;
use crate::host::Translation;

/// In the order of the map.
pub(super) static STOPS: LazyLock<Vec<Stop>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct File {
        stop: Vec<Stop>,
    }
    toml::from_str::<File>(content!("journey.toml")).expect("a test reads content/journey.toml").stop
});

/// The UI has a face and a landmark for each. Wins are stored under these names, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(super) enum StopId {
    HesyRa,
    Puabi,
    Serpent,
    Meir,
    Hatshepsut,
    Tut,
    Ani,
    Nefertari,
    Lion,
    Carter,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(super) struct Stop {
    pub id: StopId,
    /// Whom the learner meets.
    pub title: String,
    place: String,
    when: String,
    lines: RivalLines,
    /// What the rival's lines rest on.
    pub claims: Vec<Claim>,
    /// The id of a lesson. A view has the lesson itself.
    #[serde(skip_serializing)]
    #[ts(skip)]
    pub lesson: String,
    /// The id of a history page.
    pub page: String,
    pub game: StopGame,
    pub prize: Prize,
}

/// All are make-believe.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
struct RivalLines {
    hello: String,
    beaten: String,
    unbeaten: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(super) struct StopGame {
    pub kind: GameKind,
    about: String,
    /// A test measures it.
    pub minutes: u32,
    #[ts(type = "Level")]
    pub level: String,
    /// The set-up that `start_game` takes, without the players.
    #[serde(skip_serializing)]
    #[ts(skip)]
    pub setup: Map<String, Value>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(super) struct Prize {
    pub find: Find,
    title: String,
    /// The object that it is drawn after.
    claim: Claim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Find {
    Board(BoardFind),
    Pieces(PiecesFind),
}

/// The boards that the UI can draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(super) enum BoardFind {
    Shell,
    Alabaster,
    Rock,
    Ebony,
    Papyrus,
    Faience,
}

/// The sets of pieces that the UI can draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(super) enum PiecesFind {
    Glazed,
    Leopards,
    Lions,
    Ivory,
}

impl Stop {
    pub fn translated(&self, into: &Translation) -> Stop {
        let (mut stop, at) = (self.clone(), &format!("journey.{}", name_of(self.id)));
        into.put(at, "title", &mut stop.title);
        into.put(at, "place", &mut stop.place);
        into.put(at, "when", &mut stop.when);
        into.put(at, "hello", &mut stop.lines.hello);
        into.put(at, "beaten", &mut stop.lines.beaten);
        into.put(at, "unbeaten", &mut stop.lines.unbeaten);
        Claim::translate_all(&mut stop.claims, into, at);
        into.put(at, "game", &mut stop.game.about);
        into.put(at, "prize.title", &mut stop.prize.title);
        stop.prize.claim.translate(into, at, "prize.claim");
        stop
    }
}

impl StopId {
    pub fn stop(self) -> &'static Stop {
        STOPS.iter().find(|stop| stop.id == self).expect("a test finds every stop")
    }
}

/// The name that a stop or a find is stored under.
pub(super) fn name_of(variant: impl Serialize) -> String {
    serde_json::to_value(variant).ok().and_then(|name| name.as_str().map(str::to_owned)).unwrap_or_default()
}
