//! Why a position or a record is refused, in the player's language.

use super::{Words, describe_illegal};
use crate::notation::{LineError, LinkError, MoveFault, PositionTextError, Record, RecordError};
use crate::rules::{Illegal, PositionError, Rules, RulesError};

pub(crate) fn describe_impossible(cx: &Words, rules: &Rules, error: PositionError) -> String {
    match error {
        PositionError::OffBoard(point) => describe_illegal(cx, rules, Illegal::OffBoard(point)),
        PositionError::Overlap(point) => describe_illegal(cx, rules, Illegal::Taken(point)),
        PositionError::TigerCount { found, expected } => {
            say!(cx, rules => "impossible-tigers", found = found, count = expected)
        }
        PositionError::PreyCount { on_board, in_hand, captured, expected } => {
            say!(cx, rules => "impossible-prey", board = on_board, hand = in_hand, captured = captured, count = expected)
        }
        PositionError::PastTarget { captured, target } => {
            say!(cx, "impossible-captures", captured = captured, target = target)
        }
    }
}

fn describe_bad_position(cx: &Words, rules: &Rules, error: PositionTextError) -> String {
    use PositionTextError::*;
    match error {
        RowCount { found, expected } => say!(cx, "unread-rows", found = found, count = expected),
        RowLength { row, found, expected } => {
            say!(cx, "unread-row", row = row, found = found, count = expected)
        }
        NotAPiece(letter) => say!(cx, "unread-piece", text = format!("{letter:?}")),
        BadField(text) => say!(cx, "unread-field", text = format!("{text:?}")),
        NoSide | NoCounts | TooLong => {
            say!(cx, "unread-position", example = rules.start().to_text(rules))
        }
        Impossible(error) => describe_impossible(cx, rules, error),
    }
}

/// `rules` are those that the record names.
pub(crate) fn describe_bad_record(cx: &Words, rules: &Rules, error: RecordError) -> String {
    use RecordError::{
        Empty, LateTag, NameTooLong, RepeatedTag, TooLong, TooManyMoves, UnclosedTag,
    };
    match error {
        Empty => say!(cx, "unread-empty"),
        TooLong => say!(cx, "unread-too-long"),
        TooManyMoves | RecordError::Variations(LineError::TooLong) => {
            say!(cx, "unread-too-many-moves", count = Record::MOST_MOVES)
        }
        NameTooLong => say!(cx, "name-too-long", count = Record::LONGEST_NAME),
        UnclosedTag(tag) => say!(cx, "unread-unclosed-tag", tag = tag),
        RepeatedTag(tag) | LateTag(tag) => say!(cx, "unread-stray-tag", tag = tag),
        RecordError::Rules(error) | RecordError::UntaggedRules(error) => {
            say!(cx, "unread-rules", text = format!("{:?}", culprit(error)))
        }
        RecordError::Position(error) | RecordError::UntaggedPosition(error) => {
            describe_bad_position(cx, rules, error)
        }
        RecordError::Result(text) => say!(cx, "unread-result", text = text),
        RecordError::TwoRuleSets(first, second) => {
            say!(cx, "unread-two-rule-sets", first = first, second = second)
        }
        RecordError::Link(error) => describe_bad_link(cx, error),
        RecordError::TwoPositions => say!(cx, "unread-two-positions"),
        RecordError::Foreign => say!(cx, "unread-foreign"),
        RecordError::UnmatchedBracket => say!(cx, "unread-bracket"),
        RecordError::InVariation(error) => {
            say!(cx, "unread-in-variation", why = describe_bad_record(cx, rules, *error))
        }
        RecordError::Variations(LineError::Illegal(reason)) => describe_illegal(cx, rules, reason),
        RecordError::Variations(LineError::TooDeep | LineError::TooMany) => {
            say!(
                cx,
                "unread-variations",
                count = Record::MOST_VARIATIONS,
                depth = Record::DEEPEST_VARIATION
            )
        }
        RecordError::Move { number, side, text, cause, .. } => {
            let why = match cause {
                MoveFault::Unreadable(_) => say!(cx, "refused-unreadable"),
                MoveFault::Illegal(reason) => describe_illegal(cx, rules, reason),
                MoveFault::Ambiguous => say!(cx, "unread-ambiguous"),
                MoveFault::AfterResult => say!(cx, "unread-after-result"),
            };
            say!(cx, rules => "unread-move", number = number, side = side, text = text, why = why)
        }
    }
}

pub(crate) fn describe_bad_link(cx: &Words, error: LinkError) -> String {
    match error {
        LinkError::Truncated => say!(cx, "link-truncated"),
        LinkError::Altered | LinkError::Illegal { .. } => say!(cx, "link-altered"),
        LinkError::Newer => say!(cx, "link-newer"),
        LinkError::Several => say!(cx, "link-several"),
        LinkError::TooLong => say!(cx, "unread-too-many-moves", count = Record::MOST_MOVES),
    }
}

/// The part of a rule set that is at fault.
fn culprit(error: RulesError) -> String {
    match error {
        RulesError::UnknownGame(part)
        | RulesError::UnknownOption { option: part, .. }
        | RulesError::RepeatedOption(part) => part,
        RulesError::BadValue { option, value, .. } => format!("{option}={value}"),
        RulesError::TooLong(_) => "…".to_owned(),
    }
}
