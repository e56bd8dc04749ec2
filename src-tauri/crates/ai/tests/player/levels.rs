use std::collections::HashSet;

use senet_ai::{Depth, Level, Playable, Strength, analyse, choose, rank, win_chance};
use senet_engine::GameTree;
use senet_rules::{Place, Play, Position, Preset, RuleSet, Side, Square};

use crate::{all_rules, later_rules, random_game, random_states};

fn standard_choice(position: &str, throw: u8, level: Level, noise: u64) -> String {
    choose(&Preset::Standard.rules(), &position.parse().unwrap(), throw, level, noise).to_string()
}

#[test]
fn every_level_ranks_each_legal_play_once_with_its_choice_first() {
    for rules in all_rules() {
        let game = random_game(&rules, 1);
        for level in Level::ALL {
            let stride = if level == Level::Master { game.len() / 2 } else { 3 };
            for (noise, (position, throw)) in (0..).zip(game.iter().rev().step_by(stride)) {
                let (ranked, legal) = (rank(&rules, position, *throw, level, noise), rules.plays(position, *throw));
                let listed: HashSet<_> = ranked.iter().map(|play| (play.play, play.position)).collect();
                assert_eq!(ranked.len(), legal.len());
                assert_eq!(listed, legal.iter().map(|legal| (legal.play, legal.position)).collect());
                assert!(ranked.iter().all(|play| (0.0..=1.0).contains(&play.win)));
                assert!(ranked[usize::from(level != Level::Master)..].is_sorted_by(|a, b| a.win >= b.win));
                assert_eq!(choose(&rules, position, *throw, level, noise), ranked[0].play, "{level} at {position}");
            }
        }
    }
}

#[test]
fn every_level_ranks_saved_and_split_throws_too() {
    for rules in later_rules() {
        let game = random_states(&rules, 1);
        for &level in Strength::ALL {
            let stride = if level == Strength::Master { game.len() / 3 } else { 7 };
            for (noise, (state, throw)) in (0..).zip(game.iter().step_by(stride)) {
                let ranked = rules.rank(state, *throw, level, noise);
                let listed: HashSet<_> = ranked.iter().map(|play| (play.play, play.position)).collect();
                assert_eq!(listed, rules.legal_plays(state, *throw).into_iter().collect(), "{level} at {state}");
                assert!(ranked.iter().all(|play| (0.0..=1.0).contains(&play.win)));
            }
        }
    }
}

#[test]
fn a_short_search_plays_saved_throws_in_the_order_that_wins() {
    // The 1 and the 2 reach the stop on 26, and the 5 must be kept to go off from there.
    let rules = RuleSet::KendallFull.rules();
    let state = rules.read_state("c=23 r=30 turn=c spend=1,2,5").unwrap();
    let ranked = rules.analyse(&state, 0, Depth::Quick);
    assert_eq!(ranked[0].win, 1.0);
    assert_ne!(ranked[0].play.saved_throw(), Some(5));
}

#[test]
fn nobody_goes_round_through_the_water_to_keep_a_rival_shut_in() {
    let rules = RuleSet::Jequier.rules();
    let state = rules.read_state("c=1,2,3,4,5 r=6,7,8,9,25 turn=r").unwrap();
    for depth in [Depth::Glance, Depth::Quick, Depth::Full] {
        assert_ne!(rules.analyse(&state, 2, depth)[0].play.to_string(), "25-27");
    }
}

#[test]
fn no_level_overlooks_the_play_that_wins() {
    for (level, noise) in Level::ALL.into_iter().flat_map(|level| (0..10).map(move |noise| (level, noise))) {
        assert_eq!(standard_choice("c=29,30 r=1,2,3,4,5 turn=c", 3, level, noise).matches("off").count(), 2);
    }
}

#[test]
fn a_finished_game_has_no_plays_and_a_certain_result() {
    let (rules, won): (_, Position) = (Preset::Standard.rules(), "c=- r=3 winner=c".parse().unwrap());
    for level in Level::ALL {
        assert_eq!(choose(&rules, &won, 2, level, 0), Play::PASS);
        assert!(rank(&rules, &won, 2, level, 0).is_empty());
        assert!(rank(&rules, &rules.start(), 9, level, 0).is_empty());
    }
    assert_eq!(Side::ALL.map(|side| win_chance(&rules, &won, side, Depth::Quick)), [1.0, 0.0]);
}

