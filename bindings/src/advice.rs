use baghchal_app::Commentator;
use baghchal_core::coach::Survey;
use baghchal_core::engine::{Cancel, Engine, Limits};
use baghchal_core::rules::{Game, Move, Side};

/// Stops every search that it is given to, from any thread. It stays cancelled.
#[derive(Default, uniffi::Object)]
pub struct Canceller {
    pub(crate) flag: Cancel,
}

#[uniffi::export]
impl Canceller {
    /// One that is not cancelled yet.
    #[uniffi::constructor]
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes those searches return with what they have found so far.
    pub fn cancel(&self) {
        self.flag.cancel();
    }
}

/// What the coach would play.
#[derive(Debug, PartialEq, Eq, uniffi::Record)]
pub struct GameHint {
    /// Such as `a1c1`.
    pub best_move: String,
    /// The move and its plan, in a sentence or two.
    pub explanation: String,
}

impl GameHint {
    pub(crate) fn find(game: Game, language: &str, cancel: &Cancel) -> Option<Self> {
        let survey = Survey::new(game, &mut Engine::new(), cancel);
        Some(Self {
            best_move: survey.hint(None)?.idea.mv.to_string(),
            explanation: Commentator::new(language).explain_hint(&survey)?,
        })
    }
}

/// How a game ends if neither side errs.
#[derive(Debug, PartialEq, Eq, uniffi::Record)]
pub struct GameValue {
    /// None for a draw.
    pub winner: Option<Side>,
    /// Whether that is certain. Otherwise it is the likeliest outcome.
    pub proved: bool,
    /// The winner can end the game within this many plies, where that is known.
    pub plies: Option<i32>,
    /// Best play, as far as it was seen.
    pub line: Vec<String>,
}

impl GameValue {
    pub(crate) fn find(game: &Game, cancel: &Cancel) -> Self {
        let assessment = Engine::new().assess(game, &Limits::default(), cancel);
        let verdict = assessment.verdict;
        Self {
            winner: verdict.value().winner(),
            proved: verdict.proved().is_some(),
            plies: verdict.plies().map(u32::cast_signed),
            line: assessment.line.iter().map(Move::to_string).collect(),
        }
    }
}
