//! The whole-screen game on a pseudo-terminal, which it must give back as it found it.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::ExitStatusExt;
use std::process::Child;

use rustix::fs::{Mode, OFlags};
use rustix::io::{FdFlags, fcntl_setfd};
use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, LocalModes, Winsize};
use tempfile::TempDir;

use crate::process::{command, playing_in};

/// The mouse is let go, and the first screen and the cursor come back.
const RESTORED: [&str; 3] = ["?1000l", "?1049l", "?25h"];

struct Session {
    child: Child,
    /// The person's end and the program's.
    screen: BufReader<File>,
    device: File,
    _folder: TempDir,
}

impl Session {
    fn start() -> Self {
        let screen = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        fcntl_setfd(&screen, FdFlags::CLOEXEC).unwrap();
        pty::grantpt(&screen).and_then(|()| pty::unlockpt(&screen)).unwrap();
        let name = pty::ptsname(&screen, Vec::new()).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let device = rustix::fs::open(OsStr::from_bytes(name.as_bytes()), flags, Mode::empty());
        let device = File::from(device.unwrap());
        let size = Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 };
        termios::tcsetwinsize(&device, size).unwrap();
        let folder = tempfile::tempdir().unwrap();
        let child = command(&playing_in(&folder))
            .env("TERM", "xterm")
            .stdin(device.try_clone().unwrap())
            .stdout(device.try_clone().unwrap())
            .spawn()
            .unwrap();
        let mut session =
            Self { child, screen: BufReader::new(screen.into()), device, _folder: folder };
        session.expect_game();
        session
    }

    fn read_to(&mut self, text: &str) {
        let mut seen = Vec::new();
        while !seen.ends_with(text.as_bytes()) {
            let last = text.as_bytes()[text.len() - 1];
            assert_ne!(self.screen.read_until(last, &mut seen).unwrap(), 0);
        }
    }

    fn echoes(&self) -> bool {
        termios::tcgetattr(&self.device).unwrap().local_modes.contains(LocalModes::ECHO)
    }

    fn expect_game(&mut self) {
        self.read_to("quit");
        assert!(!self.echoes());
    }

    fn expect_restored(&mut self) {
        RESTORED.iter().for_each(|code| self.read_to(code));
    }

    fn press(&mut self, keys: &str) {
        self.screen.get_mut().write_all(keys.as_bytes()).unwrap();
    }

    fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn quitting_restores_the_terminal() {
    for key in ["q", "\x03"] {
        let mut session = Session::start();
        session.press(key);
        session.expect_restored();
        assert!(session.child.wait().unwrap().success() && session.echoes());
    }
}

#[test]
fn a_signal_restores_the_terminal_and_then_acts() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let mut session = Session::start();
        session.signal(signal);
        session.expect_restored();
        assert_eq!(session.child.wait().unwrap().signal(), Some(signal.as_raw()));
        assert!(session.echoes());
    }
}

#[test]
fn a_suspended_game_lends_the_terminal_and_takes_it_back() {
    let mut session = Session::start();
    session.press("\x1a");
    session.expect_restored();
    let stopped = waitpid(Some(Pid::from_child(&session.child)), WaitOptions::UNTRACED);
    assert!(stopped.unwrap().unwrap().1.stopped() && session.echoes());
    session.signal(Signal::CONT);
    session.expect_game();
}
