//! The published rule sets. All that is particular to one is in its [`Description`].

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::facts::Reading;
use crate::{
    Backward, Device, Hit, Landing, LastHouses, Points, Preset, Race, Rules, RulesError, Scoring, Squares, Thrown,
    Throws, Water,
};

/// The name of a published rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum RuleSet {
    Standard,
    Johnstone,
    Kendall,
    KendallFive,
    Bell,
    Neely,
    Tut,
    KendallFull,
    Jequier,
    Piccione,
    BellCapture,
}

/// The facts of a published set.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SetDescription")]
#[non_exhaustive]
pub struct Description {
    pub set: RuleSet,
    #[serde(skip)]
    pub name: &'static str,
    pub rules: Rules,
    pub takes_house_rules: bool,
    pub least_pieces: u8,
    pub most_pieces: u8,
    /// The source itself offers more pieces, and a high throw of 6.
    pub has_options: bool,
    /// What the source itself offers, besides other numbers of pieces.
    #[ts(as = "Vec<SetOption>")]
    pub options: &'static [SetOption],
    pub look: Look,
    /// The sizes on offer. docs/contributors/figures.md has the method of their lengths.
    #[ts(as = "Vec<Length>")]
    pub lengths: &'static [Length],
    /// The points that this source leaves open and others do not. [`Rules::facts`] has those that apply to a game.
    #[serde(skip)]
    pub readings: &'static [Reading],
    /// None until the set has a network, and it has been measured.
    #[serde(skip)]
    pub calibration: Option<Calibration>,
}

/// A variant that a source offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SetOption {
    /// The high throw counts 6.
    HighSix,
    /// No piece goes off while its side has one in row 1.
    RowOneBar,
    /// See [`Rules::trap`].
    Trap,
}

/// How the source draws the board and the pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "SetLook")]
#[non_exhaustive]
pub enum Look {
    Classic,
    /// Green and red pieces, and gold and blue squares.
    Neely,
    /// Pyramids, against Tutankhamun.
    Tut,
}

/// The median throws of a game. A person against the computer lies between random play and good play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "GameLength")]
#[non_exhaustive]
pub struct Length {
    pub pieces: u8,
    pub random: u16,
    pub good: u16,
}

/// What has been measured of the computer's play in a set. Win chances are in points.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Calibration {
    /// How far its network may misjudge the gap between two plays. docs/contributors/strength.md has the method.
    pub error: f32,
    /// The medium level's losses at the 50th, 80th and 95th percentiles, from `senet-cli losses`.
    pub losses: [f32; 3],
    /// How far the gentle level must ease off for random play to win about two games in five. It has no unit.
    pub ease: f32,
}

/// Each size as pieces a side, then its throws in random play and in good play.
macro_rules! lengths {
    ($($pieces:literal: $random:literal / $good:literal),*) => {
        &[$(Length { pieces: $pieces, random: $random, good: $good }),*]
    };
}

