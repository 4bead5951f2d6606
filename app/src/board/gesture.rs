//! Turns a finger's path into a tap or a drag, or into nothing.

use super::placement::At;
use crate::api::TouchPhase;

/// In slab units: about 10 dp on a phone.
const SLOP: f64 = 30.0;
/// A finger that is gone sooner than this has only brushed the board.
const DELIBERATE_MS: i64 = 300;

/// The one finger that is on the board.
#[derive(Clone, Copy)]
pub(super) struct Finger {
    id: i32,
    landed_ms: i64,
    pub start: At,
    pub now: At,
    /// Where it has been farthest from its start, once it drags.
    farthest: At,
    pub dragging: bool,
}

/// A finger that has lifted.
pub(super) struct Stroke {
    pub start: At,
    pub end: At,
    /// Where it was farthest from its start, or the start if it only trembled.
    pub farthest: At,
    pub deliberate: bool,
}

/// Follows `finger` through one touch event, and gives its stroke once it lifts.
pub(super) fn follow(
    finger: &mut Option<Finger>,
    phase: TouchPhase,
    id: i32,
    place: At,
    at_ms: i64,
) -> Option<Stroke> {
    let Some(down) = finger.as_mut().filter(|down| down.id == id && phase != TouchPhase::Down)
    else {
        if phase == TouchPhase::Down {
            // Two fingers at once are a hand resting or reaching, so neither counts.
            let alone = finger.is_none_or(|down| down.id == id);
            let landed = Finger {
                id,
                landed_ms: at_ms,
                start: place,
                now: place,
                farthest: place,
                dragging: false,
            };
            *finger = Some(landed).filter(|_| alone && place.is_finite());
        }
        return None;
    };
    if phase == TouchPhase::Move && place.is_finite() {
        down.now = place;
        if place.distance(down.start) > down.farthest.distance(down.start).max(SLOP) {
            (down.farthest, down.dragging) = (place, true);
        }
        return None;
    }
    let deliberate = at_ms - down.landed_ms >= DELIBERATE_MS;
    let stroke = Stroke { start: down.start, end: place, farthest: down.farthest, deliberate };
    *finger = None;
    Some(stroke).filter(|_| phase == TouchPhase::Up && place.is_finite())
}
