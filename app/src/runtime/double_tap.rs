//! Keeps a touch that was meant for the last view off this one, as when a button is tapped twice.

use std::collections::{BTreeMap, BTreeSet};

use super::ScreenView;
use crate::api::{AppDialog, Event, TouchPhase};

/// Longer than the gap in a double tap, and shorter than it takes to read something and reach for it.
const SETTLE_MS: i64 = 350;
/// A landing that has led to nothing by now was not on a button, and must not cost a later key press.
const LONGEST_TAP_MS: i64 = 2000;
/// A view counts as drawn by now, so that a lost [`Event::Drawn`] cannot leave the app deaf.
const LONGEST_DRAWING_MS: i64 = 3000;

/// Only what follows [`Event::PointerDown`] is ever held back, so keys, typing and screen readers are not.
#[derive(Default)]
pub(crate) struct DoubleTapFilter {
    /// The screen's id, and the title of the dialog over it.
    layer: (String, Option<String>),
    layer_debut: Debut,
    /// Of each action on offer. One that a finger presses has a new debut, with the view that answers it.
    debuts: BTreeMap<String, Debut>,
    /// The actions that are made to be pressed in quick succession.
    repeatable: BTreeSet<String>,
    edition: i32,
    drawn_edition: i32,
    landing: Option<Landing>,
    /// The fingers on the board that landed too soon, until they lift.
    early_fingers: Vec<i32>,
}

/// When something came into sight.
#[derive(Clone, Copy, Default)]
struct Debut {
    edition: i32,
    /// Until the shell says, the latest that this can be.
    drawn_ms: i64,
}

/// What was new when a finger landed.
struct Landing {
    /// When the app heard of it, since the press that follows is stamped in the same way.
    heard_ms: i64,
    on_new_layer: bool,
    new_actions: Vec<String>,
}

impl DoubleTapFilter {
    /// Notes what the player is about to see: `view`, under `dialog` if there is one. Gives its edition.
    pub fn show(&mut self, view: &ScreenView, dialog: Option<&AppDialog>, now_ms: i64) -> i32 {
        let debut =
            Debut { edition: self.edition.wrapping_add(1), drawn_ms: now_ms + LONGEST_DRAWING_MS };
        let layer = (view.id.clone(), dialog.map(|dialog| dialog.title.clone()));
        if layer != self.layer {
            (self.layer, self.layer_debut, self.edition) = (layer, debut, debut.edition);
        }
        let earlier = std::mem::take(&mut self.debuts);
        for action in &view.actions {
            let known = earlier.get(action).copied();
            if known.is_none() {
                self.edition = debut.edition;
            }
            self.debuts.insert(action.clone(), known.unwrap_or(debut));
        }
        self.repeatable.clone_from(&view.repeatable);
        self.edition
    }

    /// Whether `event` counts. It happened at `event_ms`, which for a touch may be before `now_ms`.
    pub fn admits(&mut self, event: &Event, event_ms: i64, now_ms: i64) -> bool {
        self.landing.take_if(|landing| now_ms - landing.heard_ms > LONGEST_TAP_MS);
        match event {
            Event::Drawn { edition } => self.drawn(*edition, now_ms),
            Event::PointerDown => self.land(event_ms, now_ms),
            Event::Press { action } => return self.admits_press(action),
            Event::Back => return !self.take_early_landing(),
            Event::Touch { phase, finger, .. } => return self.admits_touch(*phase, *finger),
            Event::Key { .. }
            | Event::Keystroke { .. }
            | Event::Escape
            | Event::Submit
            | Event::TypeMove { .. }
            | Event::Edit { .. } => self.landing = None,
            _ => {}
        }
        true
    }

    fn drawn(&mut self, edition: i32, now_ms: i64) {
        let before = self.drawn_edition;
        for debut in self.debuts.values_mut().chain([&mut self.layer_debut]) {
            if before < debut.edition && debut.edition <= edition {
                debut.drawn_ms = now_ms;
            }
        }
        self.drawn_edition = edition.min(self.edition).max(before);
    }

    fn land(&mut self, landed_ms: i64, now_ms: i64) {
        let is_new = |debut: &Debut| landed_ms < debut.drawn_ms + SETTLE_MS;
        let new_actions = self.debuts.iter().filter(|(_, debut)| is_new(debut));
        self.landing = Some(Landing {
            heard_ms: now_ms,
            on_new_layer: is_new(&self.layer_debut),
            new_actions: new_actions.map(|(action, _)| action.clone()).collect(),
        });
    }

    fn admits_press(&mut self, action: &String) -> bool {
        let Some(landing) = self.landing.take() else { return true };
        let is_early = landing.on_new_layer || landing.new_actions.contains(action);
        if !is_early && !self.repeatable.contains(action) {
            self.debuts.remove(action);
        }
        !is_early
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
