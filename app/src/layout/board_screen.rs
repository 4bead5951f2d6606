//! A screen with a board.
//!
//! [`arrangement`](super::arrangement) divides the window between the board and columns of blocks: beside it
//! in a wide window, above and below it in a tall one, and face to face one column turned towards each
//! player. Each block then becomes tiles.

use baghchal_core::rules::Side;
use kurbo::{Point, Rect};

use super::arrangement::{Arrangement, Arranger, Block, Middle, Who};
use super::buttons::{Controls, TOUCH};
use super::canvas::{Canvas, Cut};
use super::card::{self, Card};
use super::pen::{faded, lines};
use super::seat_text::SeatText;
use super::top_bar::TopBar;
use super::tray::Tray;
use super::{Viewport, graph, moves};
use crate::api::TileRole;
use crate::runtime::{BoardContent, Panel, Seat};

/// Places all that stands around the board, and gives the board's place and its trays in the window.
pub(super) fn place(
    canvas: &mut Canvas,
    board: &BoardContent,
    viewport: &Viewport,
) -> (Rect, [Tray; 2]) {
    let seats = Vec::from_iter(board.seats().cloned());
    let &Viewport { size: window, text_scale, is_tablet, .. } = viewport;
    let arranged = |seats| {
        let parts = Parts::new(board, viewport, seats);
        (Arranger { parts: &parts, window, text_scale, is_tablet }.best(), parts)
    };
    let scored = with_score_in_result(&seats, board);
    let (arrangement, parts) = match (arranged(&seats), &scored) {
        ((arrangement, _), Some(scored)) if !arrangement.has_cards() => arranged(scored),
        (usual, _) => usual,
    };
    let (slab, trays) = place_slab(canvas, arrangement.slab);
    let mut placer = Placer { parts: &parts, arrangement: &arrangement, viewport, canvas, trays };
    placer.place();
    (slab, placer.trays)
}

/// The seats of a finished game of a match, for a screen with no room for the cards that give the score.
/// The winner's number comes first, since the result names them, and after a draw the reader's own.
fn with_score_in_result(seats: &[Seat], board: &BoardContent) -> Option<Vec<Seat>> {
    let [near, far] = board.panels.as_ref()?;
    let scored = |(seat, (own, other)): (&Seat, (&Panel, &Panel))| {
        let (first, second) = if other.active { (other, own) } else { (own, other) };
        let ((first, _), (second, _)) = (first.score.as_ref()?, second.score.as_ref()?);
        // The joiner keeps a line from ending at the dash.
        let status = format!("{} {first}–\u{2060}{second}", seat.status);
        seat.is_result.then(|| Seat { status, ..seat.clone() })
    };
    seats.iter().zip([(near, far), (far, near)]).map(scored).collect()
}

/// Draws the board's shadow on the table. Gives its place in the window, with trays that are not shown.
pub(super) fn place_slab(canvas: &mut Canvas, slab: Rect) -> (Rect, [Tray; 2]) {
    let strength = if canvas.palette.dark { 46 } else { 13 };
    for spread in [0.5, 1.5, 3.0] {
        let shadow =
            (slab.inset(spread) + kurbo::Vec2::new(0.0, spread)).to_rounded_rect(8.0 + spread);
        canvas.pen.fill(shadow, faded(0x0020_1008, strength));
    }
    let slab = canvas.in_window(slab);
    (slab, [slab.y1, slab.y0].map(|y| Tray::hidden(Point::new(slab.center().x, y))))
}

/// The contents, measured. Each list has the near player's first.
pub(super) struct Parts<'a> {
    pub top_bar: &'a TopBar<'a>,
    pub board: &'a BoardContent,
    seats: &'a [Seat],
    cards: Vec<Card<'a>>,
    words: Vec<SeatText<'a>>,
    controls: Vec<Controls<'a>>,
    pub line_height: f64,
}

impl<'a> Parts<'a> {
    fn new(board: &'a BoardContent, viewport: &'a Viewport, seats: &'a [Seat]) -> Self {
        let (top_bar, ruler, panels) =
            (&viewport.top_bar, &viewport.ruler, board.panels.iter().flatten());
        // Face to face there is no top bar, so its buttons join the near player's.
        let controls = |(index, seat): (usize, &'a Seat)| match (index, seats.len()) {
            (0, 2) => Controls::new(
                top_bar.back.iter().chain(&seat.controls).chain(top_bar.tools),
                &seat.answers,
                ruler,
            ),
            _ => Controls::new(&seat.controls, &seat.answers, ruler),
        };
        Self {
            top_bar,
            board,
            seats,
            cards: panels
                .map(|it| Card::new(it, board.slots[tray_index(it.side)], ruler))
                .collect(),
            words: seats.iter().map(|seat| SeatText::new(seat, ruler)).collect(),
            controls: seats.iter().enumerate().map(controls).collect(),
            line_height: ruler.line_height,
        }
    }

    pub fn card(&self, who: Who) -> Option<&Card<'a>> {
        self.cards.get(who as usize)
    }

    pub fn words(&self, who: Who) -> &SeatText<'a> {
        &self.words[who as usize]
    }

    pub fn controls(&self, who: Who) -> &Controls<'a> {
        &self.controls[who as usize]
    }

    pub fn has_cards(&self) -> bool {
        !self.cards.is_empty()
    }

    pub fn has_strip(&self) -> bool {
        !self.board.strip.is_empty()
    }

    pub fn is_face_to_face(&self) -> bool {
        self.seats.len() == 2
    }

    pub fn is_over(&self) -> bool {
        self.seats[0].is_result
    }
}

