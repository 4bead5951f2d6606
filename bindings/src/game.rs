use std::sync::{Mutex, PoisonError};

use baghchal_core::engine::{self, Cancel, Engine, Level, Limits};
use baghchal_core::rules::{self, Move, Points, Position, Rules, Side};

use crate::error::{BaghchalError, guarded};

/// A game with no screen, for people who build their own. Rules, positions and moves are text.
#[derive(uniffi::Object)]
pub struct Game {
    game: Mutex<rules::Game>,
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
        call: impl FnOnce(&mut rules::Game) -> Result<T, BaghchalError>,
    ) -> Result<T, BaghchalError> {
        guarded(|| call(&mut self.game.lock().unwrap_or_else(PoisonError::into_inner)))
    }
}

#[uniffi::export]
impl Game {
    /// A game under `rules`, such as `len-choa,gates=4`, from `position` or else from the start.
    #[uniffi::constructor(default(position = None))]
    pub fn new(rules: String, position: Option<String>) -> Result<Self, BaghchalError> {
        guarded(|| {
            let rules: Rules = rules.parse().map_err(BaghchalError::bad_input)?;
            let start = position.map_or(Ok(rules.start()), |text| Position::parse(&rules, &text));
            let start = start.map_err(BaghchalError::bad_input)?;
            Ok(Self { game: Mutex::new(rules::Game::from_position(rules, start)) })
        })
    }

    /// How the game stands now.
    pub fn state(&self) -> Result<GameState, BaghchalError> {
        let names = |points: Points| points.map(|point| point.to_string()).collect();
        self.with(|game| {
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
        self.with(|game| Ok(game.legal_moves().iter().map(Move::to_string).collect()))
    }

    /// Plays a move such as `c3` or `a1b2`, or leaves the game as it is and says why not.
    pub fn play(&self, text: String) -> Result<(), BaghchalError> {
        self.with(|game| {
            let mv = text.parse().map_err(BaghchalError::bad_input)?;
            game.play(mv)
                .map_err(|why| BaghchalError::IllegalMove { reason: format!("{mv}: {why}") })
        })
    }

    /// Takes back the last move, if there is one, and returns it.
    pub fn undo(&self) -> Result<Option<String>, BaghchalError> {
        self.with(|game| Ok(game.undo().map(|mv| mv.to_string())))
    }

    /// The move that a level from 1 to 8 would play, or none if the game is over. It may think for up
    /// to two seconds, so call it off the UI thread; the game can be read and changed meanwhile.
    pub fn computer_move(&self, level: i32, seed: i64) -> Result<Option<String>, BaghchalError> {
        let unknown =
            || BaghchalError::bad_input(format!("level {level} is not from 1 to {}", Level::MAX));
        let level = u8::try_from(level).ok().and_then(Level::new).ok_or_else(unknown)?;
        let game = self.with(|game| Ok(game.clone()))?;
        guarded(|| {
            let (seed, limits) = (seed.cast_unsigned(), Limits::default());
            let choice = Engine::new().choose(&game, level, seed, &limits, &Cancel::new());
            Ok(choice.map(|mv| mv.to_string()))
        })
    }
}

/// On Android: says that the table `name` lies at `offset` in the file at `path`, usually the APK. Call it
/// for each file of `core/data/solved/tables` before the computer first thinks, or it plays by search alone.
#[uniffi::export]
pub fn locate_table(
    name: String,
    path: String,
    offset: i64,
    length: i64,
) -> Result<(), BaghchalError> {
    let [offset, length] =
        [offset, length].map(|number| u64::try_from(number).map_err(BaghchalError::bad_input));
    engine::locate_table(&name, path.into(), offset?, length?);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_computer_plays_a_whole_game_against_itself() {
        let game = Game::new("len-choa-triangle".into(), None).unwrap();
        while let Some(mv) = game.computer_move(2, 5).unwrap() {
            assert!(game.legal_moves().unwrap().contains(&mv));
            game.play(mv).unwrap();
        }
        assert!(game.state().unwrap().over);
        assert!(game.undo().unwrap().is_some());
        assert!(!game.state().unwrap().over);
    }

    #[test]
    fn bad_input_names_its_cause_and_changes_nothing() {
        let game = Game::new("bagh-chal".into(), None).unwrap();
        let before = game.state().unwrap();
        assert_eq!(game.play("a1".into()).unwrap_err().to_string(), "a1: the point a1 is taken");
        assert!(matches!(game.play("z9".into()), Err(BaghchalError::BadInput { .. })));
        assert_eq!(game.computer_move(9, 0).unwrap_err().to_string(), "level 9 is not from 1 to 8");
        assert_eq!(game.state().unwrap(), before);
        assert!(Game::new("chess".into(), None).is_err());
    }
}
