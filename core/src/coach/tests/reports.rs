use super::*;

fn report(game: &Game) -> Vec<ReportedMove> {
    let (mut review, mut engine) = (Review::new(game), Engine::new());
    std::iter::from_fn(|| review.report_next(&mut engine, &Cancel::new())).collect()
}

#[test]
fn a_report_agrees_with_the_review_and_its_moments_are_faults_that_include_the_decider() {
    let mut rng = fastrand::Rng::with_seed(1);
    for rules in ["bagh-chal", "aadu-puli-attam", "len-choa-triangle,captures=1"].repeat(2) {
        let last = random_game(rules, &mut rng).pop().unwrap();
        let game = after(&last, last.legal_moves()[0]);
        let (moves, judgements) = (report(&game), review(&game));
        assert!(moves.iter().map(|it| it.judgement).eq(judgements.iter().copied()));
        for (it, position) in moves.iter().zip(&game.positions()[1..]) {
            assert!(it.captured == position.captured() && it.forced >= it.captured, "{it:?}");
            assert!(it.danger + it.slipperiness <= 1.0, "{it:?}");
            assert!(it.judgement.mistake.is_none() || it.danger > 0.0, "{it:?}");
        }
        let result = game.outcome().and_then(|it| it.winner).map(Value::win_for);
        let (moments, faults) =
            (key_moments(&moves, result, None), judgements.iter().filter_map(Judgement::better));
        assert_eq!(moments.len(), faults.count().min(3));
        assert!(moments.iter().all(|&at| judgements[at].better().is_some()));
        assert!(deciding_move(&judgements, result).is_none_or(|at| moments.contains(&at)));
    }
}

#[test]
fn accuracy_counts_a_narrow_escape_for_more_than_an_easy_move() {
    let played =
        |moves| report(&game("len-choa-triangle,captures=1", "T/XXX/XXX/XXX g @6 c0", moves))[0];
    let (mistake, fine) = (played("a2"), played("b3"));
    assert_eq!((mistake.danger, mistake.judgement.mistake.is_some()), (3.0 / 9.0, true));
    let accuracy = |danger, count| {
        let passed =
            vec![
                ReportedMove { danger, slipperiness: 0.0, better: 0.0, worse: 0.0, ..fine };
                count
            ];
        Performance::of(Side::Prey, &[passed, vec![mistake]].concat()).accuracy
    };
    assert_eq!([accuracy(0.0, 50), accuracy(0.25, 4), accuracy(0.75, 4)], [0, 50, 75]);
    let alone = |better| {
        let slow = ReportedMove { danger: 0.0, slipperiness: 0.0, better, worse: 0.25, ..fine };
        Performance::of(Side::Prey, &[slow]).accuracy
    };
    assert_eq!([alone(0.0), alone(0.75)], [100, 25]);
}

#[test]
fn the_book_counts_the_captures_that_can_be_forced_and_says_who_left_it() {
    let start = "TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0";
    let [best, worse] = ["c1", "b1"].map(|mv| report(&game("bagh-chal", start, mv)));
    assert_eq!([best[0].forced, worse[0].forced], [3, 4]);
    let book = |side, moves| Performance::of(side, moves).book;
    assert_eq!(
        [book(Side::Prey, &best), book(Side::Prey, &worse), book(Side::Tigers, &best)],
        [BookExit::Kept, BookExit::Left(0), BookExit::NoBook]
    );
}
