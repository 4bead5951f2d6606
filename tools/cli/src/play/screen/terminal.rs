//! Taking over the terminal, and giving it back however the program ends.

use std::io::{self, BufWriter, Stdout, stdout};
use std::mem::ManuallyDrop;
use std::{env, panic, process, thread};

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::Show;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::execute;
use crossterm::style::ResetColor;
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;

const PANIC_EXIT_CODE: i32 = 101;
/// The app catches a panic on a thread of this name, and tells the player itself.
pub const WORK_THREAD: &str = "work";

pub struct Terminal {
    /// Dropping it would print, and so panic, on a terminal that has hung up.
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    has_mouse: bool,
}

impl Terminal {
    pub fn enter() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if thread::current().name() == Some(WORK_THREAD) {
                return;
            }
            restore();
            report(panic);
            // Whichever thread it was, the others must not go on drawing.
            process::exit(PANIC_EXIT_CODE);
        }));
        let screen = ratatui::Terminal::new(CrosstermBackend::new(BufWriter::new(stdout())))?;
        let mut terminal = Self { screen: ManuallyDrop::new(screen), has_mouse: false };
        terminal.resume()?;
        Ok(terminal)
    }

    pub fn resume(&mut self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        execute!(stdout(), EnterAlternateScreen, EnableBracketedPaste)?;
        self.has_mouse = false;
        self.forget_screen()
    }

    /// Makes the next frame paint every cell.
    pub fn forget_screen(&mut self) -> io::Result<()> {
        let size = self.screen.size()?;
        self.screen.resize(size.into())
    }

    pub fn capture_mouse(&mut self, wanted: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.has_mouse, wanted), wanted) {
            (false, true) => execute!(stdout(), EnableMouseCapture),
            (true, false) => execute!(stdout(), DisableMouseCapture),
            _ => Ok(()),
        }
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame<'_>)) -> io::Result<()> {
        self.screen.draw(draw).map(drop)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Failures go unreported: they mean that the terminal is gone.
pub fn restore() {
    let _ = execute!(stdout(), DisableMouseCapture, DisableBracketedPaste);
    let _ = execute!(stdout(), ResetColor, LeaveAlternateScreen, Show);
    let _ = terminal::disable_raw_mode();
}

pub fn copy(text: &str) -> io::Result<()> {
    execute!(stdout(), CopyToClipboard::to_clipboard_from(text))
}

pub fn has_true_colour() -> bool {
    cfg!(windows) || env::var("COLORTERM").is_ok_and(|kind| kind == "truecolor" || kind == "24bit")
}
