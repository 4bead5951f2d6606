//! Fits a screen with a board into the window, for every shell.
//!
//! [`arrangement`] divides the window between the board and columns of blocks: beside it in a wide window,
//! above and below it in a tall one, and face to face one column turned towards each player. Each
//! block then becomes tiles on a [`canvas`].
//!
//! Only a shell knows its fonts. [`text`] guesses a width, and the layout lists what it guessed for the
//! shell to measure, so the second layout of a screen is exact.

mod arrangement;
mod buttons;
mod canvas;
mod card;
mod detail;
mod moves;
pub(crate) mod pen;
mod seat_text;
mod text;
pub(crate) mod tray;

use baghchal_core::rules::Side;
use kurbo::{Point, Rect, Size};

use crate::api::{Control, Palette, ScreenLayout, TileRole, Typeface};
use crate::runtime::{BoardContent, BoardRoom, Body, Env, Panel, ScreenView, Seat, Window};
use arrangement::{Arrangement, Arranger, Block, Middle, Who};
use buttons::{Controls, TOUCH};
use canvas::{Align, Canvas, Cut, frame};
use card::Card;
use pen::{faded, lines};
use seat_text::SeatText;
use text::Ruler;
use tray::Tray;

pub(crate) use text::TextWidths;

/// All that a board screen shows.
struct Contents<'a> {
    title: &'a str,
    back: Control,
    toolbar: &'a [Control],
    board: &'a BoardContent,
    history_title: String,
    palette: Palette,
}

/// The action of the way back from a screen, which the layout adds.
pub(crate) fn back_action(screen_id: &str) -> String {
    format!("{screen_id}/back")
}

/// Places a screen in the window if it has a board, and says where its scene is to draw that.
pub(crate) fn lay_out(
    view: &ScreenView,
    widths: &TextWidths,
    env: &Env,
) -> Option<(ScreenLayout, BoardRoom)> {
    let Body::Board(board) = &view.content.body else { return None };
    let contents = Contents {
        title: &view.content.title,
        back: Control::new(back_action(&view.id), say!(env, "back")).icon("back"),
        toolbar: &view.content.toolbar,
        board,
        history_title: say!(env, "moves"),
        palette: Palette::of(env.is_dark()),
    };
    Some(place(&contents, env.window, widths))
}

fn place(contents: &Contents, window: Window, widths: &TextWidths) -> (ScreenLayout, BoardRoom) {
    // A tablet is held further off, or lies on the table, so everything on it is a little larger.
    let zoom = (window.width.min(window.height) / 680.0).clamp(1.0, 1.5);
    let (ruler, seats) =
        (Ruler::new(widths, &contents.back.label), Vec::from_iter(contents.board.seats().cloned()));
    let size = Size::new(window.width, window.height) / zoom;
    let (text_scale, is_tablet) = (window.text_scale, window.is_tablet());
    let arranged = |seats| {
        let parts = Parts::new(contents, seats, &ruler);
        (Arranger { parts: &parts, window: size, text_scale, is_tablet }.best(), parts)
    };
    let scored = with_score_in_result(&seats, contents.board);
    let (arrangement, parts) = match (arranged(&seats), &scored) {
        ((arrangement, _), Some(scored)) if !arrangement.has_cards() => arranged(scored),
        (usual, _) => usual,
    };

    let mut canvas = Canvas::new(contents.palette, zoom);
    let slab = canvas.in_window(arrangement.slab);
    let edge = |y: f64| Tray::hidden(Point::new(slab.center().x, y));
    let trays = [edge(slab.y1), edge(slab.y0)];
    shade(&mut canvas, arrangement.slab);
    let mut placer =
        Placer { parts: &parts, arrangement: &arrangement, ruler: &ruler, canvas, trays };
    placer.place();

    let Placer { canvas, trays, .. } = placer;
    // A piece can be dragged from the hand, so touches there are the scene's.
    let scene = if trays[0].piece > 0.0 { slab.union(trays[0].rect) } else { slab };
    let corner = scene.origin().to_vec2();
    let trays = trays.map(|tray| (tray.rect - corner, tray.piece));
    let (backdrop, tiles, moves) = canvas.finish();
    let unmeasured = ruler.into_guessed();
    let layout = ScreenLayout { backdrop, scene: frame(scene), tiles, moves, unmeasured };
    (layout, BoardRoom { slab: slab - corner, trays })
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

/// The board's shadow on the table.
fn shade(canvas: &mut Canvas, slab: Rect) {
    let strength = if canvas.palette.dark { 46 } else { 13 };
    for spread in [0.5, 1.5, 3.0] {
        let shadow =
            (slab.inset(spread) + kurbo::Vec2::new(0.0, spread)).to_rounded_rect(8.0 + spread);
        canvas.pen.fill(shadow, faded(0x0020_1008, strength));
    }
}

/// The contents, measured. Each list has the near player's first.
struct Parts<'a> {
    contents: &'a Contents<'a>,
    board: &'a BoardContent,
    seats: &'a [Seat],
    cards: Vec<Card<'a>>,
    words: Vec<SeatText<'a>>,
    controls: Vec<Controls<'a>>,
    line_height: f64,
}

