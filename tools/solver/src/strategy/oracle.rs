//! What a strategy's moves must achieve.

use std::path::Path;

use anyhow::Result;
use baghchal_core::rules::GameKind;

use baghchal_core::tablebase::strategy::Strategy;

use crate::Solution;

/// The solver's word on the positions that a strategy covers.
pub(crate) struct Oracle {
    pub strategy: Strategy,
    pub solution: Solution,
}

impl Oracle {
    pub fn open_or_create(folder: &Path, kind: GameKind, memory: Option<u64>) -> Result<Self> {
        let strategy = Strategy::new(kind);

        Ok(Self { strategy, solution: Solution::open_or_create(folder, &strategy.rules, memory)? })
    }
}
