//! Exact win chances in Twenty Squares, where the two sides can stand on squares of the same number.

use std::path::Path;

use cpu_time::ProcessTime;
use senet_ai::internals::{chance_for, outcome};
use senet_engine::GameTree;
use senet_rules::{BySide, Position, Side, Squares};
use senet_twenty::Rules;

use super::{LayerReport, Watcher};
use crate::files::{self, Saved};
use crate::{LabError, Result};

/// A position's key and chance, and about ten links to the positions after it while its layer is being solved.
const BYTES_A_POSITION: u64 = 56;
/// A link is a play: the number of the position that it leads to, shifted past these two flags.
const LAST_OF_THROW: u32 = 1;
const TURN_GOES_OVER: u32 = 2;

/// The thrower's chance in every position with up to some number of pieces in all.
#[derive(Debug)]
pub struct Tables {
    rules: Rules,
    /// In ascending order. The first stands for a lost game.
    keys: Vec<u64>,
    chances: Vec<f32>,
}

/// How many open positions there are with `pieces` left in all, counted from the thrower's side.
pub fn positions(rules: Rules, pieces: u8) -> u64 {
    let choose = |n: u8, k: u8| (0..k).fold(1, |ways, i| ways * u64::from(n.saturating_sub(i)) / u64::from(i + 1));
    let shared = rules.shared().count();
    // The pieces that are not in the middle row wait, or stand on the side's own squares.
    let elsewhere = |pieces: u8| (0..=pieces).map(|on| choose(rules.last_square() - shared, on)).sum::<u64>();
    let mut count = 0;
    for (own, rival) in splits(rules, pieces) {
        for (a, b) in (0..=own).flat_map(|a| (0..=rival).map(move |b| (a, b))) {
            count += choose(shared, a) * choose(shared - a, b) * elsewhere(own - a) * elsewhere(rival - b);
        }
    }
    count
}

/// The ways to share some pieces between the two sides.
fn splits(rules: Rules, pieces: u8) -> impl Iterator<Item = (u8, u8)> {
    (1..pieces).map(move |own| (own, pieces - own)).filter(move |&(own, rival)| own.max(rival) <= rules.pieces())
}

/// Solves the layers up to `pieces` in all, on one core. It reads those that the folder has, and saves the others.
pub fn solve(rules: Rules, pieces: u8, folder: &Path, memory_bytes: u64, watcher: &dyn Watcher) -> Result<Tables> {
    if !(2..=2 * rules.pieces()).contains(&pieces) {
        return Err(LabError::Layers { most: 2 * rules.pieces() });
    }
    let bytes = BYTES_A_POSITION * (2..=pieces).map(|pieces| positions(rules, pieces)).sum::<u64>();
    if bytes > memory_bytes {
        return Err(LabError::Memory { megabytes: bytes.div_ceil(1_000_000) });
    }
    let mut tables = Tables { rules, keys: vec![0], chances: vec![0.0] };
    for pieces in 2..=pieces {
        let start = tables.add_layer(pieces);
        let path = folder.join(format!("{}-{}-a-side-{pieces}.table", rules.base(), rules.pieces()));
        let report = match Saved::<LayerReport>::open(&path, "table")? {
            Some(mut saved) => {
                saved.fill(tables.chances[start..].iter_mut(), |slot, chance| *slot = chance)?;
                saved.header
            }
            None => {
                let report = tables.solve_layer(pieces, start, watcher);
                files::save(&path, &report, tables.chances[start..].iter().copied())?;
                report
            }
        };
        watcher.report(&report);
    }
    Ok(tables)
}

impl Tables {
    /// A side's exact chance, if the tables reach the position.
    pub fn chance(&self, position: &Position, side: Side) -> Option<f32> {
        let thrower = || Some(chance_for::<Rules>(side, position, self.chances[self.index(position)?]));
        outcome::<Rules>(position, side).or_else(thrower)
    }

    fn index(&self, position: &Position) -> Option<usize> {
        self.keys.binary_search(&self.key(position, position.turn()?)).ok()
    }

