use super::{Board, Points};

/// All that sets one game apart. Its words, tuning, tables and lessons are found by its name.
#[derive(Debug)]
pub struct Description {
    /// As a rule set writes it.
    pub name: &'static str,
    /// What else people call it, in any script. Case, spacing, accents and doubled letters make no
    /// difference. A name that two games share, such as Goats and Tigers, belongs to neither.
    pub other_names: &'static [&'static str],
    /// The names of variants, after the option and value that make each.
    pub variant_names: &'static [((&'static str, &'static str), &'static [&'static str])],
    /// The board, unless an option changes it.
    pub board: Board,
    /// Where the tigers start.
    pub tigers: Points,
    /// How many prey start in hand.
    pub prey: u8,
    /// The captures that win for the tigers.
    pub captures: u8,
    /// Whether prey may step while some are still in hand.
    pub prey_step_early: bool,
    /// Its own options, in the order in which they are written. Every game also has `captures` and
    /// `repetition`.
    pub options: &'static [GameOption],
    /// The id of each preset's messages, and its rule set. The usual game comes first.
    pub presets: &'static [(&'static str, &'static str)],
    /// The prey's animal, as its picture is named and as messages select on it.
    pub animal: &'static str,
    /// The usual look, and the one that the climb gives as a reward.
    pub looks: [Look; 2],
    /// The picture of its country, with its animals.
    pub banner: &'static str,
    /// The same country as the climb's scenery.
    pub land: &'static str,
}

/// The pictures that a game is played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// Under the board's lines.
    pub slab: &'static str,
    /// A tiger.
    pub tiger: &'static str,
    /// One of the prey.
    pub prey: &'static str,
}

/// An option of one game.
#[derive(Debug)]
pub struct GameOption {
    /// As a rule set writes it.
    pub name: &'static str,
    /// Each value as written, with what it sets. The default comes first.
    pub values: &'static [(&'static str, Setting)],
}

/// What one value of an option sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// The board.
    Board(Board),
    /// How far a tiger may jump.
    Jumps(Jumps),
    /// Where the tigers start.
    Tigers(Points),
    /// How many prey start in hand.
    Prey(u8),
    /// The only points on which prey may be placed; none for anywhere.
    Gates(Points),
}

/// How far a tiger may jump in one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Jumps {
    /// Once.
    Single,
    /// Again and again in the same direction.
    Straight,
    /// Again and again in any direction.
    Free,
}
