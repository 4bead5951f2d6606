//! Makes the layers of Aadu Puli Attam, and checks the shipped ones.

use std::path::Path;

use anyhow::{Result, ensure};
use baghchal_core::engine::Cancel;
use baghchal_core::rules::{Position, Setup, Side, Value};
use baghchal_core::tablebase::files::LAYERS;
use baghchal_core::tablebase::flags::{Flags, Question};
use baghchal_core::tablebase::index::{BoardId, Index, subsets};
use baghchal_core::tablebase::layers::{RULES, STORED_HANDS, Subject, Topic, ends_at_once, place};
use baghchal_core::tablebase::retrograde::Distances;
use baghchal_core::tablebase::whole_game::{WholeGame, after_captures};
use indicatif::ParallelProgressIterator;
use rayon::prelude::*;

use crate::{Solution, encoding, machine, random_position, retrieval, sliding_distances};

const TOPICS: [Topic; 2] = [Topic::Winner, Topic::Distance];
/// For each number of goats in hand.
const SEARCHED_POSITIONS: u64 = 400;

/// What the solver knows of the layers.
pub(crate) struct Layers {
    solution: Solution,
    distances: Distances,
}

fn positions(class: usize) -> impl Iterator<Item = Position> {
    let index = Index::of_game(RULES.kind());
    let counts = STORED_HANDS.map(|hand| (0..RULES.captures()).map(move |taken| (hand, taken)));
    counts.into_iter().flatten().flat_map(move |(in_hand, captured)| {
        subsets(index.free_points(), (RULES.prey() - in_hand - captured).into()).map(move |prey| {
            let (tigers, prey) = index.board(BoardId { class, prey });
            let setup = Setup { tigers, prey, in_hand, captured, turn: Side::Tigers };
            Position::new(&RULES, setup).expect("the counts add up")
        })
    })
}

/// What `work` gives for each class, in their order.
fn for_each_class<T: Send>(work: impl Fn(usize) -> T + Send + Sync) -> Vec<T> {
    let (count, progress) = (Index::of_game(RULES.kind()).classes().len(), machine::progress_bar());
    progress.set_length(count as u64);
    (0..count).into_par_iter().with_max_len(1).progress_with(progress).map(work).collect()
}

impl Layers {
    pub fn open_or_create(folder: &Path, memory: Option<u64>) -> Result<Self> {
        let solution = Solution::open_or_create(folder, &RULES, memory)?;
        Ok(Self { solution, distances: sliding_distances(folder, &RULES)? })
    }

    /// Every question that can be asked of `class`, with its answer, by topic.
    fn answers(&self, class: usize) -> [Vec<(Question, bool)>; 2] {
        let (mut winners, mut distances) = (Vec::new(), Vec::new());
        for position in positions(class).filter(|position| !ends_at_once(position)) {
            let (subject, winner) =
                (Subject::new(position), self.solution.value(&position).winner());
            let (is_sliding, mut won) = (position.in_hand() == 0, Vec::new());
            if is_sliding && winner == Some(Side::Tigers) {
                won = after_captures(&position);
                won.retain(|next| self.solution.value(next) == Value::Tigers);
            }
            for side in [Side::Prey].into_iter().chain(won.is_empty().then_some(Side::Tigers)) {
                winners.push((subject.is_won_by(side), winner == Some(side)));
            }
            let Some(winner) = winner.filter(|_| is_sliding) else { continue };
            let dtw = self.distances.dtw(&position);
            let is_by_capture = won.iter().any(|next| self.distances.dtw(next).before() == dtw);
            distances.extend(won.first().map(|_| (subject.is_step_quicker(), !is_by_capture)));
            let moves = dtw.plies().expect("a win has a distance") as u8 / 2;
            if !is_by_capture && dtw.plies() != Some(0) {
                let spelt = subject.moves_left(winner, |question, test| {
                    distances.push((question, test(moves)));
                    test(moves)
                });
                assert_eq!(spelt, moves, "the code cannot say so long a win");
            }
        }
        [winners, distances]
    }

    /// The contents of each of [`LAYERS`].
    pub fn files(&self) -> Vec<Vec<u8>> {
        let classes = for_each_class(|class| self.answers(class).map(|it| retrieval::flags(&it)));
        let mut files = vec![Vec::new(); LAYERS.len()];
        for (class, blocks) in classes.into_iter().enumerate() {
            files[place(class, Topic::Winner).0].extend(blocks);
        }
        files.iter().map(|blocks| encoding::archive(blocks)).collect()
    }

    /// Holds every answer of the shipped files against the solver, and returns how many there are.
    pub fn check(&self) -> Result<usize> {
        let counts = for_each_class(|class| {
            let answers = self.answers(class);
            for (topic, answers) in TOPICS.into_iter().zip(&answers) {
                let (file, number) = place(class, topic);
                let flags = Flags::read(LAYERS[file].bytes(), number)?;
                let agrees = answers.iter().all(|&(question, yes)| flags.get(question) == yes);
                ensure!(agrees, "class {class} is wrong about a {topic:?}");
            }
            Ok(answers.iter().map(Vec::len).sum::<usize>())
        });
        counts.into_iter().sum()
    }

    /// Holds the engine's own reading of random positions against the solver, and returns how many there were.
    pub fn check_searches(&self) -> Result<u64> {
        let check = |in_hand: u8| {
            let (game, mut rng) = (WholeGame::default(), fastrand::Rng::with_seed(in_hand.into()));
            let count = SEARCHED_POSITIONS * if in_hand == 0 { 1000 } else { 1 };
            for _ in 0..count {
                let position = random_position(&RULES, in_hand, &mut rng);
                let sign = self.solution.value(&position).score_for(position.turn()) as i8;
                ensure!(
                    game.sign(&position, &Cancel::new()) == Some(sign)
                        && (in_hand > 0 || game.dtw(&position) == self.distances.dtw(&position)),
                    "the search is wrong about {}",
                    position.to_text(&RULES)
                );
            }
            Ok(count)
        };
        (0..=RULES.prey()).into_par_iter().with_max_len(1).map(check).sum()
    }
}
