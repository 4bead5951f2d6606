//! What stops a search.

use std::time::Duration;

use web_time::Instant;

use super::{Cancel, Progress};
use crate::rules::Move;

/// How much the computer may think. It stops at the first limit that it reaches.
///
/// The default sets none, and means the level's own budget of nodes: the same game and seed then give
/// the same move on any machine that spends the budget within two seconds. Limits can make levels 1 to 7
/// weaker, never stronger.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// Time on the clock.
    pub movetime: Option<Duration>,
    /// Plies, before extensions and reductions.
    pub depth: Option<u32>,
    /// Positions visited.
    pub nodes: Option<u64>,
}

/// Keeps a slow or busy phone from making a player wait two seconds.
const GUARD: Duration = Duration::from_millis(1800);

impl Limits {
    /// A limit on time alone.
    pub const fn movetime(movetime: Duration) -> Self {
        Self { movetime: Some(movetime), depth: None, nodes: None }
    }

    /// A limit on depth alone. With `u32::MAX` only [`Cancel`] or a proof ends the search.
    pub const fn depth(depth: u32) -> Self {
        Self { movetime: None, depth: Some(depth), nodes: None }
    }

    /// A limit on nodes alone.
    pub const fn nodes(nodes: u64) -> Self {
        Self { movetime: None, depth: None, nodes: Some(nodes) }
    }

    /// These limits, or if there are none a budget of `nodes`.
    pub(super) fn or_nodes(self, nodes: u64) -> Self {
        let own = Self { movetime: Some(GUARD), ..Self::nodes(nodes) };
        if self == Self::default() { own } else { self }
    }

    /// These limits, but no deeper than `depth` and no longer than `nodes`.
    pub(super) fn at_most(self, depth: u32, nodes: u64) -> Self {
        let depth = Some(self.depth.map_or(depth, |own| own.min(depth)));
        Self { depth, nodes: Some(self.nodes.map_or(nodes, |own| own.min(nodes))), ..self }
    }
}

/// Counts a search's nodes and time against its limits.
#[derive(Clone)]
pub(super) struct Budget<'a> {
    limits: Limits,
    pub cancel: &'a Cancel,
    started: Instant,
    nodes: u64,
    next_check: u64,
    spent: bool,
    out_of_time: bool,
}

const NODES_BETWEEN_CHECKS: u64 = 128;
/// More than any machine visits: it only sizes the transposition table.
const NODES_A_MICROSECOND: u128 = 4;

impl<'a> Budget<'a> {
    pub fn new(limits: Limits, cancel: &'a Cancel) -> Self {
        let started = Instant::now();
        Self { limits, cancel, started, nodes: 0, next_check: 0, spent: false, out_of_time: false }
    }

    /// Counts a node.
    #[inline]
    pub fn count(&mut self) {
        self.count_many(1);
    }

    /// Counts work that takes as long as `nodes` nodes.
    #[inline]
    pub fn count_many(&mut self, nodes: u64) {
        self.nodes += nodes;
        if self.nodes >= self.next_check {
            self.check();
        }
    }

    #[cold]
    fn check(&mut self) {
        let most = self.limits.nodes.unwrap_or(u64::MAX);
        self.next_check = most.min(self.nodes + NODES_BETWEEN_CHECKS);
        self.out_of_time |= self.cancel.is_cancelled()
            || self.limits.movetime.is_some_and(|time| self.started.elapsed() >= time);
        self.spent |= self.nodes >= most || self.out_of_time;
    }

    /// Whether the clock or a cancellation has ended it, rather than its nodes.
    pub fn is_out_of_time(&self) -> bool {
        self.out_of_time
    }

    /// Stops look-ups in the tablebases while a sixth of the time is left to search instead.
    pub fn for_tablebases(&self) -> Cancel {
        self.cancel_after(self.limits.movetime)
    }

    /// As [`Self::for_tablebases`], but a short move time does not hurry the look-ups that keep full
    /// strength from losing.
    pub fn for_proved_play(&self) -> Cancel {
        self.cancel_after(self.limits.movetime.map(|time| time.max(GUARD)))
    }

    fn cancel_after(&self, time: Option<Duration>) -> Cancel {
        self.cancel.or_at(time.and_then(|time| self.started.checked_add(time - time / 6)))
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.spent
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn progress(&self, depth: u32, line: Vec<Move>) -> Progress {
        Progress { depth, nodes: self.nodes, time: self.started.elapsed(), line }
    }

    pub fn depth(&self) -> u32 {
        self.limits.depth.unwrap_or(u32::MAX)
    }

    /// About the most nodes that the limits allow.
    pub fn expected_nodes(&self) -> u64 {
        let by_time = self.limits.movetime.map(|time| time.as_micros() * NODES_A_MICROSECOND);
        let by_depth = self.limits.depth.and_then(|depth| 8u64.checked_pow(depth));
        let bounds = [self.limits.nodes, by_time.and_then(|nodes| nodes.try_into().ok()), by_depth];
        bounds.into_iter().flatten().min().unwrap_or(u64::MAX)
    }
}
