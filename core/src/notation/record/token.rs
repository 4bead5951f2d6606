//! A record's text cut into tags, move numbers, results, words and bracketed groups of them.

use std::borrow::Cow;

use super::statement::{self, Names, Statement, Subject};
use super::tag::{self, Label};
use super::word::{DECORATION, is_glyph, joins_points, resembles_move, result};
use super::{LineError, Record, RecordError};
use crate::notation::typed::{LINE_ENDS, is_invisible, plain};
use crate::rules::{Move, Point, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Tag(Option<Label>),
    /// Such as `12.`, `12...` or `12)`.
    Number,
    Result(Option<Value>),
    /// A move, or anything else.
    Word,
    /// What stands in round brackets, by its index in [`Tokens::groups`].
    Group(usize),
    /// A round bracket with no partner.
    Bracket,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    /// A tag's value, a number's digits, or the word.
    pub text: &'a str,
    /// Whether a line break, a tag, a position or a word that ends in a colon comes just before.
    pub starts_line: bool,
    /// Whether a dash or an arrow stands between this and the move before it.
    pub joined: bool,
}

#[derive(Default)]
pub(super) struct Tokens<'a> {
    pub main: Vec<Token<'a>>,
    pub groups: Vec<Vec<Token<'a>>>,
    /// The positions and rule sets outside tags, which are no tokens.
    pub statements: Vec<Statement<'a>>,
}

/// The value of the tag `wanted`, if `tokens` has it.
pub(super) fn tag_value(
    tokens: &[Token<'_>],
    wanted: Label,
) -> Result<Option<String>, RecordError> {
    let tags = tokens.iter().filter(|token| token.kind == Kind::Tag(Some(wanted)));
    let mut values = tags.map(|tag| tag::unescape(tag.text));
    let first = values.next();
    if values.any(|other| Some(&other) != first.as_ref()) {
        return Err(RecordError::RepeatedTag(format!("{wanted:?}")));
    }
    Ok(first)
}

/// The text with plain digits and letters, except in what the players wrote.
pub(super) fn simplify(text: &str) -> Cow<'_, str> {
    if text.chars().all(|c| plain(c) == c) {
        return Cow::Borrowed(text);
    }
    let (mut simple, mut rest, mut tags_close) = (String::new(), text, true);
    while let Some(c) = rest.chars().next() {
        let tag = if tags_close { tag::read(rest) } else { Ok(None) };
        tags_close &= tag.is_ok();
        let tag = tag.ok().flatten();
        let (part, after) =
            rest.split_at(tag.as_ref().map_or(c.len_utf8(), |tag| rest.len() - tag.rest.len()));
        match tag.and_then(|tag| tag.label) {
            Some(Label::Prey | Label::Tigers | Label::Study | Label::StudyNote) => {
                simple.push_str(part)
            }
            _ => simple.extend(part.chars().map(plain)),
        }
        rest = after;
    }
    Cow::Owned(simple)
}

pub(super) fn split(text: &str) -> Result<Tokens<'_>, RecordError> {
    let mut splitter = Splitter {
        text,
        rest: text,
        tokens: Tokens::default(),
        names: Names::new(),
        open: Vec::new(),
        starts_line: true,
        line_is_blank: true,
        line_is_list: false,
        joined: false,
    };
    // Known beforehand, so that no `{` starts a search that cannot succeed.
    let after_comments = text.rfind('}').map_or(usize::MAX, |end| text.len() - end);
    while let Some(c) = splitter.rest.chars().next() {
        match c {
            _ if is_separator(c) => splitter.separator(c),
            _ if let Some(rest) = after_colour_code(splitter.rest) => splitter.rest = rest,
            ';' => splitter.semicolon(),
            '{' if splitter.rest.len() > after_comments => {
                splitter.rest = splitter.rest.split_once('}').map_or("", |(_, after)| after);
            }
            '(' | ')' => splitter.bracket(c)?,
            _ => splitter.token()?,
        }
        splitter.line_is_blank &= is_separator(c) || c == '>';
    }
    Ok(splitter.tokens)
}

