//! Slips, praise and lost games.

use super::*;
use crate::notation::Record;

fn reviewed(record: &str) -> Vec<Judgement> {
    review(&record.parse::<Record>().unwrap().game)
}

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

#[test]
fn no_goat_is_given_away_in_silence_even_once_the_game_is_lost() {
    let judgements = reviewed("1. d3 e5d4 2. b5 a5c5 3. c1 d4d2 4. a3 a1b2 5. e2 e1e3 6. d3 e3c3");
    for ply in [2, 8, 10] {
        let judgement = judgements[ply];
        assert!(judgement.better().is_some(), "{judgement:?}");
        let punishment = judgement.reply().and_then(|reply| reply.reason);
        assert!(matches!(punishment, Some(Reason::Captures(_))), "{judgement:?}");
    }
    // No third move saves d3 without giving another goat for it.
    assert_eq!(judgements[4].better(), None);
    let last = judgements[10];
    assert!(last.was_already_lost() && last.resistance == last.better(), "{last:?}");
    assert!(judgements[0].mistake.is_none() && !judgements[0].was_already_lost());
}

#[test]
fn a_goat_beside_a_corner_is_a_slip_that_names_its_punishment_and_no_loss() {
    let survey = survey(&Game::new(Rules::default()));
    let slip = survey.judge(mv("b1"), None).unwrap().slip.unwrap();
    assert_eq!((slip.cost, slip.reply.unwrap().mv), (Cost::Piece, mv("a1c1")));
    assert_eq!(survey.judge(mv("c1"), None).unwrap().better(), None);
}

#[test]
fn a_capture_passed_over_is_a_slip() {
    let slip = reviewed("1. b1 e5e4")[1].slip.unwrap();
    assert_eq!((slip.cost, slip.better.mv), (Cost::Capture, mv("a1c1")));
}

/// Every move of positions of the triangle, whose verdicts are exact, with the verdicts of the others.
fn triangle_judgements() -> Vec<(Game, Judgement, Vec<Judgement>)> {
    let mut rng = fastrand::Rng::with_seed(2);
    let games = (0..40).flat_map(|_| random_game("len-choa-triangle", &mut rng));
    let judge_all = |game: Game| {
        let game = Game::from_position(*game.rules(), *game.position());
        let judge = |mv: Move| review(&after(&game, mv))[0];
        let all: Vec<Judgement> = game.legal_moves().into_iter().map(judge).collect();
        let with_others = |&it: &Judgement| {
            (game.clone(), it, all.iter().copied().filter(|other| *other != it).collect())
        };
        all.iter().map(with_others).collect::<Vec<_>>()
    };
    games.flat_map(judge_all).collect()
}

#[test]
fn every_grade_is_borne_out_by_the_other_moves() {
    let mut met = HashSet::new();
    for (game, it, others) in triangle_judgements() {
        let name = format!("{it:?} in {}", game.position().to_text(game.rules()));
        let holds = |other: &&Judgement| other.mistake.is_none();
        let moves = |verdict: Verdict| verdict.plies().unwrap();
        if let Some(slip) = it.slip {
            let better = others.iter().find(|other| other.played == slip.better).unwrap();
            assert!(it.mistake.is_none() && it.praise.is_none() && holds(&better), "{name}");
            let is_true = match slip.cost {
                Cost::Piece => {
                    let then = after(&after(&game, it.played.mv), slip.reply.unwrap().mv);
                    let loses = |mv: Move| !edible(&after(&then, mv)).is_empty();
                    then.position().captured() > game.position().captured()
                        || then.legal_moves().into_iter().all(loses)
                }
                Cost::Capture => !slip.better.mv.captures(game.rules().board()).is_empty(),
                Cost::QuickWin => moves(it.verdict) >= 2 * moves(better.verdict) + 2,
                Cost::Resistance => moves(better.verdict) >= moves(it.verdict) + 4,
            };
            assert!(is_true, "{name}");
            met.insert(format!("{:?}", slip.cost));
        }
        let is_alone =
            it.mistake.is_none() && !others.is_empty() && !others.iter().any(|o| holds(&o));
        match it.praise {
            Some(Praise::OnlyMove) => assert!(is_alone, "{name}"),
            Some(Praise::Sacrifice(prey)) => {
                assert!(!prey.is_empty() && prey == edible(&after(&game, it.played.mv)), "{name}");
            }
            None => assert!(!is_alone || it.played.reason == Some(Reason::Wins), "{name}"),
        }
        met.extend(it.praise.map(|praise| format!("{praise:?}")[..8].to_owned()));
        if it.was_already_lost() {
            let longest = others.iter().map(|other| moves(other.verdict)).max().unwrap_or(0);
            assert_eq!(it.resistance.is_some(), longest > moves(it.verdict) || it.slip.is_some());
        }
    }
    assert_eq!(met.len(), 6, "{met:?}");
}

#[test]
fn a_tiger_trapped_in_seven_moves_is_told_that_it_was_already_lost() {
    let mut game = Game::new("len-choa-triangle".parse().unwrap());
    while game.outcome().is_none() {
        let moves = survey(&game).moves().to_vec();
        game.play(moves[0].0).unwrap();
    }
    let tigers: Vec<Judgement> = review(&game).into_iter().skip(1).step_by(2).collect();
    assert!(tigers.len() <= 7 && tigers.iter().all(Judgement::was_already_lost), "{tigers:?}");
}

#[test]
fn a_try_must_mend_a_slip_and_not_only_keep_the_outcome() {
    let (start, slip) = (Game::new(Rules::default()), reviewed("1. b1")[0]);
    let better = slip.better().unwrap().mv;
    let retry =
        |text: &str| judge_try(&start, mv(text), better, None, &mut Engine::new(), &Cancel::new());
    assert!(retry("d1").unwrap().slip.is_some());
    assert_eq!(retry("c1").unwrap().better(), None);
    assert_eq!(retry("a1"), None);
}

#[test]
fn the_book_proves_each_first_move_and_tells_the_nine_that_concede_only_three_captures() {
    let survey = survey(&Game::new(Rules::default()));
    assert_eq!(survey.moves().len(), 21);
    for (mv, assessment) in survey.moves() {
        let is_on_the_cross = mv.to().row() == 2 || mv.to().column() == 2;
        assert_eq!(assessment.verdict.proved(), Some(Value::Draw), "{mv}");
        assert_eq!(survey.forced_captures(*mv), Some(if is_on_the_cross { 3 } else { 4 }), "{mv}");
        assert_eq!(survey.is_worse_than_best(*mv), !is_on_the_cross, "{mv}");
    }
    assert_eq!(survey.forced_captures(survey.hint(None).unwrap().idea.mv), Some(3));
}
