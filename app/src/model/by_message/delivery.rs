//! What a friend's link makes of the saved games of its series.

use std::collections::BTreeMap;

use baghchal_core::notation::{GameEnd, Message};
use baghchal_core::rules::Game;

use super::exchange::Misfit;
use super::{Correspondent, News};
use crate::model::store::{GameFile, PlayerId, Store};
use crate::model::{GameState, Opponent, SavedGame};
use crate::text::tidy;

/// A game as a link leaves it, yet to be saved.
pub(crate) struct Delivery {
    pub state: GameState,
    pub file: GameFile,
    /// The game's last move came with this link.
    pub has_move: bool,
    pub news: Option<News>,
    /// The other games of the series whose ending or score the link has changed.
    pub revised: Vec<(GameState, GameFile)>,
}

impl Delivery {
    /// What `message`, which holds `game`, makes of its saved game, or of a new one where there is none.
    /// A refusal comes with the name of the game's file. Nothing is written.
    pub fn of(
        game: Game,
        message: &Message,
        store: &mut Store,
    ) -> Result<Self, (Misfit, Option<String>)> {
        let entries: Vec<_> = Correspondent::games(message.series, store).collect();
        let known = entries.first().and_then(|(_, it)| it.game.options.correspondent().cloned());
        let name = known.as_ref().map(|friend| friend.name.clone()).filter(|name| !name.is_empty());
        let sender = Correspondent::of(message, name.unwrap_or_else(|| tidy(&message.name)));
        let holder = entries
            .first()
            .and_then(|(_, it)| it.game.holders.first().copied())
            .unwrap_or(store.player);
        let (mut games, mut files) = (BTreeMap::new(), BTreeMap::new());
        for (round, entry) in entries {
            if usize::from(round.abs_diff(message.round)) <= Message::MAX_EARLIER
                && !games.contains_key(&round)
                && let Some((state, file)) = store.read_game(&entry.name, SavedGame::into_state)
            {
                games.insert(round, state);
                files.insert(round, file);
            }
        }
        let (before, file) = (games.clone(), files.remove(&message.round).unwrap_or_default());
        match games.get(&message.round) {
            Some(state) => state.admit(&game, message),
            None if known.is_some_and(|it| it.plays_in(message.round) != message.sender) => {
                Err(Misfit::Own)
            }
            None => Ok(()),
        }
        .map_err(|misfit| (misfit, file.name().map(str::to_owned)))?;

        let state =
            games.entry(message.round).or_insert_with(|| unplayed(&game, sender.clone(), holder));
        if let Opponent::Message(friend) = &mut state.options.opponent
            && friend.name.is_empty()
        {
            friend.name.clone_from(&sender.name);
        }
        let plies = state.game.moves().len();
        let news = state.hear(game, message);
        let news = if file.name().is_none() { Some(News::NewGame) } else { news };
        reconcile(&mut games, sender.earlier_ends());
        let state = games.remove(&message.round).expect("it was entered above");
        let revised = (games.into_iter().zip(files.into_values()))
            .filter(|((round, state), _)| before[round] != *state)
            .map(|((_, state), file)| (state, file))
            .collect();
        Ok(Self { has_move: state.game.moves().len() > plies, state, file, news, revised })
    }
}

/// The start of `game`, against `friend`.
fn unplayed(game: &Game, friend: Correspondent, holder: PlayerId) -> GameState {
    let mut options = friend.options();
    options.practice = game.positions()[0] != game.rules().start();
    GameState::new(Game::from_position(*game.rules(), game.positions()[0]), options, 0, holder)
}

/// Gives each of `games`, by round, the ending and the score that follow from all that they know and
/// from the ends that the friend has `told`.
fn reconcile(games: &mut BTreeMap<u16, GameState>, mut told: Vec<(u16, GameEnd)>) {
    for (&round, state) in games.iter() {
        told.extend(state.end().map(|end| (round, end)));
        told.extend(state.options.correspondent().iter().flat_map(|it| it.earlier_ends()));
    }
    let mut ends = BTreeMap::<u16, GameEnd>::new();
    for (round, end) in told {
        ends.entry(round).and_modify(|other| *other = other.merge(end)).or_insert(end);
    }
    let mut expected: Option<Correspondent> = None;
    for (round, state) in games {
        ends.get(round).into_iter().for_each(|&end| state.end_as(end));
        let end = state.end();
        let Opponent::Message(friend) = &mut state.options.opponent else { continue };
        // A link of format 1 tells nothing of the games before.
        if let Some(next) = expected.filter(|it| it.round == *round && friend.earlier.is_empty()) {
            (friend.wins, friend.earlier) = (next.wins, next.earlier);
        }
        friend.revise(&ends);
        expected = end.map(|end| friend.next(end));
    }
}
