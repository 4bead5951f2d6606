//! Builds the elements of a view, and notes which action each one stands for.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::fmt::Debug;

use super::{BoardInput, Env};
use crate::api::{AppDialog, ChoiceOption, Control, Emphasis, ListRow, ListSection};
use crate::text::Words;

/// What an element of a view does.
pub(crate) enum Offer<A> {
    Press(A),
    Edit(A),
    Board(BoardInput),
}

/// What a screen builds its view with.
pub(crate) struct Ui<'a, A> {
    pub env: &'a Env,
    screen_id: String,
    offers: RefCell<Vec<(String, Offer<A>)>>,
    wake_in_ms: Cell<Option<i64>>,
    pub(super) repeatable: RefCell<BTreeSet<String>>,
}

impl<'a, A: Debug> Ui<'a, A> {
    pub fn new(env: &'a Env, screen_id: String) -> Self {
        Self {
            env,
            screen_id,
            offers: RefCell::default(),
            wake_in_ms: Cell::new(None),
            repeatable: RefCell::default(),
        }
    }

    /// For [`say!`].
    pub fn words(&self) -> &Words {
        &self.env.words
    }

    pub fn actions(&self) -> Vec<String> {
        self.offers.borrow().iter().map(|(name, _)| name.clone()).collect()
    }

    pub fn take_offer(self, action: &str) -> Option<Offer<A>> {
        let mut offers = self.offers.into_inner().into_iter();
        offers.find(|(name, _)| name == action).map(|(_, offer)| offer)
    }

    /// Asks for an event within `ms`; 0 is the next frame.
    pub fn wake_in(&self, ms: i64) {
        self.wake_in_ms.set(Some(self.wake_in_ms.get().map_or(ms, |sooner| sooner.min(ms))));
    }

    /// The local day, counted from 1970. A view that depends on it is shown again at midnight.
    pub fn today(&self) -> i64 {
        self.wake_in(self.env.until_midnight_ms());
        self.env.day_of(self.env.now.unix_ms)
    }

    pub fn wake(&self) -> Option<i64> {
        self.wake_in_ms.get()
    }

    fn name(&self, action: &dyn Debug) -> String {
        format!("{}/{action:?}", self.screen_id)
    }

    fn offer(&self, offer: Offer<A>) -> String {
        let name = match &offer {
            Offer::Press(action) | Offer::Edit(action) => self.name(action),
            Offer::Board(input) => self.name(input),
        };
        self.offers.borrow_mut().push((name.clone(), offer));
        name
    }

    /// The name by which a shell asks for `action`.
    pub fn action(&self, action: A) -> String {
        self.offer(Offer::Press(action))
    }

    /// The name by which a shell gives `input` to the board.
    pub fn board_action(&self, input: BoardInput) -> String {
        let name = self.offer(Offer::Board(input));
        self.repeatable.borrow_mut().insert(name.clone());
        name
    }

    /// Lets a finger press `control` at any speed, as when stepping through moves. Any other control
    /// ignores the second tap of a double tap.
    pub fn repeatable(&self, control: Control) -> Control {
        self.repeatable.borrow_mut().insert(control.action.clone());
        control
    }

    pub fn control(&self, action: A, label: String) -> Control {
        Control::new(self.action(action), label)
    }

    pub fn control_if(&self, enabled: bool, action: A, label: String) -> Control {
        if enabled {
            self.control(action, label)
        } else {
            Control { enabled, ..Control::new(self.name(&action), label) }
        }
    }

    pub fn switch(&self, action: A, title: String, detail: Option<String>, on: bool) -> ListRow {
        ListRow::Switch { action: self.action(action), title, detail, on }
    }

    /// A choice among `values`, each with the action that chooses it and its label.
    pub fn choice<T: PartialEq>(
        &self,
        title: String,
        detail: Option<String>,
        chosen: T,
        values: impl IntoIterator<Item = T>,
        option: impl Fn(T) -> (A, String),
    ) -> ListRow {
        let values: Vec<T> = values.into_iter().collect();
        let chosen = values.iter().position(|value| *value == chosen).unwrap_or(0) as i32;
        let options = values.into_iter().map(option);
        let options =
            options.map(|(action, label)| ChoiceOption { action: self.action(action), label });
        ListRow::Choice { title, detail, options: options.collect(), chosen }
    }

    pub fn field(
        &self,
        field: A,
        title: String,
        text: &str,
        multiline: bool,
        problem: Option<String>,
    ) -> ListRow {
        let action = self.offer(Offer::Edit(field));
        ListRow::Field { action, title, text: text.to_owned(), multiline, problem }
    }
}

impl Control {
    pub(crate) fn new(action: String, label: String) -> Self {
        Self { action, label, icon: None, enabled: true, emphasis: Emphasis::Plain, shortcut: None }
    }

    pub(crate) fn icon(self, name: &str) -> Self {
        Self { icon: Some(format!("icon-{name}")), ..self }
    }

    /// For a prompt, which alone can show a picture in full colour.
    pub(crate) fn picture(self, name: impl Into<String>) -> Self {
        Self { icon: Some(name.into()), ..self }
    }

    pub(crate) fn key(self, key: char) -> Self {
        Self { shortcut: Some(key.into()), ..self }
    }

    pub(crate) fn primary(self) -> Self {
        Self { emphasis: Emphasis::Primary, ..self }
    }

    pub(crate) fn destructive(self) -> Self {
        Self { emphasis: Emphasis::Destructive, ..self }
    }

    /// The control as a row of a list.
    pub(crate) fn row(self, detail: Option<String>) -> ListRow {
        ListRow::Button { control: self, detail, picture: None, selected: None }
    }

    /// The control as a row with a picture.
    pub(crate) fn pictured(self, picture: impl Into<String>, detail: Option<String>) -> ListRow {
        ListRow::Button { control: self, detail, picture: Some(picture.into()), selected: None }
    }

    /// The control as one of several alternatives.
    pub(crate) fn alternative(
        self,
        picture: Option<String>,
        detail: String,
        chosen: bool,
    ) -> ListRow {
        ListRow::Button { control: self, detail: Some(detail), picture, selected: Some(chosen) }
    }
}

impl ListSection {
    pub(crate) fn plain(rows: impl IntoIterator<Item = ListRow>) -> Self {
        Self { title: None, rows: rows.into_iter().collect() }
    }

    pub(crate) fn titled(title: String, rows: impl IntoIterator<Item = ListRow>) -> Self {
        Self { title: Some(title), ..Self::plain(rows) }
    }
}

impl ListRow {
    pub(crate) fn text(text: String) -> Self {
        Self::Text { text }
    }
}

impl AppDialog {
    /// A question whose last button changes nothing.
    pub(crate) fn new(title: String, text: Option<String>, buttons: Vec<Control>) -> Self {
        Self { title, text, buttons, upside_down: false }
    }
}
