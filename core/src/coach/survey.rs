//! One position with every move assessed, and the hints and grades that follow from that.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::judgement::Played;
use super::material::balance;
use super::plan::{self, Plan};
use super::{Idea, Judgement, PlanKind, PlayerGoal};
use crate::engine::forcing_search::static_score;
use crate::engine::{Assessment, Cancel, Engine, Enough, Limits, Verdict};
use crate::rules::{Game, Move, Point, Points, Side, Symmetry, Value};

const NODES: u64 = 400_000;
/// For a glance at whether the tigers dare take what a move offers.
const GLANCE_NODES: u64 = 3_000;
/// Traps are sought among the best so many moves.
const MAX_TRAP_CANDIDATES: usize = 64;
/// A hint is one of the best so many moves, of which chains of jumps can make thousands.
const MAX_CHOICES: usize = 32;
/// Drawing moves whose edges differ by less than this are as good as each other.
const SAME_EDGE: f32 = 0.01;

/// One position with every legal move assessed: the source of hints, and of what Study shows.
///
/// ```
/// # use baghchal_core::coach::{Reason, Survey};
/// # use baghchal_core::engine::{Cancel, Engine};
/// # use baghchal_core::rules::Game;
/// let mut game = Game::new("bagh-chal,captures=1".parse()?);
/// game.play("b1".parse()?)?;
/// let survey = Survey::new(game, &mut Engine::new(), &Cancel::new());
/// let hint = survey.hint(None).expect("the game is not over");
/// assert_eq!((hint.idea.mv, hint.idea.reason), ("a1c1".parse()?, Some(Reason::Wins)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Survey {
    game: Game,
    /// The outcome of the position, if a table gives it.
    known: Option<Verdict>,
    moves: Vec<(Move, Assessment)>,
    /// The moves that offer prey which the tigers dare not take.
    baits: Vec<Move>,
    traps: Vec<Move>,
    /// What the assessments are stated for, if not for the game's own result.
    goal: Option<PlayerGoal>,
}

/// A good move, to be given away in two stages.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    /// Where to look.
    pub clue: Clue,
    /// The move.
    pub idea: Idea,
    /// What it leads to.
    pub verdict: Verdict,
    /// The best that any other move leads to, if that is worse. It is proved only if all of them are.
    pub others: Option<Verdict>,
}

/// The first stage of a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// The piece to move.
    Piece(Point),
    /// The empty points of the row in which the move ends, where there is no piece to choose.
    Row(Points),
}

impl Survey {
    /// Assesses the moves of `game` within a fixed number of nodes, so that any machine gets the same.
    pub fn new(game: Game, engine: &mut Engine, cancel: &Cancel) -> Self {
        Self::within(NODES, game, engine, cancel)
    }

    pub(super) fn within(nodes: u64, game: Game, engine: &mut Engine, cancel: &Cancel) -> Self {
        let moves = engine.assess_moves(&game, &Limits::nodes(nodes), cancel);
        let mut glance = |game: &Game| {
            engine
                .assess_until(game, Enough::Glance, &Limits::nodes(GLANCE_NODES), cancel)
                .0
                .verdict
        };
        let known = Some(glance(&game)).filter(|verdict| verdict.proved().is_some());
        let is_bait = |(mv, assessment): &&(Move, Assessment)| {
            Played { game: &game, mv: *mv, assessment }.is_bait(&mut glance)
        };
        let draws = moves.iter().filter(|(_, it)| it.verdict.value() == Value::Draw);
        let baits = draws.filter(is_bait).map(|(mv, _)| *mv).collect();
        let survey = Self { game, known, moves, baits, traps: Vec::new(), goal: None };
        Self { traps: survey.find_traps(), ..survey }
    }

    /// The moves that are proved worse than the best although they lose nothing that a player can count.
    fn find_traps(&self) -> Vec<Move> {
        let (rules, position) = (self.game.rules(), self.game.position());
        let candidates = self.moves.iter().take(MAX_TRAP_CANDIDATES);
        let proved = candidates.filter(|(_, it)| it.verdict.proved().is_some());
        let mut traps: Vec<Move> = proved.map(|(mv, _)| *mv).collect();
        let Some(&(best, _)) = self.moves.first().filter(|(best, _)| traps.contains(best)) else {
            return Vec::new();
        };
        let least = balance(rules, position, best);
        traps.retain(|&mv| self.is_worse_than_best(mv) && balance(rules, position, mv) >= least);
        traps.sort_by_cached_key(|&mv| -static_score(rules, position, mv));
        let mut seen = HashSet::new();
        traps.retain(|&mv| {
            let next = position.after(rules, mv);
            seen.insert(Symmetry::of_rules(rules).map(|symmetry| symmetry.position(&next)).min())
        });
        traps
    }

    /// Restates the moves for `goal`, if there is one. Their order stands: the quickest win and the
    /// longest resistance are the best for any goal.
    pub fn for_goal(mut self, goal: Option<PlayerGoal>) -> Self {
        goal.into_iter().for_each(|goal| goal.restate_moves(&self.game, &mut self.moves));
        Self { goal, known: self.known.filter(|_| goal.is_none()), ..self }
    }

