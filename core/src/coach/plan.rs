//! What a good move is for, in terms that a hint can show on the board. Each plan is true of its move.
//!
//! The coach gives the most telling plan that has not yet filled a quarter of the game's hints, but it always
//! says so when the move gives up prey.

use super::material::{balance, best_attack, has_fork};
use super::plan_kind::PlanKind;
use super::reason::tiger_moves;
use super::{Idea, Reason, in_danger};
use crate::engine::Assessment;
use crate::engine::forcing_search::{forces, lines_over};
use crate::rules::{Game, Move, Point, Points, Position, Rules, Side};

/// No kind is given for more than one hint in this many, while another is true too.
const ONE_IN: usize = 4;
/// An urgent kind may take its share of this many hints before they have all been given.
const URGENT_ADVANCE: usize = 12;

/// One thing that a move is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    /// What sort of thing that is.
    pub kind: PlanKind,
    /// The pieces at stake, on the points where they will stand after the move, or stand now.
    pub pieces: Points,
    /// A number whose meaning the kind gives.
    pub count: usize,
    /// The reply that the plan expects.
    pub reply: Option<Move>,
}

/// The plan to tell of `mv`: the most telling that has not had its share of the hints `told` so far.
pub(super) fn choose(game: &Game, mv: Move, assessment: &Assessment, told: &[PlanKind]) -> Plan {
    let times = |plan: &Plan| told.iter().filter(|&&kind| kind == plan.kind).count();
    let is_fresh = |plan: &&Plan| {
        let advance = if plan.kind.is_urgent() { URGENT_ADVANCE } else { ONE_IN };
        let has_room = (times(plan) + 1) * ONE_IN <= advance.max(told.len() + 1);
        plan.kind.must_be_told()
            || has_room && (plan.kind.is_urgent() || told.last() != Some(&plan.kind))
    };
    let plans = all(game, mv, assessment);
    let rarest = || plans.iter().min_by_key(|plan| times(plan));
    *plans.iter().find(is_fresh).or_else(rarest).expect("one plan fits any move")
}

/// Every plan that is true of `mv`, the most telling first.
pub(super) fn all(game: &Game, mv: Move, assessment: &Assessment) -> Vec<Plan> {
    let (rules, before) = (game.rules(), game.position());
    let (side, reason) = (before.turn(), Idea::of(game, mv).reason);
    let mut plans = Plans { rules, before, mv, after: before.after(rules, mv), found: Vec::new() };
    plans.when(reason == Some(Reason::Wins), PlanKind::Win, mv.captures(rules.board()), 0);
    plans.when(reason == Some(Reason::Draws), PlanKind::Draw, Points::EMPTY, 0);
    if !plans.found.is_empty() {
        return plans.found;
    }
    let winner = assessment.verdict.value().winner();
    if let Some(plies) = assessment.verdict.plies().filter(|_| winner == Some(side)) {
        plans.when(true, PlanKind::CountDown, Points::EMPTY, plies.div_ceil(2) as usize);
    }
    plans.when(
        true,
        if winner == Some(!side) { PlanKind::Resist } else { PlanKind::Best },
        Points::EMPTY,
        0,
    );
    plans.naming(PlanKind::CloseIn, plans.beside(!side));
    match side {
        Side::Prey => {
            plans.of_giving();
            plans.of_safety();
            plans.of_trapping(assessment.line.get(2).copied());
        }
        Side::Tigers => {
            plans.of_hunting();
            plans.of_room(reason);
        }
    }
    plans.found.sort_by_cached_key(|plan| plan.kind as usize);
    plans.found
}

/// A move between two positions, and the plans found for it so far.
struct Plans<'a> {
    rules: &'a Rules,
    before: &'a Position,
    mv: Move,
    after: Position,
    found: Vec<Plan>,
}

