//! What full strength plays from the start of a game whose solution is too large to ship.
//!
//! It follows the [`Policy`], but for the exceptions in the game's file: a [`Retrieval`] for each [`Bucket`],
//! which gives canonical positions the places of their moves in [`Policy::alternatives`]. It is right
//! only for positions that the strategy itself can reach, so nothing is said in a game that has left it.
//!
//! It hands over to the endgame tables. Only Bagh-Chal has one.

use super::EXACT_IN_HAND;
use super::archive::Damage;
use super::error::fail;
use super::files::{Contents, Table};
use super::goat_wins::FEWEST_CAPTURED;
use super::index::{BoardId, Index};
use super::policy::{Evaluate, Policy};
use super::retrieval::Retrieval;
use crate::rules::{Game, GameKind, Move, Position, Rules, Side};

/// The classes are dealt into this many groups, so that a block is quick to read.
pub const GROUPS: usize = 104;
/// For this many plies a strategy offers a choice of moves, so that games open differently.
pub const VARIED_PLIES: usize = 8;
/// With fewer prey in hand, the endgame tables take over.
pub const FEWEST_IN_HAND: u8 = EXACT_IN_HAND + 1;

/// The positions that share a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bucket {
    /// The side to move.
    pub side: Side,
    /// Prey in hand.
    pub in_hand: u8,
    /// The remainder of the class by [`GROUPS`].
    pub group: usize,
}

/// Which positions the strategy of a game covers, and where its file holds them.
#[derive(Clone, Copy, Debug)]
pub struct Strategy {
    /// The game, with every option at its default.
    pub rules: Rules,
    /// The numbering of its boards.
    pub index: &'static Index,
}

impl Strategy {
    /// The strategy of this game.
    pub fn new(kind: GameKind) -> Self {
        Self { rules: Rules::new(kind), index: Index::of_game(kind) }
    }

    /// Whether the table of the goats' wins guides the tigers from `position` on.
    #[inline]
    pub fn leaves_to_goat_wins(&self, position: &Position) -> bool {
        position.captured() >= FEWEST_CAPTURED
    }

    /// The file holds the prey's buckets and then the tigers', each from the fullest hand down.
    pub fn block_number(&self, bucket: Bucket) -> usize {
        let hands = usize::from(self.rules.prey() + 1 - FEWEST_IN_HAND);
        let hand = usize::from(self.rules.prey() - bucket.in_hand);
        (usize::from(bucket.side == Side::Tigers) * hands + hand) * GROUPS + bucket.group
    }

    /// The key of a canonical board within its bucket.
    #[inline]
    pub fn key(&self, id: BoardId) -> u64 {
        ((id.class / GROUPS) as u64) << self.index.free_points() | u64::from(id.prey)
    }

    /// The exceptions of `bucket` in `file`.
    pub fn exceptions(&self, file: &[u8], bucket: Bucket) -> Result<Exceptions, Damage> {
        Retrieval::read(file, self.block_number(bucket)).map(Exceptions)
    }

    fn covers(&self, position: &Position) -> bool {
        position.in_hand() >= FEWEST_IN_HAND
            && !(position.turn() == Side::Tigers && self.leaves_to_goat_wins(position))
    }

    /// A move is allowed along with its mirror images.
    fn moves_in(&self, table: &Table, policy: &mut Policy, position: &Position) -> Vec<Move> {
        let canonical =
            |position: &Position| self.index.canonical_id(position.tigers(), position.prey());
        let (id, symmetry) = canonical(position);
        let (side, in_hand) = (position.turn(), position.in_hand());
        let exceptions = self
            .exceptions(table.bytes(), Bucket { side, in_hand, group: id.class % GROUPS })
            .unwrap_or_else(|damage| fail(table.name(), damage));
        let mut allowed = Vec::new();
        exceptions.for_each_next(policy, &symmetry.position(position), self.key(id), |next| {
            allowed.push(canonical(&next).0)
        });
        let mut moves = position.moves(&self.rules);
        moves.retain(|&mv| allowed.contains(&canonical(&position.after(&self.rules, mv)).0));
        moves
    }
}

/// One bucket's exceptions.
pub struct Exceptions(Retrieval);

impl Exceptions {
    /// Calls `visit` with each position that the strategy may move to from the canonical `position`,
    /// which has this `key`.
    #[inline]
    pub fn for_each_next(
        &self,
        policy: &mut Policy,
        position: &Position,
        key: u64,
        visit: impl FnMut(Position),
    ) {
        policy.consider(position);
        let mut listed = self.0.get(key).map(usize::from).peekable();
        if listed.peek().is_none() {
            return policy.choice().into_iter().for_each(visit);
        }
        let alternatives = policy.alternatives();
        listed.filter_map(|at| alternatives.get(at)).map(|next| next.position).for_each(visit);
    }
}

/// The moves that the game's strategy allows, if the side to move has kept to it since the start.
pub fn moves(game: &Game, evaluate: Evaluate) -> Option<Vec<Move>> {
    let (rules, positions, now) = (game.rules(), game.positions(), game.position());
    let table = Contents::Strategy.table(rules).filter(|_| positions[0] == rules.start())?;
    let strategy = Some(Strategy::new(rules.kind())).filter(|strategy| strategy.covers(now))?;
    let mut policy = Policy::new(rules.kind(), evaluate);
    for (position, played) in positions.iter().zip(game.moves()) {
        if position.turn() == now.turn() {
            strategy.moves_in(table, &mut policy, position).contains(played).then_some(())?;
        }
    }
    Some(strategy.moves_in(table, &mut policy, now))
}
