//! Checks on the built-in content as a whole: its sources, its glossary and its timeline.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use super::{SOURCES_FILE, Source, glossary, pages};
use crate::host::Translation;

/// The text of each file under `content/`, but for one.
fn content_but(left_out: &str) -> String {
    fn read(path: &Path, left_out: &str) -> String {
        match fs::read_dir(path) {
            Ok(folder) => folder.map(|entry| read(&entry.unwrap().path(), left_out)).collect(),
            Err(_) if path.ends_with(left_out) => String::new(),
            Err(_) => fs::read_to_string(path).unwrap(),
        }
    }
    read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../content"), left_out)
}

/// The words in lower case, each between spaces, with no articles and no `’s`.
fn words(text: &str) -> String {
    let text = text.to_lowercase().replace("’s", "");
    let words = text.split(|it: char| !it.is_alphanumeric()).filter(|word| !["", "a", "an", "the"].contains(word));
    format!(" {} ", words.collect::<Vec<_>>().join(" "))
}

#[test]
fn every_source_is_cited_and_few_citations_are_of_popular_pages() {
    let (sources, content) =
        (toml::from_str::<BTreeMap<String, Source>>(SOURCES_FILE).unwrap(), content_but("sources.toml"));
    let (mut all, mut popular) = (0, 0);
    for (id, source) in sources {
        let cited = content.matches(&format!("source = \"{id}\"")).count();
        assert!(cited > 0, "nothing cites {id}");
        all += cited;
        popular += if source.popular { cited } else { 0 };
    }
    assert!(popular * 5 < all, "{popular} of {all}");
}

#[test]
fn evidence_is_never_hedged_and_never_rests_on_our_own_word() {
    for line in content_but("sources.toml").lines().filter(|line| line.contains(r#"kind = "evidence""#)) {
        let hedges = [" probably", "usually thought", "usually taken", r#""our-reading""#, r#""this-app""#];
        assert!(hedges.iter().all(|hedge| !line.contains(hedge)), "{line}");
    }
}

#[test]
fn the_glossary_is_in_order_and_each_of_its_words_is_used_and_has_one_meaning() {
    let (glossary, used) = (glossary::words(&Translation::default()).unwrap(), words(&content_but("glossary.toml")));
    assert!(glossary.is_sorted_by(|a, b| a.word.to_lowercase() < b.word.to_lowercase()));
    let (mut ids, mut spellings) = (BTreeSet::new(), BTreeSet::new());
    for entry in &glossary {
        let forms = || entry.forms.iter().chain([&entry.word]);
        assert!(ids.insert(&entry.id) && forms().all(|form| spellings.insert(form.to_lowercase())), "{}", entry.id);
        assert!(forms().any(|form| used.contains(&words(form))), "nothing says {}", entry.word);
    }
}

#[test]
fn a_timeline_dates_every_part_and_runs_forward() {
    let years = |page: super::HistoryPage| page.parts.into_iter().map(|part| part.when.map(|when| when.year)).collect();
    let pages: Vec<Vec<_>> = pages(&Translation::default()).unwrap().into_iter().map(years).collect();
    let timelines: Vec<_> = pages.iter().filter(|years| years.iter().any(Option::is_some)).collect();
    assert!(!timelines.is_empty() && timelines.iter().all(|years| years[0].is_some() && years.is_sorted()));
}
