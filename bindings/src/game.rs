use std::mem;
use std::sync::{Arc, Mutex, PoisonError};

use baghchal_core::engine::{Cancel, Engine, Level, Limits};
use baghchal_core::notation::Record;
use baghchal_core::rules::{self, Move, Points, Position, Rules, Side};

use crate::advice::{Canceller, GameHint, GameValue};
use crate::board::GameBoard;
use crate::error::{BaghchalError, catch_faults};
use crate::outcome::GameOutcome;

/// A game with no screen, for people who build their own. Rules, positions and moves are text.
#[derive(uniffi::Object)]
pub struct Game {
    record: Mutex<Record>,
}

/// How a game stands.
#[derive(Debug, PartialEq, Eq, uniffi::Record)]
pub struct GameState {
    /// Such as `TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0`.
    pub position: String,
    /// The side to move.
    pub turn: Side,
    /// The points on which tigers stand, such as `a1`.
    pub tigers: Vec<String>,
    /// The points on which prey stand.
    pub prey: Vec<String>,
    /// Prey not yet placed.
    pub in_hand: i32,
    /// Prey captured.
    pub captured: i32,
    /// The moves played.
    pub moves: Vec<String>,
    /// Whether the game has ended.
    pub over: bool,
    /// None in a draw, and while the game goes on.
    pub winner: Option<Side>,
}

impl Game {
    fn with<T>(
        &self,
        call: impl FnOnce(&mut Record) -> Result<T, BaghchalError>,
    ) -> Result<T, BaghchalError> {
        catch_faults(|| call(&mut self.record.lock().unwrap_or_else(PoisonError::into_inner)))
    }

    /// Works on a copy, so that the game is free while the computer thinks.
    fn think<T>(
        &self,
        canceller: Option<Arc<Canceller>>,
        call: impl FnOnce(rules::Game, &Cancel) -> T,
    ) -> Result<T, BaghchalError> {
        let game = self.with(|record| Ok(record.game.clone()))?;
        catch_faults(|| Ok(call(game, &canceller.unwrap_or_default().flag)))
    }
}

/// A record's result and variations belong to the moves that it was read with. Its names stay.
fn moves_changed(record: &mut Record) {
    let old = mem::replace(record, Record::new(record.game.clone()));
    (record.prey, record.tigers) = (old.prey, old.tigers);
}

#[uniffi::export]
impl Game {
    /// A game under `rules`, such as `len-choa,gates=4`, from `position` or else from the start.
    #[uniffi::constructor(default(position = None))]
    pub fn new(rules: String, position: Option<String>) -> Result<Self, BaghchalError> {
        catch_faults(|| {
            let rules: Rules = rules.parse().map_err(BaghchalError::bad_input)?;
            let start = position.map_or(Ok(rules.start()), |text| Position::parse(&rules, &text));
            let start = start.map_err(BaghchalError::bad_input)?;
            Ok(Self { record: Mutex::new(Record::new(rules::Game::from_position(rules, start))) })
        })
    }

    /// The game in a record or a link, after its last move.
    #[uniffi::constructor]
    pub fn from_record(text: String) -> Result<Self, BaghchalError> {
        catch_faults(|| {
            Ok(Self { record: Mutex::new(text.parse().map_err(BaghchalError::bad_input)?) })
        })
    }

    /// How the game stands now.
    pub fn state(&self) -> Result<GameState, BaghchalError> {
        let names = |points: Points| points.map(|point| point.to_string()).collect();
        self.with(|Record { game, .. }| {
            let (position, outcome) = (game.position(), game.outcome());
            Ok(GameState {
                position: position.to_text(game.rules()),
                turn: position.turn(),
                tigers: names(position.tigers()),
                prey: names(position.prey()),
                in_hand: position.in_hand().into(),
                captured: position.captured().into(),
                moves: game.moves().iter().map(Move::to_string).collect(),
                over: outcome.is_some(),
                winner: outcome.and_then(|outcome| outcome.winner),
            })
        })
    }

