//! A game judged move by move.

use std::collections::VecDeque;

use super::weigh::{sureness, weigh};
use super::{Idea, is_worse};
use crate::engine::{Assessment, Cancel, Chances, Engine, Limits, Verdict};
use crate::rules::{Game, Move, Side, Value};

/// How many later positions are weighed before a move is judged. They often show what a search from
/// before the move could not.
const HINDSIGHT: usize = 4;
/// For finding other moves to try, when the one that looked best does not bear a closer look.
const RIVAL_NODES: u64 = 150_000;
const MOST_RIVALS: usize = 2;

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
#[derive(Clone, Debug)]
pub struct Review {
    moves: Vec<Move>,
    /// The game up to the first position that has not been weighed, if one is left.
    unweighed: Option<Game>,
    /// The position before the next move to be judged, and a few after it.
    window: VecDeque<Stage>,
}

#[derive(Clone, Debug)]
struct Stage {
    game: Game,
    worth: Assessment,
    /// A move that leads to more than the one played.
    better: Option<(Move, Verdict)>,
}

/// What the coach makes of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    /// Who moved.
    pub side: Side,
    /// The move.
    pub played: Idea,
    /// The outcome under best play after it.
    pub verdict: Verdict,
    /// How likely each outcome is after it.
    pub chances: Chances,
    /// `None` if the move is fine.
    pub mistake: Option<Mistake>,
}

/// That a move made the outcome under best play worse.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// A move that would not have.
    pub better: Idea,
    /// What the better move leads to.
    pub missed: Verdict,
    /// The best reply to the move played, unless it ended the game.
    pub reply: Option<Idea>,
}

impl Review {
    /// A review of `game` that has not begun.
    pub fn new(game: &Game) -> Self {
        let start = Game::from_position(*game.rules(), game.positions()[0]);
        Self { moves: game.moves().to_vec(), unweighed: Some(start), window: VecDeque::new() }
    }

    /// The judgement of the next move, or `None` after the last. Cancelling spoils the review.
    pub fn judge_next(&mut self, engine: &mut Engine, cancel: &Cancel) -> Option<Judgement> {
        while self.window.len() <= HINDSIGHT
            && let Some(game) = self.unweighed.take()
        {
            self.unweighed = self.moves.get(game.moves().len()).and_then(|&mv| after(&game, mv));
            self.window.push_back(Stage {
                worth: weigh(&game, engine, cancel),
                game,
                better: None,
            });
            let stages = self.window.make_contiguous();
            for later in (1..stages.len()).rev() {
                let (before, rest) = stages.split_at_mut(later);
                if !before[later - 1].learn_from(&rest[0], engine, cancel) {
                    break;
                }
            }
        }
        let (before, next) = (self.window.pop_front()?, self.window.front()?);
        let better = before.better.map(|(mv, missed)| (Idea::of(&before.game, mv), missed));
        Judgement::new(&before.game, &next.game, &next.worth, better)
    }
}

impl Stage {
    /// Compares this position with the one that the game went to, and says whether that changed its value.
    fn learn_from(&mut self, next: &Self, engine: &mut Engine, cancel: &Cancel) -> bool {
        let (side, was, is) = (self.game.position().turn(), self.worth.verdict, next.worth.verdict);
        let Some(&played) = next.game.moves().last() else { return false };
        self.better = None;
        if is_worse(is, was, side) {
            self.better = self.find_better(played, is, engine, cancel);
        }
        let misjudged = self.better.is_none()
            && was.value() != is.value()
            && sureness(&next.worth) > sureness(&self.worth);
        if misjudged {
            self.worth = Assessment {
                verdict: Verdict::Estimated(is.value()),
                chances: next.worth.chances,
                line: vec![played],
            };
        }
        misjudged
    }

    /// A move is called better only after its position has been weighed just as the played one's was.
    fn find_better(
        &self,
        played: Move,
        reached: Verdict,
        engine: &mut Engine,
        cancel: &Cancel,
    ) -> Option<(Move, Verdict)> {
        let (side, favourite) = (self.game.position().turn(), self.worth.line.first().copied());
        let check = |mv: Move, engine: &mut Engine| {
            let verdict = weigh(&after(&self.game, mv)?, engine, cancel).verdict;
            is_worse(reached, verdict, side).then_some((mv, verdict))
        };
        let first = favourite.filter(|&mv| mv != played).and_then(|mv| check(mv, engine));
        if first.is_some_and(|(_, verdict)| !is_worse(verdict, self.worth.verdict, side)) {
            return first;
        }
        let rivals: Vec<_> = (engine.assess_moves(&self.game, &Limits::nodes(RIVAL_NODES), cancel))
            .into_iter()
            .filter(|(mv, _)| *mv != played && Some(*mv) != favourite)
            .filter(|(_, rival)| is_worse(reached, rival.verdict, side))
            .take(MOST_RIVALS)
            .filter_map(|(mv, _)| check(mv, engine))
            .collect();
        first.into_iter().chain(rivals).min_by_key(|(_, verdict)| -verdict.value().score_for(side))
    }
}

impl Judgement {
    fn new(
        before: &Game,
        next: &Game,
        worth: &Assessment,
        better: Option<(Idea, Verdict)>,
    ) -> Option<Self> {
        let reply = || worth.line.first().map(|&reply| Idea::of(next, reply));
        Some(Self {
            side: before.position().turn(),
            played: Idea::of(before, *next.moves().last()?),
            verdict: worth.verdict,
            chances: worth.chances,
            mistake: better.map(|(better, missed)| Mistake { better, missed, reply: reply() }),
        })
    }

    /// Judges `mv` as another try in place of this mistake, which was made at the end of `before`.
    /// `None` if this is no mistake, or `mv` is not legal.
    pub fn retry(
        &self,
        before: &Game,
        mv: Move,
        engine: &mut Engine,
        cancel: &Cancel,
    ) -> Option<Self> {
        let (Mistake { better, missed, .. }, next) = (self.mistake?, after(before, mv)?);
        if mv == self.played.mv {
            return Some(*self);
        }
        let worth = weigh(&next, engine, cancel);
        let falls_short = is_worse(worth.verdict, missed, self.side);
        Self::new(before, &next, &worth, falls_short.then_some((better, missed)))
    }
}

/// The index of the mistake that decided a game: its last, if that led to `result`. A game with no
/// result yet is taken to end as its last position should.
pub fn deciding_move(judgements: &[Judgement], result: Option<Value>) -> Option<usize> {
    let result = result.unwrap_or(judgements.last()?.verdict.value());
    let last = judgements.iter().rposition(|judgement| judgement.mistake.is_some())?;
    (judgements[last].verdict.value() == result).then_some(last)
}

fn after(game: &Game, mv: Move) -> Option<Game> {
    let mut next = game.clone();
    next.play(mv).ok().map(|()| next)
}
