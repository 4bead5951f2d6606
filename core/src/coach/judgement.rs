//! What the coach makes of one move, and how it comes to that.

use serde::{Deserialize, Serialize};

use super::material::{balance, best_attack};
use super::{Idea, after, in_danger};
use crate::engine::{Assessment, Chances, Verdict};
use crate::rules::{Game, Move, Points, Side};

/// How many of the moves that look better on the board are tried, before a move is cleared of a slip.
const MAX_TRIES: usize = 32;
/// A win or a loss within this many moves is far quicker than one whose end is not in sight.
const AT_HAND: u32 = 2;

/// What the coach makes of one move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    /// Who moved.
    pub side: Side,
    /// The move.
    pub played: Idea,
    /// The outcome under best play after it.
    pub verdict: Verdict,
    /// How likely each outcome is after it.
    pub chances: Chances,
    /// `None` if the move keeps the outcome.
    pub mistake: Option<Mistake>,
    /// What the move costs although it keeps the outcome. A mistake is not also a slip.
    pub slip: Option<Slip>,
    /// What is especially good about it. Never given with a mistake or a slip.
    pub praise: Option<Praise>,
    /// In a game that was already lost, another move that would have resisted better.
    pub resistance: Option<Idea>,
}

/// That a move made the outcome under best play worse.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// A move that would not have.
    pub better: Idea,
    /// What the better move leads to.
    pub missed: Verdict,
    /// The best reply to the move played, unless it ended the game.
    pub reply: Option<Idea>,
}

/// That a move keeps the outcome under best play, at a cost that another move would have spared.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slip {
    /// What it costs.
    pub cost: Cost,
    /// A move that keeps the outcome without that cost.
    pub better: Idea,
    /// What the better move leads to.
    pub missed: Verdict,
    /// The reply that punishes the move played, where one does.
    pub reply: Option<Idea>,
}

/// What a slip costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cost {
    /// The tigers capture with their next move, or force a capture with it.
    Piece,
    /// A capture was on offer, and is passed over.
    Capture,
    /// The win takes at least twice as many moves.
    QuickWin,
    /// The game was lost, and now ends much sooner.
    Resistance,
}

/// What is especially good about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Praise {
    /// Every other move makes the outcome worse.
    OnlyMove,
    /// It gives up one of these prey, and either keeping them or taking them is worse.
    Sacrifice(Points),
}

impl Judgement {
    /// Whether best play would have lost whatever the move.
    pub fn was_already_lost(&self) -> bool {
        self.mistake.is_none() && self.verdict.value().winner() == Some(!self.side)
    }

    /// The move to play in place of a mistake or a slip.
    pub fn better(&self) -> Option<Idea> {
        self.mistake.map(|mistake| mistake.better).or(self.slip.map(|slip| slip.better))
    }

    /// The reply that punishes a mistake or a slip.
    pub fn reply(&self) -> Option<Idea> {
        self.mistake.map_or(self.slip.and_then(|slip| slip.reply), |mistake| mistake.reply)
    }
}

/// A legal move at the end of a game, with its assessment: one whose line starts with the move, and
/// whose distance counts it.
pub(super) struct Played<'a> {
    pub game: &'a Game,
    pub mv: Move,
    pub assessment: &'a Assessment,
}

