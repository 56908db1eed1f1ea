//! The limits on subtraction games. `docs/api.md` lists them for callers.

/// Different takes in a `takes` list.
pub const TAKES: usize = 1_000;
/// The largest size in any table of Grundy values.
pub const TABLE_SIZE: u64 = 10_000_000;
/// Sizes × takes in one table.
pub const TABLE_ARCS: u64 = 1_000_000_000;
/// Moves that are tried one by one in search of the winning ones.
pub const TRIED_MOVES: u64 = 250_000_000;
