use std::fmt;

use super::{
    AND, EARLIER, Link, Message, NAME, Purpose, RESULTS, SIDES, SIGNALS, VERSIONS, digits,
};
use crate::rules::{Game, Move, Point, Points, Repetition, Rules};

/// The whole link, with the site's address.
impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, detail) = match &self.purpose {
            Purpose::Show(result) => ('g', sign(&RESULTS, *result).to_owned()),
            Purpose::Puzzle => ('p', String::new()),
            Purpose::Message(message) => ('m', message_field(message)),
        };
        let version = VERSIONS[usize::from(kind == 'm')];
        let (rules, start) = (rules_field(self.game.rules()), start_field(&self.game));
        let moves: String = self.game.moves().iter().map(|&mv| move_digits(mv)).collect();
        f.write_str(&Self::with_check(&format!("{version}{kind}{rules}.{start}.{moves}.{detail}")))
    }
}

pub(super) fn sign<T: PartialEq, S: Copy>(table: &[(T, S)], value: T) -> S {
    table.iter().find(|(known, _)| *known == value).expect("each value has a sign").1
}

fn rules_field(rules: &Rules) -> String {
    let own = rules.options().take(rules.kind().description().options.len()).map(|option| {
        option.values.iter().take_while(|&&value| value != option.value).count() as u32
    });
    let banned = rules.repetition() == Repetition::Ban;
    let common = [rules.kind() as u32, u32::from(rules.captures()) - 1, banned.into()];
    common.into_iter().chain(own).map(|number| digits(number, 1)).collect()
}

fn start_field(game: &Game) -> String {
    let start = game.positions()[0];
    if start == game.rules().start() {
        return String::new();
    }
    let set = |points: Points| points.map(point_digit).collect::<String>();
    let (turn, in_hand) = (sign(&SIDES, start.turn()), digits(start.in_hand().into(), 1));
    format!("{turn}{in_hand}{}{AND}{}", set(start.tigers()), set(start.prey()))
}

fn move_digits(mv: Move) -> String {
    let visit = |(at, point): (usize, Point)| match at {
        0 | 1 => point_digit(point),
        _ => format!("{AND}{}", point_digit(point)),
    };
    mv.path().enumerate().map(visit).collect()
}

pub(super) fn point_digit(point: Point) -> String {
    digits(point.index() as u32, 1)
}

fn message_field(message: &Message) -> String {
    let Message { series, round, sender, serial, signal, offered, refused, wins, .. } = *message;
    let numbers = [series, round.into(), serial, offered, refused, wins[0].into(), wins[1].into()];
    let numbers = numbers.map(|number| digits(number, 1)).join(&AND.to_string());
    let earlier = message.earlier.iter().map(|&end| format!("{EARLIER}{}", String::from(end)));
    let (sender, signal) = (sign(&SIDES, sender), sign(&SIGNALS, signal));
    let letters = message.name.chars().take(Message::LONGEST_NAME).enumerate();
    let name = letters.map(|(at, letter)| {
        format!("{}{}", if at == 0 { NAME } else { AND }, digits(letter.into(), 1))
    });
    format!("{sender}{signal}{numbers}{}", String::from_iter(earlier.chain(name)))
}
