//! Writes the UI's types from the Rust ones. The committed file is also the snapshot of the command interface.
//!
//! A type that mentions `G` serves every game. It is declared with that parameter, which stands for one game's parts,
//! and beside it `AnyName`, its union over all the games.

use std::collections::{BTreeMap, BTreeSet};

use senet_engine::{Engine, PlayOf, SideOf};
use ts_rs::{Config, TS, TypeVisitor};

use super::list::list;
use super::playing::GameOffer;
use crate::error::{AppError, Result};
use crate::features::coach::Reviews;
use crate::features::gallery::{self, Gallery};
use crate::features::language;
use crate::files::{FileData, FileKind};
use crate::games::{GameKind, for_each_game};
use crate::play::BoardGame;
use crate::play::lesson::script::{Scene, Taught};
use crate::play::setup::Player;
use crate::play::view::{AnySeat, GameSummary, SeriesView};
use crate::store::Store;
use crate::table::Commands;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../ui/src/platform/generated.ts");

struct Declarations {
    config: Config,
    types: BTreeMap<String, String>,
    generic: BTreeSet<String>,
    commands: BTreeMap<&'static str, String>,
}

/// The name of a game's parts, such as `SenetParts`.
fn parts(kind: &str) -> String {
    format!("{}{}Parts", kind[..1].to_uppercase(), &kind[1..])
}

fn each_kind(separator: &str, write: impl Fn(&str) -> String) -> String {
    GameKind::all().map(|kind| write(kind.0)).collect::<Vec<_>>().join(separator)
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        if T::output_path().is_none() {
            return;
        }
        let (name, mut declaration) = (T::ident(&self.config), T::decl(&self.config));
        if declaration.contains("G[") || declaration.contains("<G>") {
            let parameter = format!("<G extends GameParts = {}> =", parts(GameKind::default().0));
            declaration = declaration.replacen(" =", &parameter, 1);
            self.declare(&format!("Any{name}"), &each_kind(" | ", |kind| format!("{name}<{}>", parts(kind))));
            self.generic.insert(name.clone());
        }
        let text = format!("{}export {declaration}\n", T::docs().unwrap_or_default());
        match self.types.insert(name, text.clone()) {
            Some(other) => assert_eq!(other, text, "two types share a name: give one #[ts(rename = \"…\")]"),
            None => T::visit_dependencies(self),
        }
    }
}

impl Declarations {
    fn declare(&mut self, name: &str, definition: &str) {
        self.types.insert(name.to_owned(), format!("export type {name} = {definition};\n"));
    }

    /// Declares a type, and gives its name.
    fn name<T: TS + 'static>(&mut self) -> String {
        self.visit::<T>();
        T::name(&self.config)
    }

    /// The type of a command's arguments or result, for the one game that the command serves, or else for any.
    fn name_for<T: TS + 'static>(&mut self, kind: Option<&str>) -> String {
        let name = self.name::<T>();
        let item = name.trim_start_matches("Array<").trim_end_matches('>');
        match kind {
            _ if !self.generic.contains(item) => name,
            Some(kind) => name.replace(item, &format!("{item}<{}>", parts(kind))),
            None => name.replace(item, &format!("Any{item}")),
        }
    }

    fn declare_parts<G: Taught>(&mut self) {
        let is_for_two = G::MOST_SEATS == 2;
        let fields = [
            ("kind", format!("{:?}", G::KIND)),
            ("seat", if is_for_two { self.name::<senet_rules::Seat>() } else { self.name::<AnySeat>() }),
            ("players", if is_for_two { "[Player, Player]" } else { "Array<Player>" }.to_owned()),
            ("side", self.name::<SideOf<G::Engine>>()),
            ("play", self.name::<PlayOf<G::Engine>>()),
            ("event", self.name::<<G::Engine as Engine>::Event>()),
            ("board", self.name::<<G::Engine as Engine>::Board>()),
            ("choices", self.name::<<G::Engine as Engine>::Choices>()),
            ("options", self.name::<G::Options>()),
            ("details", self.name::<G::Details>()),
            ("offer", self.name::<G::Offer>()),
            ("scene", self.name::<G::Scene>()),
        ];
        let fields: String = fields.map(|(field, name)| format!("  {field}: {name};\n")).concat();
        self.declare(&parts(G::KIND), &format!("{{\n{fields}}}"));
    }

    fn declare_games(&mut self) {
        for_each_game!(G => self.declare_parts::<G>());
        self.declare("Games", &format!("{{ {} }}", each_kind(", ", |kind| format!("{kind}: {}", parts(kind)))));
        self.declare("GameParts", "Games[GameKind]");
        let last = for_each_game!(G => format!("{}: NewGame<{}> | null", G::LAST_SETUP, parts(G::KIND)));
        self.declare("LastSetups", &format!("{{ {} }}", last.join(", ")));
        let names = for_each_game!(G => G::usual_rules().iter().map(G::variant).collect::<Vec<_>>()).concat();
        let mut names: Vec<_> = names.iter().map(|name| format!("{name:?}")).collect();
        let mut seen = std::collections::BTreeSet::new();
        names.retain(|name| seen.insert(name.clone()));
        self.declare("VariantName", &names.join(" | "));
    }
}

impl Commands for Declarations {
    fn add_for<A, R>(&mut self, kind: Option<&str>, name: &'static str, _: impl Fn(&Store, A) -> Result<R>)
    where
        A: TS + 'static,
        R: TS + 'static,
    {
        let line =
            format!("  {name}: {{ args: {}; result: {} }};\n", self.name_for::<A>(kind), self.name_for::<R>(kind));
        assert!(self.commands.insert(name, line).is_none(), "two commands are named {name}");
    }
}

fn generate() -> String {
    let config = Config::new().with_large_int("number");
    let mut all = Declarations { config, types: BTreeMap::new(), generic: BTreeSet::new(), commands: BTreeMap::new() };
    language::commands(&mut all);
    gallery::commands(&mut all, &Gallery::default());
    list(&mut all, &Reviews::default());
    all.declare_games();
    // These are named by no command, or only in a `#[ts(type = "…")]`, which the visitor does not follow.
    all.visit::<(AppError, FileData, FileKind, GameKind)>();
    all.visit::<(GameOffer, GameSummary, Scene, SeriesView, Player)>();
    super::released::TYPE_NAMES.iter().for_each(|(name, definition)| all.declare(name, definition));
    let mut text = "// Generated from the Rust types by scripts/types. Do not edit.\n\n".to_owned();
    text += &format!("export interface Commands {{\n{}}}\n", all.commands.into_values().collect::<String>());
    for line in all.types.values().flat_map(|declaration| [""].into_iter().chain(declaration.lines())) {
        text += line.trim_end();
        text.push('\n');
    }
    text
}

#[test]
fn the_generated_types_are_current() {
    let text = generate();
    if std::env::var_os("SENET_WRITE_TYPES").is_some() {
        std::fs::write(FILE, &text).unwrap();
    }
    assert!(std::fs::read_to_string(FILE).unwrap() == text, "the types have changed: run scripts/types");
}
