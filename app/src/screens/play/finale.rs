//! What follows the last move: a pause to take in the board, and then a card with the result.

use baghchal_core::notation::Record;
use baghchal_core::rules::{Ending, Side};

use super::{Action, Play};
use crate::api::{Control, Emphasis, Haptic, Sound};
use crate::board::thumbnail_name;
use crate::model::{Decision, Fault, Ladder, Opponent};
use crate::runtime::{Env, Job, JobResult, Nav, Part, Pending, Route, Session, Sheet, Tableau, Ui};
use crate::text::{describe_second_look, piece_name, sentences};
use crate::widgets::{GIFT_LEVEL, stops};

/// The least time for which the final board is shown alone.
const PAUSE_MS: i64 = 1400;
/// From the card's coming, until the medal falls and until it lies still.
const MEDAL_MS: (i64, i64) = (250, 1100);

pub(super) struct Finale {
    /// With this game in it.
    ladder: Ladder,
    /// When the card came.
    shown_ms: Option<i64>,
    search: Option<Pending>,
    /// Once the search is over, the moment of a lost game to try again, if it has one.
    moment: Option<Option<Fault>>,
}

impl Finale {
    pub fn new(ladder: Ladder) -> Self {
        Self { ladder, shown_ms: None, search: None, moment: None }
    }

    pub fn pause(&mut self) {
        self.search = None;
    }
}

impl Play {
    /// Whether the card is yet to come. Until then there is nothing to answer.
    pub(super) fn awaits_card(&self) -> bool {
        self.finale.as_ref().is_some_and(|finale| finale.shown_ms.is_none())
    }

    /// The level of the climb that this game was played at.
    fn climbed_level(&self) -> Option<u8> {
        let Opponent::Computer { level, .. } = self.state.options.opponent else { return None };
        self.state.options.climbs().then_some(level)
    }

    fn is_lost_to_computer(&self) -> bool {
        let victor = self.state.result().and_then(|result| self.victor(result));
        victor.is_some_and(|side| self.state.options.is_computer(side))
    }

    /// A touch on the board ends the pause, and later puts the card away. A hurried second tap does neither.
    pub(super) fn touch_finale(&mut self, cx: &mut Session) {
        let Some(finale) = &self.finale else { return };
        match (finale.shown_ms, cx.env.now.uptime_ms - finale.shown_ms.unwrap_or(self.changed_ms)) {
            (_, ..PAUSE_MS) => {}
            (None, _) => self.show_card(cx),
            (Some(_), _) => self.finale = None,
        }
    }

    fn show_card(&mut self, cx: &mut Session) {
        let (now_ms, has_medal) = (cx.env.now.uptime_ms, self.state.beats_level());
        let Some(finale) = self.finale.as_mut().filter(|it| it.shown_ms.is_none()) else { return };
        finale.shown_ms = Some(now_ms);
        if has_medal && !cx.env.system.reduced_motion {
            let landing_ms = MEDAL_MS.0 + (MEDAL_MS.1 - MEDAL_MS.0) * 7 / 10;
            self.board.chime_at(now_ms + landing_ms, Sound::Place, Some(Haptic::Light));
        }
    }

    pub(super) fn run_finale(&mut self, cx: &mut Session) {
        let is_still = !self.board.is_moving() && !self.board.is_celebrating();
        // The board has nothing new to show of a game that its players have ended.
        let is_by_word =
            matches!(self.state.decision, Some(Decision::Resigned(_) | Decision::AgreedDraw));
        if is_by_word || is_still && cx.env.now.uptime_ms >= self.changed_ms + PAUSE_MS {
            self.show_card(cx);
        }
        let is_lost = self.is_lost_to_computer();
        let Some(finale) = self.finale.as_mut().filter(|it| is_lost && it.moment.is_none()) else {
            return;
        };
        let job = || Job::FindWorstMoves {
            game: self.state.game.clone(),
            side: self.state.options.near(),
        };
        if let Some(JobResult::WorstMoves(worst)) =
            finale.search.get_or_insert_with(|| cx.start_job(job())).take()
        {
            let fault = |(before, played, better)| Fault { before, played, better };
            finale.moment = Some(worst.into_iter().next().map(fault));
        }
    }

    pub(super) fn retry_moment(&self) -> Nav {
        let Some(fault) = self.finale.as_ref().and_then(|it| it.moment.clone()).flatten() else {
            return Nav::Stay;
        };
        Nav::Open(Route::Retry {
            record: Some(Record::new(fault.before.clone())),
            fault,
            goal: None,
        })
    }

