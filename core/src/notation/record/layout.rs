//! Tells moves from the prose around them. Whatever may be a mistyped move counts as a move, so that
//! it is reported.

use super::token::{Kind, Token};
use super::word::{self, read_move};

/// The index of the first token that belongs to the moves. If `may_be_none`, as around a position,
/// prose alone is a game of no moves.
pub(super) fn start_of_moves(tokens: &[Token<'_>], may_be_none: bool) -> usize {
    let is_first_move = |&index: &usize| {
        is_number_one(&tokens[index]) && tokens.get(index + 1).is_some_and(resembles_move)
    };
    let mut candidates = (0..tokens.len()).filter(is_first_move);
    let numbered = candidates.clone().find(|&index| tokens[index].starts_line);
    if let Some(numbered) = numbered.or_else(|| candidates.next()) {
        let mut above = lines(&tokens[..numbered]);
        return above.find(|(_, line)| is_mostly_moves(line)).map_or(numbered, |(index, _)| index);
    }
    let after_tags = tokens.iter().rposition(|token| matches!(token.kind, Kind::Tag(_)));
    let after_tags = after_tags.map(|index| index + 1);
    let first = lines(tokens).find(|&(index, line)| {
        let is_heading = line[line.len() - 1].text.ends_with(':');
        may_be_moves(line) || after_tags.is_some_and(|after| index >= after) && !is_heading
    });
    let first =
        first.or_else(|| lines(tokens).last().filter(|(_, line)| may_be_none && is_stub(line)));
    let otherwise = if may_be_none { tokens.len() } else { 0 };
    first.map(|(index, _)| index).or(after_tags).unwrap_or(otherwise)
}

/// A result alone, or a word so short that it may be a mistyped point.
fn is_stub(line: &[Token<'_>]) -> bool {
    match line {
        [Token { kind: Kind::Result(_), .. }] => true,
        [Token { kind: Kind::Word, text, .. }] => {
            text.len() <= 2 && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
        }
        _ => false,
    }
}

/// Whether what stands in brackets is a variation, and not a remark.
pub(super) fn is_variation(group: &[Token<'_>]) -> bool {
    words(group).next().is_some() && words(group).all(resembles_move)
}

/// A move among the words after the result, if the game seems to go on there.
pub(super) fn stray_move<'a>(tokens: &[Token<'a>]) -> Option<Token<'a>> {
    let goes_on = |line: &[Token<'_>]| words(line).all(is_move);
    let mut lines = lines(tokens).filter(|(_, line)| goes_on(line));
    lines.find_map(|(_, line)| words(line).next().copied())
}

pub(super) fn lines<'t, 'a>(
    tokens: &'t [Token<'a>],
) -> impl Iterator<Item = (usize, &'t [Token<'a>])> {
    tokens.chunk_by(|_, next| !next.starts_line).scan(0, |index, line| {
        *index += line.len();
        Some((*index - line.len(), line))
    })
}

/// The words of a line, up to any result that follows one of them.
fn words<'t, 'a>(line: &'t [Token<'a>]) -> impl Iterator<Item = &'t Token<'a>> + Clone {
    line.iter()
        .skip_while(|token| token.kind != Kind::Word)
        .take_while(|token| !matches!(token.kind, Kind::Result(_)))
        .filter(|token| token.kind == Kind::Word)
}

fn is_mostly_moves(line: &[Token<'_>]) -> bool {
    let moves = words(line).filter(|word| resembles_move(word)).count();
    2 * moves > words(line).count() && words(line).any(is_move)
}

fn may_be_moves(line: &[Token<'_>]) -> bool {
    let words = words(line);
    let moves = words.clone().filter(|word| is_move(word)).count();
    is_number_one(&line[0])
        || resembles_move(&line[0])
        || moves > 0 && 2 * moves >= words.clone().count()
        || words.clone().zip(words.skip(1)).any(|(first, next)| is_move(first) && is_move(next))
}

fn is_number_one(token: &Token<'_>) -> bool {
    token.kind == Kind::Number && token.text == "1"
}

pub(super) fn is_move(token: &Token<'_>) -> bool {
    token.kind == Kind::Word && read_move(token.text).is_ok()
}

fn resembles_move(token: &Token<'_>) -> bool {
    token.kind == Kind::Word && word::resembles_move(token.text)
}
