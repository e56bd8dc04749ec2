//! The value network: sparse features through three layers to the thrower's chance of winning.

mod family;
mod features;
mod file;
mod matrix;
mod prospects;
mod track;

use senet_rules::{BySide, Rules, Side, State};
use wide::f32x16;

pub use self::family::Family;
pub use self::features::{BASIC_INPUTS, Encoder, Features, INPUTS};
pub use self::file::WeightsError;
use self::matrix::TILE;
pub use self::matrix::{LANES, Matrix};
use crate::Evaluator;

/// The inputs, then the units of each layer.
pub const WIDTHS: [usize; 4] = [INPUTS, 192, 64, 32];
/// The log-odds are this multiple of the last layer's first half less its second, so that layer needs no weights.
pub const OUTPUT_SCALE: f32 = 0.25;

/// The first layer's sums, before its activation.
type Sums = [f32x16; WIDTHS[1] / LANES];

/// Each layer's weights, with one row for each of its inputs. One input is always on, and serves as the bias.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    pub layers: [Matrix; 3],
}

impl Network {
    pub fn zero() -> Network {
        Network { layers: std::array::from_fn(|layer| Matrix::zero(WIDTHS[layer], WIDTHS[layer + 1])) }
    }

    /// The first layer's sums for a position.
    #[inline]
    pub fn sums(&self, features: &Features) -> Sums {
        self.update([f32x16::ZERO; _], &Features::default(), features)
    }

    /// A play changes few features, so its sums come cheaply from those before it.
    #[inline(always)]
    fn update(&self, mut sums: Sums, before: &Features, after: &Features) -> Sums {
        let rows: &[Sums] = self.layers[0].vectors().as_chunks().0;
        after.each_beyond(before, |input| sums.iter_mut().zip(&rows[input]).for_each(|(sum, row)| *sum += *row));
        before.each_beyond(after, |input| sums.iter_mut().zip(&rows[input]).for_each(|(sum, row)| *sum -= *row));
        after.each_change(before, |input, change| {
            let change = f32x16::splat(change);
            sums.iter_mut().zip(&rows[input]).for_each(|(sum, row)| *sum = row.mul_add(change, *sum));
        });
        sums
    }
}

/// A hard swish. Its parabola around zero lets a unit multiply two features, and it costs no exponential.
#[inline(always)]
pub fn activate(sum: f32x16) -> f32x16 {
    sum * sum.mul_add(f32x16::splat(0.25), f32x16::splat(0.5)).fast_max(f32x16::ZERO).fast_min(f32x16::ONE)
}

/// The slope of [`activate`]: 0 below -2, 1 above 2, and that of its parabola between.
#[inline(always)]
pub fn slope(sum: f32) -> f32 {
    if sum.abs() < 2.0 { 0.5 * sum + 0.5 } else { f32::from(sum > 0.0) }
}

/// The chance that the last layer's sums stand for.
#[inline]
pub fn output(sums: &[f32x16]) -> f32 {
    let log_odds = OUTPUT_SCALE * (activate(sums[0]) - activate(sums[1])).reduce_add();
    1.0 / (1.0 + (-log_odds).exp())
}

/// A network at work on one rule set.
#[derive(Debug)]
pub struct NetworkEvaluator<'a> {
    network: &'a Network,
    encoder: Encoder,
    /// Each layer's values, with one row for each position.
    units: [Matrix; 3],
}

impl<'a> NetworkEvaluator<'a> {
    pub fn new(network: &'a Network, rules: &Rules) -> NetworkEvaluator<'a> {
        let units = std::array::from_fn(|layer| Matrix::zero(0, WIDTHS[layer + 1]));
        NetworkEvaluator { network, encoder: Encoder::new(rules), units }
    }

    /// With the network that is built in for these rules.
    pub fn built_in(rules: &Rules) -> NetworkEvaluator<'static> {
        NetworkEvaluator::new(Family::of(rules).network(), rules)
    }
}

impl Evaluator<State> for NetworkEvaluator<'_> {
    fn evaluate(&mut self, near: &State, positions: &[State], chances: &mut Vec<f32>) {
        let Self { network, encoder, units } = self;
        units.iter_mut().for_each(|units| units.resize(positions.len().next_multiple_of(TILE.0)));
        let [first, second, third] = units;
        let mut bases = BySide::<Option<(Features, Sums)>>::default();
        for (row, position) in positions.iter().enumerate() {
            let side = position.turn().unwrap_or(Side::Cones);
            let (before, sums) = bases[side].get_or_insert_with(|| {
                let features = encoder.encode(near, side);
                (features, network.sums(&features))
            });
            let sums = network.update(*sums, before, &encoder.encode(position, side));
            first.row_mut(row).copy_from_slice(&sums.map(activate));
        }
        network.layers[1].multiply(first.numbers(), second.vectors_mut());
        second.vectors_mut().iter_mut().for_each(|sum| *sum = activate(*sum));
        network.layers[2].multiply(second.numbers(), third.vectors_mut());
        chances.extend((0..positions.len()).map(|row| output(third.row(row))));
    }
}
