mod grades;
mod plans;
mod reports;
mod routes;

use std::collections::HashSet;
use std::mem::discriminant;

use super::*;
use crate::engine::{Cancel, Engine, Verdict};
use crate::rules::{Game, Move, Point, Points, Position, Rules, Setup, Side, Value};

const RULE_SETS: [&str; 7] = [
    "bagh-chal",
    "bagh-chal,jumps=free",
    "bagh-chal,jumps=straight,repetition=ban",
    "len-choa",
    "len-choa,tigers=2,prey=15,gates=6",
    "len-choa-triangle",
    "len-choa-triangle,repetition=ban",
];

fn game(rules: &str, position: &str, moves: &str) -> Game {
    let rules: Rules = rules.parse().unwrap();
    let mut game = Game::from_position(rules, Position::parse(&rules, position).unwrap());
    moves.split_whitespace().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
    game
}

fn after(game: &Game, mv: Move) -> Game {
    let mut next = game.clone();
    next.play(mv).unwrap();
    next
}

/// Every position of a random game in which a move is left.
fn random_game(rules: &str, rng: &mut fastrand::Rng) -> Vec<Game> {
    let next = |game: &Game| rng.choice(game.legal_moves()).map(|mv| after(game, mv));
    let games = std::iter::successors(Some(Game::new(rules.parse().unwrap())), next);
    games.take(80).filter(|game| game.outcome().is_none()).collect()
}

fn review(game: &Game) -> Vec<Judgement> {
    let (mut review, mut engine) = (Review::new(game), Engine::new());
    std::iter::from_fn(|| review.judge_next(&mut engine, &Cancel::new())).collect()
}

fn survey(game: &Game) -> Survey {
    Survey::new(game.clone(), &mut Engine::new(), &Cancel::new())
}

/// What `side` could play, and where that would lead, if it were its turn.
fn tries(game: &Game, side: Side) -> Vec<(Move, Game)> {
    let setup = Setup { turn: side, ..game.position().setup() };
    let game = Game::from_position(*game.rules(), Position::new(game.rules(), setup).unwrap());
    game.legal_moves().into_iter().map(|mv| (mv, after(&game, mv))).collect()
}

fn edible(game: &Game) -> Points {
    let eaten = |(_, next): (Move, Game)| game.position().prey() - next.position().prey();
    tries(game, Side::Tigers).into_iter().flat_map(eaten).collect()
}

fn can_move(game: &Game, tiger: Point) -> bool {
    tries(game, Side::Tigers).iter().any(|(mv, _)| mv.from() == Some(tiger))
}

/// Checks a reason by playing moves out, with none of the code that found it.
fn is_true(reason: Reason, before: &Game, mv: Move) -> bool {
    let (next, board) = (&after(before, mv), before.rules().board());
    let room = |game: &Game| tries(game, Side::Tigers).len();
    let trappable = |game: &Game, tiger: Point| {
        tries(game, Side::Prey).iter().any(|(_, then)| !can_move(then, tiger))
    };
    let threatens = |prey: Points| prey == edible(next) && !(prey - edible(before)).is_empty();
    let leaves_capture = |reply: Move| {
        let then = after(next, reply);
        then.outcome().is_none() && !edible(&then).is_empty()
    };
    match reason {
        Reason::Wins => next.outcome().unwrap().winner == Some(before.position().turn()),
        Reason::Draws => next.outcome().unwrap().winner.is_none(),
        Reason::Captures(prey) => prey == before.position().prey() - next.position().prey(),
        Reason::ForcesCapture(prey) => {
            threatens(prey) && next.legal_moves().into_iter().all(leaves_capture)
        }
        Reason::Threatens(prey) => threatens(prey),
        Reason::Frees(mut tigers) => tigers.all(|it| !can_move(before, it) && can_move(next, it)),
        Reason::Escapes(from) => trappable(before, from) && !trappable(next, mv.to()),
        Reason::Saves(mut prey) => prey.all(|it| {
            let now = if mv.from() == Some(it) { mv.to() } else { it };
            edible(before).contains(it) && !edible(next).contains(now)
        }),
        Reason::ShutsIn(mut tigers) => tigers.all(|it| can_move(before, it) && !can_move(next, it)),
        Reason::Offers(prey) => prey == edible(next) - edible(before),
        Reason::Shelters => {
            board.points().all(|a| board.points().all(|b| board.between(a, b) != Some(mv.to())))
        }
        Reason::Cramps => room(next) < room(before) && edible(next).is_empty(),
        Reason::LeavesNoCapture => edible(next).is_empty(),
        Reason::TakesCrossing => ["b2", "d2", "c3", "b4", "d4"].contains(&&*mv.to().to_string()),
        Reason::GainsRoom => room(next) > room(before),
    }
}

#[test]
fn every_reason_is_true_of_its_position() {
    let (mut rng, mut kinds) = (fastrand::Rng::with_seed(1), HashSet::new());
    let mut games: Vec<Game> =
        RULE_SETS.repeat(4).into_iter().flat_map(|rules| random_game(rules, &mut rng)).collect();
    let shuffle = "a4a3 b1c2 a3a4 c2b1 a4a3 b1c2 a3a4";
    games.push(game("len-choa-triangle", "T/XXX/XXG/GGG g @0 c2", shuffle));
    for game in games {
        assert_eq!(in_danger(game.rules(), game.position()), edible(&game));
        for mv in game.legal_moves() {
            let Some(reason) = Idea::of(&game, mv).reason else { continue };
            let position = game.position().to_text(game.rules());
            assert!(is_true(reason, &game, mv), "{reason:?} of {mv} in {position}");
            kinds.insert(discriminant(&reason));
        }
    }
    assert_eq!(kinds.len(), 15, "some kind of reason was never met");
}

