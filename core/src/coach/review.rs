//! A game judged move by move.

use std::cmp::Reverse;
use std::collections::{HashMap, VecDeque};

use serde::{Deserialize, Serialize};

use super::assessor::Assessor;
use super::judgement::Played;
use super::{Judgement, PlayerGoal, ReportedMove, after};
use crate::engine::forcing_search::static_score;
use crate::engine::{Assessment, Cancel, Engine, Enough, Verdict};
use crate::rules::{Game, Move, Side, Value};

/// How many later positions are assessed before a move is judged. They often show what a search from
/// before the move could not.
const HINDSIGHT: usize = 4;
const MAX_ALTERNATIVES: usize = 2;
/// The nodes that a review shares among its doubtful positions, however short the game.
const NODES: u64 = 2_000_000;
/// What a game of more plies than that covers gets for each.
const NODES_A_PLY: u64 = 25_000;
/// A position may take the share of this many, because most need almost none of theirs.
const SHARES: u64 = 5;

/// Judges a game's moves in order. Each call does a bounded amount of work, counted in nodes.
///
/// ```
/// # use baghchal_core::coach::Review;
/// # use baghchal_core::engine::{Cancel, Engine};
/// # use baghchal_core::rules::Game;
/// let mut game = Game::new("bagh-chal,captures=1".parse()?);
/// game.play("b1".parse()?)?;
/// game.play("a5a4".parse()?)?;
/// let (mut review, mut engine) = (Review::new(&game), Engine::new());
/// while let Some(judgement) = review.judge_next(&mut engine, &Cancel::new()) {
///     println!("{}: {:?}", judgement.played.mv, judgement.verdict);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Review {
    moves: Vec<Move>,
    /// The game up to the first position that has not been assessed, if one is left.
    unassessed: Option<Game>,
    /// The position before the next move to be judged, and a few after it.
    window: VecDeque<Node>,
    nodes_left: u64,
    goal: Option<PlayerGoal>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Node {
    game: Game,
    assessment: Assessment,
    /// A move that leads to more than the one played.
    better: Option<(Move, Verdict)>,
}

impl Review {
    /// A review of `game` that has not begun.
    pub fn new(game: &Game) -> Self {
        let start = Game::from_position(*game.rules(), game.positions()[0]);
        let moves = game.moves().to_vec();
        let nodes_left = NODES.max(NODES_A_PLY * moves.len() as u64);
        Self { moves, unassessed: Some(start), window: VecDeque::new(), nodes_left, goal: None }
    }

    /// Judges the moves by what they do for `goal`, if there is one.
    pub fn for_goal(self, goal: Option<PlayerGoal>) -> Self {
        Self { goal, ..self }
    }

    /// The judgement of the next move, or `None` after the last. Cancelling spoils the review.
    pub fn judge_next(&mut self, engine: &mut Engine, cancel: &Cancel) -> Option<Judgement> {
        let game = self.window.front().map(|node| &node.game).or(self.unassessed.as_ref())?;
        let positions_left = (self.moves.len() + 1 - game.moves().len()) as u64;
        let share = self.nodes_left * SHARES / (positions_left + 2 * SHARES);
        let mut assessor = Assessor { engine, cancel, share, goal: self.goal, nodes_spent: 0 };
        self.look_ahead(&mut assessor);
        let (before, next) = (self.window.pop_front()?, self.window.front()?);
        let (mv, verdict) = (*next.game.moves().last()?, before.assessment.verdict);
        let side = before.game.position().turn();
        // A principal move that promises more has not stood up to `find_better`.
        let principal = (before.assessment.line.first().map(|&mv| (mv, verdict)))
            .filter(|_| !next.assessment.verdict.is_worse_than(verdict, side));
        let best = before.better.or(principal);
        let judgement = judge(&before.game, mv, next.assessment.clone(), best, &mut assessor);
        self.nodes_left = self.nodes_left.saturating_sub(assessor.nodes_spent);
        Some(judgement)
    }

    /// As [`Self::judge_next`], with what a report needs besides.
    pub fn report_next(&mut self, engine: &mut Engine, cancel: &Cancel) -> Option<ReportedMove> {
        let game = self.window.front().map(|node| &node.game).or(self.unassessed.as_ref())?.clone();
        let judgement = self.judge_next(engine, cancel)?;
        let mut moves = engine.glance_at_moves(&game, cancel);
        self.goal.into_iter().for_each(|goal| goal.restate_moves(&game, &mut moves));
        Some(ReportedMove::new(judgement, &game, &moves))
    }

    fn look_ahead(&mut self, assessor: &mut Assessor) {
        while self.window.len() <= HINDSIGHT
            && let Some(game) = self.unassessed.take()
        {
            self.unassessed = self.moves.get(game.moves().len()).and_then(|&mv| after(&game, mv));
            self.window.push_back(Node {
                assessment: assessor.assess(&game, Enough::Sure),
                game,
                better: None,
            });
            let nodes = self.window.make_contiguous();
            for later in (1..nodes.len()).rev() {
                let (before, rest) = nodes.split_at_mut(later);
                if !before[later - 1].learn_from(&rest[0], assessor) {
                    break;
                }
            }
        }
    }
}

