//! Fingers, keys and typing, turned into moves.

use baghchal_core::rules::{Board, Game, Move, Point, Side};

use super::gesture::{self, Stroke};
use super::picker::{Pick, Refusal};
use super::placement::{At, at, point_near};
use super::speech::describe_refusal;
use super::{Access, BoardWidget, Marks};
use crate::api::{BoardKey, Haptic, Sound};
use crate::runtime::{BoardInput, Env, Session};
use crate::text::{describe_move, list_points};

/// What the player means by it.
enum Intent {
    Tap(Point),
    /// A finger went from one place to another.
    Drag(Stroke),
    Typed(String),
    StopChain,
}

impl BoardWidget {
    /// Takes input, and gives a legal move of `game` once the player has made one. The screen then plays
    /// it and calls [`Self::played`], or else calls [`Self::put_back`].
    pub fn input(
        &mut self,
        input: BoardInput,
        game: &Game,
        access: Access,
        cx: &mut Session,
    ) -> Option<Move> {
        self.rehearsal = None;
        let intent = self.intent(input, game, access, cx)?;
        match access {
            Access::Open => {}
            Access::Wait(why) => return self.refuse(say!(cx, why), cx),
            Access::Closed => return None,
        }
        self.refusal = None;
        let pick = match intent {
            Intent::Tap(point) => self.picker.tap(game, point),
            Intent::Drag(stroke) => self.drop(&stroke, game, &cx.env)?,
            Intent::StopChain => Ok(Pick::Made(self.picker.chain?)),
            Intent::Typed(text) => match text.parse() {
                Ok(mv) => self.picker.complete(game, mv),
                Err(_) => return self.refuse(say!(cx, "refused-unreadable"), cx),
            },
        };
        match pick {
            Ok(Pick::Made(mv)) => return Some(mv),
            Ok(Pick::Jumped(chain)) => self.jumped(chain, game, cx),
            Ok(Pick::Lifted(point)) => {
                cx.effects.vibrate(Haptic::Light);
                cx.effects.announce(self.describe_choices(point, game, &cx.env));
            }
            Ok(Pick::PutBack) => cx.effects.announce(say!(cx, "put-back")),
            Err(refusal) => {
                let why = describe_refusal(&cx.env, game, refusal, self.has_coordinates(&cx.env));
                return self.refuse(why, cx);
            }
        }
        None
    }

    /// Takes input that no rule of movement binds: a tap is a placement, and a drag a single hop.
    pub fn arrange(&mut self, input: BoardInput, game: &Game, cx: &mut Session) -> Option<Move> {
        let board = game.rules().board();
        match self.intent(input, game, Access::Closed, cx)? {
            Intent::Tap(point) => Some(Move::place(point)),
            Intent::Drag(Stroke { start, end, .. }) => {
                let (from, to) = (point_near(board, start)?, point_near(board, end)?);
                (from != to).then(|| Move::hop(from, to))
            }
            Intent::Typed(text) => {
                text.parse().ok().or_else(|| self.refuse(say!(cx, "refused-unreadable"), cx))
            }
            Intent::StopChain => None,
        }
    }

    pub fn refuse(&mut self, why: String, cx: &mut Session) -> Option<Move> {
        cx.effects.play(Sound::Refuse);
        cx.effects.vibrate(Haptic::Refuse);
        cx.effects.announce(why.clone());
        (self.refusal, self.dropped_at) = (Some(why), None);
        None
    }

    /// Shows the latest jump of a chain, which the picker has already taken.
    fn jumped(&mut self, chain: Move, game: &Game, cx: &mut Session) {
        self.picker.chain =
            Move::through(chain.path().take(chain.hops())).filter(|mv| mv.hops() > 0);
        self.animate(game, game.position(), chain, 0, cx);
        self.picker.chain = Some(chain);
        cx.effects.announce(describe_move(cx.words(), game.rules(), Side::Tigers, chain));
        cx.effects.announce(say!(cx, "chain-may-go-on"));
        cx.effects.announce(self.describe_choices(chain.to(), game, &cx.env));
    }

    fn describe_choices(&self, from: Point, game: &Game, env: &Env) -> String {
        let targets = list_points(self.picker.targets(game, from));
        let side = game.position().turn();
        say!(env, game.rules() => "lifted", side = side, point = from, targets = targets)
    }

