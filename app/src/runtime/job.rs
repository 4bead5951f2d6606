//! All the thinking that is done off the UI thread. It is plain data, since a browser does it in a worker
//! that shares no memory with the app.

use baghchal_core::coach::{
    DrawnMove, Idea, Judgement, PlayerGoal, ReportedMove, Review, Survey, judge_try, play_out,
    worst_moves,
};
use baghchal_core::engine::{Balance, Cancel, DrawAnswer, Engine, Level, Limits};
use baghchal_core::rules::{Game, Move, Side};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(crate) enum Job {
    ChooseMove {
        game: Game,
        level: Level,
        seed: u64,
    },
    AnswerDraw {
        game: Game,
        computer: Side,
    },
    Survey {
        game: Game,
        goal: Option<PlayerGoal>,
    },
    /// A survey for Study, with its drawn moves compared.
    Compare(Game),
    JudgeNext(Review),
    JudgeTry {
        before: Game,
        mv: Move,
        better: Move,
        goal: Option<PlayerGoal>,
    },
    PlayOut {
        game: Game,
        opening: Vec<Move>,
    },
    FindWorstMoves {
        game: Game,
        side: Side,
    },
    Weigh(Balance),
    #[cfg(test)]
    #[serde(skip)]
    Fail(fn()),
}

/// What each [`Job`] gives, in the same order.
#[derive(Serialize, Deserialize)]
pub(crate) enum JobResult {
    Move(Option<Move>),
    DrawAnswer(DrawAnswer),
    Survey(Survey),
    Compared(Survey, Vec<DrawnMove>),
    Reviewed(Option<ReportedMove>, Review),
    Judgement(Option<Judgement>),
    Line(Vec<Idea>),
    WorstMoves(Vec<(Game, Move, Move)>),
    Weighed(Balance),
}

impl Job {
    pub(super) fn run(self, engine: &mut Engine, cancel: &Cancel) -> JobResult {
        match self {
            Self::ChooseMove { game, level, seed } => {
                JobResult::Move(engine.choose(&game, level, seed, &Limits::default(), cancel))
            }
            Self::AnswerDraw { game, computer } => {
                JobResult::DrawAnswer(engine.answer_draw(&game, computer, cancel))
            }
            Self::Survey { game, goal } => {
                JobResult::Survey(Survey::new(game, engine, cancel).for_goal(goal))
            }
            Self::Compare(game) => {
                let survey = Survey::new(game, engine, cancel);
                let draws = survey.compare_draws(engine, cancel);
                JobResult::Compared(survey, draws)
            }
            Self::JudgeNext(mut review) => {
                JobResult::Reviewed(review.report_next(engine, cancel), review)
            }
            Self::JudgeTry { before, mv, better, goal } => {
                JobResult::Judgement(judge_try(&before, mv, better, goal, engine, cancel))
            }
            Self::PlayOut { game, opening } => {
                JobResult::Line(play_out(game, &opening, engine, cancel))
            }
            Self::FindWorstMoves { game, side } => {
                JobResult::WorstMoves(worst_moves(&game, side, engine, cancel))
            }
            Self::Weigh(mut balance) => {
                balance.advance(engine, cancel);
                JobResult::Weighed(balance)
            }
            #[cfg(test)]
            Self::Fail(fail) => {
                fail();
                unreachable!("the test's job did not fail")
            }
        }
    }
}
