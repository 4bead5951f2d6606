//! Proof-number search of traditional Bagh-Chal's placing phase, with the network's odds at the leaves.
//!
//! It follows the lines that would most cheaply settle whether one side wins, and all of them end in the
//! sliding table. It judges a doubtful position better than alpha-beta does, and sooner. In games with no
//! such table it does worse.

use std::collections::HashMap;
use std::ops::Range;

use super::limits::{Budget, Enough};
use super::transposition::key;
use super::{Assessment, Chances};
use crate::rules::{Game, Move, Position, Side, Value};
use crate::tablebase::network::Estimator;
use crate::tablebase::{self, Bounds, TRADITIONAL};

/// A leaf takes about as long as this many nodes of alpha-beta.
const NODES_A_LEAF: u64 = 3;
/// Keeps the graph to about 7 MB: a few more leaves would double its hash table.
const MAX_NODES: u64 = 112_000 * NODES_A_LEAF;
/// The odds are first read after this many nodes, and again whenever the count has doubled.
const FIRST_READING: u64 = 2_000 * NODES_A_LEAF;
/// Odds of this much to one, either way, end a search that needs no proof.
const CLEAR_ODDS: f32 = 256.0;
/// The defender takes whichever reply is most misjudged, so the odds of a win are raised to make up for it.
/// Fitted against the solver, on positions of simulated games.
const OPTIMISM: f32 = 2.0;

pub(super) fn applies(game: &Game) -> bool {
    *game.rules() == TRADITIONAL && game.position().in_hand() > 0
}

/// Settles a `doubtful` assessment of a game that is not over, within the `bounds` that the tables give,
/// where this search [`applies`].
pub(super) fn settle(
    game: &Game,
    doubtful: &Assessment,
    bounds: Bounds,
    enough: Enough,
    budget: &mut Budget,
) -> Option<Assessment> {
    let (position, turn) = (game.position(), game.position().turn());
    (applies(game) && bounds.value(turn).is_none() && !budget.is_spent()).then_some(())?;
    let may_win = |side: Side| if side == turn { bounds.most > 0 } else { bounds.least < 0 };
    let tigers_lead = doubtful.chances.edge_for(Side::Tigers) >= 0.0 || !may_win(Side::Prey);
    let leader = if tigers_lead { Side::Tigers } else { Side::Prey };
    let (odds, mv) = odds_of_win(position, leader, enough, budget)?;
    let chances = Chances::with_edge(leader, 1.0 - 1.0 / (1.0 + odds));
    // Where the mover fails whatever it does, this search cannot tell its moves apart.
    let line = |mv: Move, succeeds: bool| match doubtful.line.first() {
        Some(&first) if first == mv || !succeeds => doubtful.line.clone(),
        _ => vec![mv],
    };
    let succeeds = (turn == leader) != (chances.likeliest() == Value::Draw);
    let proved = |value: Value, line| Some(Assessment::proved(value, None, line));
    if odds == f32::INFINITY {
        return proved(Value::win_for(leader), line(mv, succeeds));
    }
    if odds == 0.0 && !may_win(!leader) {
        return proved(Value::Draw, line(mv, succeeds));
    }
    if odds == 0.0 && enough == Enough::Proof {
        match odds_of_win(position, !leader, enough, budget)? {
            (0.0, other) => {
                return proved(Value::Draw, line(if succeeds { mv } else { other }, true));
            }
            (f32::INFINITY, other) => {
                return proved(Value::win_for(!leader), line(other, succeeds));
            }
            _ => {}
        }
    }
    Some(Assessment::estimated(chances, line(mv, succeeds)))
}

/// The odds that `winner` wins by force, which only a proof makes 0 or infinite, and the move that best
/// forces that win or best prevents it, whichever is the mover's part.
pub(super) fn odds_of_win(
    position: &Position,
    winner: Side,
    enough: Enough,
    budget: &mut Budget,
) -> Option<(f32, Move)> {
    let mut graph = Graph {
        winner,
        estimator: Estimator::new(&TRADITIONAL)?,
        budget: budget.part(MAX_NODES),
        nodes: vec![Node { position: *position, proof: 1.0, disproof: 1.0, children: None }],
        edges: Vec::new(),
        places: HashMap::new(),
    };
    graph.search(enough)?;
    budget.count_many(graph.budget.nodes());
    let best = graph.nodes[graph.most_proving_child(ROOT)?].position;
    let leads_there = |&mv: &Move| position.after(&TRADITIONAL, mv) == best;
    Some((graph.odds(), position.moves(&TRADITIONAL).into_iter().find(leads_there)?))
}

