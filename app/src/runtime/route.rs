//! How one screen names another without knowing it.

use baghchal_core::coach::training::{Course, Lesson};
use baghchal_core::coach::{Judgement, PlayerGoal};
use baghchal_core::notation::Record;
use baghchal_core::rules::{Game, GameKind, Move, Position, Rules, Side};
use qrcodegen::QrCode;

use crate::model::store::{PlayerId, Store};
use crate::model::{
    Delivery, Fault, GameOptions, GameState, Notebook, PairingId, Series, TableRules,
};

/// Where the app goes after a screen has taken an action.
#[must_use]
pub(crate) enum Nav {
    Stay,
    /// Opens a screen over this one.
    Open(Route),
    /// Opens a screen in place of this one.
    Replace(Route),
    /// Opens a screen over the home screen, and closes all others.
    FromHome(Route),
    /// Closes this screen.
    Back,
    /// Closes this screen, and hands this to the one under it.
    Answer(Reply),
    /// Takes this text as if another app had handed it over.
    Receive(String),
}

/// What comes back to a screen, from one that it opened or from the shell.
pub(crate) enum Reply {
    Rules(Rules),
    Position(Position),
    /// None is a guest.
    Player(Option<PlayerId>),
    /// What it last shared did not leave the device.
    ShareCancelled,
    Pasted(String),
    File(String),
}

/// A screen, with all that it needs to open. `near` is the side at the bottom of a board.
pub(crate) enum Route {
    About,
    /// What Home has no room for.
    More,
    Licences,
    Settings,
    Rules(Rules, TableRules),
    /// The choices before a game, starting from these rules.
    Setup {
        with_friend: bool,
        rules: Rules,
    },
    /// The choices before a game by message, starting from these rules.
    Invite(Rules),
    /// The choices for playing on from the end of `game`, as `side`.
    PlayFrom {
        game: Game,
        side: Side,
    },
    /// The presets of a game. It answers with [`Reply::Rules`].
    Variants(Rules),
    /// Every option of a game. It answers with [`Reply::Rules`].
    HouseRules(Rules),
    /// Where the tiger is to start, in a game that leaves that free. It answers with [`Reply::Rules`].
    FreeStart(Rules),
    /// House rules that a link has brought, with their name if they have one.
    ReceivedRules(Rules, String),
    NewGame(Game, GameOptions),
    /// The game in the file with this name.
    SavedGame(String),
    /// A game by message, as the friend's link leaves it.
    Delivery(Box<Delivery>),
    /// What to call the friend in the game by message that has this file.
    NameFriend(String),
    Games,
    /// Each side's medals, beginning with those of these rules and this side.
    Climb(Rules, Side),
    Results,
    Moves(Record),
    /// The moves of a game played in this app, with how it ended.
    GameMoves(Box<GameState>),
    Review {
        record: Record,
        goal: Option<PlayerGoal>,
        near: Side,
    },
    /// How a mistake or a slip is punished.
    Refutation(Box<JudgedMove>),
    /// What the better move would have led to.
    BetterLine(Box<JudgedMove>),
    /// Why the tigers of a finished game cannot move.
    Blockade {
        game: Game,
        near: Side,
    },
    /// Another try at a fault in `record`. One from "My mistakes" has none, and leads on to the next.
    Retry {
        fault: Fault,
        record: Option<Record>,
        goal: Option<PlayerGoal>,
    },
    Mistakes,
    Study(Box<StudyPlace>),
    /// The lines of a record. Back leads to Study if the list `replaces_study`.
    Variations {
        place: Box<StudyPlace>,
        replaces_study: bool,
    },
    /// The name of a study, and the note on its position. It stands in place of Study, and leads back there.
    StudyNotes(Box<StudyPlace>),
    Studies,
    /// Beginning with those of this game.
    Openings(GameKind),
    /// Beginning with those of this game.
    Courses(GameKind),
    Course(&'static Course),
    /// Three minutes of this game's puzzles.
    PuzzleRun(GameKind),
    Rating(GameKind, Side),
    Editor(Rules, Position),
    Paste,
    Learn,
    /// Beginning with those of this game.
    Lessons(GameKind),
    /// A newcomer's lesson, which leads into their first game.
    FirstLesson(&'static Lesson),
    Puzzles(GameKind),
    Exercise(Series),
    /// The question for somebody who has not played yet.
    Welcome,
    Players,
    /// One player's name and face, or a new one's. A new one answers with [`Reply::Player`].
    Profile(Option<PlayerId>),
    /// Every player's face. It answers with [`Reply::Player`].
    PickPlayer {
        chosen: Option<PlayerId>,
        allows_guest: bool,
    },
    Backup,
    /// A link as a QR code, over this title.
    Code {
        title: String,
        code: QrCode,
    },
    Tournaments,
    NewTournament,
    /// The tournament with this id.
    Tournament(u32),
    /// Its bracket or table.
    Chart(u32),
    Entrants(u32),
    Pairing(PairingId),
}

impl Route {
    /// Whether it may change whose games are whose, and so must not lie over one that is open.
    pub fn changes_players(&self) -> bool {
        matches!(self, Self::Players | Self::Backup)
    }
    /// Whether it leads from a game to what the computer would play there.
    pub fn consults_computer(&self) -> bool {
        match self {
            Self::NewGame(_, options) => options.practice,
            route => matches!(route, Self::Review { .. } | Self::Study(_)),
        }
    }
}

/// The move that was made at the end of `before`, which begins where `record` does.
pub(crate) struct JudgedMove {
    pub record: Record,
    pub before: Game,
    pub judgement: Judgement,
    /// What it was judged by, if not by the game's result.
    pub goal: Option<PlayerGoal>,
    pub near: Side,
}

/// Where Study stands.
#[derive(Clone)]
pub(crate) struct StudyPlace {
    /// What is studied. The lines that are tried are kept with it.
    pub record: Record,
    /// The line that is on the board.
    pub game: Game,
    /// The moves that follow, the next last.
    pub undone: Vec<Move>,
    pub near: Side,
    /// The editor lies underneath, and takes [`Reply::Position`].
    pub is_over_editor: bool,
    /// The id of the kept study that this is.
    pub kept: Option<u32>,
}

impl StudyPlace {
    /// The end of `game`, which begins where `record` does.
    pub fn new(record: Record, game: Game, near: Side) -> Box<Self> {
        Box::new(Self { record, game, undone: Vec::new(), near, is_over_editor: false, kept: None })
    }

    /// The end of `game`, which is no part of another.
    pub fn of(game: Game) -> Box<Self> {
        let near = game.position().turn();
        Self::new(Record::new(game.clone()), game, near)
    }

    /// The position of `record` after `line`, which it has.
    pub fn at(record: Record, line: &[Move], kept: Option<u32>) -> Box<Self> {
        let (game, near) = (record.game.clone(), record.game.positions()[0].turn());
        let mut place = Self::new(record, game, near);
        place.go_to(line, line.len());
        place.kept = kept;
        place
    }

    pub fn notebook(&self, store: &mut Store) -> Notebook {
        Notebook::of(self.kept, self.record.clone(), store)
    }

    /// Shows the first `length` moves of `line`, with the rest to be redone.
    pub fn go_to(&mut self, line: &[Move], length: usize) {
        while self.game.undo().is_some() {}
        let (shown, rest) = line.split_at(length.min(line.len()));
        shown.iter().for_each(|&mv| self.game.play(mv).expect("a record's lines are legal"));
        self.undone = rest.iter().rev().copied().collect();
    }
}
