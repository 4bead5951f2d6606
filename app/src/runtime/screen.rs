//! A screen has its own state, view and actions. The app keeps a stack of them.

use std::fmt::Debug;

use super::{BoardContent, BoardInput, Env, Nav, Page, Reply, Session, Ui};
use crate::api::{AppDialog, Control, ListSection};
use crate::model::GameState;

/// One screen of the app.
pub(crate) trait Screen: Send + 'static {
    /// What the player can ask of it. Its `Debug` text names it to the shells.
    type Action: Debug + Clone + Send;
    const NAME: &str;

    fn show(&self, ui: &Ui<Self::Action>) -> Content;

    /// Takes an action, which the last view offered.
    fn act(&mut self, action: Self::Action, cx: &mut Session) -> Nav;

    /// Takes the new text of a field.
    fn edit(&mut self, _field: Self::Action, _text: String, _cx: &mut Session) {}

    /// Takes a touch, key or typed move, while no dialog is up.
    fn input(&mut self, _input: BoardInput, _cx: &mut Session) -> Nav {
        Nav::Stay
    }

    /// Takes Back, while no dialog is up. A screen that would lose work stays and asks.
    fn back(&mut self, _cx: &mut Session) -> Nav {
        Nav::Back
    }

    /// Takes the answer of a screen that it opened, or of the shell.
    fn hear(&mut self, _reply: Reply, _cx: &mut Session) -> Nav {
        Nav::Stay
    }

    /// A screen that shows what the computer would play has been opened from this one, or from one over it.
    fn computer_consulted(&mut self, _cx: &mut Session) {}

    /// The file of the game that it plays, and that game as it was last read or written.
    fn saved_game(&self) -> Option<(&str, &GameState)> {
        None
    }

    /// Catches up with the time and with finished work, before and after each event while in sight.
    fn advance(&mut self, _cx: &mut Session) {}

    /// It has come into sight, for the first time or again.
    fn reveal(&mut self, _cx: &mut Session) {}

    /// It has gone out of sight: under another screen, into the background, or to be closed.
    fn hide(&mut self, _cx: &mut Session) {}

    /// It is closed for good.
    fn close(&mut self, _cx: &mut Session) {}
}

/// What a screen shows.
pub(crate) struct Content {
    pub title: String,
    pub toolbar: Vec<Control>,
    pub body: Body,
    pub dialog: Option<AppDialog>,
}

pub(crate) enum Body {
    Rows { sections: Vec<ListSection>, footer: Vec<Control> },
    Board(Box<BoardContent>),
    Page(Box<Page>),
}

impl Content {
    /// A list, without those sections that have no row.
    pub fn list(title: String, mut sections: Vec<ListSection>, footer: Vec<Control>) -> Self {
        sections.retain(|section| !section.rows.is_empty());
        let body = Body::Rows { sections, footer };
        Self { title, toolbar: Vec::new(), body, dialog: None }
    }

    pub fn board(title: String, board: BoardContent) -> Self {
        Self { title, toolbar: Vec::new(), body: Body::Board(Box::new(board)), dialog: None }
    }

    pub fn page(title: String, page: Page, env: &Env) -> Self {
        if env.is_text_only {
            let (sections, footer) = page.into_rows();
            return Self::list(title, sections, footer);
        }
        Self { title, toolbar: Vec::new(), body: Body::Page(Box::new(page)), dialog: None }
    }

    pub fn toolbar(self, toolbar: Vec<Control>) -> Self {
        Self { toolbar, ..self }
    }

    pub fn dialog(self, dialog: Option<AppDialog>) -> Self {
        Self { dialog, ..self }
    }
}