    fn intent(
        &mut self,
        input: BoardInput,
        game: &Game,
        access: Access,
        cx: &mut Session,
    ) -> Option<Intent> {
        let board = game.rules().board();
        match input {
            BoardInput::Tap(point) => Some(Intent::Tap(point)),
            BoardInput::Typed(text) => Some(Intent::Typed(text)),
            BoardInput::StopChain => Some(Intent::StopChain),
            BoardInput::Touch { phase, finger, x, y, at_ms } => {
                self.cursor = None;
                let place = self.placement(game, &cx.env).on_slab(x, y);
                let stroke = gesture::follow(&mut self.finger, phase, finger, place, at_ms)?;
                let [start, farthest, end] =
                    [stroke.start, stroke.farthest, stroke.end].map(|at| point_near(board, at));
                let carried =
                    farthest != start && self.source(stroke.start, game, &cx.env).is_some();
                Some(match end {
                    Some(point) if start == end && !carried => Intent::Tap(point),
                    _ => Intent::Drag(stroke),
                })
            }
            BoardInput::Key(BoardKey::Cancel) => {
                self.put_back();
                None
            }
            BoardInput::Key(BoardKey::Select) if self.cursor.is_some() => {
                self.cursor.map(Intent::Tap)
            }
            BoardInput::Key(key) => {
                let first = self.picker.held().or(point_near(board, super::placement::CENTRE))?;
                let cursor = self.cursor.map_or(first, |from| next_point(board, from, key));
                self.cursor = Some(cursor);
                cx.effects.announce(
                    self.snapshot(game, access, &Marks::default(), &cx.env).label(cursor, &cx.env),
                );
                None
            }
        }
    }

    /// Where a drag from `start` takes its piece from: a point, or none for the hand.
    fn source(&self, start: At, game: &Game, env: &Env) -> Option<Option<Point>> {
        let position = self.picker.position(game);
        let has_hand = position.turn() == Side::Prey && position.in_hand() > 0;
        if has_hand && self.placement(game, env).tray(Side::Prey).rect.contains(start) {
            return Some(None);
        }
        point_near(game.rules().board(), start)
            .filter(|&point| position.piece_at(point).is_some())
            .map(Some)
    }

    /// The piece that follows the finger, if any does.
    pub(super) fn dragged(&self, game: &Game, env: &Env) -> Option<(Option<Point>, At)> {
        let finger = self.finger.filter(|finger| finger.dragging)?;
        let from = self.source(finger.start, game, env)?;
        let free = from
            .map_or(self.touched().is_none(), |point| self.picker.check_lift(game, point).is_ok());
        free.then_some((from, finger.now))
    }

    /// The end of a drag; nothing if it carried nothing anywhere.
    fn drop(&mut self, stroke: &Stroke, game: &Game, env: &Env) -> Option<Result<Pick, Refusal>> {
        let from = self.source(stroke.start, game, env)?;
        let binds = stroke.deliberate && self.picker.touch_move;
        let lifted = from.filter(|_| binds).map(|point| self.picker.lift(game, point));
        let Some(to) = point_near(game.rules().board(), stroke.end).filter(|&to| Some(to) != from)
        else {
            // Called off: the piece was let go off the board, or where it came from.
            return lifted.or_else(|| self.picker.let_go().map(Ok));
        };
        self.dropped_at = Some(stroke.end);
        Some(match from {
            Some(from) => self.picker.carry(game, from, to),
            None => self.picker.complete(game, Move::place(to)),
        })
    }
}

/// The point that an arrow key leads to: the nearest one that lies that way, if there is one.
fn next_point(board: Board, from: Point, key: BoardKey) -> Point {
    let that_way = |to: &Point| match key {
        BoardKey::Up => to.row() + 1 == from.row(),
        BoardKey::Down => to.row() == from.row() + 1,
        BoardKey::Left => to.row() == from.row() && to.column() < from.column(),
        BoardKey::Right => to.row() == from.row() && to.column() > from.column(),
        BoardKey::Select | BoardKey::Cancel => false,
    };
    let distance = |to: &Point| at(board, from).distance(at(board, *to)) as i64;
    board.points().filter(that_way).min_by_key(distance).unwrap_or(from)
}
