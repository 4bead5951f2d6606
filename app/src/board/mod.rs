//! The board that every screen with a game on it shares. It holds what the player is in the middle of
//! and what is moving, never the game itself.

mod annotations;
mod blockade;
mod celebration;
mod coordinates;
mod gesture;
mod input;
mod motion;
mod picker;
mod placement;
mod poster;
mod rehearsal;
mod scene;
mod slab;
mod speech;
mod spots;
mod thumbnail;

use std::fmt::Debug;

use baghchal_core::coach::DrawnMove;
use baghchal_core::rules::{Game, Move, Point, Points, Position, Side, Value};

use crate::api::{Control, Haptic, Sound};
use crate::runtime::{BoardContent, BoardInput, Env, MovePair, Seat, Session, Ui};
use crate::text::{describe_move, piece_name};
use celebration::Celebration;
use gesture::Finger;
use motion::Motion;
use picker::Picker;
use placement::{At, Placement};
use rehearsal::Rehearsal;
use scene::Snapshot;

pub(crate) use blockade::{ClosedLine, closed_lines};
pub(crate) use poster::board_poster;
pub(crate) use rehearsal::Act;
pub(crate) use slab::{diagram, diagram_name};
pub(crate) use speech::describe_task;
pub(crate) use thumbnail::{thumbnail, thumbnail_name};

/// Whether the player may move now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Access {
    Open,
    /// Not yet; this message says why to a player who tries.
    Wait(&'static str),
    /// The board is only to be looked at.
    Closed,
}

/// What a screen wants pointed out.
#[derive(Clone, Default)]
pub(crate) struct Marks {
    pub hinted: Points,
    pub threatened: Points,
    /// Moves that are advised.
    pub arrows: Vec<Move>,
    /// A move that is bad, or is yet to be judged.
    pub tried: Option<Move>,
    /// Moves that punish a mistake.
    pub replies: Vec<Move>,
    /// Pieces that may be lost.
    pub at_stake: Points,
    pub closed_lines: Vec<ClosedLine>,
    /// Pieces that may come to stand on these points.
    pub ghosts: Vec<(Side, Point)>,
    /// A move to copy. A hand points at what to touch next.
    pub pointed: Option<Move>,
    /// Moves, best first, each with the outcome that it leads to.
    pub worths: Vec<(Move, Value)>,
    /// What tells apart those of them that draw, the best first.
    pub draws: Vec<DrawnMove>,
}

/// Which pieces off the board a screen shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trays {
    Both,
    Hand,
    Captures,
    None,
}

impl Trays {
    /// Those that matter to the side to move in a short exercise.
    pub fn used_by(position: &Position) -> Self {
        let places = position.turn() == Side::Prey && position.in_hand() > 0;
        match (places, position.captured() > 0) {
            (true, true) => Self::Both,
            (true, false) => Self::Hand,
            (false, true) => Self::Captures,
            (false, false) => Self::None,
        }
    }
}

/// A sound and a haptic that wait for a piece to land.
struct Cue {
    due_ms: i64,
    sound: Sound,
    haptic: Option<Haptic>,
}

pub(crate) struct BoardWidget {
    /// The side that plays from the bottom of the screen.
    pub near: Side,
    /// The other side's pieces face the other way.
    pub face_to_face: bool,
    pub trays: Trays,
    /// It has no coordinates and no list of moves, unless the player has asked for them.
    pub is_quiet: bool,
    picker: Picker,
    finger: Option<Finger>,
    cursor: Option<Point>,
    /// Where the finger let go of the piece whose move is about to be played.
    dropped_at: Option<At>,
    motion: Option<Motion>,
    celebration: Option<Celebration>,
    rehearsal: Option<Rehearsal>,
    cues: Vec<Cue>,
    /// Why the last tap did nothing.
    refusal: Option<String>,
}

impl BoardWidget {
    pub fn new(near: Side) -> Self {
        Self {
            near,
            face_to_face: false,
            trays: Trays::Both,
            is_quiet: false,
            picker: Picker::default(),
            finger: None,
            cursor: None,
            dropped_at: None,
            motion: None,
            celebration: None,
            rehearsal: None,
            cues: Vec::new(),
            refusal: None,
        }
    }

    pub fn quiet(near: Side) -> Self {
        Self { is_quiet: true, ..Self::new(near) }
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
        self.rehearsal = None;
    }