const ROOT: usize = 0;

struct Node {
    position: Position,
    /// How hard it looks to show that the mover succeeds: wins if it is the winner, and else does not lose.
    proof: f32,
    /// The same to show that the mover fails.
    disproof: f32,
    /// Its part of `Graph::edges`, once it is expanded.
    children: Option<Range<u32>>,
}

struct Graph<'a> {
    winner: Side,
    estimator: Estimator,
    budget: Budget<'a>,
    nodes: Vec<Node>,
    edges: Vec<u32>,
    /// Each node by its position's key. No position repeats while goats are placed, so there is no cycle.
    places: HashMap<u64, u32>,
}

impl Graph<'_> {
    fn search(&mut self, enough: Enough) -> Option<()> {
        let mut reading = FIRST_READING;
        loop {
            self.grow(ROOT)?;
            let is_due = enough != Enough::Proof && self.budget.nodes() >= reading;
            let is_clear = is_due && !(1.0 / CLEAR_ODDS..CLEAR_ODDS).contains(&self.odds());
            if is_clear || self.is_solved(ROOT) || self.budget.is_spent() {
                return Some(());
            }
            if is_due {
                reading *= 2;
            }
        }
    }

    /// The odds that the winner does win.
    fn odds(&self) -> f32 {
        let Node { position, proof, disproof, .. } = self.nodes[ROOT];
        if position.turn() == self.winner { disproof / proof } else { proof / disproof }
    }

    fn is_solved(&self, at: usize) -> bool {
        self.nodes[at].proof == 0.0 || self.nodes[at].disproof == 0.0
    }

    /// Expands the most proving leaf below `at`, and brings the line to it up to date.
    fn grow(&mut self, at: usize) -> Option<()> {
        if self.nodes[at].children.is_none() {
            self.expand(at)?;
        } else {
            // Another line may have changed its children, and even solved it.
            self.update(at);
            if !self.is_solved(at) {
                self.grow(self.most_proving_child(at)?)?;
            }
        }
        self.update(at);
        Some(())
    }

    fn children(&self, at: usize) -> impl Iterator<Item = usize> {
        let Range { start, end } = self.nodes[at].children.clone().unwrap_or_default();
        self.edges[start as usize..end as usize].iter().map(|&child| child as usize)
    }

    fn most_proving_child(&self, at: usize) -> Option<usize> {
        self.children(at).min_by(|&a, &b| self.nodes[a].disproof.total_cmp(&self.nodes[b].disproof))
    }

    /// The mover needs one move after which the opponent fails. With no move at all, it fails itself.
    fn update(&mut self, at: usize) {
        let (mut proof, mut disproof) = (f32::INFINITY, 0.0);
        for child in self.children(at) {
            proof = proof.min(self.nodes[child].disproof);
            disproof += self.nodes[child].proof;
        }
        (self.nodes[at].proof, self.nodes[at].disproof) = (proof, disproof);
    }

    fn expand(&mut self, at: usize) -> Option<()> {
        let (position, first) = (self.nodes[at].position, self.edges.len());
        for mv in position.moves(&TRADITIONAL) {
            let child = self.place_of(position.after(&TRADITIONAL, mv))?;
            self.edges.push(child);
            if self.nodes[child as usize].disproof == 0.0 {
                break;
            }
        }
        self.nodes[at].children = Some(first as u32..self.edges.len() as u32);
        Some(())
    }

    fn place_of(&mut self, position: Position) -> Option<u32> {
        self.budget.count_many(NODES_A_LEAF);
        let next = self.nodes.len() as u32;
        let place = *self.places.entry(key(&position)).or_insert(next);
        if place == next {
            let odds = self.leaf_odds(&position)?;
            let odds = if position.turn() == self.winner { odds } else { 1.0 / odds };
            self.nodes.push(Node { position, proof: 1.0 / odds, disproof: odds, children: None });
        }
        Some(place)
    }

    /// The odds that the winner does win, without looking ahead. Only certainty makes them 0 or infinite.
    fn leaf_odds(&self, position: &Position) -> Option<f32> {
        let value = if position.captured() >= TRADITIONAL.captures() {
            Value::Tigers
        } else if position.in_hand() == 0 {
            tablebase::value(&TRADITIONAL, position)?
        } else {
            return Some(OPTIMISM * self.estimator.odds_of_win(position, self.winner));
        };
        Some(if value.winner() == Some(self.winner) { f32::INFINITY } else { 0.0 })
    }
}
