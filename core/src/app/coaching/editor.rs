//! Setting up a position, piece by piece.

use super::refusals::describe_impossible;
use super::voice::sentences;
use super::{Study, Voice};
use crate::app::board::{Access, BoardInput, BoardWidget, Marks, describe_illegal};
use crate::app::context::Context;
use crate::app::page::{Page, Sheet};
use crate::app::pages::Variants;
use crate::app::presets::{GAMES, describe_variant, game_name};
use crate::app::ui::Ui;
use crate::app::{AppDialog, Haptic, Sound};
use crate::rules::{Game, GameKind, Illegal, Move, Point, Points, Position, Rules, Side};

pub(in crate::app) struct Editor {
    rules: Rules,
    /// Unchecked: it may have too few tigers or too many prey.
    draft: Position,
    board: BoardWidget,
    asks_game: bool,
    /// The page of variants is open, and leaves its answer in the settings.
    awaits_variant: bool,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::app) enum Action {
    Turn,
    Captured,
    Study,
    Start,
    Clear,
    AskGame,
    Game(GameKind),
    Variant,
    Dismiss,
}

impl Editor {
    pub fn new(rules: Rules, draft: Position) -> Self {
        let board = BoardWidget::new(Side::Prey);
        Self { rules, draft, board, asks_game: false, awaits_variant: false }
    }

    fn game(&self) -> Game {
        Game::from_position(self.rules, self.draft)
    }

    /// Whose piece a tap on an empty point adds. So a tiger is moved by two taps, as in a game.
    fn next_piece(&self) -> Side {
        if self.draft.tigers.len() < self.rules.tigers().into() { Side::Tigers } else { Side::Prey }
    }

    /// Puts a piece of `side` on `point`, or takes it away.
    fn toggle(&mut self, side: Side, point: Point) {
        let pieces = if side == Side::Prey { &mut self.draft.prey } else { &mut self.draft.tigers };
        *pieces =
            if pieces.contains(point) { *pieces - point.into() } else { *pieces | point.into() };
    }

    /// Makes a change that was written as a move, and says what it did.
    fn change(&mut self, mv: Move, cx: &Context) -> Result<String, Illegal> {
        let (rules, to) = (self.rules, mv.to());
        if !rules.board().points().contains(to) {
            return Err(Illegal::OffBoard(to));
        }
        let (id, side) = match (mv.from(), self.draft.piece_at(to)) {
            (None, Some(side)) => ("editor-removed", side),
            (None, None) => ("editor-added", self.next_piece()),
            (Some(_), Some(_)) => return Err(Illegal::Taken(to)),
            (Some(from), None) => {
                let side = self.draft.piece_at(from).ok_or(Illegal::NoPiece(from))?;
                self.toggle(side, from);
                ("editor-added", side)
            }
        };
        self.toggle(side, to);
        Ok(say!(cx, &rules => id, side = side, point = to))
    }

    /// Whatever prey are neither on the board nor captured are in hand.
    fn changed(&mut self, news: String, cx: &mut Context) {
        let out = self.draft.prey.len() as u8 + self.draft.captured;
        self.draft.in_hand = self.rules.prey().saturating_sub(out);
        self.board.reset();
        cx.announce(news);
    }

    fn status(&self, cx: &Context) -> String {
        say!(cx, &self.rules => "editor-task", side = self.next_piece())
    }

    /// The pieces stay where the new rules have the same points, and enough tigers.
    fn set_rules(&mut self, rules: Rules, cx: &mut Context) {
        if (rules.kind(), rules.tigers()) != (self.rules.kind(), self.rules.tigers()) {
            self.draft = rules.start();
        }
        self.draft.captured = self.draft.captured.min(rules.captures() - 1);
        self.rules = rules;
        self.changed(self.status(cx), cx);
    }

