//! Settings. Each is a row of its own, so that a restore can keep the later of two edits, one by one.

use std::collections::HashMap;

use senet_ai::Strength;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use ts_rs::TS;

use crate::error::{AppError, Result};
use crate::games::{GameKind, for_each_game};
use crate::merging::{ChangeKind, Changes, edit_time};
use crate::play::BoardGame;
use crate::play::starting::NewGame;
use crate::store::{Db, Store, checked_time};
use crate::table::Commands;
use crate::text;

pub(crate) fn commands(table: &mut impl Commands) {
    table.add("change_settings", |store: &Store, change: SettingsChange| store.write(|db| save(db, change.0)));
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default)]
pub(crate) struct Settings {
    pub speed: Speed,
    pub auto_throw: bool,
    /// A game has offered automatic throws, and need not again.
    pub auto_throw_offered: bool,
    pub auto_forced_moves: bool,
    /// An extra throw that a player has earned counts as a forced move.
    pub auto_extra_throws: bool,
    /// A tap chooses a piece, and a second tap makes its move.
    pub confirm_moves: bool,
    pub move_marks: bool,
    pub sound: bool,
    pub vibration: bool,
    pub square_numbers: bool,
    pub theme: Theme,
    /// A language's tag. None follows the device.
    pub language: Option<String>,
    pub teaching: bool,
    pub win_bar: bool,
    pub mistake_warning: bool,
    /// The level of the opponent that "Play" gives.
    pub level: Strength,
    /// The player's name in a game that "Play" starts.
    pub player_name: String,
    /// No screen reads it. It is kept for callers and backups that have it.
    pub lesson_offer_dismissed: bool,
    /// The games that have been introduced, with their aim, before a first throw.
    pub introduced: Vec<GameKind>,
    /// In the last game that was set up for two people, the one who was named second threw first.
    pub friend_starts: bool,
    /// Which of Tut's questions are asked.
    pub question_level: QuestionLevel,
    /// The uid of the set that Tut asks from alone.
    pub question_set: Option<String>,
    #[serde(flatten)]
    last_setups: LastSetups,
}

/// The choices that each game's set-up opens with, under that game's [`BoardGame::LAST_SETUP`].
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(untagged)]
enum LastSetups {
    ByName(#[ts(type = "LastSetups")] Map<String, Value>),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum QuestionLevel {
    Easy,
    Hard,
}

impl QuestionLevel {
    pub const fn name(self) -> &'static str {
        match self {
            QuestionLevel::Easy => "easy",
            QuestionLevel::Hard => "hard",
        }
    }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            speed: Speed::Normal,
            auto_throw: false,
            auto_throw_offered: false,
            auto_forced_moves: true,
            auto_extra_throws: true,
            confirm_moves: false,
            move_marks: true,
            sound: true,
            vibration: true,
            square_numbers: true,
            theme: Theme::System,
            language: None,
            teaching: true,
            win_bar: false,
            mistake_warning: false,
            level: Strength::Gentle,
            player_name: String::new(),
            lesson_offer_dismissed: false,
            introduced: Vec::new(),
            friend_starts: false,
            question_level: QuestionLevel::Easy,
            question_set: None,
            last_setups: LastSetups::ByName(Map::new()),
        }
    }
}

/// The defaults of a player who began with the first release, where they differ from today's.
fn first_defaults() -> [(String, Value); 5] {
    let defaults = [
        ("autoForcedMoves", json!(false)),
        ("autoExtraThrows", json!(false)),
        ("confirmMoves", json!(true)),
        ("level", json!("beginner")),
        ("introduced", json!(GameKind::all().collect::<Vec<_>>())),
    ];
    defaults.map(|(name, value)| (name.to_owned(), value))
}

pub(crate) fn has_first_defaults(db: &Db) -> Result<bool> {
    Ok(db.prepare_cached("SELECT 1 FROM first_defaults")?.exists([])?)
}

/// For a backup of such a player. A setting that has been changed, here or there, stays as it is.
pub(crate) fn restore_first_defaults(db: &Db, changes: &mut Changes) -> Result<()> {
    if db.execute("INSERT OR IGNORE INTO first_defaults VALUES (1)", [])? > 0 {
        changes.note(ChangeKind::FirstDefaults, None);
    }
    Ok(())
}

