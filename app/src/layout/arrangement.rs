//! Divides the window between the board and the columns of blocks around it.
//!
//! The division is first made for the words that such a screen usually has, so the board keeps still
//! as they come and go. Words that need more room shrink, and only then does the board give way.
//!
//! A screen gives up these in order, until the board is large and there is room for its usual words:
//!
//! 1. The list of moves so far, a review's chart, and the largest portraits.
//! 2. Large pieces in the trays, and the room kept free for prompts.
//! 3. Trays that do not fit beside a name. The card still gives their count.
//! 4. The title, whose place the far player's card or the strip of moves takes. In Study the strip keeps a row of its own.
//! 5. Large text on cards and controls.
//!
//! That depends only on the window, the text scale and the kind of screen, so the board keeps still during play.
//! Words that need more room than usual shrink towards the standard size, and then the board gives way. As a last
//! resort Study's strip takes the title's place, and a finished game drops its cards and gives the score of the match after its
//! result, the winner's first. Nothing scrolls but the moves, and a long one takes two lines.
//!
//! A name that is too long ends in an ellipsis, as does one of over 18 letters in the result. A count, a goal, a score or a clock
//! never does. A card's counts shrink to 10 dp and take more lines, then the portrait gives way, and on the narrowest cards the card
//! grows, which can move the board.

use kurbo::{Rect, Size};

use super::board_screen::Parts;
use super::buttons::TOUCH;
use super::canvas::{Cut, descending};
use super::card::CardStyle;
use super::seat_text::SeatText;
use crate::layout::tray::Tray;

const GAP: f64 = 4.0;
/// Between the board and whatever is next to it.
const BOARD_GAP: f64 = 7.0;
/// A board this large gains less from growing than the rest of the screen does.
const AMPLE_BOARD: f64 = 430.0;
const LEAST_BOARD: f64 = 150.0;
/// How much words grow where they have room to spare.
const LARGE_WORDS: f64 = 1.12;
/// How far words shrink before the board does, and how far after it can no more.
const SMALL_WORDS: f64 = 0.9;
const LEAST_WORDS: f64 = 0.8;

/// The player on this side, or the one across the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Who {
    Near,
    Far,
}

/// What the top bar has between Back and its tools.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Middle {
    Title,
    FarCard,
    Strip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Block {
    TopBar(Middle),
    Card(Who),
    /// Both trays, on a screen that has no cards to hold them.
    Trays,
    Words(Who),
    Chart,
    /// One row of moves, or with `true` as many as the column has room for.
    Moves(bool),
    Controls(Who),
}

/// How much the screen can afford, from the most to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Density {
    /// The moves so far, and a review's chart.
    Spacious,
    /// Large trays, and room kept for prompts.
    Roomy,
    Cosy,
    /// Only a quiet board keeps a band for a tray, and that is thin.
    Compact,
    /// No title either.
    Tight,
    /// Cards and controls no longer grow with the text.
    Tightest,
    /// No cards, once the game is over, and no row for the strip of moves.
    Bare,
}

impl Density {
    const ALL: [Self; 7] = [
        Self::Spacious,
        Self::Roomy,
        Self::Cosy,
        Self::Compact,
        Self::Tight,
        Self::Tightest,
        Self::Bare,
    ];
}

/// Blocks from top to bottom.
pub(super) struct Column {
    pub rect: Rect,
    /// It faces the player across the table.
    pub turned: bool,
    pub blocks: Vec<(Block, Rect)>,
}

pub(super) struct Arrangement {
    pub slab: Rect,
    pub columns: Vec<Column>,
    pub style: CardStyle,
    pub word_scale: f64,
}

impl Arrangement {
    pub fn lists_moves(&self) -> bool {
        let mut blocks = self.columns.iter().flat_map(|column| &column.blocks);
        blocks.any(|(block, _)| matches!(block, Block::Moves(_) | Block::TopBar(Middle::Strip)))
    }

    pub fn has_cards(&self) -> bool {
        let mut blocks = self.columns.iter().flat_map(|column| &column.blocks);
        blocks.any(|(block, _)| matches!(block, Block::Card(_)))
    }

    fn rooms_for_words(&self) -> impl Iterator<Item = (Who, Size)> {
        self.columns.iter().flat_map(|column| &column.blocks).filter_map(
            |(block, rect)| match block {
                Block::Words(who) => Some((*who, rect.size())),
                _ => None,
            },
        )
    }
}

pub(super) struct Arranger<'a> {
    pub parts: &'a Parts<'a>,
    pub window: Size,
    pub text_scale: f64,
    pub is_tablet: bool,
}

