//! Exact win chances in memory, and their files: one for each layer.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use senet_ai::internals::{chance_for, outcome};
use senet_rules::{Position, Rules, Side};
use serde::{Deserialize, Serialize};

use super::LayerReport;
use super::index::Layer;
use crate::files::{self, Saved};
use crate::{LabError, Result};

#[derive(Serialize, Deserialize)]
#[serde(tag = "format", rename = "senet-table-1")]
struct Header {
    rules: Rules,
    report: LayerReport,
}

/// The chance of the side that throws, in every position with up to some number of pieces in all.
#[derive(Debug)]
pub struct Tables {
    pub(super) rules: Rules,
    pub(super) layers: Vec<Layer>,
    /// The bits of `f32`s, which all threads update in place. Number 0 is a lost game.
    values: Vec<AtomicU32>,
    folder: PathBuf,
}

impl Tables {
    /// Room for the layers up to `pieces`. Values start at a half, which is where a dead position stays.
    pub(super) fn new(rules: &Rules, pieces: u8, folder: &Path) -> Result<Tables> {
        let waits_or_remembers = rules.needs_state() || rules.entry_throws() != rules.entry || rules.five_loses_turn;
        if waits_or_remembers || rules.set() != rules.base.into() {
            let why = "exact tables cannot hold the four later sets, saved throws, a water that holds, hit pieces that \
                       wait, or a 5 that loses the turn";
            return Err(LabError::unusable(folder, why));
        } else if !rules.set().description().takes_house_rules {
            return Err(LabError::Unsolvable(rules.base));
        } else if !(2..=2 * rules.pieces).contains(&pieces) {
            return Err(LabError::Layers { most: 2 * rules.pieces });
        }
        let layers = Layer::up_to(pieces, rules.pieces);
        let len = 1 + layers.iter().map(Layer::len).sum::<u64>();
        let mut values = Vec::new();
        let room = usize::try_from(len).ok().filter(|&len| values.try_reserve_exact(len).is_ok());
        let len = room.ok_or(LabError::Memory { megabytes: 4 * len / 1_000_000 })?;
        values.extend((0..len).map(|index| AtomicU32::new(if index == 0 { 0.0_f32 } else { 0.5 }.to_bits())));
        Ok(Tables { rules: *rules, layers, values, folder: folder.to_owned() })
    }

    /// Reads the finished layers of these rules from a folder, up to `most` pieces.
    pub fn open(rules: &Rules, folder: &Path, most: u8) -> Result<Tables> {
        let mut pieces = 1;
        while pieces < most && header(rules, folder, pieces + 1)?.is_some_and(|saved| saved.header.report.is_done()) {
            pieces += 1;
        }
        if pieces == 1 {
            return Err(LabError::unusable(folder, "it has no tables for these rules; `senet-cli solve` makes them"));
        }
        let tables = Tables::new(rules, pieces, folder)?;
        tables.layers.iter().try_for_each(|layer| tables.load(layer).map(drop))?;
        Ok(tables)
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The most pieces, of both sides together, that the tables cover.
    pub fn pieces(&self) -> u8 {
        self.layers.len() as u8 + 1
    }

    /// A side's chance with perfect play, if the tables cover the position, which must be legal under their rules.
    pub fn chance(&self, position: &Position, side: Side) -> Option<f32> {
        let state = &(*position).into();
        outcome::<Rules>(state, side)
            .or_else(|| Some(chance_for::<Rules>(side, state, self.get(self.index(position)? as usize))))
    }

    #[inline]
    pub(super) fn index(&self, position: &Position) -> Option<u64> {
        let side = position.turn().filter(|_| !position.opening)?;
        let layer = self.layers.get(usize::from(position.occupied().count()).checked_sub(2)?)?;
        Some(layer.index(position.squares[side], position.squares[side.rival()]))
    }

    #[inline]
    pub(super) fn get(&self, index: usize) -> f32 {
        f32::from_bits(self.values[index].load(Relaxed))
    }

    #[inline]
    pub(super) fn set(&self, index: usize, value: f32) {
        self.values[index].store(value.to_bits(), Relaxed);
    }

    /// Reads a layer, finished or not, if it has a file.
    pub(super) fn load(&self, layer: &Layer) -> Result<Option<LayerReport>> {
        let Some(mut saved) = header(&self.rules, &self.folder, layer.pieces)? else { return Ok(None) };
        saved.fill(layer.range(), |index, value| self.set(index, value))?;
        Ok(Some(saved.header.report))
    }

    pub(super) fn save(&self, layer: &Layer, report: LayerReport) -> Result {
        let values = layer.range().map(|index| self.get(index));
        files::save(&path(&self.rules, &self.folder, layer.pieces), &Header { rules: self.rules, report }, values)
    }
}

fn path(rules: &Rules, folder: &Path, pieces: u8) -> PathBuf {
    folder.join(format!("{}-{pieces}.table", rules.set()))
}

fn header(rules: &Rules, folder: &Path, pieces: u8) -> Result<Option<Saved<Header>>> {
    let path = path(rules, folder, pieces);
    let saved = Saved::<Header>::open(&path, "table")?;
    if saved.as_ref().is_some_and(|saved| saved.header.rules != *rules) {
        return Err(LabError::unusable(&path, "it was solved under other settings; give these a folder of their own"));
    }
    Ok(saved)
}

/// Whether training must leave a position out, so that the tables can test what it never saw. One arrangement of
/// pieces in 16 is held out, whoever has which side and whoever throws.
pub fn is_held_out(position: &Position) -> bool {
    let (cones, reels) = (position.squares.cones.bits(), position.squares.reels.bits());
    let key = u64::from(cones.min(reels)) << 32 | u64::from(cones.max(reels));
    let mixed = key.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (mixed ^ mixed >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93) >> 60 == 0
}
