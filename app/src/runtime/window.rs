//! The room that the shell has, and the part of it that the layout has given to the board.

use kurbo::Rect;

/// The room for a whole screen, as the shell last reported it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Window {
    pub width: f64,
    pub height: f64,
    pub text_scale: f64,
}

impl Window {
    pub fn new(width: f32, height: f32, text_scale: f32) -> Self {
        let within = |value: f32, least: f64, most: f64| f64::from(value).max(least).min(most);
        Self {
            width: within(width, 120.0, 1e4),
            height: within(height, 120.0, 1e4),
            text_scale: within(text_scale, 0.85, 3.2),
        }
    }

    pub fn is_tablet(&self) -> bool {
        self.width.min(self.height) >= 540.0
    }
}

impl Default for Window {
    fn default() -> Self {
        Self::new(360.0, 640.0, 1.0)
    }
}

/// Where the board goes in its scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BoardRoom {
    pub slab: Rect,
    /// Each tray, the hand's first, with the size of its pieces.
    pub trays: [(Rect, f64); 2],
}

impl Default for BoardRoom {
    /// Any will do: a scene is drawn again once the layout has placed it.
    fn default() -> Self {
        Self { slab: Rect::new(0.0, 0.0, 1.0, 1.0), trays: Default::default() }
    }
}
