//! The board that every page with a game on it shares. It holds what the player is in the middle of
//! and what is moving, never the game itself.

mod blockade;
mod gesture;
mod input;
mod layout;
mod motion;
mod pen;
mod picker;
mod scene;
mod slab;
mod speech;
mod spots;

use std::fmt::Debug;

pub(super) use blockade::{ClosedLine, closed_lines};
pub(super) use input::BoardInput;
pub(super) use slab::{diagram, diagram_name};
pub(super) use speech::{
    describe_ending, describe_illegal, describe_last_move, describe_move, describe_task,
    list_points,
};

use super::context::Context;
use super::ui::Ui;
use super::{BoardScreen, Control, Haptic, Sound};
use crate::rules::{Game, Move, Point, Points, Side, Value};
use gesture::Finger;
use layout::{At, Layout};
use motion::Motion;
use picker::Picker;
use scene::Still;

/// Whether the player may move now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Access {
    Open,
    /// Not yet; this message says why to a player who tries.
    Wait(&'static str),
    /// The board is only to be looked at.
    Closed,
}

/// What a page wants pointed out.
#[derive(Clone, Default)]
pub(super) struct Marks {
    pub hinted: Points,
    pub threatened: Points,
    pub arrows: Vec<Move>,
    pub closed_lines: Vec<ClosedLine>,
    /// Moves, best first, each with the outcome that it leads to.
    pub worths: Vec<(Move, Value)>,
}

/// A sound and a haptic that wait for a piece to land.
struct Cue {
    due_ms: i64,
    sound: Sound,
    haptic: Option<Haptic>,
}

pub(super) struct BoardWidget {
    /// The side that plays from the bottom of the screen.
    pub near: Side,
    /// The other side's pieces face the other way.
    pub face_to_face: bool,
    picker: Picker,
    finger: Option<Finger>,
    cursor: Option<Point>,
    /// Where the finger let go of the piece whose move is about to be played.
    dropped_at: Option<At>,
    motion: Option<Motion>,
    cues: Vec<Cue>,
    /// Why the last tap did nothing.
    refusal: Option<String>,
}

impl BoardWidget {
    pub fn new(near: Side) -> Self {
        Self {
            near,
            face_to_face: false,
            picker: Picker::default(),
            finger: None,
            cursor: None,
            dropped_at: None,
            motion: None,
            cues: Vec::new(),
            refusal: None,
        }
    }

    /// Turns touch-move on, with the piece that is already bound, if any.
    pub fn enforce_touch_move(&mut self, touched: Option<Point>) {
        self.picker = Picker { selected: touched, chain: None, touch_move: true, touched };
    }

    /// The piece that touch-move binds the player to.
    pub fn touched(&self) -> Option<Point> {
        self.picker.touched
    }

    /// Whether a chain has been begun and not finished.
    pub fn is_mid_chain(&self) -> bool {
        self.picker.chain.is_some()
    }

    /// Puts back whatever is in the player's fingers, as when a move that they made is not played.
    pub fn put_back(&mut self) {
        self.picker.cancel();
        (self.finger, self.dropped_at, self.motion, self.refusal) = (None, None, None, None);
    }

    /// Call this whenever the game changes other than by [`Self::played`].
    pub fn reset(&mut self) {
        self.picker.clear();
        self.put_back();
        self.cues.clear();
    }

    /// Shows, sounds and announces the move that has just been played in `game`.
    pub fn played(&mut self, game: &Game, cx: &mut Context) {
        let (Some(&mv), [.., before, _]) = (game.moves().last(), game.positions()) else { return };
        self.animate(game, before, mv, cx);
        self.picker.clear();
        (self.finger, self.refusal) = (None, None);
        cx.announce(describe_move(cx, game.rules(), before.turn(), mv));
    }

