//! The plans that hints give.

use super::*;
use crate::coach::plan::{self, Plan};
use crate::coach::plan_kind::PlanKind;
use crate::engine::{Assessment, Chances, Level, Limits};

/// Checks a plan by playing moves out, with none of the code that found it.
fn is_true(Plan { kind, mut pieces, count, reply }: Plan, before: &Game, mv: Move) -> bool {
    let (next, board) = (&after(before, mv), before.rules().board());
    let (position, side) = (next.position(), before.position().turn());
    let moves_of = |game: &Game, tiger: Point| {
        tries(game, Side::Tigers).iter().filter(|(mv, _)| mv.from() == Some(tiger)).count()
    };
    let can_force = |game: &Game| {
        let loses = |(_, then): (Move, Game)| !edible(&then).is_empty();
        tries(game, Side::Prey).into_iter().all(loses)
    };
    let has_fork = |game: &Game| tries(game, Side::Tigers).iter().any(|(_, then)| can_force(then));
    let beside = |side: Side| board.neighbours(mv.to()) & position.pieces(side);
    let jumps_over = || {
        let ends = board.points().flat_map(|a| board.points().map(move |b| (a, b)));
        ends.filter(|&(a, b)| board.between(a, b) == Some(mv.to())).count()
    };
    let left = usize::from(before.rules().captures() - position.captured());
    let taken = before.position().prey() - position.prey();
    match kind {
        PlanKind::Win | PlanKind::Draw => {
            next.outcome().unwrap().winner == (kind == PlanKind::Win).then_some(side)
        }
        PlanKind::Lure => {
            let (reply, then) = (reply.unwrap(), after(next, reply.unwrap()));
            pieces == edible(next)
                && (then.outcome().is_some()
                    || tries(&then, Side::Prey).iter().any(|(_, shut)| !can_move(shut, reply.to())))
        }
        PlanKind::Sacrifice | PlanKind::LetGo | PlanKind::KeepOffer => {
            !edible(next).is_empty() || has_fork(next)
        }
        PlanKind::FirstCapture => pieces == taken && before.position().captured() == 0,
        PlanKind::Capture => pieces == taken && count == left,
        PlanKind::LastButOne => pieces == taken && left == 1,
        PlanKind::Block | PlanKind::Flee => pieces == edible(before) && edible(next).is_empty(),
        PlanKind::ShutIn => {
            pieces.all(|it| can_move(before, it) && !can_move(next, it))
                && count == position.tigers().filter(|&it| can_move(next, it)).count()
        }
        PlanKind::Decline => pieces == edible(before) && taken.is_empty(),
        PlanKind::Fork => pieces == edible(next) && pieces.len() >= 2 && can_force(next),
        PlanKind::ForceCapture => can_force(next),
        PlanKind::Free => pieces.all(|it| !can_move(before, it) && can_move(next, it)),
        PlanKind::StopFork => has_fork(before) && !has_fork(next),
        PlanKind::Hunt => {
            let loses = |(_, then): (Move, Game)| !edible(&then).is_empty() || has_fork(&then);
            tries(next, Side::Prey).into_iter().all(loses)
        }
        PlanKind::Threaten => pieces == edible(next) - edible(before),
        PlanKind::LeaveOneExit => {
            pieces.all(|it| moves_of(next, it) == 1 && moves_of(before, it) > 1)
        }
        PlanKind::FenceOff => {
            let steps = tries(next, Side::Tigers)
                .into_iter()
                .filter(|(step, _)| step.captures(board).is_empty());
            let reached: Points = steps.map(|(step, _)| step.to()).collect();
            (1..=(position.empty(next.rules()) - reached).len()).contains(&count)
        }
        PlanKind::Cramp | PlanKind::GainRoom => {
            let was = tries(before, Side::Tigers).len();
            count == tries(next, Side::Tigers).len()
                && count != was
                && (count < was) == (kind == PlanKind::Cramp)
        }
        PlanKind::Cover => pieces.all(|it| (beside(Side::Prey) - edible(next)).contains(it)),
        PlanKind::Corner => jumps_over() == 0,
        PlanKind::Edge => jumps_over() == 2,
        PlanKind::Crossing => board.neighbours(mv.to()).len() == 8,
        PlanKind::Join => pieces == beside(side),
        PlanKind::CloseIn => pieces == beside(!side),
        PlanKind::Spread | PlanKind::KeepAway => beside(Side::Tigers).is_empty(),
        PlanKind::KeepShut => pieces.all(|it| !can_move(before, it) && !can_move(next, it)),
        PlanKind::Safe => edible(next).is_empty(),
        PlanKind::KeepMoving => count == moves_of(next, mv.to()),
        PlanKind::Escape => super::is_true(Reason::Escapes(mv.from().unwrap()), before, mv),
        PlanKind::Best => true,
        PlanKind::CountDown | PlanKind::Resist | PlanKind::MakeWay => {
            unreachable!("they come from a search")
        }
    }
}

#[test]
fn every_plan_that_is_read_from_the_board_is_true() {
    let (mut rng, mut kinds) = (fastrand::Rng::with_seed(3), HashSet::new());
    let chances = Chances { tigers: 0.0, draw: 1.0, prey: 0.0 };
    let even = Assessment::estimated(chances, Vec::new());
    for rules in ["bagh-chal", "len-choa", "len-choa-triangle"].repeat(4) {
        for game in random_game(rules, &mut rng) {
            for mv in game.legal_moves() {
                for plan in plan::all(&game, mv, &even) {
                    let position = game.position().to_text(game.rules());
                    assert!(is_true(plan, &game, mv), "{plan:?} of {mv} in {position}");
                    kinds.insert(plan.kind);
                }
            }
        }
    }
    // Three come from a search, and random games seldom end in a draw or offer a lure.
    assert!(kinds.len() + 5 >= PlanKind::ALL.len(), "{kinds:?}");
}

#[test]
fn hints_vary_own_up_to_every_piece_that_they_give_and_pass_the_guard() {
    let (mut engine, cancel) = (Engine::new(), Cancel::new());
    let cases = [("bagh-chal", Side::Prey), ("bagh-chal", Side::Tigers), ("len-choa", Side::Prey)];
    for (rules, side) in cases {
        let (mut game, mut told) = (Game::new(rules.parse().unwrap()), Vec::new());
        while game.outcome().is_none() && told.len() < 40 {
            let mv = if game.position().turn() == side {
                let survey = Survey::within(5_000, game.clone(), &mut engine, &cancel);
                let mv = survey.hint(None).unwrap().idea.mv;
                assert_eq!(survey.judge(mv, None).unwrap().better(), None);
                let kind = survey.plan(mv, &told).unwrap().kind;
                let offers = !(edible(&after(&game, mv)) - edible(&game)).is_empty();
                assert!(side == Side::Tigers || !offers || kind <= PlanKind::LetGo, "{kind:?}");
                told.push(kind);
                mv
            } else {
                engine
                    .choose(&game, Level::new(4).unwrap(), 1, &Limits::default(), &cancel)
                    .unwrap()
            };
            game.play(mv).unwrap();
        }
        let times = |kind: &PlanKind| told.iter().filter(|other| *other == kind).count();
        assert!(told.iter().all(|kind| 4 * times(kind) <= told.len()), "{rules}: {told:?}");
    }
}
