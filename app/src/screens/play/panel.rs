//! Each player's card: their name, score, goal and clock.

use baghchal_core::engine::{Goal, GoalStatus};
use baghchal_core::rules::{Side, Value};

use super::Play;
use super::mood::Mood;
use crate::model::Opponent;
use crate::runtime::{Env, Panel};
use crate::text::{describe_goal_progress, piece_name};

impl Play {
    /// The name of the picture of the player of `side`.
    pub(super) fn portrait(&self, side: Side, env: &Env) -> String {
        let options = &self.state.options;
        let seated = options
            .friends()
            .and_then(|friends| env.roster.get(friends.players[friends.seat(side)]?));
        match (&options.opponent, seated) {
            (&Opponent::Computer { plays, level }, _) if plays == side => {
                Mood::of(&self.state, side).face(level)
            }
            (_, Some(player)) => player.picture().to_owned(),
            _ => piece_name(self.state.game.rules(), side).to_owned(),
        }
    }

    pub(super) fn panel(&self, side: Side, env: &Env) -> Panel {
        let (state, options, result) = (&self.state, &self.state.options, self.state.result());
        let mut panel = self.board.panel(side, options.name(side, &env.words), &state.game, env);
        if let Some([wins, _]) = options
            .score(side, result)
            .filter(|score| *score != [0, 0] && options.pairing().is_none())
        {
            let with_name = say!(env, "name-with-wins", name = panel.name, count = wins);
            panel.score = Some((env.words.number(wins), with_name));
        }
        panel.active = result.map_or(Some(state.turn()), Value::winner) == Some(side);
        panel.badge = match result {
            Some(Value::Draw) => Some(say!(env, "result-draw")),
            _ if !panel.active => None,
            Some(_) => Some(say!(env, "badge-winner")),
            None if options.plays_here(side) => Some(say!(env, "badge-turn")),
            None if self.must_send() => Some(say!(env, "message-unsent")),
            None if self.is_offered_draw() => None,
            None => Some(say!(env, "badge-thinking")),
        };
        if let Some(goal) = state.goal.filter(|_| side == options.near()) {
            let progress = describe_goal_progress(&env.words, &state.game, side, goal);
            panel.detail = match (goal, state.goal_status()) {
                (_, Some(GoalStatus::Failed)) if result.is_none() => {
                    say!(env, "panel-goal-missed", detail = panel.detail)
                }
                (Goal::Capture(_), _) => progress,
                _ => format!("{} · {progress}", panel.detail),
            };
        }
        panel.picture = self.portrait(side, env);
        self.show_clock(&mut panel, side, env);
        panel
    }
}
