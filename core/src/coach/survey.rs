//! Every move of one position with its worth, and the hints and warnings that follow from that.

use super::Idea;
use crate::engine::{Assessment, Cancel, Engine, Limits, Verdict};
use crate::rules::{Game, Move, Point, Points, Side, Value};

const NODES: u64 = 400_000;
/// Drawing moves whose edges differ by less than this are as good as each other.
const SAME_EDGE: f32 = 0.01;

/// The worth of every legal move.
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
#[derive(Clone, Debug)]
pub struct Survey {
    game: Game,
    moves: Vec<(Move, Assessment)>,
}

/// A good move, to be given away in two stages.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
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
#[non_exhaustive]
pub enum Clue {
    /// The piece to move.
    Piece(Point),
    /// The empty points of the row in which the move ends, where there is no piece to choose.
    Row(Points),
}

/// That a move loses, where another would not.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Warning {
    /// The loss.
    pub verdict: Verdict,
    /// The reply that punishes it.
    pub reply: Option<Idea>,
}

impl Survey {
    /// Assesses the moves of `game` within a fixed number of nodes, so that any machine gets the same.
    pub fn new(game: Game, engine: &mut Engine, cancel: &Cancel) -> Self {
        Self { moves: engine.assess_moves(&game, &Limits::nodes(NODES), cancel), game }
    }

    /// The moves, best first.
    pub fn moves(&self) -> &[(Move, Assessment)] {
        &self.moves
    }

    /// The best move, of the piece on `touched` if one is named. `None` if there is no move.
    pub fn hint(&self, touched: Option<Point>) -> Option<Hint> {
        let (side, (_, best)) = (self.side(), self.allowed(touched).next()?);
        // A win must get nearer, and a loss be put off, so only a draw leaves a choice.
        let choices = if best.verdict.value() == Value::Draw { usize::MAX } else { 1 };
        let as_good = |other: &Assessment| {
            other.verdict.value() == best.verdict.value()
                && other.chances.edge_for(side) >= best.chances.edge_for(side) - SAME_EDGE
        };
        let (idea, verdict) = (self.allowed(touched).take(choices))
            .filter(|(_, other)| as_good(other))
            .map(|(mv, other)| (Idea::of(&self.game, *mv), other.verdict))
            .min_by_key(|(idea, _)| -idea.appeal())?;
        let others = self.best_but(idea.mv).filter(|other| super::is_worse(*other, verdict, side));
        Some(Hint { clue: self.clue(idea.mv, touched), idea, verdict, others })
    }

    /// A warning if `mv` loses and some move, of the piece on `touched` if one is named, does not.
    pub fn warning(&self, mv: Move, touched: Option<Point>) -> Option<Warning> {
        let loses = |it: &Assessment| it.verdict.value().winner() == Some(!self.side());
        let (_, played) = self.moves.iter().find(|(other, it)| *other == mv && loses(it))?;
        self.allowed(touched).find(|(_, other)| !loses(other))?;
        let mut next = self.game.clone();
        next.play(mv).ok()?;
        let reply = played.line.get(1).map(|&reply| Idea::of(&next, reply));
        Some(Warning { verdict: played.verdict, reply })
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