fn tray_index(side: Side) -> usize {
    usize::from(side == Side::Tigers)
}

/// Puts each block of an arrangement on the canvas.
struct Placer<'a> {
    parts: &'a Parts<'a>,
    arrangement: &'a Arrangement,
    viewport: &'a Viewport<'a>,
    canvas: &'a mut Canvas,
    /// In the window's units.
    trays: [Tray; 2],
}

impl Placer<'_> {
    fn place(&mut self) {
        for column in &self.arrangement.columns {
            self.canvas.turn_about(column.turned.then_some(column.rect.center()));
            column.blocks.iter().for_each(|&(block, rect)| self.block(block, rect));
        }
    }

    fn block(&mut self, block: Block, rect: Rect) {
        let (parts, scale, ruler) =
            (self.parts, self.arrangement.style.scale, &self.viewport.ruler);
        let (board, canvas) = (parts.board, &mut *self.canvas);
        match block {
            Block::TopBar(middle) => self.top_bar(middle, rect),
            Block::Card(who) => {
                let Some(card) = parts.card(who) else { return };
                let tray = card.place(canvas, rect, self.arrangement.style);
                self.keep_tray(card.side(), tray);
            }
            Block::Trays => self.both_trays(rect),
            Block::Words(who) => self.words(who, rect),
            Block::Chart => {
                let Some(chart) = &board.chart else { return };
                graph::place_chart(canvas, chart, board.pictures, rect);
            }
            Block::Moves(_) if parts.has_strip() => {
                let first_column = usize::from(board.strip_starts_with_tigers);
                moves::place_cells(canvas, &board.strip, first_column, rect, scale, ruler);
            }
            Block::Moves(_) => moves::place_history(
                canvas,
                &self.viewport.history_title,
                board.history.as_deref().unwrap_or_default(),
                rect,
                scale,
                ruler,
            ),
            Block::Controls(who) => parts.controls(who).place(canvas, rect, scale),
        }
    }

    /// On a tall phone the latest moves fill the room that is kept for prompts, until there are some.
    fn words(&mut self, who: Who, room: Rect) {
        let (parts, scale) = (self.parts, self.arrangement.word_scale);
        let (words, mut above) = (parts.words(who), room);
        let below = above.cut_bottom(TOUCH - 6.0);
        let is_free = parts.has_cards() && !parts.is_face_to_face() && !words.has_prompts();
        let lists = is_free
            && !self.arrangement.lists_moves()
            && parts.board.history.as_ref().is_some_and(|moves| !moves.is_empty())
            && above.height() >= 80.0
            && words.fit(above.size(), scale);
        words.place(self.canvas, if lists { above } else { room }, scale, !parts.has_cards());
        if lists {
            self.block(Block::Moves(false), below);
        }
        if let Some(progress) = parts.board.progress {
            place_progress(self.canvas, progress, room, self.canvas.palette.soft_accent);
        }
    }

    fn top_bar(&mut self, middle: Middle, rect: Rect) {
        let Viewport { top_bar, ruler, .. } = self.viewport;
        let (room, tools) = top_bar.place_back(self.canvas, rect, ruler);
        match middle {
            Middle::FarCard => {
                self.block(Block::Card(Who::Far), Rect { y0: room.y0 + 2.0, ..room })
            }
            Middle::Strip => self.block(Block::Moves(false), room),
            Middle::Title => {
                top_bar.place_title(self.canvas, room, self.arrangement.style.scale, ruler)
            }
        }
        top_bar.place_tools(self.canvas, tools, ruler);
    }

    /// Side by side, each as wide as its share of the places.
    fn both_trays(&mut self, mut rect: Rect) {
        let (palette, [hand, captures]) = (self.canvas.palette, self.parts.board.slots);
        let share = f64::from(hand) / (f64::from(hand) + f64::from(captures));
        let share = if hand.min(captures) == 0 { share } else { share.clamp(0.3, 0.7) };
        let first = rect.cut_left(share * rect.width() - if captures == 0 { 0.0 } else { 3.0 });
        rect.cut_left(if hand == 0 { 0.0 } else { 6.0 });
        for (side, slots, room) in [(Side::Prey, hand, first), (Side::Tigers, captures, rect)] {
            if slots > 0 {
                self.canvas.pen.fill(room.to_rounded_rect(14.0), faded(palette.outline, 40));
                let tray = Tray::fitted(room.padded(8.0, 4.0), slots, self.arrangement.style.piece);
                card::mark_slots(self.canvas, &tray, side, palette.text);
                self.keep_tray(side, tray);
            }
        }
    }

    fn keep_tray(&mut self, side: Side, tray: Tray) {
        let (rect, piece) =
            (self.canvas.in_window(tray.rect), self.canvas.length(tray.piece).into());
        self.trays[tray_index(side)] = Tray { rect, piece, ..tray };
    }
}

/// A thin bar along the top of the words.
pub(super) fn place_progress(canvas: &mut Canvas, progress: f32, words: Rect, groove: i32) {
    let (palette, track) = (canvas.palette, words.padded(16.0, 0.0));
    let up_to = |part: f64| lines([(track.origin(), track.origin() + (part * track.width(), 0.0))]);
    canvas.pen.stroke(up_to(1.0), 3.0, groove);
    canvas.pen.stroke(up_to(progress.into()), 3.0, palette.accent);
    let (role, line) = (TileRole::Progress { done: progress }, Rect { y1: track.y0, ..track });
    canvas.tile("progress", role, line, format!("{:.0}%", 100.0 * progress));
}
