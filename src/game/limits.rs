//! The limits on any position. `docs/api.md` lists them for callers.

/// The largest pile and take; and the largest total, unless the piles are independent.
pub const SIZE: u64 = i64::MAX.unsigned_abs();
pub const PILES: usize = 200_000;
/// Winning moves or losing sizes that a reply lists. The rest are only counted.
pub const LISTED: usize = 1_000;
/// Numbers in a list of moves or starts, each of which repeats the piles.
const LISTED_NUMBERS: usize = 1_000_000;

/// How many items of so many numbers a list may hold. At least one.
pub fn items_of(numbers: usize) -> usize {
    (LISTED_NUMBERS / numbers.max(1)).max(1)
}
