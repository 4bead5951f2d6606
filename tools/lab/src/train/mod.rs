//! Fits the engine's networks to the solver's values.

mod model;
mod optimiser;
mod recipe;
mod samples;

use std::path::Path;

use anyhow::{Context, Result};
use baghchal_core::rules::Rules;
use baghchal_core::tablebase::network::{Encoder, HEADS, Inputs, Layout, NARROW, Tables, WIDE};
use fastrand::Rng;
use multiversion::multiversion;

use model::{Pass, Shape};
use optimiser::Optimiser;
use samples::Sample;

pub use recipe::Recipe;

const BATCH: usize = 8192;
const RATE: f32 = 0.002;
/// The last part of training, which uses rounded weights.
const ROUNDED: f32 = 0.15;

/// Trains the network of `recipe`, and writes its weights into `data`.
pub fn train(recipe: &Recipe, solutions: &Path, data: &Path) -> Result<()> {
    let game = recipe.game.kind();
    let layout =
        Layout::of(&recipe.game).with_context(|| format!("networks.tsv has no row for {game}"))?;
    let load = |&(rules, count): &(Rules, usize)| {
        let encoder = Encoder::new(Tables::new(layout), &rules);
        let samples = samples::load_or_draw(solutions, &rules, &encoder, count)?;
        Ok(Source { rules, encoder, samples, next: 0 })
    };
    let sources = recipe.sources.iter().map(load).collect::<Result<Vec<_>>>()?;
    let weights = match layout.width {
        NARROW => fit::<NARROW>(layout, sources, recipe.batches)?,
        _ => fit::<WIDE>(layout, sources, recipe.batches)?,
    };
    Ok(std::fs::write(data.join(format!("{game}.weights")), weights)?)
}

/// One rule set's samples, read round and round.
struct Source {
    rules: Rules,
    encoder: Encoder,
    samples: Vec<Sample>,
    next: usize,
}

/// Most samples are soon judged well, and teach little. One whose ease is n is used once in 2ⁿ rounds, and
/// then counts 2ⁿ times.
const MAX_EASE: u8 = 3;

struct Example {
    inputs: Inputs,
    /// 1, 0 or -1 as the side to move wins, draws or loses.
    outcome: i32,
    source: usize,
    sample: usize,
    ease: u8,
}

fn draw_batch(sources: &mut [Source], rng: &mut Rng) -> Result<Vec<Example>> {
    let total: usize = sources.iter().map(|source| source.samples.len()).sum();
    let mut batch = Vec::with_capacity(2 * BATCH);
    while batch.len() < BATCH {
        for (source, Source { rules, encoder, samples, next }) in sources.iter_mut().enumerate() {
            for _ in 0..BATCH / 8 * samples.len() / total {
                *next = if *next + 1 < samples.len() { *next + 1 } else { 0 };
                let ease = samples[*next].ease;
                if rng.u32(..).trailing_zeros() >= ease.into() {
                    let (position, value) = samples[*next].unpack(rules)?;
                    let (inputs, outcome) =
                        (encoder.inputs(&position), value.score_for(position.turn()));
                    batch.push(Example { inputs, outcome, source, sample: *next, ease });
                }
            }
        }
    }
    Ok(batch)
}

fn fit<const WIDTH: usize>(
    layout: &Layout,
    mut sources: Vec<Source>,
    batches: usize,
) -> Result<Vec<u8>> {
    let mut rng = Rng::with_seed(2);
    let mut optimiser = Optimiser::new::<WIDTH>(layout, &mut rng);
    let mut tally = Tally::default();
    for done in 1..=batches {
        let mut batch = draw_batch(&mut sources, &mut rng)?;
        learn::<WIDTH>(&mut optimiser, &mut batch, &mut tally, &mut rng);
        for Example { source, sample, ease, .. } in batch {
            sources[source].samples[sample].ease = ease;
        }
        let left = 1.0 - done as f32 / batches as f32;
        optimiser::step(&mut optimiser, RATE * left.min(done as f32 / 200.0), left < ROUNDED);
        if done % batches.div_ceil(20) == 0 {
            let Tally { seen, right, loss } = std::mem::take(&mut tally);
            eprintln!(
                "batch {done}: {:.2}% right, loss {:.4} bits",
                100.0 * right / seen,
                loss / seen
            );
        }
    }
    Ok(Shape::<WIDTH>::export(&optimiser.weights))
}

