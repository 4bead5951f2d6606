//! The page on which a review opens: the game as a graph, how each side played, and the moments that mattered.

use baghchal_core::coach::{BookExit, Performance, ReportedMove, key_moments};
use baghchal_core::rules::Side;

use super::{Action, ReviewScreen};
use crate::board::thumbnail_name;
use crate::runtime::{Card, Content, GameGraph, Page, Part, Stage, Tap, Ui, Verdict};
use crate::text::{piece_name, sentences};
use crate::widgets::banner_name;

/// A long game's moves are taken in so many runs, and the graph leads to one move of each.
const MAX_TAPS: usize = 80;

/// How much a player would want to see this move.
fn weight(ReportedMove { judgement, danger, .. }: &ReportedMove) -> u16 {
    let fault = 2 * u16::from(judgement.mistake.is_some()) + u16::from(judgement.slip.is_some());
    200 * fault + (100.0 * danger) as u16
}

impl ReviewScreen {
    fn graph(&self, ui: &Ui<Action>) -> Part {
        let (rules, voice) = (self.record.game.rules(), self.spoken(ui.env));
        let plies = Vec::from_iter(1..=self.moves.len());
        let tap = |run: &[usize]| {
            let weigh = |ply: usize| {
                weight(&self.moves[ply - 1]) + 500 * u16::from(self.decider == Some(ply))
            };
            let ply = run.iter().copied().max_by_key(|&ply| weigh(ply))?;
            let control = ui.control(Action::Graph(ply), self.headline(ply, &voice, ui.env));
            Some(Tap { ply, weight: weigh(ply), control })
        };
        let runs = plies.chunks(self.replay.moves.len().div_ceil(MAX_TAPS).max(1));
        Part::GameGraph(Box::new(GameGraph {
            lead: self.chart(None),
            moves: self.moves.clone(),
            target: rules.captures(),
            lanes: ["report-lane-outcome", "report-lane-captures", "report-lane-danger"]
                .map(|id| say!(ui, id)),
            pictures: [Side::Prey, Side::Tigers].map(|side| piece_name(rules, side)),
            taps: runs.filter_map(tap).collect(),
        }))
    }

    fn performance(&self, side: Side, ui: &Ui<Action>) -> Part {
        let rules = self.record.game.rules();
        let Performance { accuracy, mistakes, slips, book } = Performance::of(side, &self.moves);
        let mut detail = say!(ui, "report-faults", mistakes = mistakes, slips = slips);
        let book = match book {
            BookExit::NoBook => None,
            BookExit::Kept => Some(say!(ui, "report-book-kept")),
            BookExit::Left(index) => {
                Some(say!(ui, "report-book-left", number = self.replay.number(index + 1)))
            }
        };
        detail.extend(book.map(|book| format!(" · {book}")));
        let title = say!(ui, rules => "report-side", side = side, percent = accuracy);
        Part::Item(Box::new(
            ui.control(Action::FirstFault(side), title)
                .card(piece_name(rules, side))
                .detail(detail),
        ))
    }

    fn moment(&self, index: usize, ui: &Ui<Action>) -> Card {
        let (game, ply) = (&self.record.game, index + 1);
        let text = format!("{}{}", game.moves()[index], self.mark(ply));
        let numbered = say!(ui, "moves-numbered", number = self.replay.number(ply), text = text);
        let label = say!(ui, "report-retry", mv = numbered.replace(' ', "\u{a0}"));
        let picture = thumbnail_name(game.rules(), &game.positions()[index], ui.env.shade());
        let headline = self.headline(ply, &self.spoken(ui.env), ui.env);
        ui.control(Action::RetryAt(ply), label).card(picture).detail(headline)
    }

    pub(super) fn report(&self, ui: &Ui<Action>) -> Content {
        let mut parts = vec![self.graph(ui)];
        if let progress @ Some(_) = self.progress() {
            let text = say!(ui, "reviewing");
            parts.push(Part::Verdict(Box::new(Verdict {
                text,
                warns: false,
                progress,
                control: None,
            })));
        } else {
            let moments = key_moments(&self.moves, self.result(), Some(self.replay.board.near));
            let (story, proved) = (self.story(ui.env), say!(ui, "report-proved"));
            parts.push(Part::Text(match ui.env.is_text_only {
                true => sentences([Some(story.clone()), Some(proved)]),
                false => say!(ui, "report-legend"),
            }));
            parts.extend([Side::Prey, Side::Tigers].map(|side| self.performance(side, ui)));
            if !moments.is_empty() {
                parts.push(Part::Boards(
                    moments.into_iter().map(|it| self.moment(it, ui)).collect(),
                ));
            } else if !ui.env.is_text_only {
                parts.push(Part::Heading(story));
            }
        }
        let board =
            ui.control(Action::Board, say!(ui, "report-moves")).icon("onward").primary().key('n');
        let banner = Stage::Banner(banner_name(self.record.game.rules().kind(), ui.env));
        let share = ui.control(Action::Share, say!(ui, "share")).icon("share").key('s');
        Content::page(
            say!(ui, "report"),
            Page::new(banner, parts, vec![Part::buttons([board])]),
            ui.env,
        )
        .toolbar(vec![share])
    }
}
