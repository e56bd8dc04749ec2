//! Trains a value network by self-play, in rounds: play some games, then learn from them.
//!
//! The result does not depend on the number of cores, or on where a run was stopped and resumed.

mod algebra;
mod course;
mod gradient;
mod optimiser;
mod selfplay;
pub mod small;
pub(crate) mod variety;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use rand::RngExt;
use rand::seq::SliceRandom;
use rayon::prelude::*;
use senet_ai::internals::{BASIC_INPUTS, Family, INPUTS, Matrix, Network};
use serde::{Deserialize, Serialize};

pub use self::course::{Course, Plan};
use self::gradient::{SHARE, Sample, gradient};
use self::optimiser::Optimiser;
use self::selfplay::{Lesson, lesson};
use self::variety::draw_rules;
use crate::files::{self, Saved};
use crate::random::{Purpose, generator};
use crate::solve::Tables;
use crate::{LabError, Result};

const ROUND_GAMES: u64 = 256;
const BATCH: usize = 2048;
/// The decay of later errors, at the first game and the last. A long trace carries results back to the opening
/// quickly, and a short one has less noise.
const TRACE: (f32, f32) = (0.7, 0.4);
const WARM_UP_STEPS: f32 = 100.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub games: u64,
    pub positions: u64,
    pub steps: u64,
    /// In the last round, the mean gap between the network's chance and its own view one throw on.
    pub residual: f32,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "format", rename = "senet-checkpoint-1")]
struct Header {
    #[serde(rename = "plan")]
    course: Course,
    progress: Progress,
}

/// A training run. Call [`Trainer::round`] until it is done, then [`Trainer::finish`].
#[derive(Debug)]
pub struct Trainer {
    course: Course,
    progress: Progress,
    network: Network,
    optimisers: [Optimiser; 3],
    tables: Option<Tables>,
    out: PathBuf,
}

impl Trainer {
    /// As [`Trainer::start`].
    pub fn open(plan: Plan, out: &Path) -> Result<Trainer> {
        Trainer::start(plan.into(), out)
    }

    /// Starts the run that will write `out`, or resumes it from the checkpoint beside that file.
    pub fn start(course: Course, out: &Path) -> Result<Trainer> {
        let mut network = course.from.as_deref().map_or_else(|| Ok(random_network(course.seed)), read_weights)?;
        // The optimiser's work grows with the square of the inputs, so those that a set never uses are left out.
        if course.set.is_some_and(|set| Family::Set(set).is_basic()) {
            network.layers[0].resize(BASIC_INPUTS);
        }
        let tables = course.set.zip(course.tables.as_ref());
        let tables = tables.map(|(set, (folder, most))| Tables::open(&set.rules(), folder, *most)).transpose()?;
        let optimisers = network.layers.each_ref().map(Optimiser::new);
        let mut trainer =
            Trainer { course, progress: Progress::default(), network, optimisers, tables, out: out.into() };
        if let Some(mut saved) = Saved::<Header>::open(&trainer.checkpoint(), "checkpoint")? {
            if saved.header.course != trainer.course {
                let why = "it is from a run with other settings; repeat those to resume it, or delete it";
                return Err(LabError::unusable(&trainer.checkpoint(), why));
            }
            saved.fill(trainer.state(), |slot, number| *slot = number)?;
            trainer.progress = saved.header.progress;
        }
        Ok(trainer)
    }

    pub fn progress(&self) -> Progress {
        self.progress
    }

    pub fn is_done(&self) -> bool {
        self.progress.games >= self.course.games
    }

    /// Plays the next games on all cores, and learns from them.
    pub fn round(&mut self) -> Result {
        let Trainer { course, progress, network, tables, .. } = &*self;
        let (round, left) = (progress.games / ROUND_GAMES, 1.0 - progress.games as f32 / course.games as f32);
        let trace = TRACE.1 + (TRACE.0 - TRACE.1) * left;
        let games = progress.games..course.games.min(progress.games + ROUND_GAMES);
        let play = |game| {
            let mut random = generator(course.seed, Purpose::SelfPlay, game);
            let rules = draw_rules(course.set.map_or(Family::House, Family::Set), &mut random);
            lesson(network, &rules, tables.as_ref(), trace, course.revisits, &mut random)
        };
        let lessons: Vec<Lesson> = games.clone().into_par_iter().map(play).collect();
        let samples: Vec<Sample> = lessons.iter().flat_map(|lesson| &lesson.samples).copied().collect();
        let residual = lessons.iter().map(|lesson| lesson.residual).sum::<f64>() / samples.len().max(1) as f64;
        self.progress.games = games.end;
        self.progress.positions += samples.len() as u64;
        self.progress.residual = residual as f32;
        self.learn(samples, round, self.course.rate * left);
        let weights = self.network.layers.iter().flat_map(Matrix::numbers);
        if weights.copied().all(|weight| weight.abs() < 1e3) { Ok(()) } else { Err(LabError::Diverged { round }) }
    }

    fn learn(&mut self, mut samples: Vec<Sample>, round: u64, rate: f32) {
        let mut random = generator(self.course.seed, Purpose::Shuffle, round);
        let softness = (2.0 * self.progress.residual).max(1e-6);
        let batches = samples.len().div_ceil(BATCH).max(1);
        let batch_len = (samples.len() / batches / SHARE * SHARE).max(SHARE);
        samples.shuffle(&mut random);
        for batch in samples.chunks_exact(batch_len) {
            self.progress.steps += 1;
            let step = self.progress.steps;
            let rate = rate * (step as f32 / WARM_UP_STEPS).min(1.0);
            let gradient = gradient(&self.network, batch, softness);
            let layers = self.network.layers.iter_mut().zip(&gradient.layers);
            for ((weights, gradient), optimiser) in layers.zip(&mut self.optimisers) {
                optimiser.step(weights, gradient, step, rate);
            }
        }
    }

    /// Writes the checkpoint that [`Trainer::start`] resumes from.
    pub fn save(&mut self) -> Result {
        let header = Header { course: self.course.clone(), progress: self.progress };
        files::save(&self.checkpoint(), &header, self.state().map(|number| *number))
    }

    /// Writes the weights, and removes the checkpoint.
    pub fn finish(mut self) -> Result {
        self.network.layers[0].resize(INPUTS);
        files::replace(&self.out, |output| output.write_all(&self.network.to_bytes()))?;
        let path = self.checkpoint();
        if path.exists() { fs::remove_file(&path).map_err(|source| LabError::Write { path, source }) } else { Ok(()) }
    }

    fn checkpoint(&self) -> PathBuf {
        files::beside(&self.out, ".checkpoint")
    }

    fn state(&mut self) -> impl Iterator<Item = &mut f32> {
        let optimisers = self.optimisers.iter_mut().flat_map(Optimiser::state);
        self.network.layers.iter_mut().chain(optimisers).flat_map(Matrix::numbers_mut)
    }
}

pub(crate) fn read_weights(path: &Path) -> Result<Network> {
    let bytes = fs::read(path).map_err(|source| LabError::Read { path: path.to_owned(), source })?;
    Network::from_bytes(&bytes).map_err(|error| LabError::unusable(path, error))
}

fn random_network(seed: u64) -> Network {
    let mut random = generator(seed, Purpose::Weights, 0);
    let mut network = Network::zero();
    for (layer, limit) in network.layers.iter_mut().zip([0.1, 0.15, 0.15]) {
        // The later inputs start at zero, as they do from a file that lacks them.
        let count = layer.rows().min(BASIC_INPUTS) * layer.columns();
        layer.numbers_mut()[..count].fill_with(|| random.random_range(-limit..limit));
    }
    network
}
