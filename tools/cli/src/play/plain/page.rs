//! A view as text, with a number on everything that can be chosen.

use baghchal_app::{Control, ListRow, ListSection, ScreenBody};

use super::board;
use crate::play::board_text::{BoardText, Player};
use crate::play::driver::Driver;

const WIDTH: usize = 79;

#[derive(Default)]
pub struct Page {
    pub text: String,
    /// Whether a line that is no choice goes to the app as a move.
    pub takes_moves: bool,
    choices: Vec<Choice>,
}

pub struct Choice {
    pub action: String,
    pub is_field: bool,
    label: String,
}

impl Page {
    pub fn of(driver: &Driver) -> Self {
        let view = driver.view();
        let takes_moves = view.trail.is_empty() || driver.board().is_some();
        let mut page = Self { takes_moves, ..Self::default() };
        page.line(&format!("== {} ==", view.screen.title));
        view.warning.iter().for_each(|warning| page.line(&format!("! {warning}")));
        match (&view.dialog, &view.screen.body) {
            (Some(dialog), _) => {
                driver.board().iter().for_each(|board| page.position(board));
                [&dialog.title].into_iter().chain(&dialog.text).for_each(|text| page.line(text));
                page.controls(&dialog.buttons);
            }
            (None, ScreenBody::Board { board }) => {
                let board = &BoardText::of(board);
                page.position(board);
                page.controls(
                    board.prompts.iter().chain(&board.controls).chain(&view.screen.toolbar),
                );
                page.strip(board);
            }
            (None, ScreenBody::Drawn { .. }) => unreachable!("a shell that is text only gets rows"),
            (None, ScreenBody::Rows { sections, footer }) => {
                sections.iter().for_each(|section| page.section(section));
                page.controls(footer.iter().chain(&view.screen.toolbar));
            }
        }
        if page.choices.iter().any(|choice| choice.is_field) {
            page.line(&driver.text("terminal-line-field"));
        }
        page
    }

    pub fn numbered(&self, number: usize) -> Option<&Choice> {
        self.choices.get(number.checked_sub(1)?)
    }

    pub fn labelled(&self, words: &str) -> Option<&Choice> {
        self.choices.iter().find(|choice| folded(&choice.label) == words)
    }

    /// The first field whose title begins with `words`.
    pub fn field(&self, words: &str) -> Option<&Choice> {
        let words = Some(folded(words)).filter(|words| !words.is_empty())?;
        self.choices.iter().find(|it| it.is_field && folded(&it.label).starts_with(&words))
    }

    fn line(&mut self, text: &str) {
        self.text.extend([text, "\n"]);
    }

    fn detail(&mut self, text: &Option<String>) {
        text.iter().for_each(|text| self.line(&format!("    {text}")));
    }

    /// Numbers a choice, and returns it as it is printed.
    fn offer(&mut self, action: &str, label: &str, is_field: bool) -> String {
        self.choices.push(Choice { action: action.to_owned(), label: label.to_owned(), is_field });
        format!("[{}] {label}", self.choices.len())
    }

    /// A button keeps its number while it is disabled, so that the others do not move.
    fn control(&mut self, control: &Control) -> Option<String> {
        Some(self.offer(&control.action, &control.label, false)).filter(|_| control.enabled)
    }

    fn controls<'a>(&mut self, controls: impl IntoIterator<Item = &'a Control>) {
        let words: Vec<_> = controls.into_iter().filter_map(|each| self.control(each)).collect();
        self.flow("", &words);
    }

    fn flow(&mut self, indent: &str, items: &[String]) {
        let mut line = String::new();
        for item in items {
            if !line.is_empty() && textwrap::core::display_width(&format!("{line}  {item}")) > WIDTH
            {
                self.line(&std::mem::take(&mut line));
            }
            line =
                if line.is_empty() { format!("{indent}{item}") } else { format!("{line}  {item}") };
        }
        if !line.is_empty() {
            self.line(&line);
        }
    }

    fn position(&mut self, board: &BoardText<'_>) {
        self.line(&board::draw(board.scene));
        for Player { name, detail, clock, .. } in &board.players {
            let clock = clock.map(|(clock, _)| format!(" ({clock})")).unwrap_or_default();
            self.line(&format!("{name}{clock}: {detail}"));
        }
        board.note.iter().map(|note| note.0).chain([board.status]).for_each(|text| self.line(text));
    }

    fn strip(&mut self, board: &BoardText<'_>) {
        let cells = (board.moves.iter())
            .map(|cell| self.offer(cell.action, &cell.text, false) + chosen(cell.current));
        let cells: Vec<_> = cells.collect();
        self.flow("", &cells);
    }

    fn section(&mut self, section: &ListSection) {
        section.title.iter().for_each(|title| self.line(&format!("-- {title} --")));
        section.rows.iter().for_each(|row| self.row(row));
    }

    fn row(&mut self, row: &ListRow) {
        match row {
            ListRow::Button { control, detail, selected, .. } => {
                let title = self.control(control).unwrap_or_else(|| control.label.clone());
                self.line(&(title + chosen(*selected == Some(true))));
                self.detail(detail);
            }
            ListRow::Switch { action, title, detail, on } => {
                let title = self.offer(action, title, false);
                self.line(&format!("{title} {}", if *on { "(x)" } else { "( )" }));
                self.detail(detail);
            }
            ListRow::Choice { title, detail, options, chosen: index } => {
                let options = (0..).zip(options).map(|(place, option)| {
                    self.offer(&option.action, &option.label, false) + chosen(place == *index)
                });
                let options: Vec<_> = options.collect();
                self.line(title);
                self.flow("    ", &options);
                self.detail(detail);
            }
            ListRow::Field { action, title, text, problem, .. } => {
                let title = self.offer(action, title, true);
                self.line(format!("{title}: {text}").trim_end());
                self.detail(problem);
            }
            ListRow::Fact { title, value } => self.line(&format!("{title}: {value}")),
            ListRow::Text { text } | ListRow::Picture { description: Some(text), .. } => {
                self.line(&textwrap::fill(text, WIDTH));
            }
            ListRow::Picture { description: None, .. } => {}
        }
    }
}

fn chosen(is_chosen: bool) -> &'static str {
    if is_chosen { " (x)" } else { "" }
}

/// `text` without the differences of case and spacing that do not change a choice.
pub fn folded(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase().replace('’', "'")
}
