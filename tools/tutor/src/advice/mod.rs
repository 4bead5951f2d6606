//! Measures advice: in positions where the choice matters, how often does a move that follows it keep the
//! value, and how often does one that goes against it? And over whole games, how does each policy score?
//!
//! The games are between simulated players, who make natural-looking moves and see the solver's answer only
//! some of the time. A position counts where some move gives up value, and moves for and against the advice both
//! exist. *Sound* is the share of each kind of move that keeps the value. *Score* is the result, out of 100, of
//! a player who always follows the advice or always goes against it.
//!
//! The lessons teach what 10,000 games of each kind bear out:
//!
//! | Advice | Verdict |
//! |---|---|
//! | Goats: fill the edges first | Holds strongly. Corners are no better than the rest of the edge. |
//! | Goats: build solid blocks | Holds weakly |
//! | Goats and fish: leave no gap to jump into | Holds, more than anything else |
//! | Goats: one early loss can be survived | Holds, and a second usually can be. A third early loss is mostly fatal. |
//! | Tigers: stay apart, on the eight-way points | Both hold |
//! | Tigers: threaten two at once | Holds |
//! | Tigers: leave the corners as the board fills | **Does not hold**; the lesson says that there is no hurry |
//! | Fish: leave no fish alone | Holds |
//! | Fish: advance as a wall | A move that advances beside another fish is sounder, but always advancing scores worse; taught with that caution |
//! | Fish: watch the tally | Holds: they win after two losses, and seldom after three |
//! | Lone tiger: look two moves ahead | Holds |
//! | Lone tiger: refuse a capture that ends in a dead end | **Does not hold**; the lesson says to take it |
//! | Lone tiger: go to the edge early | **Does not hold**: it changes little early, and later it is worse |
//! | Aadu Puli Attam, goats: fill the edges first | **Does not hold**: it scores a little better, but gives up value more often; not taught |
//! | Aadu Puli Attam, goats: leave no gap, and stand together | The first holds strongly, the second weakly |
//! | Aadu Puli Attam, tigers: keep off the edge, stay apart, threaten two, take what is offered | All hold; staying apart does so weakly |

mod maxims;

use std::collections::BTreeMap;

use baghchal_core::rules::{Move, Position, Side, Value};
use baghchal_solver::Solution;

use crate::games;
use maxims::{Maxim, Turn};

/// Sums over the positions that offered moves of both kinds, each position weighing the same.
#[derive(Clone, Default)]
struct Evidence {
    positions: u32,
    following: f64,
    against: f64,
}

impl Evidence {
    fn weigh(&mut self, maxim: &Maxim, turns: &[(Turn, bool)]) {
        let share_sound = |wanted: bool| {
            let kind = turns.iter().filter(|(turn, _)| (maxim.follows)(turn) == Some(wanted));
            let (all, sound) =
                kind.fold((0, 0), |(all, n), (_, sound)| (all + 1, n + u32::from(*sound)));
            (all > 0).then(|| f64::from(sound) / f64::from(all))
        };
        if let (Some(following), Some(against)) = (share_sound(true), share_sound(false)) {
            self.positions += 1;
            self.following += following;
            self.against += against;
        }
    }

    fn cells(&self) -> String {
        let percent = |sum: f64| match self.positions {
            0 => "-".to_owned(),
            positions => format!("{:.0}%", 100.0 * sum / f64::from(positions)),
        };
        format!("{} | {} | {}", self.positions, percent(self.following), percent(self.against))
    }
}

/// The mean score, as a percentage, of a player who follows `maxim` whenever possible, or goes against it.
/// A game is scored by the value of its last position.
fn policy_score(solution: &Solution, maxim: &Maxim, follows: bool, games: u64) -> f64 {
    let rules = solution.rules();
    let choices = |before: &Position| {
        let verdict = |&mv: &Move| {
            (maxim.follows)(&Turn { rules, before, mv, after: before.after(rules, mv) })
        };
        let mut moves = before.moves(rules);
        if before.turn() == maxim.side && moves.iter().any(|mv| verdict(mv) == Some(follows)) {
            moves.retain(|mv| verdict(mv) != Some(!follows));
        }
        moves
    };
    let score = |seed: u64| {
        let last = games::play_among(solution, seed, choices).pop().expect("a game has a start");
        match solution.value(&last).winner() {
            Some(winner) if winner == maxim.side => 100.0,
            Some(_) => 0.0,
            None => 50.0,
        }
    };
    (0..games).map(score).sum::<f64>() / games as f64
}

