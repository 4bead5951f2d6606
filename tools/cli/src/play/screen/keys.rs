//! What each key does.

use baghchal_app::{BoardKey, Event};
use crossterm::event::{Event as Input, KeyCode, KeyEvent, KeyModifiers};
use tui_input::backend::crossterm::EventHandler;

use super::sheet::{Stop, StopKind};
use super::shell::{Layer, Next, Shell};
use crate::play::has_link;

const LONGEST_MOVE: usize = 64;

impl Shell {
    pub fn key(&mut self, key: KeyEvent) -> Next {
        // With Alt as well it is AltGr, which types a character.
        let control = key.modifiers == KeyModifiers::CONTROL;
        let page = self.layout.window.len().saturating_sub(1).max(1) as isize;
        match key.code {
            KeyCode::Char('c') if control => return Next::Quit,
            KeyCode::Char('l') if control => return Next::Redraw,
            #[cfg(unix)]
            KeyCode::Char('z') if control => return Next::Suspend,
            KeyCode::PageUp => self.scroll_by(-page),
            KeyCode::PageDown => self.scroll_by(page),
            KeyCode::Tab => self.cycle(true),
            KeyCode::BackTab => self.cycle(false),
            _ if self.edit_field(key) || self.edit_move(key) || control => {}
            KeyCode::Char('q' | 'Q') => return Next::Quit,
            KeyCode::Char('j' | 'k') if self.layer() != Layer::Board => self.list_key(key.code),
            KeyCode::Char(sign) if sign != ' ' && self.shared.is_none() => self.shortcut(sign),
            code if self.layer() == Layer::Board && self.focused().is_none() => {
                self.board_key(code)
            }
            code => self.list_key(code),
        }
        Next::Stay
    }

    pub fn paste(&mut self, text: &str) {
        if let Some((_, Stop { action, kind: StopKind::Field { .. }, .. })) = self.focused() {
            // Terminals paste line ends as carriage returns.
            let text = text.replace("\r\n", "\n").replace('\r', "\n");
            let (old, cursor) = (self.typing.value().chars(), self.typing.cursor());
            let new = old.clone().take(cursor).chain(text.chars()).chain(old.skip(cursor));
            self.typing =
                tui_input::Input::new(new.collect()).with_cursor(cursor + text.chars().count());
            self.driver.send(Event::Edit { action, text: self.typing.value().to_owned() });
        } else if has_link(text) {
            self.shared = None;
            self.driver.send(Event::Received { text: text.replace('\r', "\n") });
        } else if self.layer() == Layer::Board {
            self.typing = text.trim().chars().take(LONGEST_MOVE).collect::<String>().into();
        }
    }

    /// Whether the focused field, if there is one, took the key.
    fn edit_field(&mut self, key: KeyEvent) -> bool {
        let Some((_, Stop { action, kind: StopKind::Field { .. }, .. })) = self.focused() else {
            return false;
        };
        if self.typing.handle_event(&Input::Key(key)).is_some_and(|change| change.value) {
            self.driver.send(Event::Edit { action, text: self.typing.value().to_owned() });
        }
        !matches!(key.code, KeyCode::Up | KeyCode::Down | KeyCode::Enter | KeyCode::Esc)
    }

    /// Whether the key began, went on with or ended a typed move.
    fn edit_move(&mut self, key: KeyEvent) -> bool {
        let begins = matches!(key.code, KeyCode::Char('a'..='e' | 'A'..='E'));
        if self.layer() != Layer::Board || self.typing.value().is_empty() && !begins {
            return false;
        }
        match key.code {
            KeyCode::Enter => {
                self.driver.send(Event::TypeMove { text: self.typing.value_and_reset() });
                self.focus_on(None);
            }
            KeyCode::Esc => self.typing.reset(),
            KeyCode::Char(_) if self.typing.value().len() >= LONGEST_MOVE => {}
            _ => _ = self.typing.handle_event(&Input::Key(key)),
        }
        true
    }

    /// The digits are the terminal's own, for buttons that have no letter. The app knows the letters.
    fn shortcut(&mut self, sign: char) {
        let has_digit =
            |stop: &&Stop| matches!(stop.kind, StopKind::Button(Some(own)) if own == sign);
        self.driver.send(match self.layout.stops.iter().find(has_digit) {
            Some(stop) => Event::Press { action: stop.action.clone() },
            None => Event::Keystroke { typed: sign.into(), on_us_layout: String::new() },
        });
    }