impl Played<'_> {
    /// The one judge of a move. `best` is the best other move that can be vouched for, with its verdict.
    /// `others` are all the other moves, the best first, and `assess` is asked about as few of them as
    /// will do. A move `is_bait` if the tigers dare not take what it offers.
    pub fn judge(
        &self,
        best: Option<(Move, Verdict)>,
        others: &[Move],
        is_bait: bool,
        mut assess: impl FnMut(Move) -> Option<Verdict>,
    ) -> Judgement {
        let (plain, side, verdict) = (self.plain(), self.side(), self.assessment.verdict);
        if let Some((better, missed)) = best.filter(|it| verdict.is_worse_than(it.1, side)) {
            let (better, missed) = (Idea::of(self.game, better), missed.one_ply_later());
            let mistake = Mistake { better, missed, reply: self.best_reply() };
            return Judgement { mistake: Some(mistake), ..plain };
        }
        let richer = self.richer(others);
        let best = best.or_else(|| others.first().and_then(|&mv| Some((mv, assess(mv)?))));
        let sparing = (richer.iter().filter(|_| !is_bait).take(MAX_TRIES))
            .filter_map(|&mv| Some((mv, assess(mv)?)))
            .find(|&(_, other)| other.rank(side) >= verdict.rank(side));
        let cost = if side == Side::Prey { Cost::Piece } else { Cost::Capture };
        let quicker = best.and_then(|best| Some((self.cost_in_time(best.1)?, best)));
        let slip = (sparing.map(|better| (cost, better)).or(quicker))
            .map(|(cost, (better, missed))| self.slip(cost, better, missed));
        if plain.was_already_lost() {
            let longer = best.filter(|&(_, other)| other.rank(side) > verdict.rank(side));
            let resistance = longer.map(|(mv, _)| Idea::of(self.game, mv));
            return Judgement {
                slip,
                resistance: slip.map(|it| it.better).or(resistance),
                ..plain
            };
        }
        if slip.is_some() || self.assessment.verdict.plies() == Some(1) {
            return Judgement { slip, ..plain };
        }
        let rules = self.game.rules();
        let offered = in_danger(rules, &self.game.position().after(rules, self.mv));
        let mut fails =
            |mv: Move| assess(mv).is_some_and(|other| other.is_worse_than(verdict, side));
        let praise = if side == Side::Prey && !offered.is_empty() && !richer.is_empty() {
            Some(Praise::Sacrifice(offered))
        } else {
            (!others.is_empty() && others.iter().all(|&mv| fails(mv))).then_some(Praise::OnlyMove)
        };
        Judgement { praise, ..plain }
    }

    /// Whether the prey offer a piece that best play passes over, because the tigers do worse where
    /// they take it. `assess` is asked about that position.
    pub fn is_bait(&self, assess: impl FnOnce(&Game) -> Verdict) -> bool {
        let taken = || {
            let next = after(self.game, self.mv).filter(|_| self.side() == Side::Prey)?;
            let (attack, _) = best_attack(next.rules(), next.position())?;
            let wins_prey = |&reply: &Move| balance(next.rules(), next.position(), reply) > 0;
            (!self.assessment.line.get(1).is_some_and(wins_prey)).then(|| after(&next, attack))?
        };
        taken().is_some_and(|it| self.assessment.verdict.is_worse_than(assess(&it), Side::Prey))
    }

    fn side(&self) -> Side {
        self.game.position().turn()
    }

    fn plain(&self) -> Judgement {
        let Assessment { verdict, chances, .. } = *self.assessment;
        Judgement {
            side: self.side(),
            played: Idea::of(self.game, self.mv),
            verdict: verdict.one_ply_later(),
            chances,
            mistake: None,
            slip: None,
            praise: None,
            resistance: None,
        }
    }

    fn best_reply(&self) -> Option<Idea> {
        Some(Idea::of(&after(self.game, self.mv)?, *self.assessment.line.get(1)?))
    }

    fn slip(&self, cost: Cost, better: Move, missed: Verdict) -> Slip {
        let attack = |next: Game| {
            best_attack(next.rules(), next.position()).map(|(mv, _)| Idea::of(&next, mv))
        };
        let reply = match cost {
            Cost::Piece => after(self.game, self.mv).and_then(attack),
            Cost::Resistance => self.best_reply(),
            Cost::Capture | Cost::QuickWin => None,
        };
        Slip { cost, better: Idea::of(self.game, better), missed: missed.one_ply_later(), reply }
    }

    /// Those of `others` that lose fewer prey than this move, or that capture at once and win more.
    fn richer(&self, others: &[Move]) -> Vec<Move> {
        let (rules, position) = (self.game.rules(), self.game.position());
        let own = balance(rules, position, self.mv);
        if self.side() == Side::Prey && own == 0 {
            return Vec::new();
        }
        let counts =
            |mv: &&Move| self.side() == Side::Prey || !mv.captures(rules.board()).is_empty();
        let balances = others.iter().filter(counts).map(|&mv| (mv, balance(rules, position, mv)));
        let mut richer: Vec<_> = balances.filter(|&(_, other)| other > own).collect();
        richer.sort_by_cached_key(|&(_, other)| -other);
        richer.into_iter().map(|(mv, _)| mv).collect()
    }

    /// Whether this move wins far later or loses far sooner than the `best`.
    pub fn cost_in_time(&self, best: Verdict) -> Option<Cost> {
        let own = self.assessment.verdict;
        let winner = own.value().winner().filter(|_| own.value() == best.value())?;
        let (quick, slow) = if winner == self.side() { (best, own) } else { (own, best) };
        let quick = quick.plies()?.div_ceil(2);
        let slow = slow.plies().map(|plies| plies.div_ceil(2));
        let (cost, much_slower) = if winner == self.side() {
            (Cost::QuickWin, 2 * quick)
        } else {
            (Cost::Resistance, quick + (quick / 2).max(2))
        };
        slow.map_or(quick <= AT_HAND, |slow| slow >= much_slower).then_some(cost)
    }
}