    /// The game whose last position this is.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The outcome of best play from the position. `None` if there is no move.
    pub fn verdict(&self) -> Option<Verdict> {
        let best = self.moves.first()?.1.verdict;
        Some(self.known.filter(|_| best.proved().is_none()).unwrap_or(best))
    }

    /// The moves, best first.
    pub fn moves(&self) -> &[(Move, Assessment)] {
        &self.moves
    }

    /// How many captures in all the tigers can force after `mv`, if the opening book has it. That is the
    /// highest capture target at which they would win, up to the game's own.
    pub fn forced_captures(&self, mv: Move) -> Option<u8> {
        self.assessment(mv)?.forced_captures
    }

    /// The moves that look safe and are proved worse than the best, in outcome or in the captures that
    /// can be forced. The most natural come first, and mirror images count once.
    pub fn traps(&self) -> &[Move] {
        &self.traps
    }

    /// Whether another move has a better outcome than `mv`, or the same with a better count of captures.
    pub fn is_worse_than_best(&self, mv: Move) -> bool {
        let rank = |assessment: &Assessment| assessment.rank(self.side()).0;
        self.assessment(mv).map(rank) < self.moves.first().map(|(_, best)| rank(best))
    }

    /// The best move, of the piece on `touched` if one is named. `None` if there is no move.
    pub fn hint(&self, touched: Option<Point>) -> Option<Hint> {
        let (side, (_, best)) = (self.side(), self.allowed(touched).next()?);
        // A win must get nearer, and a loss be put off, so only a draw leaves a choice.
        let is_drawn = best.verdict.value() == Value::Draw && self.goal.is_none();
        let choices = if is_drawn { MAX_CHOICES } else { 1 };
        let as_good = |other: &Assessment| {
            other.verdict.value() == best.verdict.value()
                && other.chances.edge_for(side) >= best.chances.edge_for(side) - SAME_EDGE
        };
        let choice = (self.allowed(touched).take(choices))
            .filter(|(_, it)| as_good(it) && it.forced_captures == best.forced_captures)
            .map(|(mv, _)| Idea::of(&self.game, *mv))
            .min_by_key(|idea| -idea.priority())?;
        // The coach must have no objection to its own hint.
        let mut idea = choice;
        for _ in 0..MAX_CHOICES {
            let Some(better) = self.judge(idea.mv, touched)?.better() else { break };
            idea = better;
        }
        let verdict = self.assessment(idea.mv)?.verdict;
        let others = self.best_but(idea.mv).filter(|other| other.is_worse_than(verdict, side));
        Some(Hint { clue: self.clue(idea.mv, touched), idea, verdict, others })
    }

    /// What a review would make of `mv`, compared with the moves of the piece on `touched` if one is named.
    /// `None` if it is not legal.
    pub fn judge(&self, mv: Move, touched: Option<Point>) -> Option<Judgement> {
        let played = Played { game: &self.game, mv, assessment: self.assessment(mv)? };
        let others = || self.allowed(touched).filter(|(other, _)| *other != mv);
        let verdicts: HashMap<Move, Verdict> = others().map(|(mv, it)| (*mv, it.verdict)).collect();
        let others: Vec<Move> = others().map(|(other, _)| *other).collect();
        let best = others.first().map(|best| (*best, verdicts[best]));
        let is_bait = self.baits.contains(&mv);
        Some(played.judge(best, &others, is_bait, |other| verdicts.get(&other).copied()))
    }

    /// What to say that `mv` is for, after hints with the kinds `told`. `None` if it is not legal.
    pub fn plan(&self, mv: Move, told: &[PlanKind]) -> Option<Plan> {
        Some(plan::choose(&self.game, mv, self.assessment(mv)?, told))
    }

    fn assessment(&self, mv: Move) -> Option<&Assessment> {
        self.moves.iter().find(|(other, _)| *other == mv).map(|(_, assessment)| assessment)
    }

    fn side(&self) -> Side {
        self.game.position().turn()
    }

    fn allowed(&self, touched: Option<Point>) -> impl Iterator<Item = &(Move, Assessment)> {
        self.moves.iter().filter(move |(mv, _)| touched.is_none() || mv.from() == touched)
    }

    /// The best that the moves other than `mv` lead to.
    fn best_but(&self, mv: Move) -> Option<Verdict> {
        let others =
            || self.moves.iter().filter(|(other, _)| *other != mv).map(|(_, it)| it.verdict);
        let value =
            others().map(Verdict::value).max_by_key(|value| value.score_for(self.side()))?;
        Some(if others().all(|other| other.proved().is_some()) {
            Verdict::Proved { value, plies: None }
        } else {
            Verdict::Estimated(value)
        })
    }

    fn clue(&self, mv: Move, touched: Option<Point>) -> Clue {
        let has_choice = self.allowed(touched).any(|(other, _)| other.from() != mv.from());
        match mv.from() {
            Some(piece) if has_choice => Clue::Piece(piece),
            _ => {
                let open = self.game.position().empty(self.game.rules()) | mv.to().into();
                Clue::Row(open.filter(|point| point.row() == mv.to().row()).collect())
            }
        }
    }
}
