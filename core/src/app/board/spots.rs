//! The board for those who do not see its scene: screen readers and terminals.

use std::fmt::Debug;

use super::layout::{at, cell};
use super::pen::Pen;
use super::scene::Frame;
use super::slab;
use crate::app::api::{BoardScene, Spot, SpotLink};
use crate::app::runtime::{BoardInput, Env, Ui};
use crate::app::text::piece_name;
use crate::rules::{Move, Point};

impl Frame<'_> {
    pub fn scene<A: Debug>(&self, ui: &Ui<A>) -> BoardScene {
        let board = self.rules.board();
        let reading_order = || board.rows().flatten();
        let index =
            |point: Point| reading_order().take_while(|&other| other != point).count() as i32;
        BoardScene {
            label: say!(ui, "board"),
            drawings: self.draw(ui),
            spots: reading_order().map(|point| self.spot(point, ui)).collect(),
            links: slab::links(board)
                .map(|(a, b)| SpotLink {
                    start: index(a).min(index(b)),
                    end: index(a).max(index(b)),
                })
                .collect(),
        }
    }

    fn spot<A: Debug>(&self, point: Point, ui: &Ui<A>) -> Spot {
        let (board, pen) = (self.rules.board(), Pen::new(self.layout.to_scene));
        let ((x, y), piece) = (pen.place(at(board, point)), self.position.piece_at(point));
        let letter = piece.map_or("", |side| &piece_name(self.rules, side)[..1]).to_uppercase();
        Spot {
            name: point.to_string(),
            action: ui.board_action(BoardInput::Tap(point)),
            label: self.label(point, ui),
            x,
            y,
            size: pen.length(cell(board)),
            piece,
            letter,
            mark: self.mark(point),
            gate: self.rules.gates().contains(point),
            cursor: self.cursor == Some(point),
        }
    }

    /// The point's name, what stands on it, and what a tap would do.
    pub fn label(&self, point: Point, cx: &Env) -> String {
        let rules = self.rules;
        let mut parts = vec![point.to_string()];
        parts.push(match self.position.piece_at(point) {
            Some(side) => say!(cx, rules => "spot-piece", side = side),
            None => say!(cx, "spot-empty"),
        });
        let facts = [
            ("spot-gate", rules.gates().contains(point)),
            ("spot-trapped", self.is_trapped(point)),
            ("spot-threatened", (self.marks.threatened | self.marks.at_stake).contains(point)),
            ("spot-hinted", self.marks.hinted.contains(point)),
        ];
        parts.extend(facts.iter().filter(|(_, holds)| *holds).map(|(id, _)| say!(cx, id)));
        parts.extend(self.lit.and_then(|_| self.use_of(point, cx)));
        parts.join(", ")
    }

    fn use_of(&self, point: Point, cx: &Env) -> Option<String> {
        let (rules, position) = (self.rules, &self.position);
        let can_move = || position.moves(rules).iter().any(|mv| mv.from() == Some(point));
        Some(if let Some(victim) = self.victim(point) {
            say!(cx, rules => "spot-capture", victim = victim)
        } else if self.targets.contains(point) {
            say!(cx, "spot-move")
        } else if self.held == Some(point) {
            say!(cx, "spot-held")
        } else if self.held.is_none() && position.is_legal(rules, Move::place(point)) {
            say!(cx, rules => "spot-place")
        } else if position.piece_at(point) == Some(position.turn()) && can_move() {
            say!(cx, "spot-lift")
        } else {
            return None;
        })
    }
}
