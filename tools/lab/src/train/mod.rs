//! Fits the engine's networks to the solver's values.

mod model;
mod optimiser;
mod samples;

use std::path::Path;

use anyhow::Result;
use baghchal_core::engine::network::{BAGH_CHAL_WIDTH, Encoder, HEADS, Inputs, LEN_CHOA_WIDTH};
use baghchal_core::rules::Rules;
use fastrand::Rng;
use multiversion::multiversion;

use model::{Pass, Shape};
use optimiser::Optimiser;
use samples::Sample;

const BATCH: usize = 8192;
const RATE: f32 = 0.002;
/// The last part of training, which uses rounded weights.
const ROUNDED: f32 = 0.15;

/// The two networks.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Net {
    BaghChal,
    LenChoa,
}

impl Net {
    /// Its rule sets, each with its millions of samples.
    fn diet(self) -> &'static [(&'static str, usize)] {
        match self {
            Self::BaghChal => {
                &[("bagh-chal", 24), ("bagh-chal,jumps=straight", 6), ("bagh-chal,jumps=free", 6)]
            }
            Self::LenChoa => &[
                ("len-choa", 5),
                ("len-choa,prey=12", 3),
                ("len-choa,prey=15", 2),
                ("len-choa,gates=4", 4),
                ("len-choa,gates=6", 4),
                ("len-choa,board=alquerque", 7),
                ("len-choa,tigers=2,prey=15", 15),
            ],
        }
    }

    /// Trains on `batches` batches, or as many as the shipped weights had, and writes them into `data`.
    pub fn train(self, solutions: &Path, batches: Option<usize>, data: &Path) -> Result<()> {
        let load = |&(rules, millions): &(&str, usize)| {
            let rules: Rules = rules.parse()?;
            Ok(Source::new(rules, samples::load_or_draw(solutions, &rules, millions * 1_000_000)?))
        };
        let sources = self.diet().iter().map(load).collect::<Result<Vec<_>>>()?;
        let (name, weights) = match self {
            Self::BaghChal => {
                ("bagh-chal", fit::<BAGH_CHAL_WIDTH>(sources, batches.unwrap_or(80_000))?)
            }
            Self::LenChoa => {
                ("len-choa", fit::<LEN_CHOA_WIDTH>(sources, batches.unwrap_or(40_000))?)
            }
        };
        Ok(std::fs::write(data.join(format!("{name}.weights")), weights)?)
    }
}

/// One rule set's samples, read round and round.
struct Source {
    rules: Rules,
    encoder: Encoder,
    samples: Vec<Sample>,
    next: usize,
}

impl Source {
    fn new(rules: Rules, samples: Vec<Sample>) -> Self {
        Self { rules, encoder: Encoder::new(&rules), samples, next: 0 }
    }
}

/// Most samples are soon judged well, and teach little. One whose ease is n is used once in 2ⁿ rounds, and
/// then counts 2ⁿ times.
const MOST_EASE: u64 = 3;
const EASE_AT: u32 = 60;

struct Example {
    inputs: Inputs,
    /// 1, 0 or -1 as the side to move wins, draws or loses.
    outcome: i32,
    source: usize,
    sample: usize,
    ease: u64,
}

fn draw_batch(sources: &mut [Source], rng: &mut Rng) -> Result<Vec<Example>> {
    let total: usize = sources.iter().map(|source| source.samples.len()).sum();
    let mut batch = Vec::with_capacity(2 * BATCH);
    while batch.len() < BATCH {
        for (source, Source { rules, encoder, samples, next }) in sources.iter_mut().enumerate() {
            for _ in 0..BATCH / 8 * samples.len() / total {
                *next = if *next + 1 < samples.len() { *next + 1 } else { 0 };
                let ease = samples[*next] >> EASE_AT;
                if u64::from(rng.u32(..).trailing_zeros()) >= ease {
                    let (position, value) = samples::unpack(rules, samples[*next])?;
                    let (inputs, outcome) =
                        (encoder.inputs(&position), value.score_for(position.turn()));
                    batch.push(Example { inputs, outcome, source, sample: *next, ease });
                }
            }
        }
    }
    Ok(batch)
}

fn fit<const WIDTH: usize>(mut sources: Vec<Source>, batches: usize) -> Result<Vec<u8>> {
    let mut rng = Rng::with_seed(2);
    let mut optimiser = Optimiser::new::<WIDTH>(&mut rng);
    let mut tally = Tally::default();
    for done in 1..=batches {
        let mut batch = draw_batch(&mut sources, &mut rng)?;
        learn::<WIDTH>(&mut optimiser, &mut batch, &mut tally, &mut rng);
        for Example { source, sample, ease, .. } in batch {
            let sample = &mut sources[source].samples[sample];
            *sample = *sample & ((1 << EASE_AT) - 1) | ease << EASE_AT;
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
        *ease = u64::from(((0.03 / (1.0 - truth)) as u32).max(1).ilog2() / 2).min(MOST_EASE);
    }
}

#[cfg(test)]
mod tests {
    use baghchal_core::engine::network::Network;
    use baghchal_solver::Solution;

    use super::*;

    #[test]
    fn the_engine_reads_what_training_learns() {
        let rules: Rules = "len-choa-triangle".parse().unwrap();
        let mut sources =
            [Source::new(rules, samples::draw(&Solution::solve(&rules).unwrap(), 500))];
        let mut rng = Rng::with_seed(1);
        let mut batch = draw_batch(&mut sources, &mut rng).unwrap();
        batch.truncate(40);
        let mut optimiser = Optimiser::new::<LEN_CHOA_WIDTH>(&mut rng);
        let losses = [(); 12].map(|()| {
            let mut tally = Tally::default();
            learn::<LEN_CHOA_WIDTH>(&mut optimiser, &mut batch, &mut tally, &mut rng);
            batch.iter_mut().for_each(|example| example.ease = 0);
            optimiser::step(&mut optimiser, RATE, true);
            tally.loss
        });
        assert!(losses[11] < losses[0] / 2.0, "{losses:?}");
        let network =
            Network::<LEN_CHOA_WIDTH>::read(&Shape::<LEN_CHOA_WIDTH>::export(&optimiser.weights));
        for Example { inputs, .. } in &batch {
            let head = Shape::<LEN_CHOA_WIDTH>::transposed(&optimiser.weights, inputs.head);
            let learnt =
                Pass::<LEN_CHOA_WIDTH>::forward(&optimiser.weights, &head, inputs).log_odds;
            let read = network.log_odds(inputs);
            assert!(
                (learnt[0] - read[0]).abs() + (learnt[1] - read[1]).abs() < 0.2,
                "{learnt:?} {read:?}"
            );
        }
    }
}
