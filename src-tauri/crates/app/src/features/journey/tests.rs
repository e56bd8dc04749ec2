use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use senet_ai::Playable;
use senet_engine::{Action, Due, Engine, GameTree};

use super::content::{STOPS, Stop, StopId};
use super::games::new_game;
use crate::error::Result;
use crate::games::with_game;
use crate::play::BoardGame;

const GAMES: u32 = 100;
const SECONDS_A_THROW: f64 = 4.0;
const SECONDS_A_QUESTION: f64 = 10.0;

#[derive(Debug, Default)]
struct Totals {
    throws: u32,
    /// The learner's plays.
    plays: u32,
    wins: u32,
}

/// The rival against a learner who plays at random.
fn simulate<G: BoardGame>(stop: &Stop) -> Result<Totals> {
    let (new, mut random, mut totals) = (new_game(stop, "")?, ChaCha8Rng::seed_from_u64(1), Totals::default());
    let setup = new.setup::<G>()?;
    for _ in 0..GAMES {
        let mut game = new.game::<G>(setup.rules)?;
        while !game.is_over() {
            let next_throw = setup.rules.dice_at(game.position()).throw(random.random());
            let action = match (game.automatic_action(|| next_throw), game.due()) {
                (Some(action), _) => action,
                (None, Due::Play { seat, throw }) => Action::Play(match setup.players[seat].computer {
                    Some(level) => setup.rules.choose(game.position(), throw, level, random.random()),
                    None => {
                        totals.plays += 1;
                        let plays = game.legal_plays();
                        plays[random.random_range(0..plays.len())]
                    }
                }),
                (None, _) => Action::Throw(next_throw),
            };
            assert!(game.act(action).is_ok());
        }
        totals.throws += game.throws();
        totals.wins += u32::from(game.winner() == Some(0));
    }
    Ok(totals)
}

/// `--nocapture` prints the table in docs/contributors/figures.md.
#[test]
fn each_game_takes_as_long_as_its_stop_says_from_three_minutes_upward() {
    let mut wrong = Vec::new();
    for stop in STOPS.iter() {
        let Totals { throws, plays, wins } = with_game!(stop.game.kind.0, G => simulate::<G>(stop)).unwrap();
        let mean = |total: u32| f64::from(total) / f64::from(GAMES);
        let questions = if stop.id == StopId::Tut { mean(plays) } else { 0.0 };
        let minutes = (mean(throws) * SECONDS_A_THROW + questions * SECONDS_A_QUESTION) / 60.0;
        println!("{:?}: {:.0} throws, {minutes:.1} minutes, {wins} of {GAMES} won", stop.id, mean(throws));
        if (minutes / f64::from(stop.game.minutes) - 1.0).abs() > 0.15 {
            wrong.push((stop.id, minutes));
        }
    }
    assert_eq!(wrong, []);
    assert_eq!(STOPS[0].game.minutes, 3);
    assert!(STOPS.is_sorted_by_key(|stop| stop.game.minutes));
}

#[test]
fn each_stop_has_evidence_and_a_prize_of_its_own() {
    let distinct = |name: fn(&Stop) -> String| STOPS.iter().map(name).collect::<BTreeSet<_>>().len();
    assert_eq!(distinct(|stop| format!("{:?}", stop.id)), StopId::Carter as usize + 1);
    assert_eq!(distinct(|stop| format!("{:?}", stop.prize.find)), STOPS.len());
    assert!(STOPS.iter().all(|stop| !stop.claims.is_empty()));
}
