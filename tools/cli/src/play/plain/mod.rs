//! The shell for pipes and screen readers: a line in, a page of text out.

mod board;
mod page;

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{iter, mem, thread};

use baghchal_app::{Effect, Event};

use super::driver::Driver;
use super::files::save_file;
use super::has_link;
use super::printable::is_command;
use crate::input::{LineTooLong, Lines};
use page::{Choice, Page};

/// A save that keeps failing asks for pauses without end.
const MAX_PAUSES: usize = 32;
/// A longer wait is for the next day, and not for the eye.
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

type Line = Result<String, LineTooLong>;

pub fn run(mut driver: Driver) -> io::Result<()> {
    let outcome = converse(&mut driver);
    driver.close().and(outcome)
}

fn converse(driver: &mut Driver) -> io::Result<()> {
    let (lines, is_typed) = (forward_lines(), io::stdin().is_terminal());
    print(&driver.text("terminal-line-help"))?;
    if !is_typed {
        go_home(driver)?;
    }
    let (mut page, mut was_warned) = (settle(driver)?, false);
    while let Some(line) = next_line(&lines, driver, &mut page)? {
        let may_quit = mem::take(&mut was_warned) || !is_typed;
        match line.map(|line| interpret(&line, &page)) {
            Ok(Request::Quit) if may_quit || !driver.has_unsaved() => break,
            Ok(Request::Quit) => {
                print(&driver.text("terminal-quit-unsaved"))?;
                was_warned = true;
            }
            Ok(Request::Nothing) => {}
            Ok(Request::Say(id)) => print(&driver.text(id))?,
            Ok(Request::Send(event)) => {
                driver.send(event);
                page = settle(driver)?;
            }
            Err(LineTooLong) => print(&driver.text("terminal-line-too-long"))?,
        }
    }
    Ok(())
}

/// Reads on another thread, so that waiting for a line does not hold up a save.
fn forward_lines() -> Receiver<io::Result<Line>> {
    let (sender, receiver) = mpsc::sync_channel(0);
    thread::spawn(move || {
        let mut lines = Lines::new(io::stdin().lock());
        iter::from_fn(|| lines.read().transpose()).try_for_each(|line| sender.send(line).ok())
    });
    receiver
}

/// Waits for a line, and meanwhile lets a clock run and the app retry a save that failed.
fn next_line(
    lines: &Receiver<io::Result<Line>>,
    driver: &mut Driver,
    page: &mut Page,
) -> io::Result<Option<Line>> {
    let is_over = |driver: &Driver| driver.board().is_some_and(|board| board.is_over);
    while let Some(pause) = driver.until_tick() {
        let (had_failed, was_over) = (driver.view().warning.is_some(), is_over(driver));
        match lines.recv_timeout(pause) {
            Err(RecvTimeoutError::Timeout) => driver.send(Event::Tick),
            line => return line.ok().transpose(),
        }
        if had_failed && driver.view().warning.is_none() {
            print(&driver.text("terminal-saved"))?;
        }
        if is_over(driver) && !was_over {
            *page = settle(driver)?;
        }
    }
    lines.recv().ok().transpose()
}

/// A script starts at the home screen whatever was played before it, with any notices out of its way.
fn go_home(driver: &mut Driver) -> io::Result<()> {
    while !driver.view().trail.is_empty() || driver.view().dialog.is_some() {
        if driver.view().dialog.is_some() {
            print(&Page::of(driver).text)?;
        }
        driver.send(Event::Back);
    }
    Ok(())
}

enum Request {
    Nothing,
    Quit,
    Say(&'static str),
    Send(Event),
}

fn interpret(line: &str, page: &Page) -> Request {
    let press = |action: &String| Request::Send(Event::Press { action: action.clone() });
    let lower = page::folded(line);
    let word = lower.trim_matches(['[', ']']);
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    if let Some((title, text)) = line.split_once([':', '='])
        && let Some(field) = page.field(title)
    {
        return Request::Send(Event::Edit {
            action: field.action.clone(),
            text: text.trim().into(),
        });
    }
    // A label such as `10 s` only begins with a number.
    let is_label = !rest.is_empty() && page.labelled(word).is_some();
    let number = first.trim_matches(['[', ']']).parse().ok().filter(|_| !is_label);
    match (word, number.map_or_else(|| page.labelled(word), |number| page.numbered(number))) {
        ("", _) => Request::Nothing,
        ("quit" | "q" | "exit", _) => Request::Quit,
        ("help" | "?", _) => Request::Say("terminal-line-help"),
        (_, Some(Choice { action, is_field: true, .. })) if number.is_some() => {
            Request::Send(Event::Edit { action: action.clone(), text: rest.trim().to_owned() })
        }
        _ if has_link(line) => Request::Send(Event::Received { text: line.to_owned() }),
        (_, Some(Choice { action, is_field: false, .. }))
            if number.is_none() || rest.is_empty() =>
        {
            press(action)
        }
        ("back", _) => Request::Send(Event::Back),
        _ if number.is_some() || !page.takes_moves => Request::Say("terminal-no-choice"),
        _ => Request::Send(Event::TypeMove { text: line.to_owned() }),
    }
}

/// Lets the app finish whatever it does unasked, such as the computer's move, then prints the page.
fn settle(driver: &mut Driver) -> io::Result<Page> {
    let (mut said, mut pauses) = (Vec::new(), 0..MAX_PAUSES);
    loop {
        let effects = driver.take_effects();
        if effects.is_empty() {
            // Pauses are for the eye and can be skipped, but not at the cost of a player's clock.
            let pause = driver.until_tick().filter(|pause| *pause <= LONGEST_PAUSE);
            match pause.filter(|_| !clock_runs(driver) && pauses.next().is_some()) {
                Some(pause) => driver.skip(pause),
                None => break,
            }
        }
        for effect in effects {
            match effect {
                Effect::Work => {
                    driver.worker().work();
                    driver.send(Event::WorkDone);
                }
                Effect::Announce { text } | Effect::Share { text, .. } => said.push(text),
                Effect::SaveFile { name, text, .. } => {
                    said.extend(
                        save_file(&name, &text, driver)
                            .map(|(title, path)| format!("{title} {path}")),
                    );
                }
                _ => {}
            }
        }
    }
    let page = Page::of(driver);
    said.retain(|text| !page.text.contains(text));
    said.iter().try_for_each(|text| print(text))?;
    print(&page.text)?;
    Ok(page)
}

fn clock_runs(driver: &Driver) -> bool {
    let mut players = driver.board().into_iter().flat_map(|board| board.players);
    players.any(|player| player.active && player.clock.is_some())
}

fn print(text: &str) -> io::Result<()> {
    // A player's name must not reach the terminal as a command.
    writeln!(io::stdout(), "{}", text.replace(|c: char| is_command(c) && c != '\n', " "))
}
