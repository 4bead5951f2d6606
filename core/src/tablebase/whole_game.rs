//! The value of any position of Aadu Puli Attam, by a search of every move down to the next of its [`layers`].
//!
//! The network only orders the moves. No position repeats while goats are placed or captured, so the past plays no part.

use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::Dtw;
use super::index::Index;
use super::layers::{self, RULES, STORED_HANDS, Subject, Topic, ends_at_once};
use crate::cancel::Cancel;
use crate::rules::{Position, Side};

/// 8 MB.
const MEMORY_BITS: u32 = 20;
/// The moves of a position that the side to move is this unlikely to settle are not worth ordering.
const HOPELESS: f32 = -2.0;
/// Asking the network is most of the work, so a move that it is this sure of is tried before it sees the rest.
const SURE: f32 = 3.0;
/// With more placements than this before the next layer, a search may take a tenth of a second.
const QUICK_PLACEMENTS: u8 = 4;

/// What is remembered of a position.
#[derive(Clone, Copy)]
enum Fact {
    IsWonBy(Side),
    Distance,
}

/// It remembers some of what it has found, which changes no answer.
#[derive(Default)]
pub struct WholeGame {
    /// Each is a key above a byte.
    memory: OnceLock<Box<[AtomicU64]>>,
}

fn is_stored(position: &Position) -> bool {
    position.turn() == Side::Tigers && STORED_HANDS.contains(&position.in_hand())
}

fn successors(position: &Position) -> Vec<Position> {
    let mut nexts = Vec::with_capacity(24);
    position.for_each_move(&RULES, |mv| nexts.push(position.after(&RULES, mv)));
    nexts
}

/// Where each capture of `position` leads.
pub fn after_captures(position: &Position) -> Vec<Position> {
    let mut nexts = Vec::new();
    position.for_each_capture(&RULES, |mv| nexts.push(position.after(&RULES, mv)));
    nexts
}

fn tigers_have_won(position: &Position) -> bool {
    position.captured() >= RULES.captures() || ends_at_once(position)
}

/// How likely the network finds it that `side` wins.
fn chance(position: &Position, side: Side) -> f32 {
    match tigers_have_won(position) {
        true if side == Side::Tigers => f32::INFINITY,
        true => f32::NEG_INFINITY,
        false => layers::chance(layers::estimator().log_odds(position), position, side),
    }
}

impl WholeGame {
    /// Whether it takes long to value all the moves of `position`.
    pub fn is_slow(position: &Position) -> bool {
        (QUICK_PLACEMENTS + 1..=STORED_HANDS[1]).contains(&position.in_hand())
    }

    /// How good the move to `next` looks: the higher the better. The goats that it takes or leaves to be taken count
    /// first, and then the network.
    pub fn promise(next: &Position) -> i32 {
        if next.moves(&RULES).is_empty() || next.captured() >= RULES.captures() {
            return i32::MAX;
        }
        let mover = !next.turn();
        let goats = match mover {
            Side::Prey => -i32::from(!next.threatened(&RULES).is_empty()),
            Side::Tigers => i32::from(next.captured()),
        };
        let odds = (chance(next, mover) - chance(next, !mover)).clamp(-99.0, 99.0);
        (goats << 16) + (64.0 * odds) as i32
    }

    /// 1, 0 or -1 as the side to move wins, draws or loses, or `None` once `cancel` is set.
    pub fn sign(&self, position: &Position, cancel: &Cancel) -> Option<i8> {
        (!cancel.is_cancelled()).then_some(())?;
        let mut sides = [(position.turn(), 1), (!position.turn(), -1)];
        sides.sort_by(|a, b| chance(position, b.0).total_cmp(&chance(position, a.0)));
        for (side, sign) in sides {
            if self.is_won_by(position, side, cancel)? {
                return Some(sign);
            }
        }
        Some(0)
    }

    /// Whether `side` wins by force, or `None` once `cancel` is set.
    pub fn is_won_by(&self, position: &Position, side: Side, cancel: &Cancel) -> Option<bool> {
        if tigers_have_won(position) {
            return Some(side == Side::Tigers);
        }
        let fact = Fact::IsWonBy(side);
        if let Some(known) = self.recall(position, fact) {
            return Some(known == 1);
        }
        let is_won = if !is_stored(position) {
            (!cancel.is_cancelled()).then_some(())?;
            self.search(position, side, cancel)?
        } else if side == Side::Tigers && self.capture_wins(position, cancel)? {
            true
        } else {
            let subject = Subject::new(*position);
            subject.shipped(Topic::Winner).get(subject.is_won_by(side))
        };
        self.remember(position, fact, is_won.into());
        Some(is_won)
    }

    /// Whether all goats are placed, and the tigers win by a capture.
    fn capture_wins(&self, position: &Position, cancel: &Cancel) -> Option<bool> {
        let nexts = if position.in_hand() == 0 { after_captures(position) } else { Vec::new() };
        self.any_is(true, &nexts, Side::Tigers, cancel)
    }