impl<'a> Parts<'a> {
    fn new(contents: &'a Contents, seats: &'a [Seat], ruler: &Ruler) -> Self {
        let (board, panels) = (contents.board, contents.board.panels.iter().flatten());
        // Face to face there is no top bar, so its buttons join the near player's.
        let controls = |(index, seat): (usize, &'a Seat)| match (index, seats.len()) {
            (0, 2) => {
                let back = std::iter::once(&contents.back);
                Controls::new(back.chain(&seat.controls).chain(contents.toolbar), ruler)
            }
            _ => Controls::new(&seat.controls, ruler),
        };
        Self {
            contents,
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

    fn card(&self, who: Who) -> Option<&Card<'a>> {
        self.cards.get(who as usize)
    }

    fn words(&self, who: Who) -> &SeatText<'a> {
        &self.words[who as usize]
    }

    fn controls(&self, who: Who) -> &Controls<'a> {
        &self.controls[who as usize]
    }

    fn has_cards(&self) -> bool {
        !self.cards.is_empty()
    }

    fn has_strip(&self) -> bool {
        !self.board.strip.is_empty()
    }

    fn is_face_to_face(&self) -> bool {
        self.seats.len() == 2
    }

    fn is_over(&self) -> bool {
        self.seats[0].is_result
    }

    /// Of Back and the tools in the top bar, which reach a little beyond its ends.
    fn tools_width(&self) -> f64 {
        let tools = self.contents.toolbar.len();
        TOUCH * (1 + tools) as f64 - OVERHANG * if tools == 0 { 1.0 } else { 2.0 }
    }
}

/// An icon is smaller than its button, which overhangs the column to bring the icon into line.
const OVERHANG: f64 = 6.0;

fn tray_index(side: Side) -> usize {
    usize::from(side == Side::Tigers)
}

/// Puts each block of an arrangement on the canvas.
struct Placer<'a> {
    parts: &'a Parts<'a>,
    arrangement: &'a Arrangement,
    ruler: &'a Ruler<'a>,
    canvas: Canvas,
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
        let (parts, scale) = (self.parts, self.arrangement.style.scale);
        let (board, canvas) = (parts.board, &mut self.canvas);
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
                moves::place_chart(canvas, chart, board.pictures, rect);
            }
            Block::Moves(_) if parts.has_strip() => {
                let first_column = usize::from(board.strip_starts_with_tigers);
                moves::place_cells(canvas, &board.strip, first_column, rect, scale, self.ruler);
            }
            Block::Moves(_) => moves::place_history(
                canvas,
                &parts.contents.history_title,
                &board.history,
                rect,
                scale,
                self.ruler,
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
            && !parts.board.history.is_empty()
            && above.height() >= 80.0
            && words.fit(above.size(), scale);
        words.place(&mut self.canvas, if lists { above } else { room }, scale, !parts.has_cards());
        if lists {
            self.block(Block::Moves(false), below);
        }
        if let Some(progress) = parts.board.progress {
            place_progress(&mut self.canvas, progress, room);
        }
    }

    fn top_bar(&mut self, middle: Middle, mut rect: Rect) {
        let contents = self.parts.contents;
        let button = |rect: Rect| Rect::from_center_size(rect.center(), (TOUCH, TOUCH));
        rect.x0 -= OVERHANG;
        rect.x1 += if contents.toolbar.is_empty() { 0.0 } else { OVERHANG };
        buttons::place_icon(
            &mut self.canvas,
            &contents.back,
            button(rect.cut_left(TOUCH)),
            self.ruler,
        );
        let mut tools = rect.cut_right(TOUCH * contents.toolbar.len() as f64);
        match middle {
            Middle::FarCard => {
                self.block(Block::Card(Who::Far), Rect { y0: rect.y0 + 2.0, ..rect })
            }
            Middle::Strip => self.block(Block::Moves(false), rect),
            Middle::Title => {
                let (title, ink) =
                    (self.ruler.measure(contents.title, Typeface::Display), contents.palette.text);
                let room = rect.padded(2.0, 0.0);
                let size = (room.width() / title.width(1.0))
                    .clamp(15.0, 21.0 * self.arrangement.style.scale.sqrt());
                let mut tile =
                    self.canvas.tile("title", TileRole::Title, room, contents.title.to_owned());
                tile.text(title, size, room, Align::Left, ink);
            }
        }
        for tool in contents.toolbar {
            buttons::place_icon(&mut self.canvas, tool, button(tools.cut_left(TOUCH)), self.ruler);
        }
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
                card::mark_slots(&mut self.canvas, &tray, side, palette.text);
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
fn place_progress(canvas: &mut Canvas, progress: f32, words: Rect) {
    let (palette, track) = (canvas.palette, words.padded(16.0, 0.0));
    let up_to = |part: f64| lines([(track.origin(), track.origin() + (part * track.width(), 0.0))]);
    canvas.pen.stroke(up_to(1.0), 3.0, palette.soft_accent);
    canvas.pen.stroke(up_to(progress.into()), 3.0, palette.accent);
    let (role, line) = (TileRole::Progress { done: progress }, Rect { y1: track.y0, ..track });
    canvas.tile("progress", role, line, format!("{:.0}%", 100.0 * progress));
}