    /// Keys go by layer, and within it by the squares that are still to go. Most plays then lead to a lower key, which
    /// a sweep has already updated.
    fn key(&self, position: &Position, thrower: Side) -> u64 {
        let pieces = position.left(Side::Cones) + position.left(Side::Reels);
        let squares = Side::ALL.into_iter().flat_map(|side| position.squares[side].iter());
        let gone: u64 = squares.map(|square| u64::from(square.number())).sum();
        let half = |side| u64::from(position.waiting[side]) << 17 | u64::from(position.squares[side].bits());
        u64::from(pieces) << 56 | (255 - gone) << 48 | half(thrower) << 24 | half(thrower.rival())
    }

    /// The position of a key, with the cones to throw.
    fn position(key: u64) -> Position {
        let [cones, reels] = [key >> 24, key].map(|half| Squares::from_bits(half as u32 & 0x1_FFFF));
        let waiting = BySide { cones: (key >> 41 & 7) as u8, reels: (key >> 17 & 7) as u8 };
        Position { waiting, ..Position::new(cones, reels, Side::Cones) }
    }

    /// Lists a layer's positions, and gives the number of the first.
    fn add_layer(&mut self, pieces: u8) -> usize {
        let (rules, start) = (self.rules, self.keys.len());
        let placings = |pieces: u8| -> Vec<_> {
            let all = (0..1 << rules.last_square()).map(|bits: u32| Squares::from_bits(bits << 1));
            all.filter_map(|squares| Some((squares, pieces.checked_sub(squares.count())?))).collect()
        };
        for (own, rival) in splits(rules, pieces) {
            let rivals = placings(rival);
            for (cones, cones_waiting) in placings(own) {
                for &(reels, reels_waiting) in rivals.iter().filter(|r| (r.0 & cones & rules.shared()).is_empty()) {
                    let waiting = BySide { cones: cones_waiting, reels: reels_waiting };
                    let position = Position { waiting, ..Position::new(cones, reels, Side::Cones) };
                    self.keys.push(self.key(&position, Side::Cones));
                }
            }
        }
        self.keys[start..].sort_unstable();
        self.chances.resize(self.keys.len(), 0.5);
        start
    }

    fn solve_layer(&mut self, pieces: u8, start: usize, watcher: &dyn Watcher) -> LayerReport {
        let (mut started, mut report) =
            (ProcessTime::now(), LayerReport::unswept(pieces, (self.keys.len() - start) as u64));
        let links = self.links(start);
        while !report.is_done() {
            watcher.report(&report);
            report.change = self.sweep(start, &links);
            report.add_sweep(std::mem::replace(&mut started, ProcessTime::now()));
        }
        report
    }

    fn links(&self, start: usize) -> Vec<u32> {
        let mut links = Vec::new();
        for position in self.keys[start..].iter().map(|&key| Tables::position(key)) {
            for throw in self.rules.dice().values() {
                self.rules.each_play(&position, throw, |_, after| {
                    // Only the mover can win, and then it is as if the turn went over to a lost game.
                    let over = if after.turn() == Some(Side::Cones) { 0 } else { TURN_GOES_OVER };
                    links.push((self.index(&after).unwrap_or(0) as u32) << 2 | over);
                });
                *links.last_mut().expect("every throw has a play") |= LAST_OF_THROW;
            }
        }
        links
    }

    /// Updates each position of the last layer, and returns the largest change.
    fn sweep(&mut self, start: usize, links: &[u32]) -> f32 {
        let odds: Vec<f32> = self.rules.dice().chances().map(|(_, odds)| odds).collect();
        let (mut throws, mut change) = (links.split_inclusive(|link| link & LAST_OF_THROW != 0), 0.0_f32);
        for index in start..self.keys.len() {
            let after = |&link: &u32| {
                let chance = self.chances[(link >> 2) as usize];
                if link & TURN_GOES_OVER == 0 { chance } else { 1.0 - chance }
            };
            let best = |plays: &[u32]| plays.iter().map(after).fold(0.0, f32::max);
            let chance: f32 = odds.iter().zip(&mut throws).map(|(odds, plays)| odds * best(plays)).sum();
            change = change.max((chance - self.chances[index]).abs());
            self.chances[index] = chance;
        }
        change
    }
}