    fn animate(
        &mut self,
        game: &Game,
        before: &crate::rules::Position,
        mv: Move,
        cx: &mut Context,
    ) {
        let begun = |chain: &Move| mv.path().take(chain.hops() + 1).eq(chain.path());
        let shown = self.picker.chain.filter(begun).map_or(0, Move::hops);
        let (now_ms, still) = (cx.now.uptime_ms, cx.system.reduced_motion);
        let motion = Motion::new(game.rules(), before, mv, shown, self.dropped_at.take(), now_ms);
        for (due_ms, capture) in motion.landings().take(if still { 1 } else { usize::MAX }) {
            let (sound, haptic) = match (capture, mv.from()) {
                (true, _) => (Sound::Capture, Haptic::Heavy),
                (false, Some(_)) => (Sound::Step, Haptic::Light),
                (false, None) => (Sound::Place, Haptic::Light),
            };
            let due_ms = if still { now_ms } else { due_ms };
            self.cues.push(Cue { due_ms, sound, haptic: Some(haptic) });
        }
        self.motion = Some(motion).filter(|_| !still);
    }

    /// Plays a sound once the pieces have come to rest.
    pub fn chime(&mut self, sound: Sound, haptic: Option<Haptic>) {
        self.cues.push(Cue {
            due_ms: self.motion.as_ref().map_or(0, Motion::end_ms),
            sound,
            haptic,
        });
    }

    /// Call this from the page's own `advance`.
    pub fn advance(&mut self, cx: &mut Context) {
        let now_ms = cx.now.uptime_ms;
        for cue in self.cues.extract_if(.., |cue| cue.due_ms <= now_ms) {
            cx.play(cue.sound);
            cue.haptic.into_iter().for_each(|haptic| cx.vibrate(haptic));
        }
        self.motion.take_if(|motion| motion.end_ms() <= now_ms);
    }

    /// Call this from the page's own `hide`: nothing goes on moving, and no finger is still down.
    pub fn hide(&mut self) {
        (self.finger, self.motion) = (None, None);
        self.cues.clear();
    }

    pub fn is_moving(&self) -> bool {
        self.motion.is_some()
    }

    /// The screen for `game`. Its note is the last refusal, if there is one, and its prompt the way to
    /// stop a chain; a page fills in the rest.
    pub fn screen<A: Debug>(
        &self,
        game: &Game,
        access: Access,
        marks: &Marks,
        status: String,
        ui: &Ui<A>,
    ) -> BoardScreen {
        if self.is_moving() || !self.cues.is_empty() {
            ui.wake_in(0);
        }
        let mut screen = BoardScreen::new(self.still(game, access, marks, ui).scene(ui), status);
        screen.note_warns = self.refusal.is_some();
        screen.note = self.refusal.clone();
        if self.is_mid_chain() {
            screen.note.get_or_insert_with(|| say!(ui, "chain-may-go-on"));
            let stop = Control::new(ui.board_action(BoardInput::StopChain), say!(ui, "chain-stop"));
            screen.prompts.push(stop.primary().key('s'));
        }
        screen
    }

    fn layout(&self, cx: &Context) -> Layout {
        Layout::new(cx.board_size, self.near)
    }

    fn still<'a>(
        &'a self,
        game: &'a Game,
        access: Access,
        marks: &'a Marks,
        cx: &Context,
    ) -> Still<'a> {
        let open = access == Access::Open && game.outcome().is_none();
        let dragged = self.dragged(game, cx).filter(|_| open);
        let held = dragged.map_or(self.picker.held(), |(from, _)| from).filter(|_| open);
        Still {
            rules: game.rules(),
            position: self.picker.position(game),
            layout: self.layout(cx),
            marks,
            last_move: self.picker.chain.or(game.moves().last().copied()),
            held,
            targets: held.map_or(Points::EMPTY, |from| self.picker.targets(game, from)),
            cursor: self.cursor,
            dragged,
            motion: self.motion.as_ref(),
            across: self.face_to_face.then_some(!self.near),
            lit: open.then_some(game.position().turn()),
        }
    }
}
