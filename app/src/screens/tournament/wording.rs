//! What a tournament's screens all say.

use crate::model::Tournament;
use crate::model::tournament::{Decider, Format, NameListError, Outcome};
use crate::runtime::Env;
use crate::text::{LONGEST_NAME, Words, abridge};

pub(super) fn round_name(tournament: &Tournament, round: usize, words: &Words) -> String {
    match (tournament.format(), tournament.round_count() - round) {
        (Format::Knockout, 1) => say!(words, "round-final"),
        (Format::Knockout, 2) => say!(words, "round-semi-finals"),
        _ => say!(words, "round-of", number = round + 1, count = tournament.round_count()),
    }
}

/// The round in which something is left to do, or else the last.
pub(super) fn current_round(tournament: &Tournament) -> usize {
    tournament.open_round().unwrap_or_else(|| tournament.rounds().len() - 1)
}

pub(super) fn describe_champions(tournament: &Tournament, words: &Words) -> Option<String> {
    let names = Vec::from_iter(
        tournament.champions().into_iter().map(|it| abridge(&tournament.entrants[it].name)),
    );
    match &names[..] {
        [] => tournament.is_over().then(|| say!(words, "finished")),
        [name] => Some(say!(words, "tournament-champion", name = name)),
        _ => Some(say!(words, "tournament-champions", names = names.join(", "))),
    }
}

/// Who has won it, or else which round it is in.
pub(super) fn describe_state(tournament: &Tournament, words: &Words) -> String {
    describe_champions(tournament, words)
        .unwrap_or_else(|| round_name(tournament, current_round(tournament), words))
}

/// Who has won a pairing and how, or else which game is next.
pub(super) fn describe_pairing(tournament: &Tournament, pair: [usize; 2], words: &Words) -> String {
    let (winner, decider) = match tournament.outcome(pair) {
        _ if pair.iter().any(|&entrant| tournament.is_annulled(entrant)) => {
            return say!(words, "pairing-annulled");
        }
        Outcome::Void => return say!(words, "pairing-void"),
        Outcome::Open => {
            return match next_game(tournament, pair) {
                Some(game @ ..2) => say!(words, "pairing-next", number = game + 1),
                _ => say!(words, "pairing-level"),
            };
        }
        Outcome::Won(winner, decider) => (winner, decider),
    };
    let (name, both) =
        (abridge(&tournament.entrants[winner].name), [winner, pair[0] + pair[1] - winner]);
    let (id, [own, other]) = match decider {
        Decider::Games => ("pairing-won", both.map(|it| tournament.wins(pair, it))),
        Decider::Captures => {
            ("pairing-won-on-captures", both.map(|it| tournament.captures(pair, it).into()))
        }
        Decider::ThirdGame => return say!(words, "pairing-won-decider", name = name),
        Decider::Forfeit => return say!(words, "pairing-walkover", name = name),
    };
    say!(words, id, name = name, own = own, other = other)
}

/// The first of a pair's games that is needed and has no result.
pub(super) fn next_game(tournament: &Tournament, pair: [usize; 2]) -> Option<usize> {
    (0..tournament.games_needed(pair)).find(|&game| tournament.score(pair, game).is_none())
}

pub(super) fn describe_list_error(error: &NameListError, words: &Words) -> String {
    match error {
        NameListError::TooLong => say!(words, "entrants-too-long"),
        NameListError::LongName(name) => {
            format!("{}: {}", abridge(name), say!(words, "name-too-long", count = LONGEST_NAME))
        }
    }
}

/// The face of an entrant who is a player here.
pub(super) fn face(tournament: &Tournament, entrant: usize, env: &Env) -> Option<&'static str> {
    Some(env.roster.get(tournament.entrants[entrant].player?)?.picture())
}
