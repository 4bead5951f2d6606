//! A screen on the stack, whatever the types of its actions.

use std::collections::BTreeSet;

use super::ui::Offer;
use super::{BoardInput, Body, Content, Env, Nav, Reply, Screen, Session, Sheet, Ui};
use crate::api::{AppDialog, Control, Emphasis, ListRow, SpotMark};
use crate::model::GameState;

/// A screen's part of the view.
pub(crate) struct ScreenView {
    pub id: String,
    pub content: Content,
    /// All that can be pressed.
    pub actions: Vec<String>,
    /// Those of them that may be pressed in quick succession.
    pub repeatable: BTreeSet<String>,
    pub wake_in_ms: Option<i64>,
}

impl ScreenView {
    /// The action of the control whose shortcut is `key`.
    pub fn shortcut(&self, key: &str) -> Option<String> {
        let mut controls: Vec<&Control> = self.content.toolbar.iter().collect();
        match (&self.content.dialog, &self.content.body) {
            (Some(dialog), _) => controls = dialog.buttons.iter().collect(),
            (None, Body::Rows { sections, footer }) => {
                controls.extend(footer);
                for row in sections.iter().flat_map(|section| &section.rows) {
                    if let ListRow::Button { control, .. } = row {
                        controls.push(control);
                    }
                }
            }
            (None, Body::Board(board)) => {
                controls
                    .extend(board.sheet.iter().flat_map(Sheet::controls).chain(board.buttons()));
            }
            (None, Body::Page(page)) => controls.extend(page.sheet.controls()),
        }
        let key = Some(key.to_lowercase());
        let control = controls.into_iter().find(|it| it.enabled && it.shortcut == key);
        control.map(|control| control.action.clone())
    }

    /// The action that Enter in a field stands for.
    pub fn submission(&self) -> Option<String> {
        let Body::Rows { footer, .. } = &self.content.body else { return None };
        let primary = footer.iter().find(|it| it.enabled && it.emphasis == Emphasis::Primary);
        primary.map(|control| control.action.clone())
    }

    /// Whether the player has picked up a piece, and no dialog has come between.
    pub fn holds_piece(&self) -> bool {
        let (None, Body::Board(board)) = (&self.content.dialog, &self.content.body) else {
            return false;
        };
        board.scene.spots.iter().any(|spot| spot.mark == Some(SpotMark::Selected))
    }
}

pub(crate) trait OpenScreen: Send {
    fn name(&self) -> &'static str;
    fn id(&self) -> String;
    fn set_serial(&mut self, serial: u64);
    fn show(&self, env: &Env) -> ScreenView;
    fn press(&mut self, action: &str, cx: &mut Session) -> Nav;
    fn edit(&mut self, action: &str, text: String, cx: &mut Session);
    fn input(&mut self, input: BoardInput, cx: &mut Session) -> Nav;
    fn back(&mut self, cx: &mut Session) -> Nav;
    fn hear(&mut self, reply: Reply, cx: &mut Session) -> Nav;
    fn computer_consulted(&mut self, cx: &mut Session);
    fn saved_game(&self) -> Option<(&str, &GameState)>;
    fn advance(&mut self, cx: &mut Session);
    fn reveal(&mut self, cx: &mut Session);
    fn hide(&mut self, cx: &mut Session);
    fn close(&mut self, cx: &mut Session);
}

pub(crate) fn boxed(screen: impl Screen) -> Box<dyn OpenScreen> {
    Box::new(Numbered { screen, serial: 0 })
}

struct Numbered<S: Screen> {
    screen: S,
    serial: u64,
}

impl<S: Screen> Numbered<S> {
    /// What the screen offers at this instant, so that a press meant for an older view finds nothing.
    fn offer(&self, action: &str, env: &Env) -> Option<Offer<S::Action>> {
        let ui = Ui::new(env, self.id());
        let dialog = self.screen.show(&ui).dialog;
        let reachable =
            dialog.is_none_or(|dialog| dialog.buttons.iter().any(|button| button.action == action));
        ui.take_offer(action).filter(|_| reachable)
    }

    fn dialog(&self, env: &Env) -> Option<AppDialog> {
        self.screen.show(&Ui::new(env, self.id())).dialog
    }
}

impl<S: Screen> OpenScreen for Numbered<S> {
    fn name(&self) -> &'static str {
        S::NAME
    }

    fn id(&self) -> String {
        format!("{}-{}", S::NAME, self.serial)
    }

    fn set_serial(&mut self, serial: u64) {
        self.serial = serial;
    }

    fn show(&self, env: &Env) -> ScreenView {
        let ui = Ui::new(env, self.id());
        ScreenView {
            id: self.id(),
            content: self.screen.show(&ui),
            actions: ui.actions(),
            repeatable: ui.repeatable.take(),
            wake_in_ms: ui.wake(),
        }
    }

    fn press(&mut self, action: &str, cx: &mut Session) -> Nav {
        match self.offer(action, &cx.env) {
            Some(Offer::Press(action)) => self.screen.act(action, cx),
            Some(Offer::Board(input)) => self.screen.input(input, cx),
            Some(Offer::Edit(_)) | None => Nav::Stay,
        }
    }

    fn edit(&mut self, action: &str, text: String, cx: &mut Session) {
        if let Some(Offer::Edit(field)) = self.offer(action, &cx.env) {
            self.screen.edit(field, text, cx);
        }
    }

    fn input(&mut self, input: BoardInput, cx: &mut Session) -> Nav {
        match self.dialog(&cx.env) {
            Some(_) => Nav::Stay,
            None => self.screen.input(input, cx),
        }
    }

    fn back(&mut self, cx: &mut Session) -> Nav {
        match self.dialog(&cx.env).and_then(|mut dialog| dialog.buttons.pop()) {
            Some(way_out) => self.press(&way_out.action, cx),
            None => self.screen.back(cx),
        }
    }

    fn hear(&mut self, reply: Reply, cx: &mut Session) -> Nav {
        self.screen.hear(reply, cx)
    }

    fn computer_consulted(&mut self, cx: &mut Session) {
        self.screen.computer_consulted(cx);
    }

    fn saved_game(&self) -> Option<(&str, &GameState)> {
        self.screen.saved_game()
    }

    fn advance(&mut self, cx: &mut Session) {
        self.screen.advance(cx);
    }

    fn reveal(&mut self, cx: &mut Session) {
        self.screen.reveal(cx);
    }

    fn hide(&mut self, cx: &mut Session) {
        self.screen.hide(cx);
    }

    fn close(&mut self, cx: &mut Session) {
        self.screen.close(cx);
    }
}
