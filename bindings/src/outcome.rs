use baghchal_app::Commentator;
use baghchal_core::notation::Record;
use baghchal_core::rules::{Ending, Side};

/// How a game ended.
#[derive(Debug, PartialEq, Eq, uniffi::Record)]
pub struct GameOutcome {
    /// None for a draw.
    pub winner: Option<Side>,
    /// The cause.
    pub ending: GameEnding,
    /// The cause as a sentence. None for a declared result.
    pub reason: Option<String>,
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, uniffi::Enum)]
pub enum GameEnding {
    /// The tigers reached the capture target.
    Captures,
    /// The tigers have no move.
    TigersTrapped,
    /// The prey have no move.
    PreyBlocked,
    /// Every move of the loser would bring back an earlier position, which the rules ban.
    OnlyRepeats,
    /// A position stands for the third time.
    Repetition,
    /// The record states a result, as after a resignation. By the rules the game could go on.
    Declared,
}

impl GameOutcome {
    pub(crate) fn of(record: &Record, language: &str) -> Option<Self> {
        let winner = record.result?.winner();
        let ending = match record.game.outcome().map(|outcome| outcome.ending) {
            Some(Ending::Captures) => GameEnding::Captures,
            Some(Ending::TigersTrapped) => GameEnding::TigersTrapped,
            Some(Ending::PreyBlocked) => GameEnding::PreyBlocked,
            Some(Ending::OnlyRepeats) => GameEnding::OnlyRepeats,
            Some(Ending::Repetition) => GameEnding::Repetition,
            _ => GameEnding::Declared,
        };
        Some(Self {
            winner,
            ending,
            reason: Commentator::new(language).explain_ending(&record.game),
        })
    }
}
