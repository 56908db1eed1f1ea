//! Counts positions that an octal game can surely reach, so that no hopeless search is begun.
//!
//! If a split takes t objects, a pile of n can be cut into any parts that, with t added to each, total n + t. These
//! are the partitions of n + t. Where each pile is cut only into sizes that no other pile is, no two ways of cutting
//! them leave the same position. So their counts multiply.

use super::Code;

/// A smaller total reaches too few to matter.
const SMALL: u64 = 20;
/// From a pile of over twice this size, one of this size is split off first.
const LARGE: usize = 250;
const MOST_PILES: usize = 4;
/// No search is allowed so many.
const PLENTY: u64 = 1 << 30;

pub fn positions_from(code: &Code, piles: &[u64]) -> u64 {
    let is_large = piles.iter().fold(0, |total: u64, &size| total.saturating_add(size)) >= SMALL;
    if !is_large {
        return 1;
    }
    let Some(&take) = code.two_piles.first() else { return 1 };
    let mut largest = [0; MOST_PILES];
    for &size in piles {
        largest[MOST_PILES - 1] = size.max(largest[MOST_PILES - 1]);
        largest.sort_unstable_by(|one, other| other.cmp(one));
    }
    let mut most = 1;
    for classes in 1..=MOST_PILES.min(piles.len()) {
        let each = (0..classes).map(|class| ways_to_cut(code, take, largest[class], (class, classes)));
        most = each.fold(1, u64::saturating_mul).max(most);
        if most > PLENTY {
            break;
        }
    }
    most
}

/// Only into parts that, with the take, have this remainder by this modulus.
fn ways_to_cut(code: &Code, take: usize, size: u64, (remainder, modulus): (usize, usize)) -> u64 {
    let size = usize::try_from(size).ok().filter(|&size| size <= 2 * LARGE + take).unwrap_or(LARGE);
    // A search leaves out the parts that are too small for a move.
    let least_part = [
        code.nothing.first().copied(),
        code.one_pile.first().map(|take| take + 1),
        Some(take + 2 + usize::from(code.unequal)),
    ];
    let least_part = least_part.into_iter().flatten().min().unwrap_or(1).max(1);
    let mut partitions = vec![0_u64; size + take + 1];
    partitions[0] = 1;
    for part in (least_part + take..partitions.len()).filter(|part| part % modulus == remainder) {
        for total in part..partitions.len() {
            partitions[total] = partitions[total].saturating_add(partitions[total - part]);
        }
    }
    // The pile may first shrink: by a take, or by splitting off a part that is left out.
    let shrinks_by = code.one_pile.first().copied().or((least_part > 1).then_some(take + 1)).unwrap_or(size);
    // Unequal splits never leave parts that are all equal.
    let all_equal = |size: usize| if code.unequal { size / 2 } else { 0 };
    let of_size = |size: usize| partitions[size + take].saturating_sub(all_equal(size) as u64);
    (least_part..=size).rev().step_by(shrinks_by.max(1)).map(of_size).fold(0, u64::saturating_add)
}
