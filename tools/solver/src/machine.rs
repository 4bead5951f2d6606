//! The machine's memory and terminal.

use anyhow::{Result, ensure};
use baghchal_core::rules::Rules;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Refuses work that needs more bytes than `limit`, or without one, than are free.
pub(crate) fn require_memory(rules: &Rules, needed: u64, limit: Option<u64>) -> Result<()> {
    let available = limit.unwrap_or_else(|| {
        let mut system = sysinfo::System::new();
        system.refresh_memory();
        let allowed = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory);
        system.available_memory().min(allowed)
    });
    ensure!(
        needed <= available,
        "{rules} needs {} MB of memory, and only {} MB may be used",
        needed.div_ceil(1_000_000),
        available / 1_000_000
    );
    Ok(())
}

pub(crate) fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}% {elapsed:>4} {msg}")
        .expect("the template is well formed");
    ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear)
}
