//! The solver of Twenty Squares, against published figures. `docs/contributors/strength.md` has their sources.

use std::sync::Mutex;

use senet_engine::GameTree;
use senet_lab::LabError;
use senet_lab::solve::twenty::{Tables, positions, solve};
use senet_lab::solve::{LayerReport, Watcher};
use senet_lab::train::small::{Subject, train};
use senet_rules::Side;
use senet_twenty::{Rules, Variant};
use serde_json::Value;
use tempfile::tempdir;

#[derive(Default)]
struct Count(Mutex<u64>);

impl Watcher for Count {
    fn report(&self, report: &LayerReport) {
        *self.0.lock().unwrap() += if report.is_done() { report.positions } else { 0 };
    }
}

/// The whole game's tables, and how many positions they hold.
fn solved(variant: Variant, pieces: u8) -> (Rules, Tables, u64) {
    let (rules, count) = (Rules::new(variant, Some(pieces)).unwrap(), Count::default());
    let tables = solve(rules, 2 * pieces, tempdir().unwrap().path(), u64::MAX, &count).unwrap();
    (rules, tables, count.0.into_inner().unwrap())
}

#[track_caller]
fn assert_near(chance: Option<f32>, expected: f64) {
    assert!((f64::from(chance.unwrap()) - expected).abs() < 2e-5, "{chance:?} for {expected}");
}

#[test]
fn ur_has_the_published_numbers_of_positions() {
    assert_eq!([1, 2, 3].map(|pieces| solved(Variant::Ur, pieces).2), [217, 12_869, 263_121]);
    assert_eq!((2..=14).map(|pieces| positions(Variant::Ur.rules(), pieces)).sum::<u64>(), 137_870_097);
}

#[test]
fn ur_has_the_published_chances() {
    let (rules, tables, _) = solved(Variant::Ur, 2);
    let cones = |text: &str| tables.chance(&rules.read_position(text).unwrap(), Side::Cones);
    assert_near(cones("c=w,w r=w,w turn=c"), 33_985.0 / 65_535.0);
    assert_near(cones("c=14 r=14 turn=c"), 4.0 / 7.0);
    assert_near(cones("c=13 r=14 turn=c"), 116.0 / 161.0);

    let cases = include_str!("../../../../../tests/data/cases/ur.jsonl");
    assert_eq!(cases.lines().count(), 150);
    for case in cases.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let position = rules.read_position(case["position"].as_str().unwrap()).unwrap();
        let plays = rules.legal_plays(&position, case["throw"].as_u64().unwrap() as u8);
        assert_eq!(plays.len(), case["values"].as_object().unwrap().len(), "{case}");
        for (_, after) in plays {
            let chance = tables.chance(&after, position.turn().unwrap()).unwrap();
            assert!((f64::from(chance) - case["values"][after.to_string()].as_f64().unwrap()).abs() < 4e-5, "{case}");
        }
    }
}

#[test]
fn the_egyptian_board_agrees_with_a_separate_implementation() {
    for (pieces, expected_count, expected_chance) in [(1, 277, 0.52570), (2, 20_314, 0.51283)] {
        let (rules, tables, count) = solved(Variant::Twenty, pieces);
        assert_eq!(count, expected_count);
        assert_near(tables.chance(&rules.start(), Side::Cones), expected_chance);
    }
}

#[test]
fn tables_that_would_not_fit_are_refused_at_once() {
    let refusal = solve(Variant::Ur.rules(), 14, tempdir().unwrap().path(), 2_000_000_000, &());
    assert!(matches!(refusal, Err(LabError::Memory { megabytes: 7721 })), "{refusal:?}");
}

#[test]
fn small_networks_learn_and_depend_on_the_seed_alone() {
    let folder = tempdir().unwrap();
    for subject in [Subject::Twenty(Variant::Ur), Subject::Mehen] {
        let run = |games, seed| {
            let (path, mut residuals) = (folder.path().join("small.bin"), Vec::new());
            train(subject, games, seed, 0.02, &path, &mut |_, residual| residuals.push(residual)).unwrap();
            (std::fs::read(path).unwrap(), residuals)
        };
        assert_eq!(run(2, 1), run(2, 1));
        assert_ne!(run(2, 1).0, run(2, 2).0);
        let (_, residuals) = run(200, 1);
        assert!(residuals[9] < residuals[0] / 2.0, "{subject:?}: {residuals:?}");
    }
}
