//! What the mouse does.

use std::time::Instant;

use baghchal_app::{Event, SpotMark};
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::sheet::Target;
use super::shell::{Layer, Shell};

const LINES_A_NOTCH: isize = 3;

impl Shell {
    pub fn mouse(&mut self, mouse: MouseEvent, happened: Instant) {
        let at = Position::new(mouse.column, mouse.row);
        let under = self.layout.targets.iter().rev().find(|(area, _)| area.contains(at));
        match (mouse.kind, under.map(|(_, target)| target.clone())) {
            (MouseEventKind::ScrollUp, _) => self.scroll_by(-LINES_A_NOTCH),
            (MouseEventKind::ScrollDown, _) => self.scroll_by(LINES_A_NOTCH),
            (MouseEventKind::Down(MouseButton::Left), Some(target)) => {
                self.driver.send_at(Event::PointerDown, happened);
                self.click(target);
            }
            (MouseEventKind::Up(MouseButton::Left), target) => {
                if let (Some(from), Some(Target::Spot(to))) = (self.dragged.take(), target) {
                    self.drop_piece(&from, &to);
                }
            }
            _ => {}
        }
    }

    fn click(&mut self, target: Target) {
        match target {
            Target::Back => self.back(),
            Target::Focus(action) => self.focus_on(Some(action)),
            Target::Spot(action) => {
                self.typing.reset();
                self.focus_on(None);
                self.driver.press(&action);
                self.dragged = Some(action);
            }
            Target::Press(action) => {
                let is_stop = self.layout.stops.iter().any(|stop| stop.action == action);
                if is_stop && self.layer() == Layer::List {
                    self.focus_on(Some(action.clone()));
                }
                self.driver.press(&action);
            }
        }
    }

    /// A drag is a click at each end, if the first picked a piece up.
    fn drop_piece(&mut self, from: &str, to: &str) {
        let mut spots = self.driver.board().into_iter().flat_map(|board| &board.scene.spots);
        if from != to
            && spots.any(|spot| spot.action == from && spot.mark == Some(SpotMark::Selected))
        {
            self.driver.press(to);
        }
    }
}
