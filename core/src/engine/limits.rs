//! What stops a search.

use std::time::Duration;

use web_time::Instant;

use super::{Cancel, Progress};
use crate::rules::Move;

/// How much the computer may think. It stops at the first limit that it reaches.
///
/// The default sets none, and means the level's own budget of nodes: the same game and seed then give
/// the same move on any machine, however slow and however often paused. Limits can make levels 1 to 7
/// weaker, never stronger. None of them cuts short the look-ups that keep level 8 from losing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// Time on the clock.
    pub movetime: Option<Duration>,
    /// Plies, before extensions and reductions.
    pub depth: Option<u32>,
    /// Positions visited.
    pub nodes: Option<u64>,
}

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
        if self == Self::default() { Self::nodes(nodes) } else { self }
    }

    /// These limits, but no deeper than `depth` and no longer than `nodes`.
    pub(super) fn at_most(self, depth: u32, nodes: u64) -> Self {
        let depth = Some(self.depth.map_or(depth, |own| own.min(depth)));
        Self { depth, nodes: Some(self.nodes.map_or(nodes, |own| own.min(nodes))), ..self }
    }
}

/// When an assessment may stop short of its limits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Enough {
    /// Only when the outcome is proved.
    Proof,
    /// When it is all but certain.
    Sure,
    /// After a brief look.
    Glance,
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

    /// A budget of up to `nodes` of those that are left, on the same clock. What it counts is not
    /// counted here.
    pub fn part(&self, nodes: u64) -> Self {
        let limits = Limits { nodes: Some(nodes.min(self.nodes_left())), ..self.limits };
        Self { started: self.started, ..Self::new(limits, self.cancel) }
    }

    pub fn nodes_left(&self) -> u64 {
        self.limits.nodes.unwrap_or(u64::MAX).saturating_sub(self.nodes)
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

    /// Where the caller has set a time, stops look-ups in the tablebases while a sixth of it is left to
    /// search instead.
    pub fn for_tablebases(&self) -> Cancel {
        let stop = |time: Duration| self.started.checked_add(time - time / 6);
        self.cancel.or_at(self.limits.movetime.and_then(stop))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pause_spends_only_a_budget_whose_caller_set_a_time() {
        let cancel = Cancel::new();
        let after_a_pause = |limits: Limits| {
            let mut budget = Budget::new(limits.or_nodes(1000), &cancel);
            budget.started -= Duration::from_secs(5);
            while !budget.is_spent() {
                budget.count();
            }
            (budget.nodes(), budget.for_tablebases().is_cancelled())
        };
        assert_eq!(after_a_pause(Limits::default()), (1000, false));
        assert_eq!(after_a_pause(Limits::nodes(500)), (500, false));
        assert_eq!(after_a_pause(Limits::movetime(Duration::from_secs(1))), (1, true));
    }
}
