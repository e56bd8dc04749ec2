//! The tables in docs/players/rules.md and docs/contributors/figures.md, held to the engine.

use senet_rules::{Hit, Reading, RuleSet, Thrown};

use crate::simulate::{interval, simulate};

const PAGES: &str = concat!(
    include_str!("../../../../../docs/players/rules.md"),
    include_str!("../../../../../docs/contributors/figures.md"),
);

/// The cells of the table whose heading has this cell: the heading's first, then each row's.
fn table(heading: &str) -> Vec<Vec<&'static str>> {
    let cells =
        |line: &'static str| line.trim_matches('|').split('|').map(|cell| cell.trim().trim_matches('`')).collect();
    let lines = PAGES.lines().map(cells);
    let from_heading = lines.skip_while(|cells: &Vec<_>| !cells.contains(&heading));
    from_heading.take_while(|cells| cells.len() > 1).filter(|cells| !cells[0].starts_with('-')).collect()
}

fn figure(cell: &str) -> f64 {
    cell.split(' ').next().unwrap().parse().unwrap()
}

/// A short run's 95% interval is tripled, so that chance never fails the test and a stale figure does.
#[track_caller]
fn assert_near(cell: &str, report: &str, label: &str) {
    let (low, high) = interval(report, label);
    let room = high - low + 0.5;
    assert!((low - room..=high + room).contains(&figure(cell)), "{label} is not {cell} in:\n{report}");
}

#[test]
fn the_main_table_gives_each_sets_rules_and_our_readings() {
    let list = |numbers: Vec<u8>| {
        let numbers: Vec<_> = numbers.iter().map(u8::to_string).collect();
        if numbers.is_empty() { "none".to_owned() } else { numbers.join(", ") }
    };
    let rows = table("Throw again on");
    assert_eq!(rows.len(), RuleSet::all().count() + 1);
    for set in RuleSet::all() {
        let (rules, name) = (set.rules(), set.description().name);
        let ours =
            |points: &[Reading]| if points.iter().any(|it| rules.facts().readings.contains(it)) { "†" } else { "" };
        let shelter = |on| format!("{}{}", if on { "yes" } else { "no" }, ours(&[Reading::NoShelter]));
        let thrown = match (rules.thrown(), rules.dice().values().max().unwrap()) {
            (Thrown::DieFour, _) => "four-sided die".to_owned(),
            (_, high) => format!("sticks{}, high {high}{}", ours(&[Reading::Sticks]), ours(&[Reading::HighThrow])),
        };
        let hit = match rules.hit() {
            Hit::Swap => "swap",
            Hit::Wait => "bump",
            Hit::ConesBump => "only the cones bump",
            Hit::LowestEmpty => "to the lowest empty square",
            Hit::Capture => "capture",
            Hit::Never => "not allowed",
            other => panic!("the table has no words for {other:?}"),
        };
        let again = list(rules.again.into()) + ours(&[Reading::NeverAgain]);
        let safe = list(rules.safe.iter().map(u8::from).collect()) + ours(&[Reading::SafeSquares, Reading::NoSafe]);
        let (pieces, pairs, blocks) = (rules.pieces.to_string(), shelter(rules.pairs), shelter(rules.blocks));
        let row = rows.iter().find(|row| row[0] == name).unwrap();
        assert_eq!(row, &[name, &pieces, &thrown, &again, hit, &pairs, &blocks, &safe]);
    }
}

#[test]
fn the_table_of_lengths_has_what_the_new_game_screen_shows() {
    let rows = table("Median throws, random");
    assert_eq!(rows.len() - 1, RuleSet::all().map(|set| set.description().lengths.len()).sum::<usize>());
    for row in &rows[1..] {
        let lengths = row[0].parse::<RuleSet>().unwrap().description().lengths;
        let length = lengths.iter().find(|length| length.pieces.to_string() == row[1]).unwrap();
        assert_eq!([figure(row[2]), figure(row[3])], [length.random, length.good].map(f64::from), "{row:?}");
    }
}

#[test]
fn the_measured_figures_are_still_true() {
    let (lengths, uses) = (table("Median throws, random"), table("Rule"));
    for set in RuleSet::all() {
        let (name, pieces) = (set.description().name, set.rules().pieces.to_string());
        let row = lengths.iter().find(|row| row[..2] == [name, &pieces]).unwrap();
        let random = simulate(&format!("--rules {name} --games 60"), "2");
        assert_near(row[2], &random, "Median");
        assert_near(row[3], &simulate(&format!("--rules {name} --games 30 --level medium"), "2"), "Median");

        let column = uses[0].iter().position(|&cell| cell == name).unwrap();
        for row in &uses[1..] {
            let label = format!("  {}  ", row[0]);
            match row[column] {
                "" => assert!(!random.contains(&label), "{name}: {label}"),
                cell if figure(cell) >= 1.0 => assert_near(cell, &random, &label),
                _ => {}
            }
        }
    }
}
