//! Positions with their true values, to learn from.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use baghchal_core::rules::{Points, Position, Rules, Setup, Side, Value};
use baghchal_core::tablebase;
use baghchal_core::tablebase::network::Encoder;
use baghchal_solver::Solution;
use bytemuck::{Pod, Zeroable};
use fastrand::Rng;

use crate::games;

const MAX_SIDE_LINES: usize = 4;
const VALUES: [Value; 3] = [Value::Tigers, Value::Prey, Value::Draw];

/// A position with its value, in the bytes that a file of samples holds.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Sample {
    tigers: u32,
    prey: u32,
    in_hand: u8,
    tigers_to_move: u8,
    /// Its place in [`VALUES`].
    value: u8,
    /// How well training has learnt it.
    pub ease: u8,
}

impl Sample {
    fn new(position: &Position, value: Value) -> Self {
        Self {
            tigers: position.tigers().bits(),
            prey: position.prey().bits(),
            in_hand: position.in_hand(),
            tigers_to_move: (position.turn() == Side::Tigers).into(),
            value: VALUES.iter().position(|&known| known == value).unwrap_or_default() as u8,
            ease: 0,
        }
    }

    pub fn unpack(self, rules: &Rules) -> Result<(Position, Value)> {
        let setup = Setup {
            tigers: Points::from_mask(self.tigers),
            prey: Points::from_mask(self.prey),
            in_hand: self.in_hand,
            captured: rules.prey().saturating_sub(self.in_hand + self.prey.count_ones() as u8),
            turn: if self.tigers_to_move == 1 { Side::Tigers } else { Side::Prey },
        };
        let value = VALUES.get(usize::from(self.value)).context("a sample has no value")?;
        Ok((Position::new(rules, setup)?, *value))
    }
}

/// `count` samples of `rules`, from `folder` if they were drawn before.
pub fn load_or_draw(
    folder: &Path,
    rules: &Rules,
    encoder: &Encoder,
    count: usize,
) -> Result<Vec<Sample>> {
    let path = folder.join(format!("{rules}.{count}.positions"));
    if !path.exists() {
        eprintln!("drawing {count} positions of {rules}");
        let samples = draw(&Solution::open_or_create(folder, rules, None)?, encoder, count);
        fs::write(&path, bytemuck::cast_slice(&samples))?;
    }
    let mut samples = vec![Sample::default(); count];
    let mut file = fs::File::open(&path)?;
    std::io::Read::read_exact(&mut file, bytemuck::cast_slice_mut(&mut samples))
        .with_context(|| format!("{} is cut short: delete it", path.display()))?;
    Ok(samples)
}

/// Positions of plausible games, and of short side lines from them such as a search would visit. Most come
/// from where a side line changes the value.
pub fn draw(solution: &Solution, encoder: &Encoder, count: usize) -> Vec<Sample> {
    let rules = solution.rules();
    let mut rng = Rng::with_seed(1);
    let mut seen = Seen { encoder, bits: vec![0; count / 8 + 1] };
    let mut samples = Vec::with_capacity(count);
    while samples.len() < count {
        for start in games::play(solution, &mut rng) {
            // Full strength looks these up, so they matter less.
            let is_tabled = tablebase::value(rules, &start.0).is_some();
            for _ in 0..if is_tabled { usize::from(rng.bool()) } else { MAX_SIDE_LINES } {
                let line = side_line(solution, start, &mut rng);
                let is_sharp = line.iter().any(|&(_, value)| value != start.1);
                if is_sharp || rng.bool() {
                    let fresh = line.iter().filter(|(position, _)| seen.admits(position, &mut rng));
                    samples.extend(fresh.map(|(position, value)| Sample::new(position, *value)));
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
struct Seen<'a> {
    encoder: &'a Encoder,
    bits: Vec<u64>,
}

impl Seen<'_> {
    fn admits(&mut self, position: &Position, rng: &mut Rng) -> bool {
        let counts = u64::from(position.in_hand()) << 1 | position.turn() as u64;
        let board = Rng::with_seed(self.encoder.canonical(position)).u64(..);
        let hash = Rng::with_seed(board ^ counts).u64(..);
        let (word, bit) = ((hash >> 6) as usize % self.bits.len(), 1 << (hash & 63));
        let fresh = self.bits[word] & bit == 0;
        self.bits[word] |= bit;
        fresh || rng.u8(..16) == 0
    }
}
