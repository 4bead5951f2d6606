use std::collections::{HashMap, HashSet};

use super::{Answer, Grade, Lesson, Objective, Puzzle, Task, Theme};
use crate::engine::forcing_search::{can_force, gains_prize};
use crate::rules::{Game, GameKind, Move, Position, Rules, Side, Symmetry};

fn task(rules: &str, position: &str, objective: Objective) -> Task {
    let rules: Rules = rules.parse().unwrap();
    Task { rules, position: Position::parse(&rules, position).unwrap(), objective }
}

fn moves(text: &str) -> Vec<Move> {
    text.split(' ').map(|mv| mv.parse().unwrap()).collect()
}

/// Plays `line` by the rules, and says whether its last move gained the mover's prize.
fn ends_in_prize(task: &Task, line: &[Move]) -> bool {
    let mut game = Game::from_position(task.rules, task.position);
    line.iter().for_each(|&mv| game.play(mv).unwrap());
    let [.., before, after] = game.positions() else { return false };
    gains_prize(&task.rules, before, after)
}

#[test]
fn the_puzzles_cover_every_theme_and_each_side_and_grade_of_every_game() {
    let all = Puzzle::all();
    assert!(all.len() >= 1000);
    let mut counts: HashMap<(GameKind, Side), usize> = HashMap::new();
    for puzzle in all {
        *counts.entry((puzzle.rules().kind(), puzzle.position().turn())).or_default() += 1;
    }
    let games = GameKind::ALL;
    assert!(
        counts.len() == 2 * games.len() && counts.values().all(|&count| count >= 10),
        "{counts:?}"
    );
    for theme in Theme::ALL {
        assert!(all.iter().any(|puzzle| puzzle.theme == theme), "{theme:?}");
    }
    for (game, grade) in games.iter().flat_map(|&game| Grade::ALL.map(|grade| (game, grade))) {
        assert!(all.iter().any(|puzzle| (puzzle.rules().kind(), puzzle.grade) == (game, grade)));
    }
    assert!(all.is_sorted_by_key(|puzzle| puzzle.grade));
}

#[test]
fn no_puzzle_is_a_mirror_image_of_another() {
    let mut seen = HashSet::new();
    for Task { rules, position, .. } in Puzzle::all().iter().map(|puzzle| puzzle.task) {
        let images = Symmetry::of_rules(&rules).map(|symmetry| symmetry.position(&position));
        let pictures: HashSet<_> = images
            .map(|image| (rules.kind(), image.tigers(), image.prey(), image.turn()))
            .collect();
        assert!(seen.is_disjoint(&pictures), "{}", position.to_text(&rules));
        seen.extend(pictures);
    }
}

#[test]
fn each_puzzle_has_one_key_and_refutes_every_other_move() {
    for puzzle in Puzzle::all() {
        let (task, name) = (&puzzle.task, puzzle.position().to_text(puzzle.rules()));
        assert_eq!(task.line(), puzzle.solution(), "{name}");
        assert_eq!(Grade::of(task.difficulty(puzzle.solution()[0])), puzzle.grade, "{name}");
        let is_attack = matches!(task.objective, Objective::Force(_));
        assert!(!is_attack || ends_in_prize(task, puzzle.solution()), "{name}");
        for mv in task.position.moves(&task.rules) {
            let Answer::Refuted(line) = task.answer(mv) else {
                // To refuse a capture is one idea, however many steps do it.
                let refuses = puzzle.theme == Theme::PoisonedPrey
                    && mv.captures(task.rules.board()).is_empty();
                assert!(refuses || mv == puzzle.solution()[0], "{name}: {mv}");
                continue;
            };
            assert!(!line.is_empty(), "{name}: {mv}");
            let is_punished = ends_in_prize(task, &[vec![mv], line].concat());
            assert!(is_attack || is_punished, "{name}: {mv}");
        }
    }
}

#[test]
fn every_game_has_three_lessons_and_each_step_can_be_done() {
    for &game in GameKind::ALL {
        let topics: Vec<&str> = Lesson::of(game).map(|lesson| lesson.topic).collect();
        assert_eq!(topics, ["basics", "prey", "tigers"]);
        let mut names = HashSet::new();
        for step in Lesson::of(game).flat_map(|lesson| &lesson.steps) {
            assert!(names.insert(step.name), "progress is saved by name: {step:?}");
            let solutions = step.task.solutions();
            assert!(!solutions.is_empty(), "{step:?}");
            if let Objective::OneOf(listed) = step.task.objective {
                assert_eq!(solutions.len(), listed.len(), "{step:?}");
            }
        }
    }
}

#[test]
fn every_move_that_meets_the_goal_is_accepted() {
    let either_goat =
        task("bagh-chal", "TGXXT/GXXXX/XXXXX/XXXXX/TXXXT t @18 c0", Objective::Force(1));
    for mv in moves("a1c1 a1a3") {
        assert_eq!(either_goat.answer(mv), Answer::Done);
    }
    assert_eq!(either_goat.solutions().len(), 2);
}

#[test]
fn a_wrong_try_is_answered_by_what_it_allows() {
    let save = task("bagh-chal", "XTGXT/XXXXX/XXXXX/XXXXX/TXXXT g @19 c0", Objective::Prevent(1));
    assert_eq!(save.solutions(), moves("d1"));
    assert_eq!(save.answer(moves("c3")[0]), Answer::Refuted(moves("b1d1")));
}

#[test]
fn the_search_agrees_with_one_that_takes_no_short_cut() {
    fn plainly(rules: &Rules, position: &Position, moves: u8) -> bool {
        let works = |mv: Move| {
            let next = position.after(rules, mv);
            let fails = |reply: Move| plainly(rules, &next.after(rules, reply), moves - 1);
            let replies = next.moves(rules);
            gains_prize(rules, position, &next)
                || (!replies.is_empty() && replies.into_iter().all(fails))
        };
        moves > 0 && position.moves(rules).into_iter().any(works)
    }
    for Task { rules, position, .. } in Puzzle::all().iter().map(|puzzle| puzzle.task) {
        let next = position.moves(&rules).into_iter().map(|mv| position.after(&rules, mv));
        for position in next.take(4).chain([position]) {
            let name = position.to_text(&rules);
            assert_eq!(can_force(&rules, &position, 2), plainly(&rules, &position, 2), "{name}");
        }
    }
}
