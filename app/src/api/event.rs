//! What a shell tells the app, and what the app asks of a shell in return.

use macro_rules_attribute::apply;

use super::{AppView, Poster, TextWidth};

/// When an event happened. The app reads no clock of its own, so any run of events replays exactly.
#[apply(record!)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    /// A steady clock with any origin, for turn clocks and animation. For [`Event::PointerDown`] and
    /// [`Event::Touch`], give the time that the system stamped on the touch, even if that is before the
    /// last event's.
    pub uptime_ms: i64,
    /// The calendar, for the dates of games and the daily puzzle.
    pub unix_ms: i64,
}

/// Something that happened in a shell.
#[apply(choice!)]
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The system's settings. Send them first, and again whenever one changes.
    Configure {
        /// Language tags, the most wanted first.
        languages: Vec<String>,
        /// The system is in dark mode.
        dark: bool,
        /// The player has asked for less motion. A shell that cannot animate says so too.
        reduced_motion: bool,
        /// A screen reader is on, so the computer leaves time for each move to be spoken.
        screen_reader: bool,
        /// Local time less UTC.
        utc_offset_minutes: i32,
    },
    /// A control, row or spot was activated. One that the last view did not offer is ignored.
    Press {
        /// The element's `action`.
        action: String,
    },
    /// A field's text changed.
    Edit {
        /// The field's `action`.
        action: String,
        /// All of its text.
        text: String,
    },
    /// A finger or pointer on the board's scene, in the scene's units.
    Touch {
        /// What it did.
        phase: TouchPhase,
        /// The same number from down to up.
        finger: i32,
        /// From the scene's left.
        x: f32,
        /// From the scene's top.
        y: f32,
    },
    /// A key pressed while the board has the focus.
    Key {
        /// Which.
        key: BoardKey,
    },
    /// A move written out, such as `a1b2`. On the home screen it starts a game against the computer.
    TypeMove {
        /// As the player typed it.
        text: String,
    },
    /// The system's way back: closes the dialog, or else the screen.
    Back,
    /// Time has passed: see [`AppView::wake_in_ms`].
    Tick,
    /// The app is out of sight. Clocks and thinking stop, and everything is saved.
    Background,
    /// The app is in sight again, as it is when it starts.
    Foreground,
    /// The work that [`Effect::Work`] asked for has returned.
    WorkDone,
    /// A finger or pointer has landed, anywhere in the window. Send it before the [`Event::Touch`] or
    /// [`Event::Press`] that it leads to, and never for a key or a screen reader. The app then ignores
    /// a touch that begins just after what lies under it was drawn or pressed, such as the second of a
    /// double tap.
    PointerDown,
    /// The room for a whole screen, clear of the system's bars and of the view's warning, in
    /// density-independent units. Until this comes, screens are laid out for a small phone.
    WindowResized {
        /// Across.
        width: f32,
        /// Down.
        height: f32,
        /// The size of the player's text over the standard size.
        text_scale: f32,
    },
    /// The answer to [`ScreenLayout::unmeasured`](super::ScreenLayout::unmeasured).
    TextMeasured {
        /// The same texts, with their true widths.
        widths: Vec<TextWidth>,
    },
    /// A person has opened the app, rather than a script. Send it once, after [`Event::Configure`]. On a
    /// first launch the app then asks whether they know the game.
    Launched,
    /// The shell shows only text. So the coach names points, and does not speak of arrows and rings, every
    /// screen without a board is a list, and nothing is turned to face another player. Send it once, at the start.
    TextOnly,
    /// A link was opened, or text was shared to the app or pasted outside any field. The app shows the
    /// game, position or puzzle in it, or says why not. Send it once, after [`Event::Configure`].
    Received {
        /// All of it: the app finds the link among other words.
        text: String,
    },
    /// The player closed the sheet of the last [`Effect::Share`] without handing the text to anything, or
    /// it could not be shown.
    ShareCancelled,
    /// A view with a new [`AppView::edition`] has reached the screen. The time in which a touch is too
    /// early runs from now.
    Drawn {
        /// That view's.
        edition: i32,
    },
    /// The Escape key. It puts down the piece that was picked up, and with none it is [`Event::Back`].
    Escape,
    /// Enter in a field of one line. It presses the footer's primary control, if that is enabled.
    Submit,
    /// A key was typed outside any field. It presses the control that has it as its shortcut, in either
    /// case. On a keyboard with no Latin letters, such as a Thai one, the key's place counts.
    Keystroke {
        /// What it typed, if anything.
        typed: String,
        /// What it would have typed on a US keyboard, if that is known.
        on_us_layout: String,
    },
    /// The answer to [`Effect::ReadClipboard`], if the clipboard could be read.
    Pasted {
        /// All of its text.
        text: String,
    },
    /// The answer to [`Effect::OpenFile`], if the player chose one.
    FileOpened {
        /// Its bytes as UTF-8, with a replacement character for any that are not.
        text: String,
    },
    /// The file of an [`Effect::OpenFile`] could not be read, or that of an [`Effect::SaveFile`] written.
    FileFailed,
    /// The answer to [`Effect::KeepSaves`], if the browser would not promise.
    SavesAtRisk {
        /// [`Effect::Install`] would work.
        can_install: bool,
    },
}

