//! How the player has done with each opening, in their saved games against the computer.

use baghchal_core::coach::Opening;
use baghchal_core::rules::{Move, Rules, Side};

use super::store::Store;
use super::{Entry, Opponent};
use crate::text::Words;

#[derive(Default)]
pub(crate) struct OpeningResults(Vec<Game>);

struct Game {
    rules: Rules,
    first_moves: Vec<Move>,
    side: Side,
    /// 1, 0 or -1 as the player won, drew or lost.
    score: i32,
}

impl OpeningResults {
    pub fn load(store: &mut Store) -> Self {
        let read = |Entry { game, .. }: Entry| {
            let Opponent::Computer { plays, .. } = game.options.opponent else { return None };
            let score = game.result().filter(|_| !game.options.practice)?.score_for(!plays);
            let moves = game.moves.split(' ').take(Opening::PLIES).map_while(|mv| mv.parse().ok());
            Some(Game { rules: game.rules, first_moves: moves.collect(), side: !plays, score })
        };
        Self(Entry::all(store).filter_map(read).collect())
    }

    /// A tally for each side with which the player has met `opening`, if there is one.
    pub fn describe(&self, opening: &Opening, words: &Words) -> Option<String> {
        let rules = Rules::new(opening.game);
        let tally = |side: Side| {
            let own = self.0.iter().filter(|it| (it.rules, it.side) == (rules, side));
            let met = Vec::from_iter(own.filter(|it| opening.begins(&it.first_moves)));
            let [won, drawn, lost] =
                [1, 0, -1].map(|score| met.iter().filter(|it| it.score == score).count());
            let tally = say!(words, "results-tally", won = won, drawn = drawn, lost = lost);
            let name = say!(words, &rules => "side-name", side = side);
            (!met.is_empty()).then(|| format!("{name}: {tally}"))
        };
        let tallies = Vec::from_iter([Side::Prey, Side::Tigers].into_iter().filter_map(tally));
        (!tallies.is_empty()).then(|| tallies.join("; "))
    }
}
