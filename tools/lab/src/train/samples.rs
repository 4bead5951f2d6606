//! Positions with their true values, to learn from.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use baghchal_core::engine::network::Encoder;
use baghchal_core::rules::{Points, Position, Rules, Setup, Side, Value};
use baghchal_solver::Solution;
use fastrand::Rng;

use crate::games;

const MOST_SIDE_LINES: usize = 4;
const VALUES: [Value; 3] = [Value::Tigers, Value::Prey, Value::Draw];

/// From the lowest bit: the tigers (25), the prey (25), the prey in hand (5), the turn (1) and the value (2).
/// Training keeps a note of its own in the top four.
pub type Sample = u64;

fn pack(position: &Position, value: Value) -> Sample {
    u64::from(position.tigers().bits())
        | u64::from(position.prey().bits()) << 25
        | u64::from(position.in_hand()) << 50
        | u64::from(position.turn() == Side::Tigers) << 55
        | (VALUES.iter().position(|&known| known == value).unwrap_or_default() as u64) << 56
}

pub fn unpack(rules: &Rules, sample: Sample) -> Result<(Position, Value)> {
    let (prey, in_hand) = (Points::from_bits((sample >> 25) as u32), (sample >> 50) as u8 & 31);
    let setup = Setup {
        tigers: Points::from_bits(sample as u32),
        prey,
        in_hand,
        captured: rules.prey().saturating_sub(in_hand + prey.len() as u8),
        turn: if sample >> 55 & 1 == 1 { Side::Tigers } else { Side::Prey },
    };
    let value = VALUES.get((sample >> 56) as usize & 3).context("a sample has no value")?;
    Ok((Position::new(rules, setup)?, *value))
}

/// `count` samples of `rules`, from `folder` if they were drawn before.
pub fn load_or_draw(folder: &Path, rules: &Rules, count: usize) -> Result<Vec<Sample>> {
    let path = folder.join(format!("{rules}.{count}.samples"));
    if !path.exists() {
        eprintln!("drawing {count} positions of {rules}");
        let samples = draw(&Solution::open_or_create(folder, rules, None)?, count);
        fs::write(&path, bytemuck::cast_slice(&samples))?;
    }
    let mut samples = vec![0; count];
    let mut file = fs::File::open(&path)?;
    std::io::Read::read_exact(&mut file, bytemuck::cast_slice_mut(&mut samples))
        .with_context(|| format!("{} is cut short: delete it", path.display()))?;
    Ok(samples)
}

/// Positions of plausible games, and of short side lines from them such as a search would visit. Most come
/// from where a side line changes the value.
pub fn draw(solution: &Solution, count: usize) -> Vec<Sample> {
    let rules = solution.rules();
    let mut rng = Rng::with_seed(1);
    let mut seen = Seen::new(rules, count);
    let mut samples = Vec::with_capacity(count);
    while samples.len() < count {
        for start in games::play(solution, &mut rng) {
            // Full strength looks these up, so they matter less.
            let is_tabled = *rules == Rules::default() && start.0.in_hand() == 0;
            for _ in 0..if is_tabled { usize::from(rng.bool()) } else { MOST_SIDE_LINES } {
                let line = side_line(solution, start, &mut rng);
                let is_sharp = line.iter().any(|&(_, value)| value != start.1);
                if is_sharp || rng.bool() {
                    let fresh = line.iter().filter(|(position, _)| seen.admits(position, &mut rng));
                    samples.extend(fresh.map(|(position, value)| pack(position, *value)));
                }
                if !is_sharp {
                    break;
                }
            }
        }
    }
    samples.truncate(count);
    rng.shuffle(&mut samples);
    samples
}

fn side_line(
    solution: &Solution,
    start: (Position, Value),
    rng: &mut Rng,
) -> Vec<(Position, Value)> {
    let (rules, mut position) = (solution.rules(), start.0);
    let mut line = Vec::with_capacity(5);
    line.push(start);
    for _ in 0..rng.usize(1..=4) {
        let Some(mv) = games::Moves::new(rules, &position, rng.bool()).draw(rng) else { break };
        position = position.after(rules, mv);
        if position.captured() < rules.captures() {
            line.push((position, solution.value(&position)));
        }
    }
    line
}

/// Thins out repeats, which would otherwise fill the samples with openings.
struct Seen {
    encoder: Encoder,
    bits: Vec<u64>,
}

impl Seen {
    fn new(rules: &Rules, count: usize) -> Self {
        Self { encoder: Encoder::new(rules), bits: vec![0; count / 8 + 1] }
    }

    fn admits(&mut self, position: &Position, rng: &mut Rng) -> bool {
        let counts = u64::from(position.in_hand()) << 1 | position.turn() as u64;
        let hash = Rng::with_seed(self.encoder.upright(position) | counts << 25).u64(..);
        let (word, bit) = ((hash >> 6) as usize % self.bits.len(), 1 << (hash & 63));
        let fresh = self.bits[word] & bit == 0;
        self.bits[word] |= bit;
        fresh || rng.u8(..16) == 0
    }
}
