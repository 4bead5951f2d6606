//! What a level asks of the player in place of a plain win.

use baghchal_core::engine::Goal;
use baghchal_core::rules::{Game, Rules, Side};

use super::Words;

/// The start of the ids of a goal's messages, and its number.
fn parts(goal: Goal) -> (&'static str, u16) {
    match goal {
        Goal::Capture(count) => ("level-goal-capture", count.into()),
        Goal::HoldOut(moves) => ("level-goal-hold-out", moves),
        Goal::WinWithoutLoss => ("level-goal-without-loss", 0),
        Goal::WinWithin(moves) => ("level-goal-win-within", moves),
    }
}

pub(crate) fn describe_goal(words: &Words, rules: &Rules, goal: Goal) -> String {
    let (id, count) = parts(goal);
    say!(words, rules => id, count = count)
}

pub(crate) fn describe_goal_met(words: &Words, rules: &Rules, goal: Goal) -> String {
    let (id, count) = parts(goal);
    say!(words, rules => &format!("{id}-met"), count = count)
}

/// How far `player` has come, in a few words for their panel.
pub(crate) fn describe_goal_progress(
    words: &Words,
    game: &Game,
    player: Side,
    goal: Goal,
) -> String {
    let ((id, count), done) =
        (parts(goal), goal.progress(game, player).map_or(0, |(done, _)| done));
    say!(words, game.rules() => &format!("{id}-progress"), count = count, done = done)
}
