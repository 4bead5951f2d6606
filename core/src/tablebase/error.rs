//! What happens when a table cannot be used: the thinking stops, rather than go on weaker.
//!
//! A table is first read deep inside a search, which has no answer without it. So the error unwinds to
//! [`catch_table_error`], and the searches carry no `Result`.

use std::cell::Cell;
use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;

use thiserror::Error;

/// A table of solved positions that was needed is missing or damaged.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("the table {table} {fault}")]
pub struct TableError {
    table: &'static str,
    fault: Fault,
}

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub(super) enum Fault {
    #[error("is missing: call locateTable (locate_table in Rust) before the computer thinks")]
    NotLocated,
    #[error("cannot be read from {}: {}", .0.display(), .1)]
    Unreadable(PathBuf, io::ErrorKind),
    #[error("is damaged: {0}")]
    Damaged(#[from] Damage),
}

/// Why a block cannot be used.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Damage {
    /// The file is cut short, or its offsets are wrong.
    #[error("a block lies outside the file")]
    Missing,
    /// The block's bytes have changed.
    #[error("a block does not inflate to what its checksum says")]
    Corrupt,
    /// The block is whole, but was not written for this reader.
    #[error("a block does not hold what is expected of it")]
    Misshapen,
}

impl TableError {
    /// The name of its file.
    pub fn table(&self) -> &'static str {
        self.table
    }

    /// Whether the file was read and is wrong. Otherwise it could not be read.
    pub fn is_damaged(&self) -> bool {
        matches!(self.fault, Fault::Damaged(_))
    }
}

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
}

/// Runs `think`, which may call the engine and the coach, and stops it with an error if a table that it
/// needs is missing or damaged. Outside this function, or where panics abort, that is a panic with the
/// same message. A [`Review`](crate::coach::Review) that was stopped is spoilt.
///
/// ```
/// use baghchal_core::engine::{Cancel, Engine, Level, Limits, catch_table_error};
/// use baghchal_core::rules::{Game, Rules};
///
/// let (game, limits) = (Game::new(Rules::default()), Limits::default());
/// let think = || Engine::new().choose(&game, Level::MAX, 7, &limits, &Cancel::new());
/// assert!(catch_table_error(think)?.is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn catch_table_error<T>(think: impl FnOnce() -> T) -> Result<T, TableError> {
    let was_catching = IS_CATCHING.replace(true);
    let answer = panic::catch_unwind(AssertUnwindSafe(think));
    IS_CATCHING.set(was_catching);
    answer.map_err(|cause| *cause.downcast().unwrap_or_else(|other| panic::resume_unwind(other)))
}

/// Stops the thinking that needs `table`.
#[cold]
pub(super) fn fail(table: &'static str, fault: impl Into<Fault>) -> ! {
    let error = TableError { table, fault: fault.into() };
    log::error!("{error}");
    if cfg!(panic = "unwind") && IS_CATCHING.get() {
        // Unlike a panic, this prints nothing.
        panic::resume_unwind(Box::new(error));
    }
    panic!("{error}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic(expected = "the table goat-wins.bin is missing: call locateTable")]
    fn an_error_that_nobody_catches_is_a_panic_with_its_message() {
        assert_eq!(catch_table_error(|| 5), Ok(5));
        fail("goat-wins.bin", Fault::NotLocated);
    }

    #[test]
    #[should_panic(expected = "another fault")]
    fn other_panics_pass_through() {
        catch_table_error(|| panic!("another fault")).ok();
    }
}
