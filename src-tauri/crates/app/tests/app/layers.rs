//! Layers point one way, between the crates and inside this one. docs/contributors/architecture.md has the picture.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// From the bottom. A crate or a module may use only those of earlier rows.
const CRATES: &[&[&str]] = &[
    &["engine", "workbook"],
    &["rules"],
    &["mehen", "twenty"],
    &["ai", "record"],
    &["app", "lab"],
    &["cli", "web", "web-readers"],
];
const MODULES: &[&[&str]] = &[
    &["error", "host"],
    &["files", "text"],
    &["json_file"],
    &["store"],
    &["merging", "table"],
    &["play"],
    &["games"],
    &["features"],
    &["commands"],
    &["lib"],
];
/// The modules that may name one game, beside its own folder: the list, what is Senet's alone, and the released API.
const MAY_NAME_A_GAME: &[&str] = &[
    "games/mod",
    "features/coach/puzzles",
    "features/house_rules",
    "features/quiz/",
    "features/teaching/",
    "commands/released",
    "error/mod",
];

/// Each file's code, by its path from `src` without `.rs`.
type Sources = BTreeMap<String, String>;

fn layer(layers: &[&[&str]], name: &str) -> usize {
    layers.iter().position(|row| row.contains(&name)).unwrap_or_else(|| panic!("give {name} a layer"))
}

fn read_sources(folder: &Path, prefix: &str, sources: &mut Sources) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        if path.is_dir() {
            read_sources(&path, &format!("{prefix}{name}/"), sources);
        } else if name != "tests" {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.lines().take_while(|line| *line != "mod tests {");
            let code: Vec<_> = code.filter(|line| !line.trim_start().starts_with("//")).collect();
            sources.insert(format!("{prefix}{name}"), code.join("\n"));
        }
    }
}

fn sources() -> Sources {
    let mut sources = Sources::new();
    read_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut sources);
    sources
}

/// Every path in some code, with `a::{b, c}` taken apart.
fn paths(code: &str) -> Vec<Vec<&str>> {
    let (mut paths, mut path, mut groups) = (Vec::new(), Vec::new(), Vec::new());
    for piece in code.split_inclusive(|c: char| !c.is_alphanumeric() && c != '_') {
        let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '_');
        path.extend(Some(word).filter(|word| !word.is_empty()));
        match &piece[word.len()..] {
            ":" => continue,
            "{" => groups.push(if word.is_empty() { path.clone() } else { Vec::new() }),
            "}" => drop(groups.pop()),
            _ => {}
        }
        if !word.is_empty() {
            paths.push(path);
        }
        path = groups.last().cloned().unwrap_or_default();
    }
    paths
}

/// The files that a file uses. A path leads to the deepest module that it names.
fn used_by<'a>(file: &str, sources: &'a Sources) -> BTreeSet<&'a str> {
    let own: Vec<_> = file.split('/').filter(|part| !["mod", "lib"].contains(part)).collect();
    let resolve = |path: Vec<&str>| {
        let ups = path.iter().take_while(|&&part| part == "super").count();
        let full = match *path.first()? {
            "crate" if path.len() > 1 => path[1..].to_vec(),
            "super" if path.len() > ups => [&own[..own.len() - ups], &path[ups..]].concat(),
            "self" => [&own, &path[1..]].concat(),
            _ => return None,
        };
        let names = (1..=full.len()).rev().map(|length| full[..length].join("/"));
        let mut names = names.flat_map(|name| [format!("{name}/mod"), name]).chain(["lib".to_owned()]);
        names.find_map(|name| Some(sources.get_key_value(&name)?.0.as_str()))
    };
    paths(&sources[file]).into_iter().filter_map(resolve).filter(|&used| used != file).collect()
}

/// The game whose folder a file lies in.
fn game_of(file: &str) -> Option<&str> {
    Some(file.strip_prefix("games/")?.split_once('/')?.0)
}

