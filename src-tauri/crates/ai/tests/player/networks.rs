use senet_ai::internals::{Family, Network, NetworkEvaluator, WeightsError};
use senet_ai::{Depth, Evaluator, Playable, win_chance};
use senet_rules::{BySide, Device, Position, Preset, RuleChoice, RuleOptions, RuleSet, Side, Status};

use crate::{all_rules, later_rules, random_game, random_states};

#[test]
fn each_network_is_its_own_and_all_fit_in_two_megabytes() {
    let families = RuleSet::all().map(Family::Set).chain([Family::House]);
    let mut files: Vec<_> = families.map(|family| family.network().to_bytes()).collect();
    assert!(files.iter().map(Vec::len).sum::<usize>() <= 2 << 20);
    files.sort();
    files.dedup();
    assert_eq!(files.len(), RuleSet::all().count() + 1);
}

#[test]
fn a_weight_file_of_the_first_release_is_still_read() {
    let mut bytes = b"senet-network-1\n".to_vec();
    for (rows, columns) in [(608, 192), (192, 64), (64, 32)] {
        for _ in 0..rows {
            bytes.extend(0.5_f32.to_le_bytes());
            bytes.extend((0..columns).flat_map(|column: i16| (-3 * column).to_le_bytes()));
        }
    }
    let network = Network::from_bytes(&bytes).unwrap();
    let first = network.layers[0].numbers();
    assert_eq!((first[608 * 192 - 1], first[608 * 192], network.layers[2].numbers()[31]), (-286.5, 0.0, -46.5));
}

#[test]
fn the_networks_see_what_the_state_remembers() {
    for (set, better, worse) in [
        (RuleSet::KendallFull, "c=10,20 r=11,19 turn=c spend=2,4,5", "c=10,20 r=11,19 turn=c spend=2"),
        (RuleSet::KendallFull, "c=20,26 r=19,22 turn=c", "c=20,27 r=19,22 turn=c"),
        (RuleSet::BellCapture, "c=12,20 r=11,19 turn=c captured=4,5", "c=12,20 r=11,19 turn=c captured=5,4"),
    ] {
        let (rules, mut chances) = (set.rules(), Vec::new());
        let states = [better, worse].map(|text| rules.read_state(text).unwrap());
        NetworkEvaluator::built_in(&rules).evaluate(&states[0], &states, &mut chances);
        assert!(chances[0] > chances[1] + 0.1, "{better}: {chances:?}");
    }
}

#[test]
fn options_go_to_the_house_network_unless_they_only_take_pieces_away() {
    let family =
        |pieces, device| Family::of(&RuleChoice { pieces, device, ..Preset::Standard.into() }.rules().unwrap());
    assert_eq!(family(None, None), Family::Set(RuleSet::Standard));
    assert_eq!(family(Some(3), None), Family::Set(RuleSet::Standard));
    assert_eq!(family(Some(6), None), Family::House);
    assert_eq!(family(None, Some(Device::Die)), Family::House);
    let mut no_throw_off = RuleOptions::from(RuleSet::Standard);
    no_throw_off.throw_off = Some(false);
    assert_eq!(Family::of(&no_throw_off.rules().unwrap()), Family::Set(RuleSet::Standard));
}

#[test]
fn weights_survive_their_file_and_damage_is_named() {
    let network = Family::House.network();
    let mut bytes = network.to_bytes();
    let copy = Network::from_bytes(&bytes).unwrap();
    for (old, new) in network.layers.iter().zip(&copy.layers) {
        assert!(old.numbers().iter().zip(new.numbers()).all(|(old, new)| (old - new).abs() < 1e-5));
    }
    assert_eq!(Network::from_bytes(b"hello"), Err(WeightsError::Tag));
    let expected = bytes.len();
    assert_eq!(Network::from_bytes(&bytes[..99]), Err(WeightsError::Length { found: 99, expected }));
    bytes[16..20].copy_from_slice(&f32::NAN.to_le_bytes());
    assert_eq!(Network::from_bytes(&bytes), Err(WeightsError::Range));
}

#[test]
fn a_position_is_worth_the_same_whatever_it_is_reached_from() {
    for rules in all_rules().into_iter().chain(later_rules()) {
        let positions: Vec<_> = random_states(&rules, 2).into_iter().map(|turn| turn.0).collect();
        let (mut evaluator, mut together, mut alone) = (NetworkEvaluator::built_in(&rules), Vec::new(), Vec::new());
        evaluator.evaluate(&rules.first_state(), &positions, &mut together);
        positions.iter().for_each(|position| evaluator.evaluate(position, &[*position], &mut alone));
        assert_eq!(together.len(), positions.len());
        assert!(together.iter().zip(alone).all(|(together, alone)| (together - alone).abs() < 1e-4));
    }
}

#[test]
fn the_sides_are_alike_where_the_rules_make_them_so() {
    let rules = Preset::KendallFive.rules();
    for (position, _) in random_game(&rules, 3) {
        let squares = BySide::from_fn(|side| position.squares[side.rival()]);
        let mirror = Position { squares, status: Status::Turn(position.turn().unwrap().rival()), ..position };
        let chance = |position, side| win_chance(&rules, position, side, Depth::Glance);
        assert!((chance(&position, Side::Cones) - chance(&mirror, Side::Reels)).abs() < 1e-6);
        assert!((chance(&position, Side::Cones) + chance(&position, Side::Reels) - 1.0).abs() < 1e-6);
    }
}

#[test]
fn each_network_agrees_with_a_short_search() {
    for rules in all_rules().into_iter().chain(later_rules()) {
        let game = random_states(&rules, 4);
        let gap = |(position, throw): &(_, u8)| {
            let [glance, quick] = [Depth::Glance, Depth::Quick].map(|depth| rules.analyse(position, *throw, depth));
            (glance[0].win - quick[0].win).abs()
        };
        let mean = game.iter().map(gap).sum::<f32>() / game.len() as f32;
        assert!(mean < 0.015, "{mean} in {:?}", rules.options());
    }
}
