//! Mines the drills of the courses from simulated games, and holds the shipped ones against the solver.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};
use baghchal_core::coach::training::{Course, Drill};
use baghchal_core::engine::Cancel;
use baghchal_core::engine::forcing_search::static_score;
use baghchal_core::rules::{Game, GameKind, Move, Position, Rules, Side, Value};
use baghchal_core::tablebase::{EXACT_IN_HAND, TRADITIONAL, Tablebase, opening};
use baghchal_solver::{Solution, random_position};

use crate::games::{self, canonical, keeps_value};

/// Those whose tables value every move of a drill.
pub const GAMES: [GameKind; 2] = [GameKind::BaghChal, GameKind::AaduPuliAttam];

/// A position of a simulated game, and what the solver says of its moves.
struct Candidate<'a> {
    rules: &'a Rules,
    position: Position,
    value: Value,
    sound: Vec<Move>,
    unsound: Vec<Move>,
}

impl Candidate<'_> {
    fn is(&self, turn: Side, value: Value) -> bool {
        (self.position.turn(), self.value) == (turn, value) && !self.unsound.is_empty()
    }

    fn after(&self, mv: Move) -> Position {
        self.position.after(self.rules, mv)
    }

    /// Whether it has so many placements behind it at most, and all its moves lead to positions that a table values.
    fn is_early(&self) -> bool {
        let in_book = || opening::probe(self.rules, &self.after(self.sound[0])).is_some();
        if *self.rules == TRADITIONAL { in_book() } else { self.position.in_hand() >= 8 }
    }

    fn is_sliding(&self) -> bool {
        self.position.in_hand() == 0
    }

    fn is_quiet(&self) -> bool {
        self.position.threatened(self.rules).is_empty()
    }

    fn is_narrow(&self) -> bool {
        self.unsound.len() >= 2 * self.sound.len()
    }

    /// Whether the move that looks best is wrong.
    fn has_trap(&self) -> bool {
        let looks = |moves: &[Move]| {
            moves.iter().map(|&mv| static_score(self.rules, &self.position, mv)).max()
        };
        looks(&self.unsound) >= looks(&self.sound)
    }

    fn trapped(&self) -> usize {
        self.position.trapped(self.rules).len()
    }

    fn wins_in(&self, plies: std::ops::RangeInclusive<u32>, tables: &mut Tablebase) -> bool {
        let game = Game::from_position(*self.rules, self.position);
        self.position.in_hand() <= 1
            && tables.probe(&game, &Cancel::new()).plies.is_some_and(|it| plies.contains(&it))
    }

    /// Whether every winning move offers prey, and the tigers' best defence is to take it.
    fn needs_sacrifice(&self, tables: &mut Tablebase) -> bool {
        let offers = |&mv: &Move| !self.after(mv).threatened(self.rules).is_empty();
        let mut is_taken = |&mv: &Move| {
            let offered = self.after(mv);
            let replies = tables.probe(&Game::from_position(*self.rules, offered), &Cancel::new());
            let takes =
                |&reply: &Move| offered.after(self.rules, reply).captured() > offered.captured();
            replies.best_moves.iter().all(takes)
        };
        self.is(Side::Prey, Value::Prey)
            && self.position.in_hand() <= 1
            && self.is_quiet()
            && self.sound.iter().all(offers)
            && self.sound.iter().all(&mut is_taken)
    }
}

type Test = fn(&Candidate, &mut Tablebase) -> bool;

