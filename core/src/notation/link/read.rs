use super::{
    ADDRESS, AND, BASE, CHECK_DIGITS, Link, LinkError, MARK, Message, Purpose, RESULTS, SIDES,
    SIGNALS, VERSION, check_digits,
};
use crate::notation::Record;
use crate::rules::{Game, GameKind, Move, Point, Points, Position, Rules, Setup};

impl Link {
    /// The link in `text`, whatever its site and whatever words surround it; `None` if there is none.
    pub fn find(text: &str) -> Option<Result<Self, LinkError>> {
        if text.len() > Record::MOST_BYTES {
            return text.contains(MARK).then_some(Err(LinkError::TooLong));
        }
        let text = text.to_ascii_lowercase();
        let mut fragments = (text.split(MARK).skip(1))
            .filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
            .map(fragment);
        let Some(first) = fragments.next() else {
            return is_bare_address(&text).then_some(Err(LinkError::Truncated));
        };
        Some(if fragments.all(|other| other == first) {
            read(&first)
        } else {
            Err(LinkError::Several)
        })
    }
}

/// Whether `text` ends in one of our links, cut off before its version.
fn is_bare_address(text: &str) -> bool {
    let last = text.split_whitespace().last().unwrap_or_default();
    let whole = format!("{}{MARK}", ADDRESS.to_ascii_lowercase());
    last.ends_with(MARK) || last.len() >= ADDRESS.len() && whole.starts_with(last)
}

/// The link's own characters at the start of `text`. It may be wrapped over several lines.
fn fragment(text: &str) -> String {
    let (mut fragment, mut stops) = (String::new(), 0);
    let unwrapped =
        text.lines().flat_map(|line| line.trim().trim_start_matches(['>', ' ']).chars());
    let mut characters = unwrapped.take_while(|&c| c.is_ascii_alphanumeric() || c == '.');
    for c in characters.by_ref() {
        fragment.push(c);
        stops += usize::from(c == '.');
        if stops == 4 {
            break;
        }
    }
    fragment.extend(characters.take(CHECK_DIGITS));
    fragment
}

fn read(fragment: &str) -> Result<Link, LinkError> {
    let is_version = |c: char| c.is_ascii_digit();
    let rest = fragment.strip_prefix(VERSION).filter(|rest| !rest.starts_with(is_version));
    let fields: Vec<&str> =
        rest.ok_or(LinkError::Newer)?.trim_end_matches('.').split('.').collect();
    let [head, start, moves, detail, check] = fields[..] else { return Err(LinkError::Truncated) };
    if check.len() < CHECK_DIGITS {
        return Err(LinkError::Truncated);
    }
    if check != check_digits(&fragment[..fragment.len() - CHECK_DIGITS - 1]) {
        return Err(LinkError::Altered);
    }
    // The link is as it was written, so a purpose, game or option that is unknown here is a later one.
    let (kind, rules) = head.split_at_checked(1).ok_or(LinkError::Altered)?;
    let purpose = match kind {
        "g" => meaning(&RESULTS, detail).map(Purpose::Show),
        "p" => Some(Purpose::Puzzle),
        "m" => read_message(detail).map(Purpose::Message),
        _ => None,
    };
    let (purpose, rules) = purpose.zip(read_rules(rules)).ok_or(LinkError::Newer)?;
    let mut game = Game::from_position(rules, read_start(&rules, start).ok_or(LinkError::Altered)?);
    play(&mut game, moves)?;
    Ok(Link { game, purpose })
}

fn meaning<T: Copy, S: PartialEq>(table: &[(T, S)], sign: S) -> Option<T> {
    table.iter().find(|(_, known)| *known == sign).map(|&(value, _)| value)
}

fn read_rules(field: &str) -> Option<Rules> {
    let numbers: Option<Vec<usize>> =
        field.chars().map(|digit| Some(digit.to_digit(BASE)? as usize)).collect();
    let [game, captures, banned, ref own @ ..] = numbers?[..] else { return None };
    let kind = *GameKind::ALL.get(game)?;
    let mut rules = Rules::new(kind);
    for (at, &value) in own.iter().enumerate() {
        let option = kind.description().options.get(at)?;
        rules = rules.with(option.name, option.values.get(value)?.0).ok()?;
    }
    let rules = rules.with("captures", &(captures + 1).to_string()).ok()?;
    rules.with("repetition", ["draw", "ban"].get(banned)?).ok()
}

fn read_start(rules: &Rules, field: &str) -> Option<Position> {
    let mut characters = field.chars();
    let Some(turn) = characters.next() else { return Some(rules.start()) };
    let (turn, in_hand) = (meaning(&SIDES, turn)?, characters.next()?.to_digit(BASE)? as u8);
    let set = |digits: &str| digits.chars().map(point).collect::<Option<Points>>();
    let (tigers, prey) = characters.as_str().split_once(AND)?;
    let (tigers, prey) = (set(tigers)?, set(prey)?);
    let captured = rules.prey().checked_sub(in_hand + prey.len() as u8)?;
    Position::new(rules, Setup { tigers, prey, in_hand, captured, turn }).ok()
}

fn point(digit: char) -> Option<Point> {
    Points::from_mask(1 << digit.to_digit(BASE)?).next()
}

fn play(game: &mut Game, field: &str) -> Result<(), LinkError> {
    let mut characters = field.chars().peekable();
    while let Some(first) = characters.next() {
        if game.moves().len() == Record::MOST_MOVES {
            return Err(LinkError::TooLong);
        }
        let mut path = vec![point(first)];
        // A move that begins on an empty point is a placement.
        if path[0].is_some_and(|from| game.position().piece_at(from).is_some()) {
            path.push(characters.next().and_then(point));
            while characters.next_if_eq(&AND).is_some() {
                path.push(characters.next().and_then(point));
            }
        }
        let path: Option<Vec<Point>> = path.into_iter().collect();
        let (mv, ply) = (path.and_then(Move::through), game.moves().len() + 1);
        game.play(mv.ok_or(LinkError::Altered)?)
            .map_err(|cause| LinkError::Illegal { ply, cause })?;
    }
    Ok(())
}

fn read_message(field: &str) -> Option<Message> {
    let mut characters = field.chars();
    let sender = meaning(&SIDES, characters.next()?)?;
    let signal = meaning(&SIGNALS, characters.next()?)?;
    let number = |digits: &str| u32::from_str_radix(digits, BASE).ok();
    let numbers: Option<Vec<u32>> = characters.as_str().split(AND).map(number).collect();
    let [series, round, serial] = numbers?[..] else { return None };
    Some(Message { series, round: round.try_into().ok()?, sender, serial, signal })
}
