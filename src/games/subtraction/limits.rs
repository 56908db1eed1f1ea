//! The limits on subtraction games. `docs/api.md` lists them for callers.

use crate::budget::effort::times;

/// Different takes in a `takes` list.
pub const TAKES: usize = 1_000;
/// Sizes × takes in a table that is short work even for the textbook loop.
pub const SHORT_TABLE_ARCS: u64 = 1_000_000_000;
pub const TABLE_SIZE: u64 = 10_000_000;

/// Moves that are tried one by one in search of the winning ones.
pub fn tried_moves() -> u64 {
    times(250_000_000)
}