/// Each kind of drill: its course, its name, how many there are, how many moves it takes unless it is to be won, and what
/// makes a position one. Its message must be true of any such position.
const KINDS: [(&str, &str, usize, Option<u8>, Test); 11] = [
    ("opening", "prey-trap", 2, Some(3), |it, _| {
        let looks_safe = |&mv: &Move| it.after(mv).threatened(it.rules).is_empty();
        it.is(Side::Prey, Value::Draw)
            && it.is_early()
            && it.unsound.len() > it.sound.len()
            && it.unsound.iter().any(looks_safe)
    }),
    ("opening", "tiger-trap", 1, Some(3), |it, _| {
        it.is(Side::Tigers, Value::Draw) && it.is_early() && it.has_trap()
    }),
    ("opening", "punish", 2, Some(2), |it, _| {
        it.is(Side::Tigers, Value::Tigers)
            && it.is_early()
            && it.is_quiet()
            && it.position.captured() < 4
    }),
    ("endings", "last-tiger", 1, None, |it, tables| {
        it.is(Side::Prey, Value::Prey)
            && it.is_sliding()
            && it.trapped() + 1 == it.rules.tigers().into()
            && it.wins_in(5..=7, tables)
    }),
    ("endings", "squeeze", 2, None, |it, tables| {
        it.is(Side::Prey, Value::Prey)
            && it.is_sliding()
            && it.is_narrow()
            && it.wins_in(9..=13, tables)
    }),
    ("endings", "hold-prey", 1, Some(6), |it, _| {
        let is_last = it.position.captured() + 1 == it.rules.captures();
        it.is(Side::Prey, Value::Draw)
            && it.is_sliding()
            && is_last
            && it.is_quiet()
            && it.is_narrow()
    }),
    ("endings", "hold-tigers", 1, Some(6), |it, _| {
        it.is(Side::Tigers, Value::Draw) && it.is_sliding() && it.is_quiet() && it.is_narrow()
    }),
    ("endings", "hunt", 1, None, |it, tables| {
        it.is(Side::Tigers, Value::Tigers)
            && it.is_sliding()
            && it.is_quiet()
            && it.wins_in(5..=7, tables)
    }),
    ("sacrifice", "lure", 2, None, |it, tables| {
        it.needs_sacrifice(tables) && it.wins_in(3..=7, tables)
    }),
    ("sacrifice", "long-lure", 2, None, |it, tables| {
        it.needs_sacrifice(tables) && it.wins_in(9..=15, tables)
    }),
    ("sacrifice", "refuse", 1, Some(3), |it, _| {
        let captures = |&mv: &Move| it.after(mv).captured() > it.position.captured();
        it.is(Side::Tigers, Value::Draw)
            && it.position.in_hand() <= EXACT_IN_HAND
            && !it.is_quiet()
            && !it.sound.iter().any(captures)
    }),
];

/// The rows of `courses.tsv` for the solution's game. Of each kind they are the positions that come up in the most of
/// so many `games`, no two with the tigers alike.
pub fn mine(solution: &Solution, games: u64) -> String {
    let (rules, mut counts) = (solution.rules(), BTreeMap::<Position, u32>::new());
    for position in (0..games).flat_map(|seed| games::play(solution, seed)) {
        *counts.entry(canonical(rules, &position)).or_default() += 1;
    }
    let mut met = Vec::from_iter(counts);
    met.sort_by_key(|&(_, count)| Reverse(count));
    // Few games come to a sacrifice, so won positions that were drawn by lot stand in.
    let mut random = fastrand::Rng::with_seed(0);
    let drawn =
        (0..100 * games).map(|_| random_position(rules, 0, &mut random).with_turn(Side::Prey));
    met.extend(
        drawn
            .filter(|it| it.threatened(rules).is_empty() && solution.value(it) == Value::Prey)
            .map(|it| (it, 0)),
    );
    let candidate = |&(position, _): &(Position, u32)| {
        let moves = position.moves(rules).into_iter();
        let (sound, unsound): (Vec<_>, _) =
            moves.partition(|&mv| keeps_value(solution, &position, mv));
        let value = solution.value(&position);
        (!sound.is_empty()).then_some(Candidate { rules, position, value, sound, unsound })
    };
    let (candidates, mut tables) =
        (Vec::from_iter(met.iter().filter_map(candidate)), Tablebase::default());
    let row = |topic: &str, name: &str, position: &Position, moves: Option<u8>| {
        // Bagh-Chal's book ends with the fourth move of each side.
        let in_book = (*rules == TRADITIONAL && position.in_hand() > EXACT_IN_HAND).then(|| {
            let placed = rules.prey() - position.in_hand();
            (4 + u8::from(position.turn() == Side::Tigers)).saturating_sub(placed)
        });
        let moves = moves.map_or("-".into(), |it| it.min(in_book.unwrap_or(it)).to_string());
        format!("{rules}\t{topic}\t{name}\t{}\t{moves}\n", position.to_text(rules))
    };
    let best_start =
        rules.start().moves(rules).into_iter().map(|mv| rules.start().after(rules, mv));
    let best_start = best_start.min_by_key(|it| opening::probe(rules, it).map(|it| it.captures));
    let mut rows = row("opening", &format!("{rules}-prey"), &rules.start(), Some(6))
        + &row(
            "opening",
            &format!("{rules}-tigers"),
            &best_start.expect("there is a move"),
            Some(6),
        );
    let mut seen = BTreeSet::new();
    for (topic, name, count, moves, test) in KINDS {
        let found = candidates
            .iter()
            .filter(|it| test(it, &mut tables) && seen.insert((topic, it.position.tigers())));
        rows.extend(found.take(count).map(|it| row(topic, name, &it.position, moves)));
    }
    rows
}

