//! The app's palette as the colours that this terminal has. No meaning rests on colour alone.

use baghchal_app::{Control, Emphasis, Palette};
use baghchal_core::rules::Side;
use ratatui::style::{Color, Style};

#[derive(Clone, Copy)]
pub struct Theme {
    pub palette: Palette,
    pub true_colour: bool,
}

impl Theme {
    pub fn colour(self, argb: i32) -> Color {
        let [_, red, green, blue] = argb.to_be_bytes();
        if self.true_colour {
            return Color::Rgb(red, green, blue);
        }
        Color::Indexed(anstyle_lossy::rgb_to_xterm(anstyle::RgbColor(red, green, blue)).0)
    }

    pub fn ink(self, argb: i32) -> Style {
        Style::new().fg(self.colour(argb))
    }

    pub fn on(self, ink: i32, ground: i32) -> Style {
        self.ink(ink).bg(self.colour(ground))
    }

    pub fn page(self) -> Style {
        self.on(self.palette.text, self.palette.background)
    }

    pub fn card(self) -> Style {
        self.on(self.palette.text, self.palette.surface)
    }

    pub fn chip(self) -> Style {
        self.on(self.palette.on_soft_accent, self.palette.soft_accent)
    }

    pub fn faint(self) -> Style {
        self.ink(self.palette.faint_text)
    }

    pub fn accent(self) -> Style {
        self.ink(self.palette.accent).bold()
    }

    pub fn danger(self) -> Style {
        self.ink(self.palette.danger)
    }

    /// Reversed, so that it shows without colour too.
    pub fn focus(self) -> Style {
        self.on(self.palette.accent, self.palette.on_accent).reversed().bold()
    }

    pub fn side(self, side: Side) -> i32 {
        if side == Side::Tigers { self.palette.tigers } else { self.palette.prey }
    }

    pub fn label(self, control: &Control) -> Style {
        match control.emphasis {
            _ if !control.enabled => self.ink(self.palette.outline).dim(),
            Emphasis::Primary => self.accent(),
            Emphasis::Destructive => self.danger(),
            Emphasis::Plain => Style::new(),
        }
    }
}