/// Two Markdown tables on the solution's game: its advice, and what each capture costs the prey.
pub fn report(solution: &Solution, games: u64) -> String {
    let rules = solution.rules();
    format!("{rules}\n\n{}\n{}\n", advice_table(solution, games), tally_table(solution, games))
}

fn advice_table(solution: &Solution, games: u64) -> String {
    let maxims = maxims::of(solution.rules().kind().name());
    let mut evidence = vec![Evidence::default(); maxims.len()];
    for (_, position) in games::positions(solution, games) {
        let turns = judged_turns(solution, &position);
        if turns.iter().any(|(_, sound)| !sound) {
            let apt = maxims.iter().zip(&mut evidence).filter(|(m, _)| m.side == position.turn());
            apt.for_each(|(maxim, evidence)| evidence.weigh(maxim, &turns));
        }
    }
    let row = |(maxim, evidence): (&Maxim, Evidence)| {
        let [with, against] = [true, false].map(|way| policy_score(solution, maxim, way, games));
        let Maxim { side, text, .. } = maxim;
        format!("| {side:?} | {text} | {} | {with:.1} | {against:.1} |\n", evidence.cells())
    };
    let rows: String = maxims.iter().zip(evidence).map(row).collect();
    let heading =
        "| Side | Advice | Positions | Sound, for | Sound, against | Score, for | Score, against |";
    format!("{heading}\n|---|---|--:|--:|--:|--:|--:|\n{rows}")
}

/// Each move, and whether it keeps the value.
fn judged_turns<'a>(solution: &'a Solution, before: &'a Position) -> Vec<(Turn<'a>, bool)> {
    let (rules, value) = (solution.rules(), solution.value(before));
    let judge = |mv| {
        let after = before.after(rules, mv);
        (Turn { rules, before, mv, after }, solution.value(&after) == value)
    };
    before.moves(rules).into_iter().map(judge).collect()
}

/// The value just after each capture, apart for those made while over half the prey were in hand.
fn tally_table(solution: &Solution, games: u64) -> String {
    let mut values: BTreeMap<(u8, &str), Vec<Value>> = BTreeMap::new();
    for seed in 0..games {
        for pair in games::play(solution, seed).windows(2) {
            let [before, after] = pair else { continue };
            if (before.captured() + 1..solution.rules().captures()).contains(&after.captured()) {
                let early = 2 * after.in_hand() > solution.rules().prey();
                let when = if early { "early" } else { "late" };
                values.entry((after.captured(), when)).or_default().push(solution.value(after));
            }
        }
    }
    let row = |((captured, when), values): (&(u8, &str), &Vec<Value>)| {
        let percent = |winner: Option<Side>| {
            let count = values.iter().filter(|value| value.winner() == winner).count();
            100.0 * count as f64 / values.len() as f64
        };
        let [prey, draw, tigers] = [Some(Side::Prey), None, Some(Side::Tigers)].map(percent);
        format!(
            "| {captured}, {when} | {} | {prey:.0}% | {draw:.0}% | {tigers:.0}% |\n",
            values.len()
        )
    };
    let rows: String = values.iter().map(row).collect();
    format!("| Capture | Games | Prey win | Draw | Tigers win |\n|---|--:|--:|--:|--:|\n{rows}")
}

#[cfg(test)]
mod tests {
    use baghchal_core::rules::{GameKind, Rules};

    use super::*;

    #[test]
    fn advice_and_its_opposite_get_opposite_figures() {
        let solution = Solution::solve(&Rules::new(GameKind::LenChoaTriangle)).unwrap();
        let weigh = |follows: fn(&Turn) -> Option<bool>| {
            let (maxim, mut evidence) =
                (Maxim { side: Side::Prey, text: "", follows }, Evidence::default());
            for (_, position) in
                games::positions(&solution, 50).filter(|(_, p)| p.turn() == Side::Prey)
            {
                evidence.weigh(&maxim, &judged_turns(&solution, &position));
            }
            evidence
        };
        let careful = weigh(|turn| Some(turn.after.threatened(turn.rules).is_empty()));
        let careless = weigh(|turn| Some(!turn.after.threatened(turn.rules).is_empty()));
        assert!(careful.following > careful.against);
        assert_eq!((careful.following, careful.against), (careless.against, careless.following));
    }
}