/// The player must start with what they are asked to keep, and the tables must value as the solver does each position
/// that they can move to. Only Bagh-Chal's book can run out, so other drills are followed for two moves.
fn check(solution: &Solution, drill: &Drill) -> Result<()> {
    let (rules, player) = (&drill.rules, drill.position.turn());
    let score = solution.value(&drill.position).score_for(player);
    ensure!(score >= i32::from(drill.moves.is_none()), "it cannot be done");
    let is_in_book = *rules == TRADITIONAL && drill.position.in_hand() > EXACT_IN_HAND;
    let moves = if is_in_book { drill.moves.context("it outlasts the book")? } else { 2 };
    let successors = |it: &Position| {
        Vec::from_iter(it.moves(rules).into_iter().map(|mv| canonical(rules, &it.after(rules, mv))))
    };
    let (mut positions, mut tables) = (BTreeSet::from([drill.position]), Tablebase::default());
    for _ in 0..moves {
        let mut nexts = BTreeSet::from_iter(positions.iter().flat_map(successors));
        for next in &nexts {
            let entry = tables.probe(&Game::from_position(*rules, *next), &Cancel::new());
            let agrees = entry.bounds.value(next.turn()) == Some(solution.value(next));
            ensure!(agrees, "the tables do not value {}", next.to_text(rules));
        }
        nexts.retain(|next| solution.value(next).score_for(player) >= score);
        positions = nexts.iter().flat_map(successors).collect();
    }
    Ok(())
}

/// Checks the drills of the solution's game, and says how many there were.
pub fn check_shipped(solution: &Solution) -> Result<String> {
    let rules = solution.rules();
    let drills = Course::all().iter().flat_map(|course| &course.drills);
    let drills = Vec::from_iter(drills.filter(|drill| drill.rules == *rules));
    for drill in &drills {
        check(solution, drill).with_context(|| drill.position.to_text(rules))?;
    }
    Ok(format!("{rules}: {} drills are sound\n", drills.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drill_that_cannot_be_done_is_caught() {
        let rules = Rules::new(GameKind::LenChoaTriangle);
        let solution = Solution::solve(&rules).unwrap();
        let drill = |position| Drill { name: String::new(), rules, position, moves: None };
        assert!(check(&solution, &drill(rules.start())).is_ok());
        let lost = rules.start().after(&rules, solution.best_moves(&rules.start())[0]);
        assert_eq!(check(&solution, &drill(lost)).unwrap_err().to_string(), "it cannot be done");
    }
}