impl Plans<'_> {
    fn when(&mut self, holds: bool, kind: PlanKind, pieces: Points, count: usize) {
        self.found.extend(holds.then_some(Plan { kind, pieces, count, reply: None }));
    }

    fn naming(&mut self, kind: PlanKind, pieces: Points) {
        self.when(!pieces.is_empty(), kind, pieces, pieces.len());
    }

    /// The pieces of `side` next to where the move ends.
    fn beside(&self, side: Side) -> Points {
        self.rules.board().neighbours(self.mv.to()) & self.after.pieces(side)
    }

    fn of_giving(&mut self) {
        let Self { rules, before, after, .. } = *self;
        let Some((attack, lost)) = best_attack(rules, &after) else { return };
        let (offered, taken) = (in_danger(rules, &after), after.after(rules, attack));
        let shuts_in = |mv: Move| taken.after(rules, mv).trapped(rules).contains(attack.to());
        let could_keep = |mv: Move| balance(rules, before, mv) > -lost;
        let kind = if !before.moves(rules).into_iter().any(could_keep) {
            PlanKind::LetGo
        } else if !offered.is_empty() && (offered - in_danger(rules, before)).is_empty() {
            PlanKind::KeepOffer
        } else if offered.len() == 1 && taken.moves(rules).into_iter().any(shuts_in) {
            PlanKind::Lure
        } else {
            PlanKind::Sacrifice
        };
        let pieces = if offered.is_empty() { in_danger(rules, &taken) } else { offered };
        self.found.push(Plan { kind, pieces, count: pieces.len(), reply: Some(attack) });
    }

    fn of_safety(&mut self) {
        let Self { rules, before, mv, after, .. } = *self;
        if best_attack(rules, &after).is_some() {
            return;
        }
        let (saved, to) = (in_danger(rules, before), mv.to());
        let flees = mv.from().is_some_and(|from| saved.contains(from));
        self.naming(if flees { PlanKind::Flee } else { PlanKind::Block }, saved);
        let stops_fork = has_fork(rules, &before.with_turn(Side::Tigers));
        self.when(stops_fork, PlanKind::StopFork, Points::EMPTY, 0);
        let covered = after.tigers().filter_map(|tiger| rules.board().between(tiger, to));
        self.naming(PlanKind::Cover, covered.collect::<Points>() & (after.prey() - saved));
        self.when(lines_over(rules, to) == 0, PlanKind::Corner, Points::EMPTY, 0);
        self.when(lines_over(rules, to) == 1, PlanKind::Edge, Points::EMPTY, 0);
        self.naming(PlanKind::Join, self.beside(Side::Prey));
        self.when(self.beside(Side::Tigers).is_empty(), PlanKind::KeepAway, Points::EMPTY, 0);
        self.when(true, PlanKind::Safe, Points::EMPTY, 0);
    }

    fn of_trapping(&mut self, follow_up: Option<Move>) {
        let Self { rules, before, mv, after, .. } = *self;
        let (was_shut, shut) = (before.trapped(rules), after.trapped(rules));
        let free = (after.tigers() - shut).len();
        self.when(!(shut - was_shut).is_empty(), PlanKind::ShutIn, shut - was_shut, free);
        self.naming(PlanKind::KeepShut, shut & was_shut);
        let narrowed =
            |&it: &Point| moves_of(rules, &after, it) == 1 && moves_of(rules, before, it) > 1;
        self.naming(PlanKind::LeaveOneExit, after.tigers().filter(narrowed).take(1).collect());
        let fenced = out_of_reach(rules, &after).len();
        self.when(
            fenced > out_of_reach(rules, before).len(),
            PlanKind::FenceOff,
            Points::EMPTY,
            fenced,
        );
        let room = tiger_moves(rules, &after);
        self.when(room < tiger_moves(rules, before), PlanKind::Cramp, Points::EMPTY, room);
        let follows = |next: Move| Some(next.to()) == mv.from() && next.from() != Some(mv.to());
        self.when(follow_up.is_some_and(follows), PlanKind::MakeWay, Points::EMPTY, 0);
    }

    fn of_hunting(&mut self) {
        let Self { rules, before, mv, after, .. } = *self;
        let taken = mv.captures(rules.board());
        if !taken.is_empty() {
            let left = usize::from(rules.captures() - after.captured());
            let kind = match (before.captured(), left) {
                (_, 1) => PlanKind::LastButOne,
                (0, _) => PlanKind::FirstCapture,
                _ => PlanKind::Capture,
            };
            return self.when(true, kind, taken, left);
        }
        let (old, threatened) = (before.threatened(rules), after.threatened(rules));
        self.naming(PlanKind::Decline, old);
        if forces(rules, before, mv, 2) {
            let kind = if threatened.len() >= 2 { PlanKind::Fork } else { PlanKind::ForceCapture };
            self.when(true, kind, threatened, threatened.len());
        } else {
            self.when(forces(rules, before, mv, 3), PlanKind::Hunt, threatened, 0);
        }
        self.naming(PlanKind::Threaten, threatened - old);
    }

    fn of_room(&mut self, reason: Option<Reason>) {
        let Self { rules, before, mv, after, .. } = *self;
        let mover = mv.from().map_or(Points::EMPTY, Points::from);
        self.naming(PlanKind::Free, before.trapped(rules) - after.trapped(rules));
        self.when(matches!(reason, Some(Reason::Escapes(_))), PlanKind::Escape, mover, 1);
        self.when(
            rules.board().neighbours(mv.to()).len() == 8,
            PlanKind::Crossing,
            Points::EMPTY,
            0,
        );
        let is_apart = rules.tigers() > 1 && self.beside(Side::Tigers).is_empty();
        self.when(is_apart, PlanKind::Spread, Points::EMPTY, 0);
        if in_danger(rules, before).is_empty() {
            let room = tiger_moves(rules, &after);
            self.when(room > tiger_moves(rules, before), PlanKind::GainRoom, Points::EMPTY, room);
            let own = moves_of(rules, &after, mv.to());
            self.when(own >= 2, PlanKind::KeepMoving, Points::EMPTY, own);
        }
    }
}

fn moves_of(rules: &Rules, position: &Position, tiger: Point) -> usize {
    let steps = rules.board().neighbours(tiger) & position.empty(rules);
    steps.len() + position.threatened_by(rules, tiger).len()
}

/// The empty points that no tiger can reach by steps.
fn out_of_reach(rules: &Rules, position: &Position) -> Points {
    let (mut left, mut frontier) = (position.empty(rules), position.tigers());
    while !frontier.is_empty() {
        frontier = frontier.flat_map(|point| rules.board().neighbours(point) & left).collect();
        left = left - frontier;
    }
    left
}
