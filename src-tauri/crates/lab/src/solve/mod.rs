//! Exact win chances by value iteration, in layers by the number of pieces left.
//!
//! Pieces only ever leave the board, so a layer depends on itself and those below it alone.

mod index;
mod sweep;
mod tables;
pub mod twenty;

use std::path::Path;
use std::time::{Duration, Instant};

use cpu_time::ProcessTime;
use senet_rules::Rules;
use serde::{Deserialize, Serialize};

use self::index::Layer;
use self::sweep::Sweeper;
pub use self::tables::{Tables, is_held_out};
use crate::Result;

/// A layer is solved when a whole sweep changes no chance by more than this.
pub const TOLERANCE: f32 = 1e-6;

/// How far a layer has come, and what that has cost over all runs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LayerReport {
    pub pieces: u8,
    pub positions: u64,
    pub sweeps: u32,
    /// The largest change in the last sweep.
    pub change: f32,
    /// CPU time, over all threads.
    pub seconds: f64,
    /// The part of it that went on the first sweep, which is what each sweep costs when no plays are cached.
    pub first_sweep_seconds: f64,
}

impl LayerReport {
    fn unswept(pieces: u8, positions: u64) -> LayerReport {
        LayerReport { pieces, positions, sweeps: 0, change: 1.0, seconds: 0.0, first_sweep_seconds: 0.0 }
    }

    fn add_sweep(&mut self, started: ProcessTime) {
        self.seconds += started.elapsed().as_secs_f64();
        self.sweeps += 1;
        if self.sweeps == 1 {
            self.first_sweep_seconds = self.seconds;
        }
    }

    pub fn is_done(&self) -> bool {
        self.change <= TOLERANCE
    }
}

/// What to solve, and with what means.
#[derive(Clone, Copy, Debug)]
pub struct Job<'a> {
    pub rules: Rules,
    /// The last layer, as pieces of both sides together.
    pub pieces: u8,
    pub folder: &'a Path,
    /// Memory, beyond the tables, for keeping plays between sweeps.
    pub cache_bytes: u64,
    /// How often an unfinished layer is saved.
    pub save_every: Duration,
}

/// Hears how a run goes.
pub trait Watcher: Sync {
    /// Some more positions of the current sweep are done.
    fn advance(&self, _positions: u64) {}
    /// A sweep is about to start, or the layer is done.
    fn report(&self, _report: &LayerReport) {}
}

impl Watcher for () {}

/// Solves each layer in turn on all cores, going on from the files that the folder already has.
pub fn solve(job: &Job, watcher: &impl Watcher) -> Result<Tables> {
    let tables = Tables::new(&job.rules, job.pieces, job.folder)?;
    for layer in &tables.layers {
        let mut report = tables.load(layer)?.unwrap_or(LayerReport::unswept(layer.pieces, layer.len()));
        let mut sweeper = Sweeper::new(&tables, layer, job.cache_bytes);
        let mut saved_at = Instant::now();
        watcher.report(&report);
        while !report.is_done() {
            let (started, before) = (ProcessTime::now(), report.change);
            report.change = sweeper.sweep(&|positions| watcher.advance(positions));
            if report.sweeps >= 10 && report.change > 0.9 * before && !report.is_done() {
                sweeper.focus();
            }
            report.add_sweep(started);
            if report.is_done() || saved_at.elapsed() >= job.save_every {
                tables.save(layer, report)?;
                saved_at = Instant::now();
            }
            watcher.report(&report);
        }
    }
    Ok(tables)
}

/// The likely cost of a layer that has not been solved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projection {
    pub pieces: u8,
    pub positions: u64,
    /// CPU time, if it takes as many sweeps as the last solved layer and caches no plays.
    pub seconds: f64,
    /// Memory for this layer and all below it.
    pub bytes: u64,
}

/// Projects the layers above the last solved one. A position's plays, and so its cost, grow with its pieces.
pub fn project(rules: &Rules, last: &LayerReport) -> Vec<Projection> {
    let per_piece = last.first_sweep_seconds * f64::from(last.sweeps) / last.positions as f64 / f64::from(last.pieces);
    let layers = Layer::up_to(2 * rules.pieces, rules.pieces);
    let project = |layer: &Layer| Projection {
        pieces: layer.pieces,
        positions: layer.len(),
        seconds: per_piece * f64::from(layer.pieces) * layer.len() as f64,
        bytes: 4 * (layer.start + layer.len()),
    };
    layers.iter().filter(|layer| layer.pieces > last.pieces).map(project).collect()
}
