//! A tournament's file, and its games on this device.

use baghchal_core::rules::Side;

use super::{Draw, Format, PairingId, Score, Tournament};
use crate::model::store::Store;
use crate::model::{Entry, Friends, GameOptions, Opponent};

const FOLDER: &str = "tournaments";

fn file(id: u32) -> String {
    format!("{FOLDER}/{id}.json")
}

impl Tournament {
    /// Whether all that it refers to is there, as it may not be in a file that was edited.
    pub fn is_sound(&self) -> bool {
        let count = self.entrants.len();
        let is_each_once = |mut listed: Vec<usize>| {
            listed.sort_unstable();
            listed.is_sorted_by(|one, next| one < next) && listed.iter().all(|&it| it < count)
        };
        let is_drawn = match &self.draw {
            Draw::Knockout(slots) => {
                (4..=64).contains(&slots.len())
                    && slots.len().is_power_of_two()
                    && is_each_once(slots.iter().flatten().copied().collect())
            }
            Draw::RoundRobin => true,
            Draw::Swiss(rounds) => {
                (1..=Format::Swiss.rounds_for(count)).contains(&rounds.len())
                    && rounds.iter().all(|it| {
                        is_each_once(
                            it.iter()
                                .flat_map(|&(one, other)| [Some(one), other])
                                .flatten()
                                .collect(),
                        )
                    })
            }
        };
        Self::SIZES.contains(&count)
            && is_drawn
            && self.pairings.is_sorted_by(|one, next| one.pair < next.pair)
            && self.pairings.iter().all(|it| it.pair[0] < it.pair[1] && it.pair[1] < count)
    }

    fn read(name: &str, store: &mut Store) -> Option<Self> {
        let checked = |it: Self| {
            Some(it).filter(|it| it.is_sound() && file(it.id) == name).ok_or("its draw is wrong")
        };
        let (mut tournament, _) = store.read_checked(name, checked)?;
        tournament.catch_up(store);
        Some(tournament)
    }

    /// With the result of each game that has ended on this device.
    pub fn load(id: u32, store: &mut Store) -> Option<Self> {
        Self::read(&file(id), store)
    }

    /// The latest first.
    pub fn all(store: &mut Store) -> Vec<Self> {
        let mut all: Vec<Self> =
            store.names_in(FOLDER).iter().filter_map(|name| Self::read(name, store)).collect();
        all.sort_by_cached_key(|tournament| std::cmp::Reverse(tournament.begun_unix_ms));
        all
    }

    /// Saves it as a new one, under an id that no other here has, and gives that.
    pub fn add(mut self, store: &mut Store) -> u32 {
        while store.names_in(FOLDER).contains(&file(self.id)) {
            self.id = self.id.wrapping_add(1);
        }
        self.save(store);
        self.id
    }

    fn save(&self, store: &mut Store) {
        store.write(&file(self.id), self);
    }

    pub fn reload(&mut self, store: &mut Store) {
        if let Some(saved) = Self::load(self.id, store) {
            *self = saved;
        }
    }

    /// Changes the file as it is now, since another run may have added to it.
    pub fn update<T>(&mut self, store: &mut Store, change: impl FnOnce(&mut Self) -> T) -> T {
        self.reload(store);
        let outcome = change(self);
        self.save(store);
        outcome
    }

    pub fn delete(&self, store: &mut Store) -> bool {
        store.delete(&file(self.id))
    }

    /// Saves a backup's copy, unless one here has all of it, and says whether it did. A copy that has more is kept
    /// beside the one here.
    pub fn restore(self, store: &mut Store) -> bool {
        let holds_all = |here: &Self| {
            let is_scored =
                |pair, game| self.score(pair, game).is_none() || here.score(pair, game).is_some();
            (here.lots, here.begun_unix_ms) == (self.lots, self.begun_unix_ms)
                && self.entrants.len() <= here.entrants.len()
                && self.pairings.iter().all(|it| (0..3).all(|game| is_scored(it.pair, game)))
        };
        let is_new = !Self::all(store).iter().any(holds_all);
        if is_new {
            self.add(store);
        }
        is_new
    }

    /// A game's own file is saved first, and a crash may come before the tournament's is.
    fn catch_up(&mut self, store: &mut Store) {
        let playing = self.pairings.iter().flat_map(|it| {
            (0..3).filter(|&game| it.games[game].match_id.is_some()).map(|game| (it.pair, game))
        });
        for (pair, game) in Vec::from_iter(playing) {
            if let Some(Entry { game: saved, .. }) = self.saved_game(pair, game, store)
                && let Some(result) = saved.result()
            {
                self.set_score(pair, game, Some(Score::new(result, saved.position().captured())));
                self.save(store);
            }
        }
    }

    /// The game that is being played for a pairing on this device.
    pub fn saved_game(&self, pair: [usize; 2], game: usize, store: &mut Store) -> Option<Entry> {
        let match_id = self.pairing(pair)?.games[game].match_id?;
        let is_it = |friends: &Friends| {
            friends.match_id == match_id && friends.tournament.is_some_and(|it| it.pair == pair)
        };
        Entry::every(store).find(|entry| entry.game.options.friends().is_some_and(is_it))
    }

    /// Forgets each game of a pairing that was opened here and is gone, as one is that is left before its first
    /// move. Else it would bar a latecomer, and be sought among all the games at every load.
    pub fn forget_abandoned(&mut self, pair: [usize; 2], store: &mut Store) {
        for game in 0..3 {
            let was_opened = self.pairing(pair).is_some_and(|it| it.games[game].match_id.is_some());
            if was_opened && self.saved_game(pair, game, store).is_none() {
                self.set_score(pair, game, None);
                self.save(store);
            }
        }
    }

    /// Notes that a game is to be played on this device, and gives its options.
    pub fn begin_game(
        &mut self,
        pair: [usize; 2],
        game: usize,
        match_id: u32,
        face_to_face: bool,
    ) -> GameOptions {
        self.pairing_mut(pair).games[game].match_id = Some(match_id);
        // The two keep their seats from one game to the next.
        let first_plays = if self.sides(pair, game) == pair { Side::Prey } else { Side::Tigers };
        let friends = Friends {
            names: pair.map(|entrant| self.entrants[entrant].name.clone()),
            players: pair.map(|entrant| self.entrants[entrant].player),
            tournament: Some(PairingId { id: self.id, pair }),
            first_plays,
            face_to_face,
            help: false,
            wins: [0, 0],
            match_id,
        };
        GameOptions {
            opponent: Opponent::Friend(friends),
            table: self.table,
            practice: false,
            matched: None,
        }
    }
}