struct Splitter<'a> {
    text: &'a str,
    rest: &'a str,
    tokens: Tokens<'a>,
    names: Names,
    /// Where each bracket that is still open stands among the tokens.
    open: Vec<usize>,
    starts_line: bool,
    line_is_blank: bool,
    /// A semicolon has stood between moves on this line.
    line_is_list: bool,
    joined: bool,
}

impl<'a> Splitter<'a> {
    fn before(&self) -> &'a str {
        &self.text[..self.text.len() - self.rest.len()]
    }

    fn push(&mut self, kind: Kind, text: &'a str) {
        let Self { starts_line, joined, .. } = *self;
        self.tokens.main.push(Token { kind, text, starts_line, joined });
        (self.starts_line, self.joined) = (text.ends_with(':'), false);
    }

    fn separator(&mut self, c: char) {
        if LINE_ENDS.contains(&c) {
            (self.starts_line, self.line_is_blank, self.line_is_list) = (true, true, false);
        }
        self.rest = &self.rest[c.len_utf8()..];
    }

    /// Starts a comment, unless it stands between moves as a comma would.
    fn semicolon(&mut self) {
        let is_attached = !self.before().ends_with(char::is_whitespace);
        self.rest = &self.rest[1..];
        let (item, after) = list_item(self.rest);
        let list_goes_on =
            || after.strip_prefix(';').is_some_and(|next| is_moves(list_item(next).0));
        if !self.line_is_blank && is_moves(item) {
            self.line_is_list = true;
        } else if self.line_is_blank
            || !(item.trim().is_empty() || is_attached && (self.line_is_list || list_goes_on()))
        {
            self.rest = &self.rest[self.rest.find(LINE_ENDS).unwrap_or(self.rest.len())..];
        }
    }

    fn bracket(&mut self, bracket: char) -> Result<(), RecordError> {
        let before = self.before();
        let eyes = before.strip_suffix('-').unwrap_or(before).strip_suffix(':');
        let is_smiley = eyes.is_some_and(|before| !before.ends_with(char::is_alphanumeric));
        let (text, rest) = self.rest.split_at(1);
        self.rest = rest;
        if is_smiley {
            self.tokens.main.pop_if(|eyes| matches!(eyes.text, ":" | ":-"));
        } else if bracket == '(' {
            if self.open.len() == Record::DEEPEST_VARIATION {
                return Err(LineError::TooDeep.into());
            }
            self.open.push(self.tokens.main.len());
            self.push(Kind::Bracket, text);
        } else if let Some(start) = self.open.pop() {
            let group = self.tokens.main.split_off(start + 1);
            self.tokens.main[start].kind = match group[..] {
                [Token { kind: kind @ Kind::Result(_), .. }] => kind,
                _ => Kind::Group(self.tokens.groups.len()),
            };
            self.tokens.groups.push(group);
            (self.starts_line, self.joined) = (false, false);
        } else {
            self.push(Kind::Bracket, text);
        }
        Ok(())
    }

    fn token(&mut self) -> Result<(), RecordError> {
        if let Some(tag) = tag::read(self.rest)? {
            self.open.clear();
            self.starts_line = true;
            self.push(Kind::Tag(tag.label), tag.value);
            (self.rest, self.starts_line) = (tag.rest, true);
        } else if let Some((subject, rest)) = self.statement() {
            let before = self.open.first().copied().unwrap_or(self.tokens.main.len());
            let in_brackets = !self.open.is_empty();
            self.starts_line |= matches!(subject, Subject::Position(_));
            self.tokens.statements.push(Statement { subject, before, in_brackets });
            self.rest = rest;
        } else if let Some((digits, rest)) =
            number(self.rest, self.open.is_empty() || self.line_is_blank)
        {
            self.push(Kind::Number, digits);
            self.rest = rest;
        } else {
            self.word();
        }
        Ok(())
    }

    fn statement(&self) -> Option<(Subject<'a>, &'a str)> {
        let last = self.tokens.statements.last();
        let follows_rules = !self.line_is_blank
            && last.is_some_and(|last| {
                last.before == self.tokens.main.len()
                    && !matches!(last.subject, Subject::Position(_))
            });
        statement::read(self.rest, &self.names, self.starts_line, follows_rules)
    }

    fn word(&mut self) {
        let (word, rest) = self.rest.split_at(end_of_word(self.rest));
        let bare = word.trim_matches(DECORATION);
        if !bare.is_empty() && word.starts_with(DECORATION) {
            // What the marks hide may be a number, as in `"1.c3`.
            self.rest = self.rest.trim_start_matches(DECORATION);
            return;
        }
        self.rest = rest;
        let follows_move = self.tokens.main.last().is_some_and(|last| resembles_move(last.text));
        if bare.is_empty() {
            // Question marks alone stand for a move that nobody remembers.
            if word.contains('?') {
                self.push(Kind::Word, word);
            }
        } else if follows_move && joins_points(bare) {
            self.joined = true;
        } else if !is_glyph(bare) {
            self.push(result(bare).map_or(Kind::Word, Kind::Result), bare);
        }
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || is_invisible(c) || matches!(c, ',' | '#' | '\u{1a}')
}