/// A stage of a touch.
#[apply(choice!)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    /// The finger landed.
    Down,
    /// It moved.
    Move,
    /// It lifted.
    Up,
    /// The system took the touch away.
    Cancel,
}

/// A key that works the board's cursor.
#[apply(choice!)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "arrow keys")]
pub enum BoardKey {
    Up,
    Down,
    Left,
    Right,
    /// Enter or space: as a tap on the point under the cursor.
    Select,
    /// Escape: puts down the piece that was picked up.
    Cancel,
}

/// The answer to an event.
#[apply(record!)]
#[derive(Clone, Debug, PartialEq)]
pub struct Update {
    /// All that is to be shown.
    pub view: AppView,
    /// Things to do once, in order.
    pub effects: Vec<Effect>,
}

/// Something that only a shell can do.
#[apply(choice!)]
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Call the app's `work` off the UI thread, and send [`Event::WorkDone`] when it returns.
    Work,
    /// Play a sound, mixed with whatever else is playing.
    Play {
        /// Which.
        sound: Sound,
    },
    /// Give a haptic.
    Vibrate {
        /// Which.
        haptic: Haptic,
    },
    /// Have the screen reader, if one is on, say this.
    Announce {
        /// Whole sentences.
        text: String,
    },
    /// Offer text to other apps.
    Share {
        /// What it is.
        title: String,
        /// The text itself. If it is empty, the poster is all that there is to share.
        text: String,
        /// To go with it as a PNG, where the platform can share one.
        poster: Option<Poster>,
    },
    /// Let the player keep a file, through the system's own save or share sheet.
    SaveFile {
        /// The name to offer.
        name: String,
        /// Such as `text/csv`.
        media_type: String,
        /// Its contents, to be written as UTF-8.
        text: String,
    },
    /// Let the player choose a file, and send [`Event::FileOpened`].
    OpenFile {
        /// Read no more than this many bytes of it.
        limit: i32,
    },
    /// Send [`Event::Pasted`].
    ReadClipboard,
    /// Only in a browser: ask it never to erase what is saved.
    KeepSaves,
    /// Only in a browser: have it offer to install the app.
    Install,
}

/// The app's sounds.
#[apply(choice!)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    /// A piece is put on the board.
    Place,
    /// A piece slides.
    Step,
    /// A tiger leaps.
    Capture,
    /// A move is refused.
    Refuse,
    /// One of a clock's last seconds.
    Hurry,
    /// A game is won, or a puzzle solved.
    Win,
    /// A game is lost to the computer.
    Lose,
    /// A game is drawn.
    Draw,
}

impl Sound {
    /// Every sound, for a shell that loads them ahead.
    pub const ALL: &[Self] = &[
        Self::Place,
        Self::Step,
        Self::Capture,
        Self::Refuse,
        Self::Hurry,
        Self::Win,
        Self::Lose,
        Self::Draw,
    ];
}

/// The app's haptics.
#[apply(choice!)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Haptic {
    /// A piece is picked up or put down.
    Light,
    /// A capture.
    Heavy,
    /// A refusal.
    Refuse,
    /// A win.
    Success,
}
