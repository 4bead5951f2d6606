use std::panic::{AssertUnwindSafe, catch_unwind};

use baghchal_core::engine::catch_table_error;
use thiserror::Error;

/// Why a call failed. Each `reason` is an English sentence that names the cause.
#[derive(Debug, Error, uniffi::Error)]
pub enum BaghchalError {
    /// A rule set, position, move, record or level could not be read.
    #[error("{reason}")]
    BadInput { reason: String },
    /// The move is well written, but may not be played now.
    #[error("{reason}")]
    IllegalMove { reason: String },
    /// A fault in the library, or a table that is missing or damaged. Saved games are safe.
    #[error("internal error: {reason}")]
    Internal { reason: String },
}

impl BaghchalError {
    pub(crate) fn bad_input(cause: impl ToString) -> Self {
        Self::BadInput { reason: cause.to_string() }
    }
}

/// Runs `call`, turning a panic or a bad table into an error that the caller's language can catch by its type.
pub(crate) fn catch_faults<T>(
    call: impl FnOnce() -> Result<T, BaghchalError>,
) -> Result<T, BaghchalError> {
    let call = || {
        catch_table_error(call)
            .unwrap_or_else(|error| Err(BaghchalError::Internal { reason: error.to_string() }))
    };
    catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let reason = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("a panic").to_owned();
        log::error!("{reason}");
        Err(BaghchalError::Internal { reason })
    })
}

#[cfg(test)]
mod tests {
    use baghchal_core::tablebase::files::Table;

    use super::*;

    #[test]
    fn a_table_that_was_not_located_becomes_an_error_that_names_the_cure() {
        let error = catch_faults(|| Ok(Table::new("new.bin").bytes().len())).unwrap_err();
        assert!(error.to_string().contains("new.bin is missing: call locateTable"), "{error}");
    }

    #[test]
    fn a_panic_becomes_an_error() {
        let error = catch_faults::<()>(|| panic!("tiger {}", 5)).unwrap_err();
        assert_eq!(error.to_string(), "internal error: tiger 5");
    }
}