#[derive(Debug, Deserialize, TS)]
struct SettingsChange(#[ts(type = "Partial<Settings>")] Map<String, Value>);

/// A setting as a backup holds it.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Row {
    name: String,
    value: Value,
    updated_at: i64,
}

pub(super) fn check(values: Map<String, Value>) -> Result<Settings> {
    let mut settings: Settings = serde_json::from_value(values.into()).map_err(AppError::malformed)?;
    text::name(&settings.player_name)?;
    settings.language.as_deref().map(text::check_language).transpose()?;
    let LastSetups::ByName(setups) = &mut settings.last_setups;
    if let Some(name) = setups.keys().find(|name| !for_each_game!(G => G::LAST_SETUP).contains(&name.as_str())) {
        return Err(AppError::malformed(format_args!("unknown setting `{name}`")));
    }
    for_each_game!(G => {
        let last = Option::<NewGame>::deserialize(&*setups.entry(G::LAST_SETUP).or_insert(Value::Null));
        last.map_err(AppError::malformed)?.map(|new| new.setup::<G>()).transpose()?;
    });
    Ok(settings)
}

pub(crate) fn load(db: &Db) -> Result<Settings> {
    let defaults = has_first_defaults(db)?.then(first_defaults).into_iter().flatten();
    check(defaults.chain(back_up(db)?.into_iter().map(|row| (row.name, row.value))).collect())
}

pub(super) fn save(db: &Db, values: Map<String, Value>) -> Result<Settings> {
    check(values.clone())?;
    let times: HashMap<_, _> = back_up(db)?.into_iter().map(|row| (row.name, row.updated_at)).collect();
    for (name, value) in values {
        put(db, &Row { updated_at: edit_time(db, times.get(&name).copied()), name, value })?;
    }
    load(db)
}

/// A visitor to the gallery has the owner's look, language, sound and questions, and a game that moves along by itself.
pub(crate) fn set_for_visitor(db: &Db, owner: &Settings) -> Result<()> {
    let values = [
        ("theme", text::value(owner.theme)?),
        ("language", owner.language.clone().into()),
        ("sound", owner.sound.into()),
        ("questionLevel", text::value(owner.question_level)?),
        ("questionSet", owner.question_set.clone().into()),
        ("autoThrow", true.into()),
        ("autoForcedMoves", true.into()),
    ];
    save(db, values.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()).map(drop)
}

fn put(db: &Db, Row { name, value, updated_at }: &Row) -> Result<()> {
    let sql = "INSERT OR REPLACE INTO setting (name, value, updated_at) VALUES (?, ?, ?)";
    db.prepare_cached(sql)?.execute((name, value.to_string(), updated_at))?;
    Ok(())
}

/// The settings that have been changed. One that cannot be read is left out, and so has its default.
pub(crate) fn back_up(db: &Db) -> Result<Vec<Row>> {
    let mut query = db.prepare_cached("SELECT name, value, updated_at FROM setting ORDER BY name")?;
    let mut rows = Vec::new();
    for row in query.query_map([], |row| <(String, String, i64)>::try_from(row))? {
        let Ok((name, value, updated_at)) = row else { continue };
        let Ok(value) = serde_json::from_str::<Value>(&value) else { continue };
        if check(Map::from_iter([(name.clone(), value.clone())])).is_ok() {
            rows.push(Row { name, value, updated_at });
        }
    }
    Ok(rows)
}

pub(crate) fn restore(db: &Db, rows: Vec<Row>, changes: &mut Changes) -> Result<()> {
    let mut ours: HashMap<_, _> = back_up(db)?.into_iter().map(|row| (row.name.clone(), row)).collect();
    let order = |row: &Row| (row.updated_at, row.value.to_string());
    for mut row in rows {
        check(Map::from_iter([(row.name.clone(), row.value.clone())]))?;
        row.updated_at = checked_time(row.updated_at)?;
        let old = ours.get(&row.name);
        if old.is_some_and(|old| order(old) >= order(&row)) {
            continue;
        }
        if old.is_none_or(|old| old.value != row.value) {
            changes.note(ChangeKind::Setting, Some(&row.name));
        }
        put(db, &row)?;
        ours.insert(row.name.clone(), row);
    }
    Ok(())
}