#[test]
fn a_beginner_errs_like_one() {
    let rules = Preset::Standard.rules();
    let (mut slips, mut hits, mut chance_hits, mut could_drown, mut drowned) = (0, 0, 0, 0, 0);
    for (noise, (position, throw)) in (0..).zip((0..30).flat_map(|seed| random_game(&rules, seed))) {
        let lands = |play: Play| play.steps().first().map(|step| step.to);
        let rivals = position.squares[position.turn().unwrap().rival()];
        let is_hit = |play| lands(play).and_then(Place::square).is_some_and(|square| rivals.contains(square));
        let is_water = |play| lands(play) == Some(Place::On(Square::WATER));
        let ranked = analyse(&rules, &position, throw, Depth::Glance);
        let (best, chosen) = (ranked[0].play, choose(&rules, &position, throw, Level::Beginner, noise));
        slips += u32::from(chosen != best);
        hits += u32::from(is_hit(chosen));
        chance_hits += u32::from(is_hit(ranked[noise as usize % ranked.len()].play));
        could_drown += u32::from(!is_water(best) && ranked.iter().any(|play| is_water(play.play)));
        drowned += u32::from(!is_water(best) && is_water(chosen));
    }
    assert!(slips > 1000, "{slips}");
    assert!(hits * 10 > chance_hits * 11, "{hits} against {chance_hits}");
    assert!(could_drown > 50 && drowned * 20 < could_drown, "{drowned} of {could_drown}");
}

#[test]
fn the_gentle_level_never_plays_absurdly() {
    let rules = Preset::Standard.rules();
    let choices = |position: &str, throw| -> HashSet<_> {
        let position = rules.read_state(position).unwrap();
        (0..50).map(|noise| rules.choose(&position, throw, Strength::Gentle, noise).to_string()).collect()
    };
    assert_eq!(choices("c=20,25 r=2,4 turn=c", 2), ["20-22".to_owned()].into());
    assert!(!choices("c=28,29 r=1,2,3,4,5 turn=c", 2).contains("stay"));
    assert_eq!(choices("c=29 r=1,2,3,4,5 turn=c", 2), ["29-off".to_owned()].into());
}

#[test]
fn noise_moves_the_low_levels_and_not_master() {
    let choices = |level, tries| -> HashSet<_> {
        (0..tries).map(|noise| standard_choice("c=2,6,11,17,21 r=4,9,14,15,25 turn=c", 1, level, noise)).collect()
    };
    assert!(choices(Level::Beginner, 30).len() > 1);
    assert_eq!(choices(Level::Master, 3).len(), 1);
}

#[test]
fn master_finds_an_ending_that_has_a_closed_form() {
    // The cones need a 1 (1 in 4) before the reels throw a 2 (3 in 8).
    let (rules, position) = (Preset::KendallFive.rules(), "c=30 r=29 turn=c".parse().unwrap());
    assert!((win_chance(&rules, &position, Side::Cones, Depth::Full) - 8.0 / 17.0).abs() < 0.005);
}

#[test]
fn master_looks_past_a_reply_that_only_looks_best() {
    // The exact tables put 22-23 ahead of 4-5 by 0.42 points.
    let (rules, position) = (Preset::KendallFive.rules(), "c=3,4,22 r=23,25,29 turn=c".parse().unwrap());
    let ranked = analyse(&rules, &position, 1, Depth::Full);
    let win = |play: &str| ranked.iter().find(|ranked| ranked.play.to_string() == play).unwrap().win;
    assert!((win("22-23") - win("4-5") - 0.0042).abs() < 0.001, "{ranked:?}");
}

#[test]
fn levels_are_read_by_their_names() {
    for level in Level::ALL {
        assert_eq!(format!(" {level} ").to_uppercase().parse(), Ok(level));
        assert_eq!(serde_json::to_value(level).unwrap(), level.name());
    }
    for &level in Strength::ALL {
        assert_eq!(format!(" {level} ").to_uppercase().parse(), Ok(level));
        assert_eq!(serde_json::to_value(level).unwrap(), level.name());
    }
    assert!("expert".parse::<Level>().unwrap_err().to_string().contains("unknown level \"expert\""));
}
