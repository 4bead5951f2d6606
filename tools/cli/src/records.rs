//! The commands that read a game record.

use std::io::{self, Write};
use std::iter;
use std::path::Path;

use anyhow::{Result, ensure};
use baghchal_app::Commentator;
use baghchal_core::coach::{BookExit, Performance, Review, key_moments};
use baghchal_core::engine::{Cancel, Engine, catch_table_error};
use baghchal_core::notation::{Record, RecordError};
use baghchal_core::rules::Side;

use crate::input::first_bytes;

pub fn replay(file: &Path) -> Result<()> {
    let by_the_rules = Record::new(read(file)?.game);
    let game = &by_the_rules.game;
    let position = game.position().to_text(game.rules());
    Ok(writeln!(io::stdout(), "{position}\n{}", by_the_rules.result_text())?)
}

pub fn link(file: &Path) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", read(file)?.to_link())?)
}

pub fn review(file: &Path, grades: bool) -> Result<()> {
    let game = read(file)?.game;
    let (mut review, mut engine) = (Review::new(&game), Engine::new());
    let judgements = iter::from_fn(|| {
        catch_table_error(|| review.judge_next(&mut engine, &Cancel::new())).transpose()
    });
    let commentator = Commentator::new("en");
    for (number, judgement) in (1..).zip(judgements) {
        let judgement = judgement?;
        let explain = if grades { Commentator::explain_grade } else { Commentator::explain };
        let (mv, reason) = (judgement.played.mv, explain(&commentator, game.rules(), &judgement));
        let verdict = match (judgement.mistake, judgement.slip) {
            (Some(mistake), _) => format!("mistake\t{}", mistake.better.mv),
            (_, Some(slip)) if grades => format!("slip\t{}", slip.better.mv),
            _ => "fine\t-".to_owned(),
        };
        writeln!(io::stdout(), "{number}\t{mv}\t{verdict}\t{reason}")?;
    }
    Ok(())
}

pub fn summary(file: &Path) -> Result<()> {
    let Record { game, result, .. } = read(file)?;
    let (mut review, mut engine) = (Review::new(&game), Engine::new());
    let next = || review.report_next(&mut engine, &Cancel::new());
    let moves: Vec<_> = catch_table_error(|| iter::from_fn(next).collect())?;
    let moments = key_moments(&moves, result, None);
    for (side, name) in [(Side::Prey, "prey"), (Side::Tigers, "tigers")] {
        let Performance { accuracy, mistakes, slips, book } = Performance::of(side, &moves);
        let book = match book {
            BookExit::NoBook => "book -".to_owned(),
            BookExit::Kept => "book kept".to_owned(),
            BookExit::Left(index) => format!("book left {}", index + 1),
        };
        let own = moments.iter().filter(|&&index| moves[index].judgement.side == side);
        let own: String = own.map(|index| format!(" {}", index + 1)).collect();
        let moments = if own.is_empty() { " -" } else { &own };
        let counts = format!("accuracy {accuracy}%\tmistakes {mistakes}\tslips {slips}");
        writeln!(io::stdout(), "{name}\t{counts}\t{book}\tmoments{moments}")?;
    }
    Ok(())
}

fn read(file: &Path) -> Result<Record> {
    let bytes = first_bytes(file, Record::MAX_BYTES)?;
    ensure!(bytes.len() <= Record::MAX_BYTES, RecordError::TooLong);
    Ok(encoding_rs::UTF_8.decode(&bytes).0.parse()?)
}
