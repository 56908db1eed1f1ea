//! `--effort`: one factor, set at the start, on the budget and on the sizes of tables and searches.

use std::sync::OnceLock;

static EFFORT: OnceLock<u64> = OnceLock::new();

/// Only the first call counts, since what is cached depends on it.
pub fn set(effort: u16) {
    _ = EFFORT.set(effort.into());
}

pub fn times(limit: u64) -> u64 {
    limit.saturating_mul(EFFORT.get().copied().unwrap_or(1))
}
