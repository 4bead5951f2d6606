//! Merging a backup with what is saved. Nothing here is dropped or overwritten, so a restoration that is cut short
//! is finished by doing it again.

use std::collections::{BTreeMap, HashSet};

use super::games::find_twins;
use super::players::recognise;
use super::{Backup, GameCopy, PlayerFiles};
use crate::model::notebook::Notebooks;
use crate::model::store::{PlayerId, Store};
use crate::model::{
    Entry, HouseRules, Ladder, Opponent, Player, Progress, Ratings, Roster, Settings, Studies,
    Training,
};
use crate::text::{Words, tidy};

/// Few enough to be written between two frames.
const GAMES_A_STEP: usize = 100;

/// How much a backup has brought that was not here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Added {
    players: usize,
    games: usize,
    medals: usize,
    /// Steps of lessons, and puzzles.
    exercises: usize,
    tournaments: usize,
    house_rules: usize,
    studies: usize,
    /// Results, mistakes, variations and preferences.
    others: usize,
}

impl Added {
    /// A line for each kind of thing.
    pub fn describe(&self, words: &Words) -> Vec<String> {
        let kinds = [
            ("restored-players", self.players),
            ("restored-games", self.games),
            ("restored-medals", self.medals),
            ("restored-exercises", self.exercises),
            ("restored-tournaments", self.tournaments),
            ("restored-rules", self.house_rules),
            ("restored-studies", self.studies),
            ("restored-others", self.others),
        ];
        let lines = kinds.into_iter().filter(|(_, count)| *count > 0);
        let lines: Vec<String> = lines.map(|(id, count)| say!(words, id, count = count)).collect();
        if lines.is_empty() { vec![say!(words, "restored-nothing")] } else { lines }
    }
}

pub(crate) struct Restoration {
    pub added: Added,
    /// The games that are yet to be written.
    waiting: Vec<GameCopy>,
}

/// The id that each player of the backup has here.
struct Ids {
    here: BTreeMap<PlayerId, PlayerId>,
}

impl Ids {
    /// Somebody who is not in the backup keeps their id, unless it is the one that every device has.
    fn translate(&self, id: &mut Option<PlayerId>) {
        *id =
            id.and_then(|id| self.here.get(&id).copied().or((id != PlayerId::FIRST).then_some(id)));
    }
}

impl Restoration {
    /// Queues all but the games, which wait for [`Self::step`].
    pub fn begin(backup: Backup, store: &mut Store) -> Self {
        let Backup { players, games, tournaments, house_rules } = backup;
        let mut restoration = Self { added: Added::default(), waiting: Vec::new() };
        let here: Vec<Entry> = Entry::every(store).collect();
        let twins = find_twins(&Vec::from_iter(games.iter().map(|copy| &copy.game)), &here);
        let alone = |(copy, twin): (&GameCopy, &Option<usize>)| {
            let twin = &here[(*twin)?].game;
            let ([there], [here]) = (&copy.game.holders[..], &twin.holders[..]) else {
                return None;
            };
            twin.options.friends().is_none().then_some((*there, *here))
        };
        let alone_in: HashSet<_> = games.iter().zip(&twins).filter_map(alone).collect();
        let (ids, fresh) = restoration.admit(&players, &alone_in, store);
        for files in players {
            let id = ids.here[&files.player.id];
            store.as_player(id, |store| restoration.merge(files, fresh.contains(&id), &ids, store));
        }
        for mut tournament in tournaments {
            tournament.entrants.iter_mut().for_each(|entrant| ids.translate(&mut entrant.player));
            restoration.added.tournaments += usize::from(tournament.restore(store));
        }
        HouseRules::update(store, |here| {
            let added = house_rules.iter().filter(|copy| here.add(&copy.name, copy.rules));
            restoration.added.house_rules = added.count();
        });
        let mut taken: HashSet<String> = store.game_names().into_iter().collect();
        for (GameCopy { file, mut game }, twin) in games.into_iter().zip(twins) {
            game.holders.iter_mut().for_each(|holder| *holder = ids.here[holder]);
            if let Opponent::Friend(friends) = &mut game.options.opponent {
                friends.players.iter_mut().for_each(|player| ids.translate(player));
            }
            restoration.waiting.extend(match twin.map(|index| &here[index]) {
                Some(twin) => shared(twin, &GameCopy { file, game }),
                None => Some(GameCopy { file: Store::name_for_restored(&file, &mut taken), game }),
            });
        }
        restoration.added.games = restoration.waiting.len();
        restoration
    }