    /// The card, while it is up.
    pub(super) fn result_card(&self, ui: &Ui<Action>) -> Option<Sheet> {
        let (finale, now_ms) = (self.finale.as_ref()?, ui.env.now.uptime_ms);
        let Some(shown_ms) = finale.shown_ms else {
            ui.wake_in(self.changed_ms + PAUSE_MS - now_ms);
            return None;
        };
        let comfort = self.is_lost_to_computer().then(|| say!(ui, "good-try"));
        let mut parts = vec![
            Part::Tableau(self.tableau(ui.env)?),
            Part::Result(self.headline(None, ui.env)?),
            Part::Text(sentences([comfort, self.describe_ending(ui.env)])),
        ];
        let rules = self.state.game.rules();
        let mut footer = Vec::from_iter(
            self.state.options.describe_score(self.state.result(), ui.words()).map(Part::Heading),
        );
        if let Some(level) = self.climbed_level().filter(|_| self.state.beats_level()) {
            let mut stops = stops(&finale.ladder, rules);
            let landed = (now_ms - shown_ms - MEDAL_MS.0) as f64 / (MEDAL_MS.1 - MEDAL_MS.0) as f64;
            if landed < 1.0 && !ui.env.system.reduced_motion {
                stops
                    .iter_mut()
                    .skip(usize::from(level).saturating_sub(1))
                    .take(1)
                    .for_each(|it| it.landed = landed);
                ui.wake_in(0);
            }
            parts.push(Part::Trail(stops));
            if level == GIFT_LEVEL && !ui.env.settings.has_second_look(rules.kind()) {
                let gift = ui.control(Action::TakeGift, say!(ui, "gift")).card("sign-gift");
                parts
                    .push(Part::row([gift.detail(describe_second_look(rules.kind(), ui.words()))]));
            }
        }
        footer.extend(self.card_buttons(finale, ui));
        let close = ui.control(Action::CloseCard, say!(ui, "see-board")).icon("close");
        Some(Sheet { parts, footer, close: Some(close) })
    }

    /// The likely next step, and under it the others.
    fn card_buttons(&self, finale: &Finale, ui: &Ui<Action>) -> [Part; 2] {
        let mut steps = if self.state.exchange.is_some() {
            self.message_prompts(ui)
        } else {
            self.next_steps(None, ui)
        };
        if let Some(Some(Fault { before, .. })) = &finale.moment {
            let picture = thumbnail_name(before.rules(), before.position(), ui.env.shade());
            steps.push(
                ui.control(Action::RetryMoment, say!(ui, "retry-moment"))
                    .picture(picture)
                    .primary()
                    .key('t'),
            );
        }
        let first = steps
            .iter()
            .rposition(|it| it.emphasis == Emphasis::Primary)
            .map(|at| steps.remove(at));
        let has_moves = !self.state.game.moves().is_empty();
        steps.extend([
            ui.control_if(has_moves, Action::Review, say!(ui, "review")).icon("review").key('g'),
            ui.control(Action::Share, say!(ui, "share")).icon("share"),
        ]);
        let plain =
            steps.into_iter().map(|control| Control { emphasis: Emphasis::Plain, ..control });
        [Part::buttons(first), Part::grid(plain.map(Control::with_own_picture))]
    }

    fn tableau(&self, env: &Env) -> Option<Tableau> {
        let (state, victor) = (&self.state, self.victor(self.state.result()?));
        let (rules, near) = (state.game.rules(), state.options.near());
        let (cause, captured) =
            match (state.decision, state.game.outcome().map(|it| it.ending), victor) {
                _ if state.goal_is_met() => (vec!["sign-goal"], None),
                (.., None) => (vec!["sign-draw"], None),
                (Some(Decision::OutOfTime(_)), ..) => (vec!["sign-clock"], None),
                (Some(_), ..) => (vec!["sign-flag"], None),
                (_, Some(Ending::Captures), _) => {
                    (vec![piece_name(rules, Side::Prey)], state.game.position().captured().into())
                }
                (.., Some(winner)) => (vec![piece_name(rules, !winner), "cage"], None),
            };
        let players = [near, !near].map(|side| (self.portrait(side, env), victor == Some(side)));
        Some(Tableau { players, cause, captured })
    }
}
