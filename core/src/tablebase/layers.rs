//! The layers of Aadu Puli Attam's solution that ship: the positions with the tigers to move and one of
//! [`STORED_HANDS`]. A [search](super::whole_game) joins them up.
//!
//! They are [`Flags`], whose contexts come from the network, so bits are spent only where that is in doubt or wrong. Each
//! class has two blocks, one for who wins and one for how soon. The classes are dealt in turn into the files of
//! [`files::LAYERS`].
//!
//! What a look at the board can tell is left out: a fifth capture, and once all goats are placed any win by a capture.

use std::sync::OnceLock;

use super::archive::BlockCache;
use super::files;
use super::flags::{Flags, Question};
use super::index::{BoardId, Index};
use super::network::Estimator;
use crate::rules::{GameKind, Position, Rules, Side};

/// The rules that they hold for.
pub const RULES: Rules = Rules::new(GameKind::AaduPuliAttam);
/// The numbers of goats in hand. More layers would not fit in the app, and wider gaps take too long to search.
pub const STORED_HANDS: [u8; 3] = [0, 7, 11];

/// Odds are told apart by so many doublings each way.
const DOUBLINGS: f32 = 12.0;
/// No win takes more moves than a byte of [`Dtw`](super::Dtw) can say.
const MAX_MOVES: u8 = 126;

/// A class's two blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// [`Subject::is_won_by`]
    Winner,
    /// The other questions.
    Distance,
}

/// The number of the file that holds a block, and the block's number there.
pub fn place(class: usize, topic: Topic) -> (usize, usize) {
    (class % files::LAYERS.len(), 2 * (class / files::LAYERS.len()) + topic as usize)
}

/// The network that gives the contexts.
pub fn estimator() -> &'static Estimator {
    static ESTIMATOR: OnceLock<Estimator> = OnceLock::new();
    ESTIMATOR.get_or_init(|| Estimator::new(&RULES).expect("the game has a network"))
}

/// Whether the side to move makes the last capture.
#[inline]
pub fn ends_at_once(position: &Position) -> bool {
    position.turn() == Side::Tigers
        && position.captured() + 1 == RULES.captures()
        && !position.threatened(&RULES).is_empty()
}

/// The base-two logarithm of the odds that `side` wins `position`, near enough, from its `log_odds`.
#[inline]
pub(super) fn chance([win, loss]: [f32; 2], position: &Position, side: Side) -> f32 {
    if side == position.turn() { win - loss.max(0.0) } else { loss - win.max(0.0) }
}

/// A position of a layer, and the questions that its blocks answer.
pub struct Subject {
    position: Position,
    id: BoardId,
    log_odds: [f32; 2],
}

impl Subject {
    /// `position` must be of a layer, and not end at once.
    #[inline]
    pub fn new(position: Position) -> Self {
        let id = Index::of_game(RULES.kind()).board_id(position.tigers(), position.prey());
        Self { position, id, log_odds: estimator().log_odds(&position) }
    }

    #[inline]
    fn question(&self, number: u8, context: u8) -> Question {
        let kind = u64::from(number) << 4 | u64::from(self.position.in_hand());
        Question { key: kind << 32 | u64::from(self.id.prey), context }
    }

    /// The odds of `side`, from 0 up to twice [`DOUBLINGS`].
    #[inline]
    fn odds(&self, side: Side) -> u8 {
        let odds = chance(self.log_odds, &self.position, side);
        (odds.clamp(-DOUBLINGS, DOUBLINGS - 1.0) + DOUBLINGS) as u8
    }

    /// Whether `side` wins. Once all goats are placed, it may be asked of the tigers only if no capture wins.
    #[inline]
    pub fn is_won_by(&self, side: Side) -> Question {
        let kind = match (side, self.position.in_hand()) {
            (Side::Prey, hand) => u8::from(hand > 0),
            (Side::Tigers, 0) => 2 + u8::from(self.position.threatened(&RULES).is_empty()),
            (Side::Tigers, _) => 4 + u8::from(self.position.captured() > 2),
        };
        self.question(side as u8, kind * 2 * DOUBLINGS as u8 + self.odds(side))
    }

    /// Where all goats are placed and a capture wins: whether a step wins sooner.
    pub fn is_step_quicker(&self) -> Question {
        self.question(0, 1 + self.position.captured())
    }

    /// Where all goats are placed, the tigers can move and no capture is their quickest win: half of the plies that
    /// `winner` takes, rounded down. It is spelt in Rice's code. Each digit comes from `ask`, which also gets the test of
    /// that number that the digit stands for.
    pub fn moves_left(
        &self,
        winner: Side,
        mut ask: impl FnMut(Question, &dyn Fn(u8) -> bool) -> bool,
    ) -> u8 {
        let (low_bits, kind) = match (winner, self.position.moves(&RULES).len().clamp(1, 4) as u8) {
            (Side::Prey, exits) => (if exits > 2 { 4 } else { 3 }, exits - 1),
            (Side::Tigers, _) => (0, 2 + self.position.captured().max(2)),
        };
        let first_context = 8 + 4 * (3 * kind + (self.odds(winner).clamp(9, 17) - 9) / 3);
        let mut moves = 1;
        for step in 0..MAX_MOVES >> low_bits {
            let more = moves + (1 << low_bits);
            if !ask(self.question(8 + step, first_context + step.min(3)), &|all| all >= more) {
                break;
            }
            moves = more;
        }
        let digit = |bit: u8| {
            u8::from(ask(self.question(1 + bit, 0), &|all| (all - 1) >> bit & 1 == 1)) << bit
        };
        moves + (0..low_bits).map(digit).sum::<u8>()
    }

    /// The shipped block with its answers on `topic`.
    #[inline]
    pub fn shipped(&self, topic: Topic) -> &'static Flags {
        static FILES: [OnceLock<BlockCache<Flags>>; files::LAYERS.len()] =
            [const { OnceLock::new() }; _];
        let (file, number) = place(self.id.class, topic);
        let blocks = FILES[file].get_or_init(|| {
            let (table, classes) = (files::LAYERS[file], Index::of_game(RULES.kind()).classes());
            BlockCache::new(table.name(), table.bytes(), 2 * classes.len().div_ceil(FILES.len()))
        });
        blocks.get(number, |bytes| Flags::read(bytes, number))
    }
}