/// The solver's positions of the triangle, each with its value and the moves that keep it.
fn solved_triangles() -> Vec<(Game, Value, Vec<Move>)> {
    let lines = include_str!("../../../../tests/reference/variant-moves.tsv").lines();
    let rows = lines.map(|line| line.split('\t').collect::<Vec<_>>());
    let solved = rows.filter(|row| row[0] == "len-choa-triangle").take(20).map(|row| {
        let value = match row[2] {
            "tigers" => Value::Tigers,
            "prey" => Value::Prey,
            _ => Value::Draw,
        };
        (game(row[0], row[1], ""), value, row[3].split(' ').map(|mv| mv.parse().unwrap()).collect())
    });
    solved.collect()
}

#[test]
fn hints_and_grades_agree_with_the_solver() {
    let solved = solved_triangles();
    assert_eq!(solved.len(), 20);
    for (game, value, good) in solved {
        let survey = survey(&game);
        let hint = survey.hint(None).unwrap();
        assert!(good.contains(&hint.idea.mv), "{hint:?} in {game:?}");
        assert_eq!((hint.verdict.value(), hint.others.is_some()), (value, good.len() == 1));
        match hint.clue {
            Clue::Piece(piece) => assert_eq!(hint.idea.mv.from(), Some(piece)),
            Clue::Row(points) => assert!(points.contains(hint.idea.mv.to())),
        }
        for mv in game.legal_moves().into_iter().filter(|_| value == Value::Draw) {
            let mistake = survey.judge(mv, None).unwrap().mistake;
            assert_eq!(mistake.is_none(), good.contains(&mv), "{mv} in {game:?}");
        }
    }
}

#[test]
fn a_review_agrees_with_the_solver() {
    for (game, value, good) in solved_triangles() {
        for mv in game.legal_moves() {
            let [judgement] = review(&after(&game, mv))[..] else {
                panic!("one move, one judgement")
            };
            assert_eq!(judgement.mistake.is_none(), good.contains(&mv), "{mv} in {game:?}");
            if let Some(mistake) = judgement.mistake {
                assert!(good.contains(&mistake.better.mv), "{mistake:?} in {game:?}");
                assert_eq!(mistake.missed.value(), value);
            }
        }
    }
}

/// From simulated games, with the solver's verdicts. Alpha-beta misjudges each of them.
#[test]
fn a_review_sees_wins_and_draws_that_lie_deep_in_the_placing_phase() {
    for (position, mv, is_mistake) in [
        ("XGGTG/GTXXT/GXXXG/GXXXX/XXTGG g @9 c2", "a5", false),
        ("XGXXT/XXXXG/XTTXG/XXXXX/XXGTX g @14 c2", "e5", false),
        ("GGGGG/TXXTX/XXTXX/XGXXX/XTGXX g @11 c2", "c4", true),
        ("XXXTG/GGXXX/GXTGX/TXXTG/XXXXX g @13 c1", "d2", true),
        ("GGGGX/GGGXT/GXTXG/XTXTG/XXXXG t @9 c0", "b4a4", false),
        ("XXGGX/GTXXT/GGXXX/GGXTX/GTXXX t @12 c0", "e2d2", false),
        ("GGGGG/GTXGX/GXTXX/XXTTX/XXXXX t @9 c3", "c4b4", true),
        ("GXGGX/XTXXX/XXTXG/XXXTG/TXGGX t @10 c3", "a5a4", true),
    ] {
        let judgement = review(&game("bagh-chal", position, mv))[0];
        assert_eq!(judgement.mistake.is_some(), is_mistake, "{mv} in {position}");
    }
}

#[test]
fn a_touched_piece_limits_hints() {
    let game = game("bagh-chal,captures=1", "TGXXT/XXXXX/XXXXX/XXXXX/TXXXT t @19 c0", "");
    let hint = survey(&game).hint("e5".parse().ok()).unwrap();
    assert_eq!((hint.idea.mv.from(), hint.others), ("e5".parse().ok(), None));
    assert!(matches!(hint.clue, Clue::Row(_)));
}

#[test]
fn a_winner_may_dawdle_but_not_repeat_a_third_time() {
    // The tiger on a1 can take the fifth goat whenever it likes.
    let start = "TGXGG/GGGGG/XGGGG/GGGXT/GXXTT t @0 c4";
    let round = "d5c5 a5b5 c5d5 b5a5 ";
    let once = review(&game("bagh-chal", start, round));
    assert!(once.iter().all(|it| it.mistake.is_none() && it.verdict.value() == Value::Tigers));
    let twice = review(&game("bagh-chal", start, &round.repeat(2)));
    let mistakes: Vec<_> = (0..8).filter(|&ply| twice[ply].mistake.is_some()).collect();
    assert_eq!((mistakes, twice[7].played.reason), (vec![6], Some(Reason::Draws)));
}

#[test]
fn an_opening_is_not_called_proved_and_an_empty_game_has_no_judgement() {
    let start = Game::new("bagh-chal,jumps=free,captures=7".parse().unwrap());
    assert_eq!(review(&start), []);
    assert_eq!(review(&after(&start, "c1".parse().unwrap()))[0].verdict.proved(), None);
}