    /// Leaves the piece of `mv` picked up, so that one tap takes it to the same point or to another.
    pub fn hold_back(&mut self, mv: Move) {
        self.put_back();
        self.picker.selected = mv.from();
    }

    /// Acts these out, until they are over or the player touches the board.
    pub fn rehearse(&mut self, acts: Vec<Act>, env: &Env) {
        let start_ms = env.now.uptime_ms;
        self.rehearsal = (!env.system.reduced_motion).then_some(Rehearsal { acts, start_ms });
    }

    /// Call this whenever the game changes other than by [`Self::played`].
    pub fn reset(&mut self) {
        self.picker.clear();
        self.put_back();
        self.cues.clear();
        self.celebration = None;
    }

    /// Shows, sounds and announces the move that has just been played in `game`.
    pub fn played(&mut self, game: &Game, cx: &mut Session) {
        self.played_after(0, game, cx);
    }

    /// The same, after a pause in which the board is as it was before the move.
    pub fn played_after(&mut self, pause_ms: i64, game: &Game, cx: &mut Session) {
        let (Some(&mv), [.., before, _]) = (game.moves().last(), game.positions()) else { return };
        self.animate(game, before, mv, pause_ms, cx);
        self.picker.clear();
        (self.finger, self.refusal, self.rehearsal) = (None, None, None);
        cx.effects.announce(describe_move(cx.words(), game.rules(), before.turn(), mv));
    }

    fn animate(
        &mut self,
        game: &Game,
        before: &Position,
        mv: Move,
        pause_ms: i64,
        cx: &mut Session,
    ) {
        let begun = |chain: &Move| mv.path().take(chain.hops() + 1).eq(chain.path());
        let shown = self.picker.chain.filter(begun).map_or(0, Move::hops);
        let (now_ms, instant) = (cx.env.now.uptime_ms, cx.env.system.reduced_motion);
        let motion =
            Motion::new(game.rules(), before, mv, shown, self.dropped_at.take(), now_ms + pause_ms);
        for (due_ms, capture) in motion.landings().take(if instant { 1 } else { usize::MAX }) {
            let (sound, haptic) = match (capture, mv.from()) {
                (true, _) => (Sound::Capture, Haptic::Heavy),
                (false, Some(_)) => (Sound::Step, Haptic::Light),
                (false, None) => (Sound::Place, Haptic::Light),
            };
            let due_ms = if instant { now_ms } else { due_ms };
            self.cues.push(Cue { due_ms, sound, haptic: Some(haptic) });
        }
        self.motion = Some(motion).filter(|_| !instant);
    }

    /// Plays a sound once the pieces have come to rest.
    pub fn chime(&mut self, sound: Sound, haptic: Option<Haptic>) {
        self.chime_at(self.motion.as_ref().map_or(0, Motion::end_ms), sound, haptic);
    }

    pub fn chime_at(&mut self, due_ms: i64, sound: Sound, haptic: Option<Haptic>) {
        self.cues.push(Cue { due_ms, sound, haptic });
    }

    /// Cheers the winner once the pieces have come to rest.
    pub fn celebrate(&mut self, winner: Side, env: &Env) {
        let start_ms = self.motion.as_ref().map_or(env.now.uptime_ms, Motion::end_ms);
        self.celebration = (!env.system.reduced_motion).then(|| Celebration::new(winner, start_ms));
    }

    /// Call this from the screen's own `advance`.
    pub fn advance(&mut self, cx: &mut Session) {
        let now_ms = cx.env.now.uptime_ms;
        for cue in self.cues.extract_if(.., |cue| cue.due_ms <= now_ms) {
            cx.effects.play(cue.sound);
            cue.haptic.into_iter().for_each(|haptic| cx.effects.vibrate(haptic));
        }
        self.motion.take_if(|motion| motion.end_ms() <= now_ms);
        self.celebration.take_if(|celebration| celebration.end_ms() <= now_ms);
        self.rehearsal.take_if(|rehearsal| rehearsal.at(now_ms).is_none());
    }

    /// Call this from the screen's own `hide`: nothing goes on moving, and no finger is still down.
    pub fn hide(&mut self) {
        (self.finger, self.motion, self.rehearsal) = (None, None, None);
        self.cues.clear();
        self.celebration = None;
    }

    pub fn is_moving(&self) -> bool {
        self.motion.is_some()
    }

