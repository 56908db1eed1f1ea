//! The limits on any position. `docs/api.md` lists them for callers.

/// The largest pile, take, and total of all piles.
pub const SIZE: u64 = i64::MAX.unsigned_abs();
pub const PILES: usize = 200_000;
/// Winning moves or losing sizes that a reply lists. The rest are only counted.
pub const LISTED: usize = 1_000;
