//! Takes from every translation what a question file can hold, so that a file in any language is read in any other.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// How their ids start: the file's own words, and the template's examples.
const WANTED: [&str; 3] = ["file.", "question.nile.", "question.imhotep."];
const TRANSLATIONS: &str = "../../../translations";

fn main() {
    println!("cargo::rerun-if-changed={TRANSLATIONS}");
    let folders = fs::read_dir(TRANSLATIONS).expect("the translations are beside the source");
    let mut files: Vec<_> = folders.flatten().map(|folder| folder.path().join("content.po")).collect();
    files.sort();
    let mut code = String::new();
    for file in files.iter().filter(|file| file.exists()) {
        writeln!(code, "&{:?},", wanted_texts(file)).expect("a string takes any text");
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it")).join("file-texts.rs");
    fs::write(out, format!("&[{code}]")).expect("the build folder is writable");
}

/// One that is outdated is kept, since teachers may have files that use it.
fn wanted_texts(file: &Path) -> Vec<(String, String)> {
    let catalog = polib::po_file::parse(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
    let texts = catalog.messages().filter_map(|message| Some((message.msgctxt()?, message.msgstr().ok()?)));
    let texts = texts.filter(|(id, _)| WANTED.iter().any(|start| id.starts_with(start)));
    texts.map(|(id, text)| (id.to_owned(), text.to_owned())).collect()
}