/// In the order of [`RuleSet`].
static DESCRIPTIONS: LazyLock<Vec<Description>> = LazyLock::new(|| {
    let plain = Rules {
        base: Preset::Standard,
        race: Race::Off,
        pieces: 5,
        device: Device::SticksFive,
        again: Throws::NONE,
        again_after_pass: false,
        again_after_off: false,
        lucky: Squares::NONE,
        entry: Throws::NONE,
        opening: false,
        landing: Landing::Swap,
        pairs: false,
        blocks: false,
        backward: Backward::None,
        safe: Squares::NONE,
        stay: false,
        stalemate: Squares::NONE,
        water: Water::Dry,
        last_houses: LastHouses::Open,
        off_from_last_five: false,
        row_one_bar: false,
        remainders: false,
        scoring: Scoring::Win,
        questions: false,
        afterlife: false,
        free_opening: false,
        in_order: false,
        splits: false,
        saves_throws: false,
        five_loses_turn: false,
        backward_to_empty: false,
        must_leave_safe: false,
        no_stay_on: Squares::NONE,
        water_holds: false,
        water_barred: false,
        water_skips_15: false,
        drowning: false,
        holds_reborn: false,
        trap: false,
        loose_exits: false,
        any_throw_leaves_30: false,
        row_two_bar: false,
        off_is_optional: false,
        draw_after: 0,
        later_set: None,
        later_thrown: None,
        later_hit: None,
        later_points: None,
    };
    let common = Rules {
        opening: true,
        pairs: true,
        blocks: true,
        backward: Backward::Any,
        safe: Squares::of(&[26, 28, 29]),
        stay: true,
        water: Water::LowestEmpty,
        row_one_bar: true,
        remainders: true,
        ..plain
    };
    let kendall = Rules { water: Water::HighestBelow, last_houses: LastHouses::Stop, ..plain };
    let set = |set: RuleSet, name, rules: Rules| Description {
        set,
        name,
        rules: rules.named(set),
        takes_house_rules: true,
        least_pieces: 3,
        most_pieces: 7,
        has_options: false,
        options: &[],
        look: Look::Classic,
        lengths: &[],
        readings: &[],
        calibration: None,
    };
    let measured = |error, losses, ease| Some(Calibration { error, losses, ease });
    vec![
        Description {
            lengths: lengths![3: 101 / 85, 5: 183 / 157],
            readings: &[Reading::OffOpen, Reading::BlocksBackward, Reading::NotPastFirst],
            calibration: measured(0.9, [0.20, 1.08, 5.83], 13.0),
            ..set(
                RuleSet::Standard,
                "standard",
                Rules { device: Device::SticksSix, again: Throws::of(&[1, 4, 6]), scoring: Scoring::Rows, ..common },
            )
        },
        Description {
            has_options: true,
            options: &[SetOption::HighSix],
            lengths: lengths![3: 106 / 87, 5: 191 / 163, 6: 246 / 205, 7: 318 / 243],
            readings: &[
                Reading::AgainSix,
                Reading::SafeSquares,
                Reading::OffOpen,
                Reading::BlocksBackward,
                Reading::NotPastFirst,
            ],
            calibration: measured(0.8, [0.14, 0.90, 5.20], 20.0),
            ..set(
                RuleSet::Johnstone,
                "johnstone",
                Rules { again: Throws::of(&[1, 4, 5]), off_from_last_five: true, ..common },
            )
        },
        Description {
            lengths: lengths![3: 121 / 110, 7: 316 / 367],
            readings: &[
                Reading::FirstFree,
                Reading::HighThrow,
                Reading::NeverAgain,
                Reading::BackwardLastThree,
                Reading::NoShelter,
                Reading::NoSafe,
                Reading::BlocksBackward,
                Reading::NotPastFirst,
            ],
            calibration: measured(0.3, [0.11, 0.31, 0.65], 1.6),
            ..set(RuleSet::Kendall, "kendall", Rules { pieces: 7, backward: Backward::LastThree, ..kendall })
        },
        Description {
            lengths: lengths![3: 108 / 98, 5: 180 / 160],
            readings: &[Reading::HighThrow, Reading::NoSafe],
            calibration: measured(0.4, [0.24, 0.71, 1.85], 1.2),
            ..set(
                RuleSet::KendallFive,
                "kendall-five",
                Rules {
                    again: Throws::of(&[1, 4, 5]),
                    pairs: true,
                    blocks: true,
                    backward: Backward::BeforeWater,
                    ..kendall
                },
            )
        },
        Description {
            takes_house_rules: false,
            least_pieces: 10,
            most_pieces: 10,
            lengths: lengths![10: 417 / 344],
            readings: &[Reading::NeverAgain, Reading::NotPastFirst],
            calibration: measured(0.7, [0.28, 0.95, 1.94], 0.0),
            ..set(
                RuleSet::Bell,
                "bell",
                Rules {
                    race: Race::Homes,
                    pieces: 10,
                    entry: plain.device.values(),
                    landing: Landing::Bump,
                    safe: Squares::range(26, 30),
                    scoring: Scoring::Homes,
                    ..plain
                },
            )
        },
        Description {
            takes_house_rules: false,
            most_pieces: 5,
            look: Look::Neely,
            lengths: lengths![3: 146 / 108, 5: 262 / 163],
            calibration: measured(0.9, [0.87, 1.73, 3.16], 1.4),
            ..set(
                RuleSet::Neely,
                "neely",
                Rules {
                    device: Device::SticksSix,
                    again: Throws::of(&[6]),
                    again_after_pass: true,
                    again_after_off: true,
                    lucky: Squares::of(&[26]),
                    entry: Throws::of(&[4, 6]),
                    landing: Landing::Bump,
                    safe: Squares::of(&[15]),
                    stalemate: Squares::of(&[15]),
                    water: Water::Waiting,
                    last_houses: LastHouses::Exact,
                    afterlife: true,
                    ..plain
                },
            )
        },
        Description {
            takes_house_rules: false,
            least_pieces: 2,
            most_pieces: 5,
            look: Look::Tut,
            lengths: lengths![2: 53 / 53, 3: 81 / 81, 5: 137 / 137],
            readings: &[Reading::Sticks, Reading::HighThrow, Reading::NeverAgain],
            calibration: measured(0.9, [0.0, 0.0, 0.0], 1.4),
            ..set(
                RuleSet::Tut,
                "tut",
                Rules { entry: plain.device.values(), landing: Landing::ConesBump, questions: true, ..plain },
            )
        },
        Description {
            takes_house_rules: false,
            options: &[SetOption::RowOneBar, SetOption::Trap],
            lengths: lengths![5: 195 / 162, 7: 271 / 222],
            readings: &[Reading::NotPastFirst],
            calibration: measured(1.7, [0.26, 0.71, 2.28], 4.0),
            ..set(
                RuleSet::KendallFull,
                "kendall-full",
                Rules {
                    base: Preset::Kendall,
                    pieces: 7,
                    again: Throws::of(&[1, 4, 5]),
                    opening: true,
                    free_opening: true,
                    saves_throws: true,
                    pairs: true,
                    backward: Backward::BeforeWater,
                    water_holds: true,
                    drowning: true,
                    holds_reborn: true,
                    any_throw_leaves_30: true,
                    off_is_optional: true,
                    ..kendall
                },
            )
        },
        Description {
            takes_house_rules: false,
            most_pieces: 5,
            lengths: lengths![3: 136 / 101, 5: 579 / 240],
            readings: &[Reading::SafeSquares, Reading::BlocksBackward, Reading::NotPastFirst],
            calibration: measured(0.8, [0.21, 0.94, 3.72], 20.0),
            ..set(
                RuleSet::Jequier,
                "jequier",
                Rules {
                    device: Device::SticksSix,
                    again: Throws::of(&[1, 4, 6]),
                    free_opening: true,
                    in_order: true,
                    backward_to_empty: true,
                    safe: Squares::of(&[26, 28, 29, 30]),
                    stay: false,
                    water_skips_15: true,
                    row_two_bar: true,
                    remainders: false,
                    scoring: Scoring::Rows,
                    later_points: Some(Points::EachRow),
                    ..common.with_hit(Hit::LowestEmpty)
                },
            )
        },
        Description {
            takes_house_rules: false,
            most_pieces: 5,
            lengths: lengths![3: 144 / 93, 5: 264 / 155],
            calibration: measured(2.1, [0.22, 0.66, 2.29], 14.0),
            ..set(
                RuleSet::Piccione,
                "piccione",
                Rules {
                    again: Throws::of(&[5]),
                    lucky: Squares::of(&[15, 26]),
                    entry: Throws::of(&[1]),
                    splits: true,
                    backward: Backward::BeforeWater,
                    water: Water::Waiting,
                    last_houses: LastHouses::Exact,
                    ..plain.with_hit(Hit::Never)
                },
            )
        },
        Description {
            takes_house_rules: false,
            least_pieces: 10,
            most_pieces: 10,
            lengths: lengths![10: 82 / 66],
            readings: &[Reading::SafeSquares],
            calibration: measured(2.8, [0.14, 1.24, 2.82], 0.5),
            ..set(
                RuleSet::BellCapture,
                "bell-capture",
                Rules {
                    base: Preset::Bell,
                    pieces: 10,
                    device: Device::Knucklebone,
                    later_thrown: Some(Thrown::DieFour),
                    safe: Squares::range(26, 29),
                    must_leave_safe: true,
                    last_houses: LastHouses::Exact,
                    later_points: Some(Points::PiecesOff),
                    ..plain.with_hit(Hit::Capture)
                },
            )
        },
    ]
});

impl RuleSet {
    /// In the order in which they are offered.
    pub fn all() -> impl Iterator<Item = RuleSet> {
        DESCRIPTIONS.iter().map(|description| description.set)
    }

    pub fn description(self) -> &'static Description {
        &DESCRIPTIONS[self as usize]
    }

    pub fn rules(self) -> Rules {
        self.description().rules
    }

    /// The names of some sets, for a message: `standard, bell or tut`.
    pub fn list(wanted: impl Fn(&Description) -> bool) -> String {
        let names: Vec<_> = DESCRIPTIONS.iter().filter(|set| wanted(set)).map(|set| set.name).collect();
        match names.split_last() {
            Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
            _ => names.concat(),
        }
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.description().name)
    }
}

impl FromStr for RuleSet {
    type Err = RulesError;

    /// Letter case does not matter, and a space or an underscore may stand for the hyphen.
    fn from_str(text: &str) -> Result<RuleSet, RulesError> {
        let name = text.trim().to_lowercase().replace([' ', '_'], "-");
        let found = RuleSet::all().find(|set| set.description().name == name);
        found.ok_or_else(|| RulesError::UnknownRules { name: text.chars().take(40).collect() })
    }
}
