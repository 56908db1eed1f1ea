//! Counts positions that one pile of an octal game can surely reach, so that no hopeless search is begun.
//!
//! If a split takes t objects, a pile of n can be cut into any parts that, with t added to each, total n + t. These
//! are the partitions of n + t.

use super::Code;

/// A smaller pile reaches too few to matter.
const SMALL: usize = 30;
/// From a pile of over twice this size, one of this size is split off first.
const LARGE: usize = 250;

pub fn positions_from(code: &Code, size: u64) -> u64 {
    let (Some(&take), size @ SMALL..) = (code.two_piles.first(), usize::try_from(size).unwrap_or(usize::MAX))
    else {
        return 1;
    };
    let size = if size > 2 * LARGE + take { LARGE } else { size };
    // A search leaves out the parts that are too small for a move.
    let least_part = [
        code.nothing.first().copied(),
        code.one_pile.first().map(|take| take + 1),
        Some(take + 2 + usize::from(code.unequal)),
    ];
    let least_part = least_part.into_iter().flatten().min().unwrap_or(1).max(1);
    let mut partitions = vec![0_u64; size + take + 1];
    partitions[0] = 1;
    for part in least_part + take..partitions.len() {
        for total in part..partitions.len() {
            partitions[total] = partitions[total].saturating_add(partitions[total - part]);
        }
    }
    // The pile may first shrink: by a take, or by splitting off a part that is left out.
    let shrinks_by = code.one_pile.first().copied().or((least_part > 1).then_some(take + 1)).unwrap_or(size);
    // Unequal splits never leave parts that are all equal.
    let of_size =
        |size: usize| partitions[size + take].saturating_sub(if code.unequal { size as u64 } else { 0 });
    (SMALL..=size).rev().step_by(shrinks_by.max(1)).map(of_size).fold(0, u64::saturating_add).max(1)
}
