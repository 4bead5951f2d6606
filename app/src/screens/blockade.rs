//! Why trapped tigers cannot move, shown one tiger at a time.

use baghchal_core::rules::{Game, Point, Side};

use crate::board::{Access, BoardWidget, ClosedLine, Marks, closed_lines};
use crate::runtime::{Content, Env, Nav, Screen, Session, Ui};
use crate::text::sentences;
use crate::widgets::Autoplay;

pub(super) struct Blockade {
    game: Game,
    board: BoardWidget,
    /// Which of the tigers is shown.
    index: usize,
    autoplay: Autoplay,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Show(usize),
    PlayOrPause,
    Done,
}

impl Blockade {
    /// For a game that ended with its tigers trapped.
    pub fn new(game: Game, near: Side, env: &Env) -> Self {
        Self { game, board: BoardWidget::new(near), index: 0, autoplay: Autoplay::starting(env) }
    }

    fn count(&self) -> usize {
        self.game.position().tigers().len()
    }

    fn tiger(&self) -> Option<Point> {
        self.game.position().tigers().nth(self.index)
    }

    fn lines(&self) -> Vec<ClosedLine> {
        let mut lines = closed_lines(self.game.rules(), self.game.position());
        lines.retain(|line| Some(line.tiger) == self.tiger());
        lines
    }

    fn status(&self, env: &Env) -> String {
        say!(env, "blockade-tiger", number = self.index + 1, count = self.count())
    }

    fn go_to(&mut self, index: usize, cx: &mut Session) {
        self.index = index;
        let (rules, position) = (self.game.rules(), self.game.position());
        let why =
            sentences(self.lines().iter().map(|line| Some(line.explain(rules, position, &cx.env))));
        cx.effects.announce(self.status(&cx.env));
        cx.effects.announce(why);
    }
}

impl Screen for Blockade {
    type Action = Action;

    const NAME: &str = "blockade";

    fn show(&self, ui: &Ui<Action>) -> Content {
        let at_stake = self.tiger().into_iter().collect();
        let marks = Marks { closed_lines: self.lines(), at_stake, ..Marks::default() };
        let mut screen =
            self.board.screen(&self.game, Access::Closed, &marks, self.status(ui.env), ui);
        screen.seat.note =
            Some(ui.env.voice(self.game.rules()).about("blockade-why", at_stake, Side::Tigers, 0));
        screen.seat.prompts = vec![ui.control(Action::Done, say!(ui, "done")).key('o')];
        if self.count() > 1 {
            let step = |by: usize, name: &str, key: char| {
                let action = Action::Show((self.index + by) % self.count());
                ui.control(action, say!(ui, &format!("moves-{name}"))).icon(name).key(key)
            };
            screen.seat.controls = vec![
                step(self.count() - 1, "previous", ','),
                self.autoplay.control(Action::PlayOrPause, ui),
                step(1, "next", '.'),
            ];
        }
        Content::board(say!(ui, self.game.rules() => "blockade"), screen)
    }

    fn act(&mut self, action: Action, cx: &mut Session) -> Nav {
        let was_playing = self.autoplay.is_playing();
        self.autoplay.pause();
        match action {
            Action::Show(index) => self.go_to(index, cx),
            Action::PlayOrPause if was_playing => {}
            Action::PlayOrPause => {
                self.go_to((self.index + 1) % self.count(), cx);
                self.autoplay.play(&cx.env);
            }
            Action::Done => return Nav::Back,
        }
        Nav::Stay
    }

    fn advance(&mut self, cx: &mut Session) {
        if self.autoplay.is_due(&cx.env) && self.index + 1 < self.count() {
            self.go_to(self.index + 1, cx);
            self.autoplay.play(&cx.env);
        }
        if self.index + 1 == self.count() {
            self.autoplay.pause();
        }
    }

    fn reveal(&mut self, cx: &mut Session) {
        self.go_to(self.index, cx);
    }

    fn hide(&mut self, _: &mut Session) {
        self.autoplay.pause();
    }
}
