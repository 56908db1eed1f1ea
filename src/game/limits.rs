//! The stated limits. `docs/api.md` lists them for callers.

/// The largest pile, take, and total of all piles.
pub const SIZE: u64 = i64::MAX.unsigned_abs();
pub const PILES: usize = 200_000;
/// Different takes in a `takes` list.
pub const TAKES: usize = 1_000;
/// Winning moves or losing sizes that a reply lists. The rest are only counted.
pub const LISTED: usize = 1_000;

/// The largest size in any table of Grundy values.
pub const TABLE_SIZE: u64 = 10_000_000;
/// Sizes × takes in one table.
pub const TABLE_ARCS: u64 = 1_000_000_000;
/// Moves that are tried one by one in search of the winning ones.
pub const TRIED_MOVES: u64 = 250_000_000;

/// Vertices of a graph that is solved, for its own sake or for a game's length.
pub const VERTICES: u64 = 100_000;
/// Arcs of a graph that is solved only for a game's length.
pub const LENGTH_ARCS: u64 = 10_000_000;
/// Arcs of a graph that is sent or returned.
pub const ARCS: u64 = 300_000;
pub const NAME_BYTES: usize = 256;
pub const KERNELS: usize = 100;
pub const SVG_VERTICES: u64 = 200;
pub const SVG_ARCS: u64 = 1_500;

/// Submissions in a batch, and rows in a sheet.
pub const SUBMISSIONS: usize = 20_000;
/// As many as a spreadsheet has.
pub const COLUMNS: usize = 16_384;

pub const BODY_BYTES: usize = 8 << 20;
pub const REPLY_BYTES: usize = 64 << 20;
