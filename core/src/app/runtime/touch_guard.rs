//! Keeps a touch that was meant for the last view off this one, as when a button is tapped twice.

use std::collections::BTreeMap;

use super::ScreenView;
use crate::app::api::{AppDialog, Event, TouchPhase};

/// Longer than the gap in a double tap, and shorter than it takes to read something and reach for it.
const SETTLE_MS: i64 = 350;
/// A landing that has led to nothing by now was not on a button, and must not cost a later key press.
const LONGEST_TAP_MS: i64 = 2000;

/// Only what follows [`Event::PointerDown`] is ever held back, so keys, typing and screen readers are not.
#[derive(Default)]
pub(crate) struct TouchGuard {
    /// The screen's id, and the title of the dialog over it.
    layer: (String, Option<String>),
    layer_shown_ms: i64,
    /// When each action on offer was first offered.
    shown_ms: BTreeMap<String, i64>,
    landing: Option<Landing>,
    /// The fingers on the board that landed too soon, until they lift.
    early_fingers: Vec<i32>,
}

/// What was new when a finger landed.
struct Landing {
    at_ms: i64,
    on_new_layer: bool,
    new_actions: Vec<String>,
}

impl TouchGuard {
    /// Notes what the player is about to see: `view`, under `dialog` if there is one.
    pub fn show(&mut self, view: &ScreenView, dialog: Option<&AppDialog>, now_ms: i64) {
        let layer = (view.screen.id.clone(), dialog.map(|dialog| dialog.title.clone()));
        if layer != self.layer {
            (self.layer, self.layer_shown_ms) = (layer, now_ms);
        }
        let mut earlier = std::mem::take(&mut self.shown_ms);
        for action in &view.actions {
            let shown_ms = earlier.remove(action).unwrap_or(now_ms);
            self.shown_ms.entry(action.clone()).or_insert(shown_ms);
        }
    }

    /// Whether `event` counts.
    pub fn admits(&mut self, event: &Event, now_ms: i64) -> bool {
        self.landing.take_if(|landing| now_ms - landing.at_ms > LONGEST_TAP_MS);
        match event {
            Event::PointerDown => self.land(now_ms),
            Event::Press { action } => {
                let is_early = |it: Landing| it.on_new_layer || it.new_actions.contains(action);
                return !self.landing.take().is_some_and(is_early);
            }
            Event::Back => return !self.take_early_landing(),
            Event::Touch { phase, finger, .. } => return self.admits_touch(*phase, *finger),
            Event::Key { .. }
            | Event::Shortcut { .. }
            | Event::TypeMove { .. }
            | Event::Edit { .. } => self.landing = None,
            _ => {}
        }
        true
    }

    fn land(&mut self, now_ms: i64) {
        let is_new = |shown_ms: i64| now_ms - shown_ms < SETTLE_MS;
        let new_actions = self.shown_ms.iter().filter(|(_, shown_ms)| is_new(**shown_ms));
        self.landing = Some(Landing {
            at_ms: now_ms,
            on_new_layer: is_new(self.layer_shown_ms),
            new_actions: new_actions.map(|(action, _)| action.clone()).collect(),
        });
    }

    fn take_early_landing(&mut self) -> bool {
        self.landing.take().is_some_and(|landing| landing.on_new_layer)
    }

    /// The board is new only with its screen, so one move may follow another at any speed.
    fn admits_touch(&mut self, phase: TouchPhase, finger: i32) -> bool {
        let is_early = match phase {
            TouchPhase::Down => self.take_early_landing(),
            _ => self.early_fingers.contains(&finger),
        };
        self.early_fingers.retain(|&other| other != finger);
        if is_early && matches!(phase, TouchPhase::Down | TouchPhase::Move) {
            self.early_fingers.push(finger);
        }
        !is_early
    }
}