fn faults(sources: &Sources) -> Vec<String> {
    let mut uses: BTreeMap<_, _> = sources.keys().map(|file| (file.as_str(), used_by(file, sources))).collect();
    let mut faults = Vec::new();
    for (&file, used) in &uses {
        let module = |file: &'_ str| file.split('/').next().unwrap().to_owned();
        let goes_up = |used: &&&str| {
            module(used) != module(file) && layer(MODULES, &module(used)) >= layer(MODULES, &module(file))
        };
        faults.extend(used.iter().filter(goes_up).map(|used| format!("{file} uses {used}, which is not below it")));
        let engines = ["mehen", "twenty"].into_iter().filter(|game| sources[file].contains(&format!("senet_{game}")));
        let others =
            used.iter().filter_map(|used| game_of(used)).chain(engines).filter(|&it| Some(it) != game_of(file));
        let is_shared = !MAY_NAME_A_GAME.iter().any(|allowed| file.starts_with(allowed));
        faults.extend(others.filter(|_| is_shared).map(|game| format!("{file} names the game {game}")));
    }
    // A file that uses none of those that are left, or that none of them uses, is in no cycle.
    while let Some(&end) = uses.keys().find(|&file| {
        uses[file].iter().all(|used| !uses.contains_key(used)) || uses.values().all(|used| !used.contains(file))
    }) {
        uses.remove(end);
    }
    faults.extend((!uses.is_empty()).then(|| format!("an import cycle: {:?}", uses.keys())));
    faults
}

#[test]
fn the_apps_layers_point_one_way() {
    assert_eq!(faults(&sources()), [""; 0]);
}

/// These would bring the tables of every code page, or calamine, into the web app's first download.
#[test]
fn files_are_read_through_the_hosts_readers() {
    let linked = ["decode_text", "read_any(", "senet_workbook::read"];
    let sources = sources();
    let users = sources.iter().filter(|(_, code)| linked.iter().any(|name| code.contains(name)));
    assert_eq!(users.map(|(file, _)| file).collect::<Vec<_>>(), ["host/readers"]);
}

#[test]
fn each_kind_of_fault_is_found() {
    for (file, line, fault) in [
        (
            "store/db",
            "use crate::{features::{learn::seed}};",
            "store/db uses features/learn/mod, which is not below it",
        ),
        ("text", "fn f(app: &crate::App) {}", "text uses lib, which is not below it"),
        ("features/start", "use crate::games::mehen::Mehen;", "features/start names the game mehen"),
        ("games/twenty/game", "use super::super::senet::Senet;", "games/twenty/game names the game senet"),
        ("play/row", "use senet_twenty::Game;", "play/row names the game twenty"),
        ("play/sticks", "use super::row::At;", r#"an import cycle: ["play/row", "play/sticks"]"#),
    ] {
        let mut sources = sources();
        sources.get_mut(file).unwrap().insert_str(0, line);
        assert!(faults(&sources).contains(&fault.to_owned()), "{line}: {:?}", faults(&sources));
    }
}

#[test]
fn the_crates_layers_point_one_way() {
    for folder in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("..")).unwrap() {
        let (folder, name) = folder.map(|it| (it.path(), it.file_name().into_string().unwrap())).unwrap();
        let manifest: toml::Table = toml::from_str(&fs::read_to_string(folder.join("Cargo.toml")).unwrap()).unwrap();
        let targets = manifest.get("target").into_iter().flat_map(|targets| targets.as_table().unwrap().values());
        let lists = targets.map(|target| target.get("dependencies")).chain([manifest.get("dependencies")]);
        for used in lists.flatten().flat_map(|list| list.as_table().unwrap().keys()) {
            assert!(!used.starts_with("tauri"), "{name} uses {used}, which only the shell may");
            let is_below = used.strip_prefix("senet-").is_none_or(|used| layer(CRATES, used) < layer(CRATES, &name));
            assert!(is_below, "{name} uses {used}, which is not below it");
        }
    }
}