/// What follows the terminal's colour code that `text` starts with.
fn after_colour_code(text: &str) -> Option<&str> {
    let numbers = text.strip_prefix("\u{1b}[")?;
    numbers.trim_start_matches(|c| matches!(c, '0'..='9' | ';')).strip_prefix('m')
}

/// The digits of the move number that `text` starts with, and what follows its marks.
fn number(text: &str, may_end_in_bracket: bool) -> Option<(&str, &str)> {
    let marks = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &text[..text.len() - marks.len()];
    let rest =
        marks.trim_start_matches(|c| matches!(c, '.' | '…') || c == ')' && may_end_in_bracket);
    let is_date = rest.starts_with(|c: char| c.is_ascii_digit());
    (!digits.is_empty() && rest.len() < marks.len() && !is_date).then_some((digits, rest))
}

fn end_of_word(text: &str) -> usize {
    let ends = |&(index, c): &(usize, char)| {
        is_separator(c)
            || "{[();$".contains(c)
            || after_colour_code(&text[index..]).is_some()
            || text[..index].ends_with([':', '=', '*', '_'])
                && statement::board(&text[index..]).is_some()
    };
    let end = text.char_indices().skip(1).find(ends).map_or(text.len(), |(index, _)| index);
    // OBX names the captured point in brackets, as in `mA1C1(B1)`.
    match text.as_bytes()[end..] {
        [b'(', _, _, b')', ..]
            if text[end + 1..end + 3].parse::<Point>().is_ok()
                && text[..end].parse().is_ok_and(|mv: Move| mv.from().is_some()) =>
        {
            end + 4
        }
        _ => end,
    }
}

/// The text up to the next semicolon or the end of the line, and the rest.
fn list_item(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c| c == ';' || LINE_ENDS.contains(&c)).unwrap_or(text.len()))
}

/// Whether `text` is a tag, or holds only numbers and moves up to any result or comment.
fn is_moves(text: &str) -> bool {
    let moves = text.split(['{', '(']).next().unwrap_or_default();
    let words = moves.split(is_separator).filter(|word| !word.is_empty());
    let mut words = words
        .map(|word| number(word, true).map_or(word, |(_, rest)| rest).trim_matches(DECORATION));
    let is_tag = tag::read(text.trim_start()).is_ok_and(|tag| tag.is_some());
    let other = words
        .find(|word| !(joins_points(word) || resembles_move(word) || word.parse::<u16>().is_ok()));
    is_tag || !moves.trim().is_empty() && other.is_none_or(|word| result(word).is_some())
}
