//! Whoever asks about a position gets the same answer.

use super::*;
use crate::engine::{Level, Limits};
use crate::tablebase::opening;

#[test]
fn every_position_of_an_opening_book_is_exact_through_every_route() {
    let (mut rng, mut engine, cancel) = (fastrand::Rng::with_seed(4), Engine::new(), Cancel::new());
    let (brief, mut values) = (Limits::nodes(500), HashSet::new());
    for rules in ["bagh-chal", "aadu-puli-attam"].repeat(8) {
        let games = random_game(rules, &mut rng);
        let in_book = |game: &Game| opening::probe(game.rules(), game.position());
        let judgements = review(&games[8]);
        for (ply, game) in games[..=8].iter().enumerate() {
            let (book, name) = (in_book(game).unwrap(), format!("{rules} {:?}", game.moves()));
            let assessment = engine.assess(game, &brief, &cancel);
            assert_eq!(assessment.verdict.proved(), Some(book.value), "{name}");
            assert_eq!(assessment.forced_captures, Some(book.captures), "{name}");
            let survey = Survey::within(2_000, game.clone(), &mut engine, &cancel);
            assert_eq!(survey.verdict().unwrap().proved(), Some(book.value), "{name}");
            values.insert(book.value);
            let Some(judgement) = judgements.get(ply) else { continue };

            let value_after = |mv: Move| in_book(&after(game, mv)).unwrap().value;
            for (mv, assessment) in survey.moves() {
                assert_eq!(assessment.verdict.proved(), Some(value_after(*mv)), "{mv} in {name}");
            }
            let played = judgement.played.mv;
            for judgement in [*judgement, survey.judge(played, None).unwrap()] {
                assert_eq!(judgement.verdict.proved(), Some(value_after(played)), "{name}");
                assert_eq!(
                    judgement.mistake.is_none(),
                    value_after(played) == book.value,
                    "{name}"
                );
            }
            let chosen = engine.choose(game, Level::MAX, 0, &brief, &cancel).unwrap();
            for mv in [chosen, assessment.line[0], survey.hint(None).unwrap().idea.mv] {
                assert_eq!(value_after(mv), book.value, "{mv} in {name}");
            }
        }
    }
    assert!(values.len() > 1, "every position had one value");
}

#[test]
fn the_start_of_every_solved_rule_set_is_proved() {
    let reference = include_str!("../../../../tests/reference/values.tsv");
    for (rules, value) in crate::tsv::shipped::<(Rules, Value)>(reference) {
        let start = Engine::new().assess(&Game::new(rules), &Limits::nodes(100), &Cancel::new());
        assert_eq!(start.verdict.proved(), Some(value), "{rules}");
    }
}

#[test]
fn no_puzzle_has_a_key_that_the_engine_proves_a_mistake() {
    let (mut engine, mut proved) = (Engine::new(), 0);
    for puzzle in Puzzle::all() {
        let game = Game::from_position(*puzzle.rules(), *puzzle.position());
        let [before, reached] = [&game, &after(&game, puzzle.solution()[0])]
            .map(|game| engine.assess(game, &Limits::nodes(200), &Cancel::new()).verdict.proved());
        if before.is_some() && reached.is_some() {
            assert_eq!(before, reached, "{}", game.position().to_text(game.rules()));
            proved += 1;
        }
    }
    assert!(proved > 300, "{proved}");
}
