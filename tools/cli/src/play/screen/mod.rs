//! The shell for a whole terminal, with keys and mouse. It sleeps until something happens.

mod board;
mod draw;
mod help;
mod keys;
mod list;
mod mouse;
mod sheet;
mod shell;
mod side;
mod terminal;
mod theme;

use std::sync::mpsc::{self, Sender};
use std::time::Instant;
use std::{io, thread};

use baghchal_app::{Effect, Event};
use crossterm::event::{Event as Input, MouseEventKind};

use super::driver::Driver;
use shell::{Next, Shell};
use terminal::Terminal;

enum Message {
    /// With when it was read, since a terminal stamps nothing.
    Input(io::Result<Input>, Instant),
    WorkDone,
    #[cfg(unix)]
    Signal(i32),
}

pub fn run(driver: Driver) -> io::Result<()> {
    let mut shell = Shell::new(driver, terminal::has_true_colour());
    let outcome = show(&mut shell);
    shell.driver.close().and(outcome)
}

fn show(shell: &mut Shell) -> io::Result<()> {
    let (sender, messages) = mpsc::channel();
    #[cfg(unix)]
    forward_signals(sender.clone())?;
    let mut terminal = Terminal::enter()?;
    forward_input(sender.clone());
    loop {
        carry_out_effects(shell, &sender)?;
        // Letting go of the mouse lets the player select shared text.
        terminal.capture_mouse(shell.shared.is_none())?;
        terminal.draw(|frame| draw::everything(shell, frame))?;
        if shell.driver.report_drawn() {
            continue;
        }
        let message = match shell.driver.until_tick() {
            Some(time) => messages.recv_timeout(time).ok(),
            None => messages.recv().ok(),
        };
        match message {
            None => shell.driver.send(Event::Tick),
            Some(Message::WorkDone) => shell.driver.send(Event::WorkDone),
            Some(Message::Input(input, read)) => match shell.handle(input?, read) {
                Next::Stay => {}
                Next::Quit => return Ok(()),
                Next::Redraw => terminal.forget_screen()?,
                #[cfg(unix)]
                Next::Suspend => yield_to(signal_hook::consts::SIGTSTP, shell, &mut terminal)?,
            },
            #[cfg(unix)]
            Some(Message::Signal(signal)) => yield_to(signal, shell, &mut terminal)?,
        }
    }
}

fn carry_out_effects(shell: &mut Shell, sender: &Sender<Message>) -> io::Result<()> {
    for effect in shell.driver.take_effects() {
        match effect {
            Effect::Work => {
                let (worker, sender) = (shell.driver.worker(), sender.clone());
                thread::Builder::new().name(terminal::WORK_THREAD.to_owned()).spawn(move || {
                    worker.work();
                    sender.send(Message::WorkDone).ok()
                })?;
            }
            Effect::SaveFile { name, text, .. } => {
                shell.shared = super::files::save_file(&name, &text, &mut shell.driver);
                shell.shared.iter().try_for_each(|(_, path)| terminal::copy(path))?;
            }
            Effect::Share { title, text, .. } => {
                terminal::copy(&text)?;
                shell.shared = Some((title, text));
            }
            _ => {}
        }
    }
    Ok(())
}

fn forward_input(sender: Sender<Message>) {
    thread::spawn(move || {
        loop {
            let input = crossterm::event::read();
            let is_hover =
                matches!(&input, Ok(Input::Mouse(mouse)) if mouse.kind == MouseEventKind::Moved);
            let failed = input.is_err();
            if !is_hover && sender.send(Message::Input(input, Instant::now())).is_err() || failed {
                return;
            }
        }
    });
}

#[cfg(unix)]
fn forward_signals(sender: Sender<Message>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| sender.send(Message::Signal(signal)).ok())
    });
    Ok(())
}

/// Saves, hands the terminal back and lets the signal act. It returns only after a suspension.
#[cfg(unix)]
fn yield_to(signal: i32, shell: &mut Shell, terminal: &mut Terminal) -> io::Result<()> {
    shell.driver.send(Event::Background);
    terminal::restore();
    signal_hook::low_level::emulate_default_handler(signal)?;
    shell.driver.send(Event::Foreground);
    terminal.resume()
}

#[cfg(test)]
mod tests;
