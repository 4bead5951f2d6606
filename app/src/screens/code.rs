//! A link as a QR code, for a phone in the same room.

use std::convert::Infallible;

use qrcodegen::QrCode;

use crate::runtime::{Content, Nav, Page, Part, Screen, Session, Stage, Ui};

pub(super) struct Code {
    pub title: String,
    pub code: QrCode,
}

impl Screen for Code {
    type Action = Infallible;

    const NAME: &str = "code";

    fn show(&self, ui: &Ui<Infallible>) -> Content {
        let parts = vec![Part::Heading(self.title.clone()), Part::Text(say!(ui, "qr-advice"))];
        Content::page(
            say!(ui, "qr-code"),
            Page::new(Stage::Code(self.code.clone()), parts, Vec::new()),
            ui.env,
        )
    }

    fn act(&mut self, action: Infallible, _: &mut Session) -> Nav {
        match action {}
    }
}
