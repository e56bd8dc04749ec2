//! Back-propagation through the network.

use rayon::prelude::*;
use senet_ai::internals::{Features, Matrix, Network, OUTPUT_SCALE, WIDTHS, activate, output, slope};
use wide::f32x16;

use super::algebra::{blend, product, transpose};

/// The samples that one thread takes at a time. It is fixed, so that the sums do not depend on the number of cores.
pub(super) const SHARE: usize = 256;

/// A position, and the chance that the network should give it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sample {
    pub features: Features,
    pub target: f32,
}

/// The gradient of the cross-entropy, summed over a batch, whose length is a multiple of [`SHARE`].
///
/// Errors beyond `softness` count for little more than it. Otherwise the large errors of wild endings would drown
/// the small ones of the middle game, where plays are closest.
pub(super) fn gradient(network: &Network, batch: &[Sample], softness: f32) -> Network {
    let backwards = [transpose(&network.layers[1]), transpose(&network.layers[2])];
    let shares: Vec<_> = batch.par_chunks(SHARE).map(|share| propagate(network, &backwards, share, softness)).collect();
    let mut total =
        Network { layers: network.layers.each_ref().map(|layer| Matrix::zero(layer.rows(), layer.columns())) };
    for (samples, (first_slopes, dense)) in batch.chunks(SHARE).zip(shares) {
        for (row, sample) in samples.iter().enumerate() {
            let slopes = first_slopes.row(row);
            sample.features.each(|input, value| blend(total.layers[0].row_mut(input), 1.0, slopes, value));
        }
        for (total, share) in total.layers[1..].iter_mut().zip(dense) {
            blend(total.vectors_mut(), 1.0, share.vectors(), 1.0);
        }
    }
    total
}

/// Returns the slopes of each sample's first sums, and the gradients of the two dense layers.
fn propagate(network: &Network, backwards: &[Matrix; 2], samples: &[Sample], softness: f32) -> (Matrix, [Matrix; 2]) {
    let mut first = Matrix::zero(samples.len(), WIDTHS[1]);
    for (row, sample) in samples.iter().enumerate() {
        first.row_mut(row).copy_from_slice(&network.sums(&sample.features));
    }
    let first_units = activated(&first);
    let second = product(&first_units, &network.layers[1]);
    let second_units = activated(&second);
    let third = product(&second_units, &network.layers[2]);

    let mut third_slopes = Matrix::zero(samples.len(), WIDTHS[3]);
    for (row, sample) in samples.iter().enumerate() {
        let error = output(third.row(row)) - sample.target;
        let slope = OUTPUT_SCALE * error / softness.hypot(error);
        third_slopes.row_mut(row).copy_from_slice(&[f32x16::splat(slope), f32x16::splat(-slope)]);
    }
    let third_slopes = through_activation(third_slopes, &third);
    let second_slopes = through_activation(product(&third_slopes, &backwards[1]), &second);
    let first_slopes = through_activation(product(&second_slopes, &backwards[0]), &first);
    let dense = [product(&transpose(&first_units), &second_slopes), product(&transpose(&second_units), &third_slopes)];
    (first_slopes, dense)
}

fn activated(sums: &Matrix) -> Matrix {
    let mut units = sums.clone();
    units.vectors_mut().iter_mut().for_each(|sum| *sum = activate(*sum));
    units
}

fn through_activation(mut slopes: Matrix, sums: &Matrix) -> Matrix {
    slopes.numbers_mut().iter_mut().zip(sums.numbers()).for_each(|(later, &sum)| *later *= slope(sum));
    slopes
}

#[cfg(test)]
mod tests {
    use senet_ai::internals::Encoder;
    use senet_rules::{Preset, Side};

    use super::*;

    #[test]
    fn the_gradient_is_the_slope_of_the_cross_entropy() {
        let (rules, network) = (Preset::Standard.rules(), crate::train::random_network(1));
        let sample = Sample { features: Encoder::new(&rules).encode(&rules.first_state(), Side::Reels), target: 0.9 };
        let loss = |network: &Network| {
            let mut sums = Matrix::zero(1, WIDTHS[1]);
            sums.row_mut(0).copy_from_slice(&network.sums(&sample.features));
            let sums = network.layers[1..].iter().fold(sums, |sums, layer| product(&activated(&sums), layer));
            let chance = output(sums.row(0));
            -(sample.target * chance.ln() + (1.0 - sample.target) * (1.0 - chance).ln())
        };
        // So soft a limit only scales the gradient.
        let (softness, step) = (1e4, 0.05);
        let found = gradient(&network, &[sample; SHARE], softness);
        for (layer, slopes) in found.layers.iter().enumerate() {
            let (index, slope) = slopes.numbers().iter().enumerate().max_by(|a, b| a.1.total_cmp(b.1)).unwrap();
            let nudged = |by: f32| {
                let mut network = network.clone();
                network.layers[layer].numbers_mut()[index] += by;
                loss(&network)
            };
            let ratio = (nudged(step) - nudged(-step)) / (2.0 * step) / (slope * softness / SHARE as f32);
            assert!((ratio - 1.0).abs() < 0.01, "layer {layer}: {ratio}");
        }
    }
}
