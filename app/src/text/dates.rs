use chrono::{Datelike, NaiveDate};

use super::Words;

/// The date of `day` for one who reads it `today`. Both count from 1970.
pub(crate) fn describe_day(day: i64, today: i64, words: &Words) -> String {
    let date = date_of(day);
    match today - day {
        0 => say!(words, "today"),
        1 => say!(words, "yesterday"),
        _ => say!(words, "date", day = date.day(), month = date.month(), year = date.year()),
    }
}

/// A name for a file that is saved on `day`, which sorts by date in any language.
pub(crate) fn dated_file(what: &str, day: i64, extension: &str) -> String {
    format!("baghchal-{what}-{:?}.{extension}", date_of(day))
}

fn date_of(day: i64) -> NaiveDate {
    i32::try_from(day).ok().and_then(NaiveDate::from_epoch_days).unwrap_or_default()
}

/// So many `seconds`, as minutes and seconds.
pub(crate) fn clock_text(seconds: i64, words: &Words) -> String {
    say!(
        words,
        "clock-minutes",
        minutes = seconds / 60,
        tens = seconds % 60 / 10,
        ones = seconds % 10
    )
}