    fn board_key(&mut self, code: KeyCode) {
        let key = match code {
            KeyCode::Up => BoardKey::Up,
            KeyCode::Down => BoardKey::Down,
            KeyCode::Left => BoardKey::Left,
            KeyCode::Right => BoardKey::Right,
            KeyCode::Enter | KeyCode::Char(' ') => BoardKey::Select,
            KeyCode::Esc => return self.driver.send(Event::Escape),
            _ => return,
        };
        self.driver.send(Event::Key { key });
    }

    fn list_key(&mut self, code: KeyCode) {
        let focused = self.focused().map(|(_, stop)| stop);
        let enter = matches!(code, KeyCode::Enter | KeyCode::Char(' '));
        match (code, focused.as_ref().map(|stop| (&stop.action, &stop.kind))) {
            (KeyCode::Esc, _) if self.layer() == Layer::Board => self.focus_on(None),
            (KeyCode::Esc | KeyCode::Backspace, _) => self.back(),
            (_, None) if enter => self.back(),
            (KeyCode::Up | KeyCode::Char('k'), _) => self.walk(false),
            (KeyCode::Down | KeyCode::Char('j'), _) => self.walk(true),
            (KeyCode::Home, _) => self.jump(self.layout.stops.first().cloned(), isize::MIN),
            (KeyCode::End, _) => self.jump(self.layout.stops.last().cloned(), isize::MAX),
            (_, Some((_, StopKind::Choice { options, chosen }))) => {
                let next = match code {
                    KeyCode::Left => chosen.checked_sub(1),
                    KeyCode::Right => Some(chosen + 1),
                    _ => enter.then_some((chosen + 1) % options.len()),
                };
                next.and_then(|next| options.get(next)).inspect(|action| self.driver.press(action));
            }
            (KeyCode::Left, _) if focused.as_ref().is_some_and(is_pinned) => self.cycle(false),
            (KeyCode::Right, _) if focused.as_ref().is_some_and(is_pinned) => self.cycle(true),
            (_, Some((_, StopKind::Field { multiline: true, .. }))) if enter => self.cycle(true),
            (_, Some((_, StopKind::Field { .. }))) if enter => self.driver.send(Event::Submit),
            (_, Some((action, _))) if enter => {
                if self.layer() == Layer::Board {
                    self.focus_on(None);
                }
                self.driver.press(action);
            }
            _ => {}
        }
    }

    pub fn back(&mut self) {
        if self.shared.take().is_none() {
            self.driver.send(Event::Back);
        }
    }

    fn jump(&mut self, stop: Option<Stop>, lines: isize) {
        self.scroll_by(lines);
        self.place().focus = stop.map(|stop| stop.action);
    }

    /// Moves the focus round every stop, and the board if there is one.
    fn cycle(&mut self, forward: bool) {
        let count = self.layout.stops.len() + usize::from(self.layer() == Layer::Board);
        if count > 0 {
            let now = self.focused().map_or(count - 1, |(index, _)| index);
            let next = (now + if forward { 1 } else { count - 1 }) % count;
            self.focus_on(self.layout.stops.get(next).map(|stop| stop.action.clone()));
        }
    }

    /// Moves the focus one stop, but first scrolls through any text that lies on the way.
    fn walk(&mut self, down: bool) {
        let now = self.focused().map(|(index, _)| index);
        let next = now.and_then(|now| now.checked_add_signed(if down { 1 } else { -1 }));
        let next = next.and_then(|next| self.layout.stops.get(next)).cloned();
        let (window, length) = (&self.layout.window, self.layout.length);
        let unread = match next.as_ref().and_then(|stop| stop.lines.as_ref()) {
            Some(lines) if down => lines.start > window.end + 2,
            Some(lines) => lines.end + 2 < window.start,
            None if down => window.end < length,
            None => window.start > 0 && next.is_none(),
        };
        if unread {
            self.scroll_by(if down { 1 } else { -1 });
        } else if let Some(stop) = next {
            self.focus_on(Some(stop.action));
        } else if now.is_some() {
            self.cycle(down);
        }
    }
}

fn is_pinned(stop: &Stop) -> bool {
    stop.lines.is_none()
}