    pub fn is_celebrating(&self) -> bool {
        self.celebration.is_some()
    }

    /// Whether the player can tell which point a name means.
    fn has_coordinates(&self, env: &Env) -> bool {
        !self.is_quiet || env.settings.coordinates || env.names_points()
    }

    /// The screen for `game`. Its note is the last refusal, if there is one, and its prompt the way to
    /// stop a chain; a screen fills in the rest.
    pub fn screen<A: Debug>(
        &self,
        game: &Game,
        access: Access,
        marks: &Marks,
        status: String,
        ui: &Ui<A>,
    ) -> BoardContent {
        if self.is_moving()
            || !self.cues.is_empty()
            || self.is_celebrating()
            || self.rehearsal.is_some()
        {
            ui.wake_in(0);
        }
        let note_warns = self.refusal.is_some();
        let mut seat = Seat { status, note: self.refusal.clone(), note_warns, ..Seat::default() };
        if self.is_mid_chain() {
            seat.note.get_or_insert_with(|| say!(ui, "chain-may-go-on"));
            let stop = Control::new(ui.board_action(BoardInput::StopChain), say!(ui, "chain-stop"));
            seat.prompts.push(stop.icon("check").primary().key('s'));
        }
        let (rules, hand, captures) = (game.rules(), game.rules().prey(), game.rules().captures());
        BoardContent {
            scene: self.snapshot(game, access, marks, ui.env).scene(ui),
            panels: None,
            seat,
            far_seat: None,
            strip: Vec::new(),
            strip_starts_with_tigers: false,
            progress: None,
            slots: match self.trays {
                Trays::Both => [hand, captures],
                Trays::Hand => [hand, 0],
                Trays::Captures => [0, captures],
                Trays::None => [0, 0],
            },
            pictures: [Side::Prey, Side::Tigers].map(|side| piece_name(rules, side)),
            history: (!self.is_quiet || ui.env.settings.move_list)
                .then(|| latest_moves(game, ui.env)),
            sheet: None,
            is_arranged: false,
            chart: None,
        }
    }

    fn placement(&self, game: &Game, env: &Env) -> Placement {
        Placement::new(env.board_room, game.rules())
    }

    fn snapshot<'a>(
        &'a self,
        game: &'a Game,
        access: Access,
        marks: &'a Marks,
        env: &Env,
    ) -> Snapshot<'a> {
        let open = access == Access::Open && game.outcome().is_none();
        let dragged = self.dragged(game, env).filter(|_| open);
        let held = dragged.map_or(self.picker.held(), |(from, _)| from).filter(|_| open);
        let mut compulsory = Vec::new();
        if open && !self.is_mid_chain() && game.position().is_capture_compulsory(game.rules()) {
            let first_jump = |mv: Move| compulsory.extend((mv.hops() == 1).then_some(mv));
            game.position().for_each_move(game.rules(), first_jump);
        }
        Snapshot {
            compulsory,
            rules: game.rules(),
            position: self.picker.position(game),
            placement: self.placement(game, env),
            marks,
            last_move: self.picker.chain.or(game.moves().last().copied()),
            held,
            targets: held.map_or(Points::EMPTY, |from| self.picker.targets(game, from)),
            cursor: self.cursor,
            dragged,
            motion: self.motion.as_ref(),
            celebration: self.celebration.as_ref(),
            act: self.rehearsal.as_ref().and_then(|it| it.at(env.now.uptime_ms)),
            has_coordinates: self.has_coordinates(env),
            across: self.face_to_face.then_some(!self.near),
            is_open: open,
        }
    }
}

/// As many as the layout could list, numbered as in a record.
fn latest_moves(game: &Game, env: &Env) -> Vec<MovePair> {
    let (moves, unplayed) = (game.moves(), usize::from(game.positions()[0].turn() == Side::Tigers));
    let count = if moves.is_empty() { 0 } else { (moves.len() + unplayed).div_ceil(2) };
    let written = |ply: usize| Some(moves.get(ply.checked_sub(unplayed)?)?.to_string());
    let pair = |index: usize| MovePair {
        number: say!(env, "moves-numbered", number = index + 1, text = "").trim().to_owned(),
        moves: [written(2 * index), written(2 * index + 1)],
    };
    let most = if env.window.is_tablet() { 60 } else { 3 };
    (count.saturating_sub(most)..count).map(pair).collect()
}