#[derive(Default)]
struct Tally {
    seen: f64,
    right: f64,
    loss: f64,
}

/// Adds the gradient of the cross-entropy, and notes each example's new ease.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512bw+avx512dq+fma", "x86_64+avx2+fma"))]
fn learn<const WIDTH: usize>(
    optimiser: &mut Optimiser,
    batch: &mut [Example],
    tally: &mut Tally,
    rng: &mut Rng,
) {
    let heads: Vec<_> =
        (0..HEADS).map(|head| Shape::<WIDTH>::transposed(&optimiser.weights, head)).collect();
    // One head at a time stays in the processor's cache.
    batch.sort_by_cached_key(|example| example.inputs.head as u8);
    for Example { inputs, outcome, ease, .. } in batch {
        let pass = Pass::<WIDTH>::forward(&optimiser.weights, &heads[inputs.head], inputs);
        let [win, loss] = pass.log_odds.map(|log_odds| log_odds.clamp(-60.0, 60.0).exp2());
        let chances = [loss, 1.0, win].map(|odds| odds / (win + loss + 1.0));
        let (truth, weight) = (chances[(*outcome + 1) as usize], (1 << *ease) as f32);
        tally.seen += f64::from(weight);
        tally.right += f64::from(weight) * f64::from(truth > 0.5);
        tally.loss -= f64::from(weight * truth.log2());
        // Small errors, too, are sampled, which spares most of the way back.
        let share = (5.0 * weight * (1.0 - truth)).min(1.0);
        if rng.f32() < share {
            let error =
                [chances[2] - f32::from(*outcome > 0), chances[0] - f32::from(*outcome < 0)];
            pass.backward(
                &optimiser.weights,
                &mut optimiser.gradient,
                inputs,
                error.map(|error| error * weight / share),
            );
        }
        *ease = (((0.03 / (1.0 - truth)) as u32).max(1).ilog2() as u8 / 2).min(MAX_EASE);
    }
}

#[cfg(test)]
mod tests {
    use baghchal_core::tablebase::network::Network;
    use baghchal_solver::Solution;

    use super::*;

    #[test]
    fn every_recipe_has_a_layout() {
        for recipe in Recipe::all().unwrap() {
            assert!(Layout::of(&recipe.game).is_some(), "{recipe:?}");
        }
    }

    #[test]
    fn the_engine_reads_what_training_learns() {
        let rules: Rules = "len-choa-triangle".parse().unwrap();
        let (heads, patterns) = ("1:in-hand=1", "b1a2a3a4 b1b2b3b4 b1c2c3c4 a3b3c3");
        let layout =
            Layout::read((rules, String::new(), 96, 6, 3, heads.into(), patterns.into())).unwrap();
        let encoder = Encoder::new(Tables::new(&layout), &rules);
        let samples = samples::draw(&Solution::solve(&rules).unwrap(), &encoder, 500);
        let mut sources = [Source { rules, encoder, samples, next: 0 }];
        let mut rng = Rng::with_seed(1);
        let mut batch = draw_batch(&mut sources, &mut rng).unwrap();
        batch.truncate(40);
        let mut optimiser = Optimiser::new::<NARROW>(&layout, &mut rng);
        let losses = [(); 12].map(|()| {
            let mut tally = Tally::default();
            learn::<NARROW>(&mut optimiser, &mut batch, &mut tally, &mut rng);
            batch.iter_mut().for_each(|example| example.ease = 0);
            optimiser::step(&mut optimiser, RATE, true);
            tally.loss
        });
        assert!(losses[11] < losses[0] / 2.0, "{losses:?}");
        let network =
            Network::<NARROW>::read(&Shape::<NARROW>::export(&optimiser.weights), layout.inputs())
                .unwrap();
        for Example { inputs, .. } in &batch {
            let head = Shape::<NARROW>::transposed(&optimiser.weights, inputs.head);
            let learnt = Pass::<NARROW>::forward(&optimiser.weights, &head, inputs).log_odds;
            let read = network.log_odds(inputs);
            assert!(
                (learnt[0] - read[0]).abs() + (learnt[1] - read[1]).abs() < 0.2,
                "{learnt:?} {read:?}"
            );
        }
    }
}
