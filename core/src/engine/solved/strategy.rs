//! What full strength plays from the start of traditional Bagh-Chal, until a search that ends in a table
//! takes over.
//!
//! It follows its [`Habit`], but for the exceptions in the file: a list for each [`Chapter`], of upright
//! positions with the places of their moves in [`Habit::nexts`]. Only positions that the strategy itself
//! can reach have theirs, so it says nothing in a game that has left it.

use super::archive::Damage;
use super::cages::FEWEST_CAPTURED;
use super::files;
use super::habit::Habit;
use super::index::Spot;
use super::list::List;
use super::{EXACT_IN_HAND, FREE_POINTS, INDEX, TRADITIONAL};
use crate::rules::{Game, Move, Position, Side};

/// The classes are dealt into this many groups, so that a list is quick to read.
pub const GROUPS: usize = 104;

/// The positions that share a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chapter {
    /// The side to move.
    pub side: Side,
    /// Goats in hand; more than [`EXACT_IN_HAND`].
    pub in_hand: u8,
    /// The remainder of the class by [`GROUPS`].
    pub group: usize,
}

impl Chapter {
    /// The file holds the goats' chapters and then the tigers', each from the fullest hand down.
    pub fn number(self) -> usize {
        let hands = usize::from(TRADITIONAL.prey() - EXACT_IN_HAND);
        let hand = usize::from(TRADITIONAL.prey() - self.in_hand);
        (usize::from(self.side == Side::Tigers) * hands + hand) * GROUPS + self.group
    }

    /// The key of an upright board within its chapter.
    #[inline]
    pub fn key(spot: Spot) -> u64 {
        ((spot.class / GROUPS) << FREE_POINTS) as u64 | u64::from(spot.prey)
    }
}

/// One chapter's exceptions.
pub struct Exceptions(List);

impl Exceptions {
    /// Those of `chapter` in `file`.
    pub fn read(file: &[u8], chapter: Chapter) -> Result<Self, Damage> {
        List::read(file, chapter.number()).map(Self)
    }

    /// Calls `visit` with each position that the strategy may move to from the upright `position`, whose
    /// board is `spot`.
    #[inline]
    pub fn for_each_next(
        &self,
        habit: &mut Habit,
        (position, spot): (&Position, Spot),
        visit: impl FnMut(Position),
    ) {
        habit.consider(position);
        let mut listed = self.0.get(Chapter::key(spot)).map(usize::from).peekable();
        let favourite = listed.peek().is_none().then(|| habit.favourite());
        let nexts = listed.chain(favourite).filter_map(|at| habit.nexts().get(at));
        nexts.map(|next| next.position).for_each(visit);
    }
}

/// The moves that the strategy allows, if the side to move has kept to it since the start.
pub fn moves(game: &Game) -> Option<Vec<Move>> {
    let (positions, now) = (game.positions(), game.position());
    let from_the_start = *game.rules() == TRADITIONAL && positions[0] == TRADITIONAL.start();
    let knows_cages = now.turn() == Side::Tigers && now.captured() >= FEWEST_CAPTURED;
    (from_the_start && now.in_hand() > EXACT_IN_HAND && !knows_cages).then_some(())?;
    let mut habit = Habit::default();
    for (position, played) in positions.iter().zip(game.moves()) {
        if position.turn() == now.turn() {
            moves_in(&mut habit, position)?.contains(played).then_some(())?;
        }
    }
    moves_in(&mut habit, now)
}

/// A move is allowed along with its mirror images.
fn moves_in(habit: &mut Habit, position: &Position) -> Option<Vec<Move>> {
    let least = |position: &Position| INDEX.least_spot(position.tigers(), position.prey());
    let (spot, symmetry) = least(position);
    let (side, in_hand) = (position.turn(), position.in_hand());
    let exceptions = Exceptions::read(
        files::STRATEGY.bytes(),
        Chapter { side, in_hand, group: spot.class % GROUPS },
    )
    .inspect_err(|damage| log::error!("the strategy is damaged: {damage}"))
    .ok()?;
    let mut allowed = Vec::new();
    exceptions.for_each_next(habit, (&symmetry.position(position), spot), |to| {
        allowed.push(least(&to).0)
    });
    let mut moves = position.moves(&TRADITIONAL);
    moves.retain(|&mv| allowed.contains(&least(&position.after(&TRADITIONAL, mv)).0));
    Some(moves)
}