    /// The moves that may be played now.
    pub fn legal_moves(&self) -> Result<Vec<String>, BaghchalError> {
        self.with(|record| Ok(record.game.legal_moves().iter().map(Move::to_string).collect()))
    }

    /// Plays a move such as `c3` or `a1b2`, or leaves the game as it is and says why not.
    pub fn play(&self, text: String) -> Result<(), BaghchalError> {
        self.with(|record| {
            let mv = text.parse().map_err(BaghchalError::bad_input)?;
            (record.game.play(mv))
                .map_err(|why| BaghchalError::IllegalMove { reason: format!("{mv}: {why}") })?;
            moves_changed(record);
            Ok(())
        })
    }

    /// Takes back the last move, if there is one, and returns it.
    pub fn undo(&self) -> Result<Option<String>, BaghchalError> {
        self.with(|record| {
            Ok(record.game.undo().inspect(|_| moves_changed(record)).map(|mv| mv.to_string()))
        })
    }

    /// The board's points and lines.
    pub fn board(&self) -> Result<GameBoard, BaghchalError> {
        self.with(|record| Ok(GameBoard::of(record.game.rules())))
    }

    /// The rule set, as `Game` takes it.
    pub fn rules(&self) -> Result<String, BaghchalError> {
        self.with(|record| Ok(record.game.rules().to_string()))
    }

    /// How the game ended, worded in `language`, or none while it goes on.
    #[uniffi::method(default(language = "en"))]
    pub fn outcome(&self, language: String) -> Result<Option<GameOutcome>, BaghchalError> {
        self.with(|record| Ok(GameOutcome::of(record, &language)))
    }

    /// The game as a record, which `from_record` reads.
    pub fn record(&self) -> Result<String, BaghchalError> {
        self.with(|record| Ok(record.to_string()))
    }

    /// The game as a link, which `from_record` reads too.
    pub fn link(&self) -> Result<String, BaghchalError> {
        self.with(|record| Ok(record.to_link()))
    }

    /// The move that a level from 1 to 8 would play, or none if the game is over. It may think for
    /// seconds, so call it off the UI thread; the game can be read and changed meanwhile.
    pub fn computer_move(&self, level: i32, seed: i64) -> Result<Option<String>, BaghchalError> {
        self.search(level, seed, None)
    }

    /// As `computer_move`. Once cancelled, it returns the best move that it has found so far.
    #[uniffi::method(default(canceller = None))]
    pub fn search(
        &self,
        level: i32,
        seed: i64,
        canceller: Option<Arc<Canceller>>,
    ) -> Result<Option<String>, BaghchalError> {
        let unknown =
            || BaghchalError::bad_input(format!("level {level} is not from 1 to {}", Level::MAX));
        let level = u8::try_from(level).ok().and_then(Level::new).ok_or_else(unknown)?;
        self.think(canceller, |game, cancel| {
            let (seed, limits) = (seed.cast_unsigned(), Limits::default());
            Engine::new().choose(&game, level, seed, &limits, cancel).map(|mv| mv.to_string())
        })
    }

    /// A good move with its reason in `language`, or none if the game is over. It thinks, as `search` does.
    #[uniffi::method(default(language = "en", canceller = None))]
    pub fn hint(
        &self,
        language: String,
        canceller: Option<Arc<Canceller>>,
    ) -> Result<Option<GameHint>, BaghchalError> {
        self.think(canceller, |game, cancel| GameHint::find(game, &language, cancel))
    }

    /// Who wins from here with best play. It thinks, as `search` does.
    #[uniffi::method(default(canceller = None))]
    pub fn value(&self, canceller: Option<Arc<Canceller>>) -> Result<GameValue, BaghchalError> {
        self.think(canceller, |game, cancel| GameValue::find(&game, cancel))
    }
}