    fn study(&mut self, cx: &mut Context) {
        match Position::new(&self.rules, self.draft.setup()) {
            Ok(position) => {
                cx.close();
                cx.open(Study::new(self.game(), position.turn()));
            }
            Err(error) => drop(self.board.refuse(describe_impossible(cx, &self.rules, error), cx)),
        }
    }

    fn game_question(&self, ui: &Ui<Action>) -> AppDialog {
        let games =
            GAMES.map(|kind| ui.control(Action::Game(kind), game_name(&Rules::new(kind), ui)));
        let variant = say!(ui, "variant-chosen", name = describe_variant(&self.rules, ui).0);
        let others =
            [ui.control(Action::Variant, variant), ui.control(Action::Dismiss, say!(ui, "cancel"))];
        AppDialog::new(say!(ui, "editor-game"), None, games.into_iter().chain(others).collect())
    }
}

impl Page for Editor {
    type Action = Action;

    const NAME: &str = "editor";

    fn show(&self, ui: &Ui<Action>) -> Sheet {
        let (rules, draft) = (&self.rules, &self.draft);
        let mut screen =
            self.board.screen(&self.game(), Access::Closed, &Marks::default(), self.status(ui), ui);
        let advice = [say!(ui, "editor-advice"), Voice::new(ui, rules).tally(draft)];
        screen.note.get_or_insert(sentences(advice.map(Some)));
        screen.prompts = vec![
            ui.control(Action::Turn, say!(ui, rules => "to-move", side = draft.turn)).key('t'),
            ui.control(Action::Captured, say!(ui, "editor-captured", count = draft.captured))
                .key('n'),
        ];
        let control = |action: Action, id: &str, icon: &str, key: char| {
            ui.control(action, say!(ui, id)).icon(icon).key(key)
        };
        screen.controls = vec![
            control(Action::AskGame, "editor-game", "games", 'g'),
            control(Action::Start, "editor-start", "rematch", 'r'),
            control(Action::Clear, "editor-clear", "eraser", 'l'),
            control(Action::Study, "study", "study", 'y').primary(),
        ];
        Sheet::board(say!(ui, "set-up"), screen)
            .dialog(self.asks_game.then(|| self.game_question(ui)))
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.asks_game = matches!(action, Action::AskGame);
        let (rules, draft) = (self.rules, &mut self.draft);
        match action {
            Action::Turn => {
                draft.turn = !draft.turn;
                let news = say!(cx, &rules => "to-move", side = draft.turn);
                self.changed(news, cx);
            }
            Action::Captured => {
                draft.captured = (draft.captured + 1) % rules.captures();
                let news = say!(cx, "editor-captured", count = draft.captured);
                self.changed(news, cx);
            }
            Action::Start => {
                *draft = rules.start();
                self.changed(self.status(cx), cx);
            }
            Action::Clear => {
                *draft = Position { tigers: Points::EMPTY, ..rules.start() };
                self.changed(self.status(cx), cx);
            }
            Action::Study => self.study(cx),
            Action::Game(kind) if kind != rules.kind() => self.set_rules(Rules::new(kind), cx),
            Action::Variant => {
                (cx.settings.rules, self.awaits_variant) = (rules, true);
                cx.open(Variants);
            }
            Action::AskGame | Action::Game(_) | Action::Dismiss => {}
        }
    }

    fn input(&mut self, input: BoardInput, cx: &mut Context) {
        let adding = self.next_piece();
        let Some(mv) = self.board.arrange(input, &self.game(), cx) else { return };
        match self.change(mv, cx) {
            Ok(news) => {
                cx.play(Sound::Place);
                cx.vibrate(Haptic::Light);
                self.changed(news, cx);
                if adding != self.next_piece() {
                    cx.announce(self.status(cx));
                }
            }
            Err(why) => drop(self.board.refuse(describe_illegal(cx, &self.rules, why), cx)),
        }
    }

    fn reveal(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.awaits_variant) {
            self.set_rules(cx.settings.rules, cx);
        }
    }

    fn hide(&mut self, _: &mut Context) {
        self.board.hide();
    }
}
