//! The limits on subtraction games. `docs/api.md` lists them for callers.

use super::{Sequence, Takes};
use crate::budget::effort::times;

/// Different takes in a `takes` list.
pub const TAKES: usize = 1_000;
/// Sizes × takes in a table that is short work even for the textbook loop.
pub const SHORT_TABLE_ARCS: u64 = 1_000_000_000;
pub const TABLE_SIZE: u64 = 10_000_000;

/// The largest size in a table of Grundy values.
pub fn table_size(takes: &Takes) -> u64 {
    match takes {
        Takes::Sequence(Sequence::Squares) => times(4_000_000),
        // So many takes give so many values, which are 16 bits wide.
        Takes::Range { .. } if takes.count_up_to(TABLE_SIZE) > TAKES as u64 => {
            takes.largest_size_within(SHORT_TABLE_ARCS, TABLE_SIZE)
        }
        _ => times(TABLE_SIZE),
    }
}

/// Moves that are tried one by one in search of the winning ones.
pub fn tried_moves() -> u64 {
    times(250_000_000)
}
