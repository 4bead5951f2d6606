//! Moves, refusals and endings in words.

use super::BoardWidget;
use super::picker::{Refusal, must_place};
use crate::app::Panel;
use crate::app::context::Context;
use crate::app::words::piece_name;
use crate::rules::{Ending, Game, Illegal, Move, Points, Rules, Side};

/// A move of `side`, as a sentence.
pub(in crate::app) fn describe_move(cx: &Context, rules: &Rules, side: Side, mv: Move) -> String {
    let (to, taken) = (mv.to(), mv.captures(rules.board()));
    match mv.from() {
        None => say!(cx, rules => "move-placed", to = to),
        Some(from) if taken.is_empty() => {
            say!(cx, rules => "move-stepped", side = side, from = from, to = to)
        }
        Some(from) => {
            let (count, taken) = (taken.len(), list_points(taken));
            say!(cx, rules => "move-jumped", from = from, to = to, count = count, taken = taken)
        }
    }
}

/// The game's last move, as a sentence.
pub(in crate::app) fn describe_last_move(cx: &Context, game: &Game) -> Option<String> {
    Some(describe_move(cx, game.rules(), !game.position().turn(), *game.moves().last()?))
}

/// Why the rules have ended the game, if they have.
pub(in crate::app) fn describe_ending(cx: &Context, game: &Game) -> Option<String> {
    let (rules, position) = (game.rules(), game.position());
    Some(match game.outcome()?.ending {
        Ending::Captures => say!(cx, rules => "ending-captures", count = position.captured()),
        Ending::TigersTrapped => say!(cx, rules => "ending-trapped"),
        Ending::PreyBlocked => say!(cx, rules => "ending-blocked"),
        Ending::OnlyRepeats => say!(cx, rules => "ending-only-repeats", side = position.turn()),
        Ending::Repetition => say!(cx, "ending-repetition"),
    })
}

pub(in crate::app) fn list_points(points: Points) -> String {
    points.map(|point| point.to_string()).collect::<Vec<_>>().join(", ")
}

pub(in crate::app) fn describe_illegal(cx: &Context, rules: &Rules, reason: Illegal) -> String {
    let (id, point) = match reason {
        Illegal::NoLine(from, to) => return say!(cx, "illegal-no-line", from = from, to = to),
        Illegal::OffBoard(point) => ("illegal-off-board", Some(point)),
        Illegal::NoPiece(point) => ("illegal-no-piece", Some(point)),
        Illegal::NotYours(point) => ("illegal-not-yours", Some(point)),
        Illegal::Taken(point) => ("illegal-taken", Some(point)),
        Illegal::NotAGate(point) => ("illegal-not-a-gate", Some(point)),
        Illegal::NothingToJump(point) => ("illegal-nothing-to-jump", Some(point)),
        Illegal::GameOver => ("illegal-game-over", None),
        Illegal::TigersDoNotPlace => ("illegal-tigers-do-not-place", None),
        Illegal::HandEmpty => ("illegal-hand-empty", None),
        Illegal::StillInHand => ("illegal-still-in-hand", None),
        Illegal::PreyDoNotJump => ("illegal-prey-do-not-jump", None),
        Illegal::NoChains => ("illegal-no-chains", None),
        Illegal::StepInChain => ("illegal-step-in-chain", None),
        Illegal::ChainTurns => ("illegal-chain-turns", None),
        Illegal::ChainPastTarget => ("illegal-chain-past-target", None),
        Illegal::WouldRepeat => ("illegal-would-repeat", None),
    };
    say!(cx, rules => id, point = point.map(|point| point.to_string()).unwrap_or_default())
}

pub(super) fn describe_refusal(cx: &Context, game: &Game, refusal: Refusal) -> String {
    let (rules, side) = (game.rules(), game.position().turn());
    match refusal {
        Refusal::Illegal(reason) => describe_illegal(cx, rules, reason),
        Refusal::NothingPicked => say!(cx, rules => "refused-nothing-picked", side = side),
        Refusal::Stuck(point) => say!(cx, rules => "refused-stuck", side = side, point = point),
        Refusal::Touched(point) => say!(cx, rules => "refused-touched", side = side, point = point),
        Refusal::MidChain => say!(cx, "refused-mid-chain"),
    }
}

/// What the side to move is to do, as the end of a sentence.
pub(in crate::app) fn describe_task(cx: &Context, game: &Game) -> String {
    let (position, rules) = (game.position(), game.rules());
    let may_place = position.turn() == Side::Prey && position.in_hand() > 0;
    let id = match (may_place, must_place(game) || position.prey().is_empty()) {
        (true, true) => "task-place",
        (true, false) => "task-place-or-move",
        (false, _) => "task-move",
    };
    say!(cx, rules => id, side = position.turn())
}

impl BoardWidget {
    /// A player at rest, with the state of their pieces as the board shows them.
    pub fn panel(&self, side: Side, name: String, game: &Game, cx: &Context) -> Panel {
        let (position, rules) = (self.picker.position(game), game.rules());
        let detail = match (side, position.in_hand()) {
            (Side::Prey, 0) => say!(cx, rules => "panel-on-board", count = position.prey().len()),
            (Side::Prey, count) => say!(cx, rules => "panel-in-hand", count = count),
            (Side::Tigers, _) => {
                let (count, trapped) = (position.captured(), position.trapped(rules).len());
                say!(
                    cx,
                    "panel-tigers",
                    count = count,
                    target = rules.captures(),
                    trapped = trapped
                )
            }
        };
        Panel {
            side,
            picture: piece_name(rules, side).to_owned(),
            name,
            detail,
            badge: None,
            clock: None,
            urgent: false,
            active: false,
            upside_down: false,
        }
    }
}