    /// Adds the players who are not here. Gives everyone's id, and those who have no preferences of their own here.
    fn admit(
        &mut self,
        copies: &[PlayerFiles],
        alone_in: &HashSet<(PlayerId, PlayerId)>,
        store: &mut Store,
    ) -> (Ids, Vec<PlayerId>) {
        let (copies, roster) =
            (Vec::from_iter(copies.iter().map(|it| &it.player)), Roster::load(store));
        let is_unused = |store: &mut Store| {
            Entry::all(store).next().is_none()
                && Progress::load(store).count() == 0
                && Ladder::load(store).is_empty()
                && Studies::load(store).is_empty()
        };
        let is_vacant = !roster.has_several()
            && roster.current().name.is_empty()
            && store.as_player(roster.current, is_unused);
        let (mut here, mut fresh) = (recognise(&copies, &roster, alone_in, is_vacant), Vec::new());
        Roster::update(store, |roster| {
            for copy in copies {
                if is_vacant || !here.contains_key(&copy.id) {
                    let id = *here.entry(copy.id).or_insert_with(|| roster.free_id(copy.id.0));
                    let player = Player { id, name: tidy(&copy.name), face: copy.face.clone() };
                    self.added.players += usize::from(roster.get(id) != Some(&player));
                    roster.put(player);
                    fresh.push(id);
                }
            }
        });
        (Ids { here }, fresh)
    }

    /// Into the files of the store's player.
    fn merge(&mut self, mut copy: PlayerFiles, is_fresh: bool, ids: &Ids, store: &mut Store) {
        let (added, own) = (&mut self.added, store.read_own::<Settings>());
        copy.settings.seats.iter_mut().flatten().for_each(|seat| ids.translate(seat));
        // These are true of one browser, and not of the player.
        let Settings { knows_risk, offline_games, all_offline, .. } =
            own.clone().unwrap_or_default();
        copy.settings = Settings { knows_risk, offline_games, all_offline, ..copy.settings };
        if own.as_ref().is_none_or(|own| is_fresh && *own != copy.settings) {
            added.others += usize::from(own.unwrap_or_default() != copy.settings);
            store.write_own(&copy.settings);
        }

        let mut progress = Progress::load(store);
        let (done, marks) = (progress.count(), progress.merge(copy.progress));
        added.exercises += progress.count() - done;
        added.others += marks - (progress.count() - done);
        if marks > 0 {
            store.write_own(&progress);
        }

        copy.ladder.meetings.iter_mut().for_each(|meeting| ids.translate(&mut meeting.rival_id));
        let games: Vec<Entry> = Entry::all(store).collect();
        let mut ladder = Ladder::record(store, games.iter().map(|entry| &entry.game));
        let (results, medals) = ladder.merge(copy.ladder);
        (added.others, added.medals) = (added.others + results, added.medals + medals);
        if results > 0 {
            store.write_own(&ladder);
        }

        Training::update(store, |training| added.others += training.merge(copy.training));

        added.others += Ratings::load(store).merge(copy.ratings, store);
        added.studies += Studies::load(store).merge(copy.studies, store);

        let mut notebooks: Notebooks = store.read_own().unwrap_or_default();
        let lines = notebooks.merge(copy.variations);
        added.others += lines;
        if lines > 0 {
            store.write_own(&notebooks);
        }
    }

    /// Queues some more games, unless the last are still unsaved.
    pub fn step(&mut self, store: &mut Store) {
        if !store.has_unsaved() {
            let batch = self.waiting.drain(self.waiting.len().saturating_sub(GAMES_A_STEP)..);
            batch.for_each(|copy| store.write(&copy.file, &copy.game));
        }
    }

    /// Queues all the games that are left.
    pub fn finish(self, store: &mut Store) {
        self.waiting.iter().for_each(|copy| store.write(&copy.file, &copy.game));
    }

    pub fn games_left(&self) -> usize {
        self.waiting.len()
    }
}

/// The game `here`, if `copy` gives it to a player who did not have it.
fn shared(here: &Entry, copy: &GameCopy) -> Option<GameCopy> {
    let mut game = here.game.clone();
    let new: Vec<PlayerId> =
        copy.game.holders.iter().copied().filter(|id| !game.holders.contains(id)).collect();
    if let (Opponent::Friend(friends), Some(theirs)) =
        (&mut game.options.opponent, copy.game.options.friends())
    {
        for (seat, player) in friends.players.iter_mut().zip(theirs.players) {
            *seat = player.filter(|id| new.contains(id)).or(*seat);
        }
    }
    game.holders.extend(&new);
    (!new.is_empty()).then(|| GameCopy { file: here.name.clone(), game })
}
