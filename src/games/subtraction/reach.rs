//! How large the graph of a subtraction game surely is, so that a hopeless search is not begun.

use num_integer::Integer;

use super::{Board, Takes};
use crate::graph::Size;

/// So many piles with a move are already too many for a search, unless most are equal.
const PILES_COUNTED: usize = 22;
/// More terms would make the count dearer, and hardly larger.
const MOST_TERMS: u64 = 64;
/// A second take is sought among so many of the smallest.
const TAKES_TRIED: usize = 16;
/// The sizes are cut into so many bands. Each size has at least the moves of the lowest in its band.
const BANDS: u64 = 16;

impl Board<'_> {
    pub fn graph_at_least(self) -> Size {
        let mut least = Size::ONE_VERTEX;
        let mut in_every_order = Size::ONE_VERTEX;
        let mut orders = 1_u64;
        for (count, pile) in (1..).zip(self.live_piles().take(PILES_COUNTED)) {
            let own = of_one_pile(&self.takes(pile), self.piles[pile]);
            in_every_order = in_every_order.sum(own);
            // A search keeps one order of the piles, if they have the same takes.
            if !self.rules.differ_by_pile() {
                orders = orders.saturating_mul(count);
            }
            least.vertices = least.vertices.max(own.vertices).max(in_every_order.vertices / orders);
            least.arcs = least.arcs.max(own.arcs).max(in_every_order.arcs / orders);
        }
        least
    }
}

fn of_one_pile(takes: &Takes, size: u64) -> Size {
    let smallest = takes.smallest();
    let other = takes.up_to(size).take(TAKES_TRIED).find(|take| take % smallest != 0);
    let mut own = Size { vertices: 0, arcs: 0 };
    for band in 1..=BANDS {
        let taken = if band == BANDS { size } else { size / BANDS * band };
        let new_sizes = sums_up_to(taken, smallest, other) - own.vertices;
        own.vertices += new_sizes;
        own.arcs = own.arcs.saturating_add(new_sizes.saturating_mul(takes.count_up_to(size - taken)));
    }
    Size { vertices: own.vertices.max(takes.count_up_to(size) + 1), ..own }
}

/// Counts sums of these two takes, 0 included. Each is counted once, with `other` as seldom as it can be.
fn sums_up_to(most: u64, smallest: u64, other: Option<u64>) -> u64 {
    let other = other.unwrap_or(smallest);
    let terms = (smallest / smallest.gcd(&other)).min(MOST_TERMS);
    let rests = (0..terms).map_while(|times| most.checked_sub(other.checked_mul(times)?));
    rests.map(|rest| rest / smallest + 1).sum()
}