impl Node {
    /// Compares this position with the one that the game went to, and says whether that changed its value.
    fn learn_from(&mut self, next: &Self, assessor: &mut Assessor) -> bool {
        let side = self.game.position().turn();
        let (was, is) = (self.assessment.verdict, next.assessment.verdict);
        let Some(&played) = next.game.moves().last() else { return false };
        self.better = None;
        if is.is_worse_than(was, side) {
            self.better = self.find_better(played, is, assessor);
        }
        let misjudged = self.better.is_none()
            && was.value() != is.value()
            && next.assessment.confidence() > self.assessment.confidence();
        if misjudged {
            let estimate = Assessment::estimated(next.assessment.chances, vec![played]);
            self.assessment = Assessment { verdict: Verdict::Estimated(is.value()), ..estimate };
        }
        misjudged
    }

    /// A move is called better only after its position has been assessed just as the played one's was.
    fn find_better(
        &self,
        played: Move,
        reached: Verdict,
        assessor: &mut Assessor,
    ) -> Option<(Move, Verdict)> {
        let (side, principal) =
            (self.game.position().turn(), self.assessment.line.first().copied());
        let check = |mv: Move, assessor: &mut Assessor| {
            let verdict = assessor.assess(&after(&self.game, mv)?, Enough::Sure).verdict;
            reached.is_worse_than(verdict, side).then_some((mv, verdict.one_ply_earlier()))
        };
        let first = principal.filter(|&mv| mv != played).and_then(|mv| check(mv, assessor));
        if first.is_some_and(|(_, verdict)| !verdict.is_worse_than(self.assessment.verdict, side)) {
            return first;
        }
        let alternatives: Vec<_> = (assessor.assess_moves(&self.game).into_iter())
            .filter(|(mv, _)| *mv != played && Some(*mv) != principal)
            .filter(|(_, other)| reached.is_worse_than(other.verdict, side))
            .take(MAX_ALTERNATIVES)
            .filter_map(|(mv, _)| check(mv, assessor))
            .collect();
        (first.into_iter().chain(alternatives))
            .min_by_key(|(_, verdict)| Reverse(verdict.rank(side)))
    }
}

/// Judges `mv`, which has `reached` a position so assessed, with a glance at such other moves as matter.
fn judge(
    game: &Game,
    mv: Move,
    reached: Assessment,
    best: Option<(Move, Verdict)>,
    assessor: &mut Assessor,
) -> Judgement {
    let best = best.filter(|&(best, _)| best != mv);
    let mut others = game.legal_moves();
    others.retain(|&other| other != mv);
    others.sort_by_cached_key(|&other| {
        let is_best = best.is_some_and(|(best, _)| best == other);
        (!is_best, -static_score(game.rules(), game.position(), other))
    });
    let played = Played { game, mv, assessment: &reached.of_move(mv) };
    let mut glance = |game: &Game| assessor.assess(game, Enough::Glance).verdict;
    let is_bait = played.is_bait(&mut glance);
    let mut known: HashMap<Move, Option<Verdict>> =
        best.into_iter().map(|(mv, verdict)| (mv, Some(verdict))).collect();
    played.judge(best, &others, is_bait, |other| {
        let glance = || Some(glance(&after(game, other)?).one_ply_earlier());
        *known.entry(other).or_insert_with(glance)
    })
}

/// Judges `mv` at the end of `before`, where `better` is known to be a good move. `None` if either is
/// not legal.
pub fn judge_try(
    before: &Game,
    mv: Move,
    better: Move,
    goal: Option<PlayerGoal>,
    engine: &mut Engine,
    cancel: &Cancel,
) -> Option<Judgement> {
    let mut assessor = Assessor { engine, cancel, share: NODES / SHARES, goal, nodes_spent: 0 };
    let mut assess = |mv: Move| Some(assessor.assess(&after(before, mv)?, Enough::Sure));
    let reached = assess(mv)?;
    let missed = if mv == better { reached.verdict } else { assess(better)?.verdict };
    Some(judge(before, mv, reached, Some((better, missed.one_ply_earlier())), &mut assessor))
}

/// The few moves of `side` that are most worth another try, each with the game before it and a better
/// move: mistakes before slips, and early before late.
pub fn worst_moves(
    game: &Game,
    side: Side,
    engine: &mut Engine,
    cancel: &Cancel,
) -> Vec<(Game, Move, Move)> {
    const MAX_MOVES: usize = 3;
    const MAX_PLIES: usize = 200;
    let (mut review, positions) = (Review::new(game), game.positions());
    review.moves.truncate(MAX_PLIES);
    let judgements = std::iter::from_fn(|| review.judge_next(engine, cancel)).enumerate();
    // The position is tried again with no past, so a repetition would be no fault there.
    let repeats = |ply: usize| positions[..ply].contains(&positions[ply + 1]);
    let mut faults: Vec<_> = judgements
        .filter(|(ply, it)| it.side == side && !it.was_already_lost() && !repeats(*ply))
        .filter_map(|(ply, it)| Some((it.mistake.is_none(), ply, it.played.mv, it.better()?.mv)))
        .collect();
    faults.sort_unstable();
    let before = |ply: usize| Game::from_position(*game.rules(), positions[ply]);
    faults.iter().take(MAX_MOVES).map(|&(_, ply, mv, better)| (before(ply), mv, better)).collect()
}

/// The index of the mistake that decided a game: its last, if that led to `result`. A game with no
/// result yet is taken to end as its last position should.
pub fn deciding_move(judgements: &[Judgement], result: Option<Value>) -> Option<usize> {
    let result = result.unwrap_or(judgements.last()?.verdict.value());
    let last = judgements.iter().rposition(|judgement| judgement.mistake.is_some())?;
    (judgements[last].verdict.value() == result).then_some(last)
}
