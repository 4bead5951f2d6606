//! A page is one screen's state, its view and its actions. The app keeps a stack of them.

use std::fmt::Debug;

use super::board::BoardInput;
use super::context::Context;
use super::ui::{Offer, Ui};
use super::{AppDialog, BoardScreen, Control, ListSection, Screen, ScreenBody};

/// One screen of the app.
pub(super) trait Page: Send + 'static {
    /// What the player can ask of it. Its `Debug` text names it to the shells.
    type Action: Debug + Clone + Send;

    const NAME: &str;

    fn show(&self, ui: &Ui<Self::Action>) -> Sheet;

    /// Takes an action, which the last view offered.
    fn act(&mut self, action: Self::Action, cx: &mut Context);

    /// Takes the new text of a field.
    fn edit(&mut self, _field: Self::Action, _text: String, _cx: &mut Context) {}

    /// Takes a touch, key or typed move, while no dialog is up.
    fn input(&mut self, _input: BoardInput, _cx: &mut Context) {}

    /// Catches up with the time and with finished work, before and after each event while in sight.
    fn advance(&mut self, _cx: &mut Context) {}

    /// It has come into sight, for the first time or again.
    fn reveal(&mut self, _cx: &mut Context) {}

    /// It has gone out of sight: under another page, into the background, or to be closed.
    fn hide(&mut self, _cx: &mut Context) {}

    /// It is closed for good.
    fn close(&mut self, _cx: &mut Context) {}
}

/// What a page shows.
pub(super) struct Sheet {
    pub title: String,
    pub toolbar: Vec<Control>,
    pub body: ScreenBody,
    pub dialog: Option<AppDialog>,
}

impl Sheet {
    /// A list, without those sections that have no row.
    pub fn list(title: String, mut sections: Vec<ListSection>, footer: Vec<Control>) -> Self {
        sections.retain(|section| !section.rows.is_empty());
        let body = ScreenBody::Rows { sections, footer };
        Self { title, toolbar: Vec::new(), body, dialog: None }
    }

    pub fn board(title: String, board: BoardScreen) -> Self {
        Self { title, toolbar: Vec::new(), body: ScreenBody::Board { board }, dialog: None }
    }

    pub fn toolbar(self, toolbar: Vec<Control>) -> Self {
        Self { toolbar, ..self }
    }

    pub fn dialog(self, dialog: Option<AppDialog>) -> Self {
        Self { dialog, ..self }
    }
}

/// A page's part of the view.
pub(super) struct Face {
    pub screen: Screen,
    pub dialog: Option<AppDialog>,
    pub wake_in_ms: Option<i64>,
}

/// A page on the stack, whatever the type of its actions.
pub(super) trait OpenPage: Send {
    fn name(&self) -> &'static str;
    fn id(&self) -> String;
    fn set_serial(&mut self, serial: u64);
    fn show(&self, cx: &Context) -> Face;
    fn press(&mut self, action: &str, cx: &mut Context);
    fn edit(&mut self, action: &str, text: String, cx: &mut Context);
    fn input(&mut self, input: BoardInput, cx: &mut Context);
    fn back(&mut self, cx: &mut Context);
    fn advance(&mut self, cx: &mut Context);
    fn reveal(&mut self, cx: &mut Context);
    fn hide(&mut self, cx: &mut Context);
    fn close(&mut self, cx: &mut Context);
}

pub(super) struct Shown<P: Page> {
    page: P,
    serial: u64,
}

impl<P: Page> Shown<P> {
    pub fn new(page: P) -> Self {
        Self { page, serial: 0 }
    }

    /// What the page offers at this instant, so that a press meant for an older view finds nothing.
    fn offer(&self, action: &str, cx: &Context) -> Option<Offer<P::Action>> {
        let ui = Ui::new(cx, self.id());
        let dialog = self.page.show(&ui).dialog;
        let reachable =
            dialog.is_none_or(|dialog| dialog.buttons.iter().any(|button| button.action == action));
        ui.take_offer(action).filter(|_| reachable)
    }

    fn dialog(&self, cx: &Context) -> Option<AppDialog> {
        self.page.show(&Ui::new(cx, self.id())).dialog
    }
}

impl<P: Page> OpenPage for Shown<P> {
    fn name(&self) -> &'static str {
        P::NAME
    }

    fn id(&self) -> String {
        format!("{}-{}", P::NAME, self.serial)
    }

    fn set_serial(&mut self, serial: u64) {
        self.serial = serial;
    }

    fn show(&self, cx: &Context) -> Face {
        let ui = Ui::new(cx, self.id());
        let Sheet { title, toolbar, body, dialog } = self.page.show(&ui);
        Face {
            screen: Screen { id: self.id(), title, toolbar, body },
            dialog,
            wake_in_ms: ui.wake(),
        }
    }

    fn press(&mut self, action: &str, cx: &mut Context) {
        match self.offer(action, cx) {
            Some(Offer::Press(action)) => self.page.act(action, cx),
            Some(Offer::Board(input)) => self.page.input(input, cx),
            Some(Offer::Edit(_)) | None => {}
        }
    }

    fn edit(&mut self, action: &str, text: String, cx: &mut Context) {
        if let Some(Offer::Edit(field)) = self.offer(action, cx) {
            self.page.edit(field, text, cx);
        }
    }

    fn input(&mut self, input: BoardInput, cx: &mut Context) {
        if self.dialog(cx).is_none() {
            self.page.input(input, cx);
        }
    }

    fn back(&mut self, cx: &mut Context) {
        match self.dialog(cx).and_then(|mut dialog| dialog.buttons.pop()) {
            Some(way_out) => self.press(&way_out.action, cx),
            None => cx.close(),
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        self.page.advance(cx);
    }

    fn reveal(&mut self, cx: &mut Context) {
        self.page.reveal(cx);
    }

    fn hide(&mut self, cx: &mut Context) {
        self.page.hide(cx);
    }

    fn close(&mut self, cx: &mut Context) {
        self.page.close(cx);
    }
}
