//! What the coach has found, in words.

use crate::app::board::list_points;
use crate::app::context::Context;
use crate::app::words::{Language, Words};
use crate::coach::{Clue, Hint, Idea, Judgement, Reason, Warning};
use crate::engine::Verdict;
use crate::rules::{Points, Position, Rules, Side};

/// Words a review as the app does, for a program that shows it in some other way.
///
/// ```
/// # use baghchal_core::app::Commentator;
/// # use baghchal_core::coach::Review;
/// # use baghchal_core::engine::{Cancel, Engine};
/// # use baghchal_core::rules::Game;
/// let mut game = Game::new("bagh-chal,captures=1".parse()?);
/// game.play("b1".parse()?)?;
/// game.play("a1c1".parse()?)?;
/// let (mut review, mut engine) = (Review::new(&game), Engine::new());
/// let last = std::iter::from_fn(|| review.judge_next(&mut engine, &Cancel::new())).last().unwrap();
/// assert_eq!(Commentator::new("en").explain(game.rules(), &last), "a1c1 wins the game.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Commentator(Words);

impl Commentator {
    /// One who speaks the language with this tag, or English if the app does not.
    pub fn new(language: &str) -> Self {
        Self(Words::new(Language::best_for(&[language.to_owned()])))
    }

    /// Why a move of a game under `rules` is fine or a mistake, on one line.
    pub fn explain(&self, rules: &Rules, judgement: &Judgement) -> String {
        Voice { words: &self.0, rules }.judgement(judgement)
    }
}

/// The coach, speaking of one game.
pub(in crate::app) struct Voice<'a> {
    words: &'a Words,
    rules: &'a Rules,
}

/// Whichever of these sentences there are, in a row.
pub(super) fn sentences(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

impl<'a> Voice<'a> {
    pub fn new(cx: &'a Context, rules: &'a Rules) -> Self {
        Self { words: &cx.words, rules }
    }

    /// What a move does, as the end of a sentence about it.
    fn deed(&self, reason: Reason) -> String {
        let (id, points) = match reason {
            Reason::Wins => ("does-win", Points::EMPTY),
            Reason::Draws => ("does-draw", Points::EMPTY),
            Reason::Captures(prey) => ("does-capture", prey),
            Reason::ForcesCapture(prey) => ("does-force-capture", prey),
            Reason::Threatens(prey) => ("does-threaten", prey),
            Reason::Frees(tigers) => ("does-free", tigers),
            Reason::Escapes(tiger) => ("does-escape", tiger.into()),
            Reason::Saves(prey) => ("does-save", prey),
            Reason::ShutsIn(tigers) => ("does-shut-in", tigers),
            Reason::Offers(prey) => ("does-offer", prey),
            Reason::Shelters => ("does-shelter", Points::EMPTY),
            Reason::Cramps => ("does-cramp", Points::EMPTY),
            Reason::LeavesNoCapture => ("does-leave-no-capture", Points::EMPTY),
            Reason::TakesCrossing => ("does-take-crossing", Points::EMPTY),
            Reason::GainsRoom => ("does-gain-room", Points::EMPTY),
        };
        say!(self, self.rules => id, count = points.len(), points = list_points(points))
    }

    /// What a move leads to for `side`, as the end of a sentence about it.
    pub fn fate(&self, verdict: Verdict, side: Side) -> String {
        let id = match verdict.value().score_for(side) {
            1 => "fate-wins",
            0 => "fate-draws",
            _ => "fate-loses",
        };
        let fate = say!(self, id);
        if verdict.proved().is_some() { fate } else { say!(self, "fate-likely", fate = fate) }
    }

    /// How the game ends under best play.
    pub fn outlook(&self, verdict: Verdict) -> String {
        match (verdict, verdict.value().winner()) {
            (Verdict::Estimated(_), None) => say!(self, "outlook-likely-draw"),
            (Verdict::Proved { .. }, None) => say!(self, "outlook-proved-draw"),
            (Verdict::Estimated(_), Some(side)) => {
                say!(self, self.rules => "outlook-likely-win", side = side)
            }
            (Verdict::Proved { plies: Some(plies @ 1..), .. }, Some(side)) => {
                say!(self, self.rules => "outlook-proved-win-in", side = side, count = plies.div_ceil(2))
            }
            (Verdict::Proved { .. }, Some(side)) => {
                say!(self, self.rules => "outlook-proved-win", side = side)
            }
        }
    }

    /// What a move does, unless it is a quiet one.
    pub fn idea(&self, idea: Idea) -> Option<String> {
        Some(say!(self, "idea", mv = idea.mv, does = self.deed(idea.reason?)))
    }

    fn reply(&self, reply: Idea) -> String {
        match reply.reason {
            Some(reason) => say!(self, "reply", mv = reply.mv, does = self.deed(reason)),
            None => say!(self, "reply-quiet", mv = reply.mv),
        }
    }

    pub fn clue(&self, clue: Clue, side: Side) -> String {
        match clue {
            Clue::Piece(point) => {
                say!(self, self.rules => "hint-piece", side = side, point = point)
            }
            Clue::Row(mut points) => {
                let row = points.next().map_or(0, |point| point.row() + 1);
                // As the board's edge and the points' names have it, in any language.
                say!(self, "hint-row", row = row.to_string())
            }
        }
    }

    pub fn advice(&self, idea: Idea) -> String {
        match idea.reason {
            Some(reason) => say!(self, "hint-move", mv = idea.mv, does = self.deed(reason)),
            None => say!(self, "hint-quiet-move", mv = idea.mv),
        }
    }

    pub fn hint(&self, hint: &Hint, side: Side) -> String {
        let Hint { idea, verdict, others, .. } = *hint;
        let worth = match others {
            Some(others) if others.value().winner().is_some() => {
                say!(self, "hint-others", fate = self.fate(others, side))
            }
            Some(Verdict::Proved { .. }) => say!(self, "hint-only-win"),
            _ => self.outlook(verdict),
        };
        sentences([Some(self.advice(idea)), Some(worth).filter(|_| !ends_game(idea))])
    }

    pub fn warning(&self, warning: &Warning) -> String {
        sentences([
            warning.reply.map(|reply| self.reply(reply)),
            Some(self.outlook(warning.verdict)),
        ])
    }

    /// What comes of a move, without a word on what would have been better.
    pub fn consequence(&self, judgement: &Judgement) -> String {
        let reply = judgement.mistake.and_then(|mistake| mistake.reply);
        sentences([
            reply.map(|reply| self.reply(reply)).or_else(|| self.idea(judgement.played)),
            (!ends_game(judgement.played)).then(|| self.outlook(judgement.verdict)),
        ])
    }

    pub fn judgement(&self, judgement: &Judgement) -> String {
        let better = judgement.mistake.map(|mistake| {
            let (better, fate) = (mistake.better, self.fate(mistake.missed, judgement.side));
            let does = match better.reason {
                Some(reason) if ends_game(better) => self.deed(reason),
                Some(reason) => say!(self, "does-both", first = self.deed(reason), second = fate),
                None => fate,
            };
            say!(self, "better", mv = better.mv, does = does)
        });
        sentences([Some(self.consequence(judgement)), better])
    }

    /// The counts that the players' panels give, for a screen that has none.
    pub fn tally(&self, position: &Position) -> String {
        let (hand, captured) = (position.in_hand(), position.captured());
        say!(self, "tally", hand = hand, captured = captured, target = self.rules.captures())
    }
}

fn ends_game(idea: Idea) -> bool {
    matches!(idea.reason, Some(Reason::Wins | Reason::Draws))
}
