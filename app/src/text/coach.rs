//! What the coach has found, in words.

use baghchal_core::coach::{Clue, Cost, Hint, Idea, Judgement, Plan, PlayerGoal, Praise, Reason};
use baghchal_core::engine::{Goal, Verdict};
use baghchal_core::rules::{Move, Points, Position, Rules, Side};

use super::{Words, list_points};

/// The coach, speaking of one game.
#[derive(Clone, Copy)]
pub(crate) struct Voice<'a> {
    words: &'a Words,
    rules: &'a Rules,
    /// It says "the goat on b1". Otherwise it speaks of the arrows and rings on the board.
    pub names_points: bool,
    /// What the verdicts are stated for, if not for the game's result.
    goal: Option<PlayerGoal>,
}

/// Whichever of these sentences there are, in a row.
pub(crate) fn sentences(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

impl<'a> Voice<'a> {
    /// One that names the points, as all that is announced must.
    pub fn new(words: &'a Words, rules: &'a Rules) -> Self {
        Self { words, rules, names_points: true, goal: None }
    }

    /// One that names the points only if `names_points`.
    pub fn naming(self, names_points: bool) -> Self {
        Self { names_points, ..self }
    }

    /// One that speaks of `goal`, if there is one, and not of who wins.
    pub fn for_goal(self, goal: Option<PlayerGoal>) -> Self {
        Self { goal, ..self }
    }

    /// The message `id`, which may speak of `pieces`, of `side` and of a number.
    pub fn about(&self, id: &str, pieces: Points, side: Side, number: usize) -> String {
        let named = if self.names_points { "yes" } else { "no" };
        let (count, points) = (pieces.len(), list_points(pieces));
        say!(self.words, self.rules => id,
            named = named, count = count, points = points, side = side, number = number)
    }

    fn about_prey(&self, id: &str, prey: Points) -> String {
        self.about(id, prey, Side::Prey, 0)
    }

    /// How a sentence refers to `mv`.
    pub fn name(&self, mv: Move) -> String {
        if self.names_points { mv.to_string() } else { say!(self.words, "this-move") }
    }

    /// What a move does, as the end of a sentence about it.
    fn deed(&self, reason: Reason) -> String {
        let id = match reason {
            Reason::Wins => "does-win",
            Reason::Draws => "does-draw",
            Reason::Captures(_) => "does-capture",
            Reason::ForcesCapture(_) => "does-force-capture",
            Reason::Threatens(_) => "does-threaten",
            Reason::Frees(_) => "does-free",
            Reason::Escapes(_) => "does-escape",
            Reason::Saves(_) => "does-save",
            Reason::ShutsIn(_) => "does-shut-in",
            Reason::Offers(_) => "does-offer",
            Reason::Shelters => "does-shelter",
            Reason::Cramps => "does-cramp",
            Reason::LeavesNoCapture => "does-leave-no-capture",
            Reason::TakesCrossing => "does-take-crossing",
            Reason::GainsRoom => "does-gain-room",
        };
        self.about_prey(id, reason.points())
    }

    /// What a move leads to for `side`, as the end of a sentence about it.
    pub fn result(&self, verdict: Verdict, side: Side) -> String {
        let id = match verdict.value().score_for(side) {
            1 => "outcome-wins",
            0 => "outcome-draws",
            _ => "outcome-loses",
        };
        say!(self.words, id)
    }

    fn outlook_of_goal(&self, PlayerGoal { goal, player }: PlayerGoal, verdict: Verdict) -> String {
        let id = match (verdict.value().score_for(player), goal) {
            (1, _) => "outlook-goal-met",
            (0, Goal::HoldOut(_) | Goal::Capture(_)) => "outlook-goal-open",
            (0, _) => "outlook-goal-missed",
            _ => "outlook-goal-prevented",
        };
        say!(self.words, id)
    }

    /// How the game ends under best play.
    pub fn outlook(&self, verdict: Verdict) -> String {
        let (words, rules) = (self.words, self.rules);
        let outlook = match (self.goal, verdict.value().winner(), verdict.plies()) {
            (Some(goal), ..) => self.outlook_of_goal(goal, verdict),
            (_, None, _) => say!(words, "outlook-draw"),
            (_, Some(side), Some(plies @ 1..)) => {
                say!(words, rules => "outlook-win-in", side = side, count = plies.div_ceil(2))
            }
            (_, Some(side), _) => say!(words, rules => "outlook-win", side = side),
        };
        marked(outlook, verdict)
    }

    /// What the judged move does, even if it is a quiet one.
    fn played(&self, Judgement { played, side, .. }: &Judgement) -> String {
        self.idea(*played).unwrap_or_else(|| {
            let does = if *side == Side::Prey { "does-leave-danger" } else { "does-wait" };
            let id = if self.names_points { "idea" } else { "idea-shown" };
            say!(self.words, id, mv = played.mv, does = say!(self.words, does))
        })
    }

    /// What a move does, unless it is a quiet one.
    pub fn idea(&self, idea: Idea) -> Option<String> {
        let id = if self.names_points { "idea" } else { "idea-shown" };
        Some(say!(self.words, id, mv = idea.mv, does = self.deed(idea.reason?)))
    }

    fn reply(&self, reply: Idea) -> String {
        let words = self.words;
        match (self.names_points, reply.reason) {
            (true, Some(reason)) => say!(words, "reply", mv = reply.mv, does = self.deed(reason)),
            (true, None) => say!(words, "reply-quiet", mv = reply.mv),
            (_, Some(Reason::Captures(prey))) => self.about_prey("reply-shown-capture", prey),
            (_, Some(Reason::Wins)) => say!(words, "reply-shown-wins"),
            (_, Some(reason)) if !reason.points().is_empty() => {
                say!(words, "reply-shown", does = self.deed(reason))
            }
            _ => say!(words, "reply-shown-quiet"),
        }
    }

    /// The first stage of a hint.
    pub fn clue(&self, clue: Clue, side: Side) -> String {
        match clue {
            Clue::Piece(point) => self.about("hint-piece", point.into(), side, 0),
            Clue::Row(_) if !self.names_points => say!(self.words, "hint-row-shown"),
            Clue::Row(mut points) => {
                let row = points.next().map_or(0, |point| point.row() + 1);
                // As the board's edge and the points' names have it, in any language.
                say!(self.words, "hint-row", row = row.to_string())
            }
        }
    }

    /// Tells the player to play `mv`.
    pub fn instruction(&self, mv: Move) -> String {
        match mv.from() {
            _ if !self.names_points => say!(self.words, "hint-shown"),
            Some(_) => say!(self.words, "hint-step", mv = mv),
            None => say!(self.words, "hint-place", mv = mv),
        }
    }

    /// The second stage of a hint.
    pub fn hint(&self, hint: &Hint, plan: &Plan, side: Side) -> String {
        let is_only = hint.others.is_some() && !ends_game(hint.idea);
        sentences([
            Some(self.instruction(hint.idea.mv)),
            Some(self.about(&format!("plan-{}", plan.kind.name()), plan.pieces, side, plan.count)),
            is_only.then(|| say!(self.words, "hint-only")),
        ])
    }

    /// What is wrong with a mistake or a slip, without a word on what would be better.
    pub fn danger(&self, judgement: &Judgement) -> String {
        let (words, reply) = (self.words, judgement.reply());
        let is_taken =
            matches!(reply.and_then(|it| it.reason), Some(Reason::Captures(_) | Reason::Wins));
        let cost = judgement.slip.and_then(|slip| match (slip.cost, slip.better.reason) {
            (Cost::Piece, _) => (!is_taken).then(|| say!(words, self.rules => "cost-piece")),
            (Cost::Resistance, _) => Some(say!(words, "cost-resistance")),
            (_, Some(Reason::Wins)) => Some(say!(words, "cost-win-now")),
            (Cost::Capture, _) => {
                Some(self.about_prey("cost-capture", slip.better.mv.captures(self.rules.board())))
            }
            (Cost::QuickWin, _) => Some(say!(words, "cost-quick-win")),
        });
        let unanswered = || judgement.mistake.map(|_| self.played(judgement));
        let change = judgement.mistake.map(|_| self.change(judgement.verdict));
        let change = change.filter(|_| !ends_game(judgement.played));
        sentences([reply.map(|reply| self.reply(reply)).or_else(unanswered), cost, change])
    }

    /// What the outcome has become through a mistake.
    fn change(&self, verdict: Verdict) -> String {
        let (words, rules) = (self.words, self.rules);
        match verdict.value().winner() {
            _ if self.names_points || self.goal.is_some() => self.outlook(verdict),
            Some(side) => marked(say!(words, rules => "now-loses", side = side), verdict),
            None => marked(say!(words, "now-draws"), verdict),
        }
    }

    /// All that the coach makes of a move.
    pub fn judgement(&self, judgement: &Judgement) -> String {
        if judgement.mistake.is_some() && self.names_points && self.goal.is_none() {
            return self.outcome_of(judgement);
        }
        let (words, is_lost) = (self.words, judgement.was_already_lost());
        let lost = is_lost.then(|| match self.goal {
            Some(_) => self.outlook(judgement.verdict),
            None => marked(say!(words, "already-lost"), judgement.verdict),
        });
        let point = match judgement.praise {
            _ if judgement.better().is_some() => Some(self.danger(judgement)),
            Some(Praise::Sacrifice(prey)) => Some(self.about_prey("praise-sacrifice", prey)),
            _ => Some(self.played(judgement)),
        };
        let only = judgement.praise == Some(Praise::OnlyMove);
        let instead = judgement.resistance.or(judgement.better()).map(|better| {
            match (is_lost, self.names_points) {
                (true, true) => say!(words, "resist", mv = better.mv),
                (true, false) => say!(words, "resist-shown"),
                (false, true) => say!(words, "better-plain", mv = better.mv),
                (false, false) => say!(words, "better-shown"),
            }
        });
        let is_open = !is_lost && judgement.mistake.is_none() && !ends_game(judgement.played);
        let has_room = self.names_points || judgement.slip.is_none();
        let outlook = (is_open && has_room).then(|| self.outlook(judgement.verdict));
        sentences([lost, point, only.then(|| say!(words, "praise-only-move")), instead, outlook])
    }

    /// What a move does to the outcome under best play, and nothing finer.
    pub(super) fn outcome_of(&self, judgement: &Judgement) -> String {
        let better = judgement.mistake.map(|mistake| {
            let (better, result) = (mistake.better, self.result(mistake.missed, judgement.side));
            let does = match better.reason {
                Some(reason) if ends_game(better) => self.deed(reason),
                Some(reason) => {
                    say!(self.words, "does-both", first = self.deed(reason), second = result)
                }
                None => result,
            };
            say!(self.words, "better", mv = better.mv, does = does)
        });
        let reply = judgement.mistake.and_then(|mistake| mistake.reply);
        sentences([
            reply.map(|reply| self.reply(reply)).or_else(|| Some(self.played(judgement))),
            (!ends_game(judgement.played)).then(|| self.outlook(judgement.verdict)),
            better,
        ])
    }

    /// The counts that the players' panels give, for a screen that has none.
    pub fn tally(&self, position: &Position) -> String {
        let (hand, captured) = (position.in_hand(), position.captured());
        say!(self.words, "tally", hand = hand, captured = captured, target = self.rules.captures())
    }
}

fn ends_game(idea: Idea) -> bool {
    matches!(idea.reason, Some(Reason::Wins | Reason::Draws))
}

/// `sentence`, with the sign of a proof if `verdict` is one.
fn marked(sentence: String, verdict: Verdict) -> String {
    if verdict.proved().is_some() { format!("✓\u{a0}{sentence}") } else { sentence }
}
