//! The shape of a game's network, as its row of `data/networks.tsv` gives it.

use std::sync::LazyLock;

use crate::rules::{Point, Rules};
use crate::tsv;

/// The most patterns in a layout.
pub const MAX_PATTERNS: usize = 16;
/// Sets of later layers: one for each side in each of five kinds of position.
pub const HEADS: usize = 10;

/// The game, and then the other fields of its [`Layout`] in their order.
type Row = (Rules, String, usize, u8, u8, String, String);

static LAYOUTS: LazyLock<Vec<Layout>> = LazyLock::new(|| {
    let rows = tsv::shipped(include_str!("../../../data/networks.tsv")).into_iter();
    rows.map(|row| Layout::read(row).expect("networks.tsv is well formed")).collect()
});

/// Which inputs a network has, and which later layers judge which positions.
#[derive(Clone, Debug)]
pub struct Layout {
    /// The game with its default options.
    pub rules: Rules,
    /// The changes to those that it was made for, each `OPTION=VALUE`, or `OPTION` for any value.
    variants: Vec<String>,
    /// The width of the first layer: [`super::NARROW`] or [`super::WIDE`].
    pub width: usize,
    /// The most prey that any variant of the game has in hand.
    pub max_in_hand: u8,
    /// Captures still to make are counted up to this many.
    pub max_to_capture: u8,
    /// The first condition that a position meets gives its pair of heads, and otherwise it has pair 0.
    /// Each is written `PAIR:OPTION=VALUE`, or `PAIR:in-hand=LEAST`.
    conditions: Vec<(u8, Condition)>,
    /// Groups of points, such as the board's lines. Each has an input for every way to fill it.
    pub patterns: Vec<Vec<Point>>,
}

#[derive(Clone, Debug)]
enum Condition {
    InHand { least: u8 },
    Option { name: String, value: String },
}

impl Layout {
    /// The layout of the network that was made for `rules`, if one was.
    pub fn of(rules: &Rules) -> Option<&'static Self> {
        let layout = LAYOUTS.iter().find(|layout| layout.rules.kind() == rules.kind())?;
        let is_covered = |(option, value): &(&str, String)| {
            layout
                .variants
                .iter()
                .any(|it| it == option || it.split_once('=') == Some((option, value)))
        };
        (layout.rules == *rules || rules.changes().iter().all(is_covered)).then_some(layout)
    }

    /// `None` if the row is not well formed, or describes too large a network.
    pub fn read(row: Row) -> Option<Self> {
        let (rules, variants, width, max_in_hand, max_to_capture, conditions, patterns) = row;
        let points = |names: &str| {
            (0..names.len()).step_by(2).map(|at| names.get(at..at + 2)?.parse().ok()).collect()
        };
        let layout = Self {
            rules,
            variants: variants.split_whitespace().map(String::from).collect(),
            width,
            max_in_hand,
            max_to_capture,
            conditions: conditions
                .split_whitespace()
                .map(parse_condition)
                .collect::<Option<_>>()?,
            patterns: patterns.split_whitespace().map(points).collect::<Option<_>>()?,
        };
        let fits = layout.patterns.len() <= MAX_PATTERNS && layout.inputs() <= u16::MAX.into();
        (fits && [super::NARROW, super::WIDE].contains(&layout.width)).then_some(layout)
    }

    /// How many inputs there are: the patterns', then the counts', then one for each head.
    pub fn inputs(&self) -> usize {
        self.first_head_input() + HEADS
    }

    /// Where the inputs of pattern number `pattern` start; past the last, those of the counts.
    pub(super) fn first_input(&self, pattern: usize) -> usize {
        self.patterns.iter().take(pattern).map(|points| 3usize.pow(points.len() as u32)).sum()
    }

    pub(super) fn first_head_input(&self) -> usize {
        let counts = usize::from(self.max_in_hand + 1) * usize::from(self.max_to_capture);
        self.first_input(self.patterns.len()) + counts
    }

    /// The pair of heads for each number of prey in hand under `rules`.
    pub(super) fn head_pairs(&self, rules: &Rules) -> Vec<u8> {
        let mut pairs = vec![0; usize::from(self.max_in_hand) + 1];
        for (pair, condition) in self.conditions.iter().rev() {
            match condition {
                Condition::InHand { least } => pairs[usize::from(*least)..].fill(*pair),
                Condition::Option { name, value } if rules.with(name, value) == Ok(*rules) => {
                    pairs.fill(*pair);
                }
                Condition::Option { .. } => {}
            }
        }
        pairs
    }
}

fn parse_condition(text: &str) -> Option<(u8, Condition)> {
    let (pair, condition) = text.split_once(':')?;
    let condition = match condition.split_once('=')? {
        ("in-hand", least) => Condition::InHand { least: least.parse().ok()? },
        (name, value) => Condition::Option { name: name.into(), value: value.into() },
    };
    Some((pair.parse().ok().filter(|&pair| usize::from(pair) < HEADS / 2)?, condition))
}
