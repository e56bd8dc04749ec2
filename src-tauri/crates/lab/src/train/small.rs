//! Trains the small networks of Twenty Squares and Mehen by self-play, on one core.
//!
//! The targets are those of Senet's training, and no exact value is used.

use std::io::Write;
use std::path::Path;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use senet_ai::internals::{Encoded, MOST_SIDES, SmallNetwork, Units, activate, outcome, slope};
use senet_twenty::Variant;
use wide::f32x16;

use super::selfplay::{MOST_THROWS, SLIP_RATES};
use crate::random::{Purpose, generator};
use crate::{LabError, Result, files};

/// How much of the next position's error is added to a position's target.
const TRACE: f32 = 0.8;
/// The samples of this many games are shuffled together, since those of one game are much alike.
const ROUND: u64 = 20;

/// Each side's chance of winning.
type Chances = [f32; MOST_SIDES];

/// Which network to train. Each plays every size of its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Subject {
    Twenty(Variant),
    Mehen,
}

/// Writes the weights to `out`. The learning rate falls from `rate` to zero. After each round, `report` is given the
/// games so far and the round's mean gap between the network's chance and its own view one throw on.
pub fn train(
    subject: Subject,
    games: u64,
    seed: u64,
    rate: f32,
    out: &Path,
    report: &mut dyn FnMut(u64, f64),
) -> Result {
    // Half of the games have the usual size.
    let network = match subject {
        Subject::Twenty(variant) => learn(games, seed, rate, report, |random| {
            let pieces = random.random_bool(0.5).then(|| random.random_range(senet_twenty::Rules::PIECES));
            senet_twenty::Rules::new(variant, pieces).expect("the size is in range")
        }),
        Subject::Mehen => learn(games, seed, rate, report, |random| {
            let seats = [2, 2, 2, 2, 3, 3, 4, 4, 5, 6][random.random_range(..10_usize)];
            let any_size = (random.random_range(2..=6), if random.random() { 20 } else { 30 });
            let (marbles, spaces) = if random.random() { (3, 20) } else { any_size };
            senet_mehen::Rules::new(seats, marbles, spaces).expect("the size is in range")
        }),
    }?;
    files::replace(out, |output| output.write_all(&network.to_bytes()))
}

fn learn<R: Encoded>(
    games: u64,
    seed: u64,
    rate: f32,
    report: &mut dyn FnMut(u64, f64),
    draw_rules: impl Fn(&mut Xoshiro256PlusPlus) -> R,
) -> Result<SmallNetwork> {
    let mut random = generator(seed, Purpose::Weights, 0);
    let mut row =
        || -> Units { [(); 4].map(|()| f32x16::from_array([(); 16].map(|()| random.random_range(-0.25..0.25)))) };
    let mut network = SmallNetwork { output: row(), hidden: (0..R::INPUTS).map(|_| row()).collect() };
    for round in 0..games.div_ceil(ROUND) {
        let mut random = Xoshiro256PlusPlus::from_rng(&mut generator(seed, Purpose::SelfPlay, round));
        let (mut samples, done) = (Vec::new(), games.min((round + 1) * ROUND));
        let residual: f64 =
            (round * ROUND..done).map(|_| play(&network, draw_rules(&mut random), &mut random, &mut samples)).sum();
        if !residual.is_finite() {
            return Err(LabError::Diverged { round });
        }
        samples.shuffle(&mut random);
        let rate = rate * (1.0 - (round * ROUND) as f32 / games as f32);
        samples.iter().for_each(|sample| descend(&mut network, sample, rate));
        report(done, residual / samples.len() as f64);
    }
    Ok(network)
}

struct Sample<R: Encoded> {
    rules: R,
    position: R::Position,
    target: Chances,
}

/// Plays a game, adds a sample for each position, and gives the sum of their residuals.
fn play<R: Encoded>(
    network: &SmallNetwork,
    rules: R,
    random: &mut Xoshiro256PlusPlus,
    samples: &mut Vec<Sample<R>>,
) -> f64 {
    let sides = rules.sides();
    let judge = |position: &R::Position| match R::turn(position) {
        Some(_) => network.chances(&network.sums(&rules, position)[..sides.len()]),
        None => std::array::from_fn(|at| sides.get(at).and_then(|&side| outcome::<R>(position, side)).unwrap_or(0.0)),
    };
    let slip_rates = [(); MOST_SIDES].map(|()| SLIP_RATES[random.random_range(..SLIP_RATES.len())]);
    let (mut position, mut steps, mut replies) = (rules.start(), Vec::new(), Vec::new());
    let mut guess = judge(&position);
    while let Some(side) = R::turn(&position).filter(|_| steps.len() < MOST_THROWS) {
        let mover = sides.iter().position(|&each| each == side).expect("the mover is one of the sides");
        let dice = rules.dice_at(&position);
        let (thrown, slips) = (dice.throw(random.random()), random.random::<f32>() < slip_rates[mover]);
        let (mut mean, mut next, mut followed) = ([0.0; MOST_SIDES], (position, guess), true);
        for (throw, odds) in dice.chances() {
            replies.clear();
            rules.each_play(&position, throw, |_, after| replies.push((after, judge(&after))));
            let best = replies.iter().max_by(|a, b| a.1[mover].total_cmp(&b.1[mover])).expect("a throw has a play");
            mean = std::array::from_fn(|at| mean[at] + odds * best.1[at]);
            if throw == thrown {
                next = *replies.choose(random).filter(|_| slips).unwrap_or(best);
                followed = next.0 == best.0;
            }
        }
        steps.push((position, guess, mean, followed));
        (position, guess) = next;
    }
    let (mut later, mut residual) = ([0.0; MOST_SIDES], 0.0);
    for (position, guess, mean, followed) in steps.into_iter().rev() {
        let target: Chances = std::array::from_fn(|at| mean[at] + if followed { TRACE * later[at] } else { 0.0 });
        later = std::array::from_fn(|at| target[at] - guess[at]);
        residual += f64::from((mean[0] - guess[0]).abs());
        samples.push(Sample { rules, position, target });
    }
    residual
}

/// One step down the cross-entropy of a sample.
fn descend<R: Encoded>(network: &mut SmallNetwork, Sample { rules, position, target }: &Sample<R>, rate: f32) {
    let sums = &network.sums(rules, position)[..rules.sides().len()];
    let (chances, output) = (network.chances(sums), network.output);
    let mut changes = [[f32x16::ZERO; 4]; MOST_SIDES];
    for (side, sums) in sums.iter().enumerate() {
        let error = f32x16::splat(rate * (target[side] - chances[side]));
        for (part, &sum) in sums.iter().enumerate() {
            changes[side][part] = error * output[part] * f32x16::from_array(sum.to_array().map(slope));
            // Every unit is on in every sample, so the output's weights need a far smaller step than the sparse rows.
            network.output[part] += error * activate(sum) * f32x16::splat(0.1);
        }
    }
    rules.encode(position, |side, input, value| {
        let (row, value) = (&mut network.hidden[input], f32x16::splat(value));
        *row = std::array::from_fn(|part| changes[side][part].mul_add(value, row[part]));
    });
}