    fn search(&self, position: &Position, side: Side, cancel: &Cancel) -> Option<bool> {
        let (wanted, mut nexts) = (position.turn() == side, successors(position));
        if nexts.iter().any(|next| self.recall(next, Fact::IsWonBy(side)) == Some(wanted.into())) {
            return Some(wanted);
        }
        let hope = |it: &Position| if wanted { chance(it, side) } else { -chance(it, side) };
        if position.turn() == Side::Prey && position.in_hand() <= 1 {
            // To order the moves into a layer would take as long as to look them up.
            nexts.sort_by_cached_key(|next| next.threatened(&RULES).len());
        } else if hope(position) > HOPELESS {
            nexts.sort_by_cached_key(|next| match position.turn() {
                Side::Prey => next.threatened(&RULES).len(),
                Side::Tigers => next.prey().len(),
            });
            let mut doubtful = Vec::with_capacity(nexts.len());
            for next in nexts {
                match hope(&next) {
                    hope if hope < SURE => doubtful.push((-(2.0 * hope) as i32, next)),
                    _ if self.is_won_by(&next, side, cancel)? == wanted => return Some(wanted),
                    _ => {}
                }
            }
            doubtful.sort_by_cached_key(|&(order, _)| order);
            nexts = doubtful.into_iter().map(|(_, next)| next).collect();
        }
        Some(self.any_is(wanted, &nexts, side, cancel)? == wanted)
    }

    fn any_is(&self, won: bool, nexts: &[Position], side: Side, cancel: &Cancel) -> Option<bool> {
        for next in nexts {
            if self.is_won_by(next, side, cancel)? == won {
                return Some(true);
            }
        }
        Some(false)
    }

    /// The distance to win of `position`. Goats in hand are placed in every way, so there must be few.
    pub fn dtw(&self, position: &Position) -> Dtw {
        if position.captured() >= RULES.captures() {
            return Dtw::LOST;
        } else if ends_at_once(position) {
            return Dtw::LOST.before();
        } else if let Some(byte) = self.recall(position, Fact::Distance) {
            return Dtw::from_byte(byte);
        }
        let (never, turn) = (Cancel::new(), position.turn());
        let wins = |&side: &Side| self.is_won_by(position, side, &never) == Some(true);
        let dtw = match [turn, !turn].into_iter().find(wins) {
            None => Dtw::DRAW,
            Some(winner) if is_stored(position) && position.in_hand() == 0 => {
                self.stored_dtw(position, winner, &never)
            }
            Some(_) => self.best_of(&successors(position)),
        };
        self.remember(position, Fact::Distance, dtw.to_byte());
        dtw
    }

    fn stored_dtw(&self, position: &Position, winner: Side, never: &Cancel) -> Dtw {
        if position.trapped(&RULES) == position.tigers() {
            return Dtw::LOST;
        }
        let subject = Subject::new(*position);
        let flags = subject.shipped(Topic::Distance);
        let may_capture =
            winner == Side::Tigers && self.capture_wins(position, never) == Some(true);
        if may_capture && !flags.get(subject.is_step_quicker()) {
            return self.best_of(&after_captures(position));
        }
        let moves = subject.moves_left(winner, |question, _| flags.get(question));
        Dtw::from_byte(moves.saturating_mul(2).saturating_add(1 + u8::from(winner == Side::Tigers)))
    }

    fn best_of(&self, nexts: &[Position]) -> Dtw {
        nexts.iter().map(|next| self.dtw(next).before()).max().unwrap_or(Dtw::LOST)
    }

    /// The place in memory of a fact, and its key, which is never 0.
    #[inline]
    fn slot(&self, position: &Position, fact: Fact) -> (&AtomicU64, u64) {
        let index = Index::of_game(RULES.kind());
        let [tigers, prey] = [position.tigers(), position.prey()].map(|it| index.image(0, it));
        let fact = if let Fact::IsWonBy(side) = fact { side as u8 } else { 2 };
        let counts = position.in_hand() << 3 | (position.turn() as u8) << 2 | fact;
        let key = u64::from(tigers) << 32 | u64::from(prey) << 8 | u64::from(counts);
        let empty = || (0..1 << MEMORY_BITS).map(|_| AtomicU64::new(0)).collect();
        let at = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - MEMORY_BITS);
        (&self.memory.get_or_init(empty)[at as usize], key)
    }

    #[inline]
    fn recall(&self, position: &Position, fact: Fact) -> Option<u8> {
        let (slot, key) = self.slot(position, fact);
        Some(slot.load(Relaxed)).filter(|entry| entry >> 8 == key).map(|entry| entry as u8)
    }

    #[inline]
    fn remember(&self, position: &Position, fact: Fact, byte: u8) {
        let (slot, key) = self.slot(position, fact);
        slot.store(key << 8 | u64::from(byte), Relaxed);
    }
}