impl Arranger<'_> {
    pub fn best(&self) -> Arrangement {
        let (density, side) = self.usual();
        let small = SMALL_WORDS.max(1.0 + 0.3 * (self.text_scale - 1.0)).min(self.text_scale);
        // Large text is worth some of the board, but the board must stay large enough to play on.
        let playable = (0.54 * self.window.min_side()).min(0.37 * self.window.max_side());
        // A row for the strip is worth some of the board too.
        let limits: &[Density] = match self.parts.has_strip() {
            true => &[Density::Tightest, Density::Bare],
            false => &[Density::Bare],
        };
        for (scale, least) in [
            (small, playable.max(0.85 * self.modest_board())),
            (SMALL_WORDS, playable),
            (LEAST_WORDS, playable),
            (LEAST_WORDS, LEAST_BOARD),
        ] {
            for &densest in limits {
                for side in descending(side, least, 8.0) {
                    let denser =
                        Density::ALL.into_iter().filter(|it| (density..=densest).contains(it));
                    let mut arrangements = denser.map(|density| self.arrange(density, side));
                    if let Some(arrangement) =
                        arrangements.find(|arrangement| self.holds_words(arrangement, scale))
                    {
                        return self.with_largest_words(arrangement, scale);
                    }
                }
            }
        }
        Arrangement {
            word_scale: LEAST_WORDS,
            ..self.arrange(Density::Bare, LEAST_BOARD.min(side))
        }
    }

    fn holds_words(&self, arrangement: &Arrangement, scale: f64) -> bool {
        arrangement.rooms_for_words().all(|(who, room)| self.parts.words(who).fit(room, scale))
    }

    fn with_largest_words(&self, arrangement: Arrangement, least: f64) -> Arrangement {
        let room =
            arrangement.rooms_for_words().map(|(_, room)| room.height).fold(f64::MAX, f64::min);
        let most = self.text_scale.max(match room {
            230.0.. => LARGE_WORDS * LARGE_WORDS,
            116.0.. => LARGE_WORDS,
            _ => 0.0,
        });
        let word_scale =
            descending(most, least, 0.04).find(|&scale| self.holds_words(&arrangement, scale));
        Arrangement { word_scale: word_scale.unwrap_or(least), ..arrangement }
    }

    /// The least density that leaves a large board and the usual room for words, and the board's side.
    fn usual(&self) -> (Density, f64) {
        let (full, modest) = (self.full_board(), self.modest_board());
        let large = full.min(AMPLE_BOARD);
        let tries = Density::ALL.map(|density| match density {
            Density::Tight => (density, large.min(0.85 * full)),
            Density::Tightest => (density, modest),
            _ => (density, large),
        });
        let fitting = |(density, least): (Density, f64)| {
            let usual = self.usual_words(density);
            let roomy = |side: &f64| {
                self.arrange(density, *side).rooms_for_words().all(|(_, room)| room.height >= usual)
            };
            descending(full, least, 4.0).find(roomy).map(|side| (density, side))
        };
        let steady = tries.into_iter().filter(|(density, _)| *density != Density::Bare);
        steady.into_iter().find_map(fitting).unwrap_or((Density::Tightest, modest))
    }

    fn usual_words(&self, density: Density) -> f64 {
        let (parts, roomy) = (self.parts, density <= Density::Roomy);
        let narrow = self.is_sideways() && parts.is_face_to_face();
        let (lines, prompts) = match (parts.has_cards(), parts.is_face_to_face()) {
            (true, true) if narrow => (4.0, true),
            (true, true) => (if density >= Density::Tight { 0.2 } else { 1.5 }, roomy),
            (true, false) if density == Density::Compact => (1.2, false),
            (true, false) => (2.0, roomy),
            (false, _) => (if roomy { 5.0 } else { 2.8 }, true),
        };
        let wide = !self.is_sideways() && self.is_tablet;
        let scale = 1.0 + 0.7 * (self.text_scale - 1.0);
        let lines = if wide { 0.6 * lines } else { lines };
        SeatText::usual_height(
            lines,
            prompts && !(wide && parts.has_cards()),
            scale,
            parts.line_height,
        )
    }

    /// Around the window, and wide enough for the coordinates that overhang a small board.
    fn margin(&self) -> f64 {
        if self.is_tablet { 18.0 } else { 8.0 }
    }

    fn is_sideways(&self) -> bool {
        self.window.width > 1.1 * self.window.height
    }

    /// The board with nothing but the narrowest columns beside it.
    fn full_board(&self) -> f64 {
        let Size { width, height } = self.window;
        let beside = match (self.is_sideways(), self.parts.is_face_to_face()) {
            (false, _) => 0.0,
            (true, false) => 290.0 + 60.0 * (self.text_scale - 1.0).max(0.0) + self.margin(),
            (true, true) => 2.0 * ((0.22 * width).max(3.0 * TOUCH + 16.0) + self.margin()),
        };
        (width - beside - 2.0 * self.margin()).max(0.3 * width).min(height - 2.0 * self.margin())
    }

    /// The board that is kept however many words there usually are.
    fn modest_board(&self) -> f64 {
        let share = if self.parts.is_face_to_face() { 0.41 } else { 0.47 };
        let length = if self.is_sideways() { self.window.width } else { self.window.height };
        self.full_board().min(share * length)
    }

    fn style(&self, density: Density) -> CardStyle {
        let is_quiet = self.parts.board.history.is_none() && !self.parts.is_face_to_face();
        let (most, piece) = match density {
            Density::Spacious | Density::Roomy => (1.6, 32.0),
            Density::Cosy => (1.6, 23.0),
            Density::Compact => (1.5, if is_quiet { 17.0 } else { 0.0 }),
            Density::Tight => (1.3, 0.0),
            Density::Tightest | Density::Bare => (1.1, 0.0),
        };
        // What a quiet board has to spare goes to the players' faces.
        let (portrait, least) = match density {
            Density::Spacious if is_quiet && self.is_tablet && self.is_sideways() => (120.0, 1.3),
            Density::Spacious if is_quiet => (84.0, if self.is_tablet { 1.1 } else { 0.0 }),
            Density::Roomy if is_quiet => (76.0, 0.0),
            Density::Cosy if is_quiet => (68.0, 0.0),
            _ => (0.0, 0.0),
        };
        CardStyle { scale: self.text_scale.clamp(least, most), piece, portrait }
    }

    /// The blocks that lie before the board and after it, on a screen that faces one way.
    fn blocks(&self, density: Density) -> (Vec<Block>, Vec<Block>) {
        let parts = self.parts;
        let cards = self.shows_cards(density);
        let middle = match density >= Density::Tight {
            true if cards => Middle::FarCard,
            // Between Back and two tools there is room for only one move.
            true if parts.has_strip()
                && (density == Density::Bare || parts.top_bar.tools.len() < 2) =>
            {
                Middle::Strip
            }
            _ => Middle::Title,
        };
        let spacious = density == Density::Spacious;
        let moves = parts.has_strip() && middle != Middle::Strip || self.shows_history(density);
        let trays = !parts.has_cards() && parts.board.slots != [0, 0] && density <= Density::Cosy;
        let before = [
            Some(Block::TopBar(middle)),
            (cards && middle != Middle::FarCard).then_some(Block::Card(Who::Far)),
        ];
        let card = cards.then_some(Block::Card(Who::Near)).or(trays.then_some(Block::Trays));
        let chart = (spacious && parts.board.chart.is_some()).then_some(Block::Chart);
        let (words, controls) = (Some(Block::Words(Who::Near)), Some(Block::Controls(Who::Near)));
        let table = spacious && self.is_sideways();
        let moves = moves.then_some(Block::Moves(table));
        let after = match table && cards {
            true => [moves, chart, card, words, controls],
            false => [card, words, chart, moves, controls],
        };
        (before.into_iter().flatten().collect(), after.into_iter().flatten().collect())
    }

    fn shows_cards(&self, density: Density) -> bool {
        self.parts.has_cards() && !(density == Density::Bare && self.parts.is_over())
    }

    fn shows_history(&self, density: Density) -> bool {
        let has_history = self.parts.has_cards() && self.parts.board.history.is_some();
        density == Density::Spacious && self.is_tablet && has_history
    }

    /// One player's blocks when they sit face to face, from the board to their own edge.
    fn seat(&self, who: Who, density: Density) -> Vec<Block> {
        let history =
            (self.shows_history(density) && self.is_sideways()).then_some(Block::Moves(true));
        let card = self.shows_cards(density).then_some(Block::Card(who));
        [history, card, Some(Block::Words(who)), Some(Block::Controls(who))]
            .into_iter()
            .flatten()
            .collect()
    }

    fn arrange(&self, density: Density, side: f64) -> Arrangement {
        let (window, face_to_face) = (self.window.to_rect(), self.parts.is_face_to_face());
        let (mut before, mut after) = match face_to_face {
            true => (self.seat(Who::Far, density), self.seat(Who::Near, density)),
            false => self.blocks(density),
        };
        let (slab, first, second);
        if self.is_sideways() {
            let count = if face_to_face { 2.0 } else { 1.0 };
            let width =
                ((window.width() - side - 2.0 * self.margin()) / count - self.margin()).min(520.0);
            let spare = window.width() - side - count * width;
            let gap = (spare / (count + 2.0)).min(24.0);
            let tall = (window.height() - side.max(640.0)).max(0.0) / 2.0;
            let mut row = window.padded((spare - count * gap) / 2.0, tall);
            if self.is_tablet {
                row = row.padded(0.0, (self.margin() / 2.0 - tall).max(0.0));
            }
            first = row.cut_left(if face_to_face { width } else { 0.0 });
            row.cut_left(if face_to_face { gap } else { 0.0 });
            second = row.cut_right(width);
            slab = Rect::from_center_size(row.cut_left(side).center(), (side, side));
            if !face_to_face {
                after.splice(0..0, before.drain(..));
            }
        } else {
            let width = (window.width() - 2.0 * self.margin()).min(side.max(520.0));
            let mut column =
                window.padded((window.width() - width) / 2.0, self.margin() / 2.0 - 4.0);
            let heights = |blocks: &[Block]| self.least_height(blocks, width, density);
            let spare =
                column.height() - side - 2.0 * BOARD_GAP - heights(&before) - heights(&after);
            // Some of what is spare airs the board, and the rest goes to the words.
            let air = ((spare - self.usual_words(density)) / 6.0).clamp(0.0, 14.0);
            let (gap, above) = match face_to_face {
                true => (BOARD_GAP, (column.height() - side) / 2.0 - BOARD_GAP),
                false => (BOARD_GAP + air / 2.0, heights(&before) + air / 2.0),
            };
            first = column.cut_top(above);
            slab = Rect::from_center_size(column.cut_top(side + 2.0 * gap).center(), (side, side));
            second = column;
        }
        let columns = vec![
            self.column(first, face_to_face, &before, density),
            self.column(second, false, &after, density),
        ];
        Arrangement { slab, columns, style: self.style(density), word_scale: self.text_scale }
    }

    /// With no room for words.
    fn least_height(&self, blocks: &[Block], width: f64, density: Density) -> f64 {
        let heights = blocks.iter().map(|&block| self.height(block, width, density) + GAP);
        heights.sum::<f64>() - GAP
    }

    fn height(&self, block: Block, width: f64, density: Density) -> f64 {
        let (parts, style) = (self.parts, self.style(density));
        let card = |who: Who, width: f64| parts.card(who).map_or(0.0, |it| it.height(width, style));
        match block {
            Block::TopBar(Middle::FarCard) => {
                card(Who::Far, width - parts.top_bar.buttons_width()) + 2.0
            }
            Block::TopBar(_) | Block::Moves(false) => TOUCH,
            Block::Card(who) => card(who, width),
            Block::Trays => {
                let slots = parts.board.slots[0].saturating_add(parts.board.slots[1]);
                Tray::height(width - 56.0, slots, 0.9 * style.piece) + 10.0
            }
            Block::Words(_) => 0.0,
            Block::Chart => {
                if self.is_sideways() {
                    96.0
                } else {
                    64.0
                }
            }
            Block::Moves(true) => 2.0 * TOUCH + 12.0,
            Block::Controls(who) => parts.controls(who).height(width, style.scale),
        }
    }

    /// Words take the height that is left, but share it with a table of moves.
    fn column(&self, rect: Rect, turned: bool, blocks: &[Block], density: Density) -> Column {
        let width = rect.width();
        let mut spare = (rect.height() - self.least_height(blocks, width, density)).max(0.0);
        let who = if turned { Who::Far } else { Who::Near };
        let has_words = blocks.contains(&Block::Words(who));
        let usual = self.usual_words(density);
        let extra = match has_words {
            true => ((spare - usual) / 16.0).clamp(0.0, 6.0),
            false => spare / blocks.len().max(1) as f64,
        };
        spare -= extra * (blocks.len() as f64 - 1.0);
        let ample = || self.parts.words(who).ample_height(width, self.text_scale.max(LARGE_WORDS));
        let table = blocks.contains(&Block::Moves(true));
        let words = if table { spare.min(ample().max(1.2 * usual)) } else { spare };
        let mut rest = rect;
        let place = |&block: &Block| {
            let more = match block {
                Block::Words(_) => words,
                Block::Moves(true) => spare - words,
                _ => 0.0,
            };
            let rect = rest.cut_top(self.height(block, width, density) + more);
            rest.cut_top(GAP + extra);
            (block, rect)
        };
        Column { rect, turned, blocks: blocks.iter().map(place).collect() }
    }
}
