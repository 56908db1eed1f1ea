//! Labels one pile of a subtraction game, and keeps what that cost.

use std::sync::Arc;

use super::{labelling, period};
use crate::budget::steps::TABLE_ARCS_IN_A_STEP;
use crate::game::{Period, PileTable};
use crate::games::subtraction::{Sequence, Takes};

#[derive(Debug)]
pub struct Table {
    /// The values. With a period, they are cut to just the sizes that prove it: start + length + the longest take.
    pub values: Arc<PileTable>,
    /// For each block of sizes, if the takes are many.
    shifts: Vec<u32>,
}

fn index(size: u64) -> usize {
    usize::try_from(size).expect("a size within a table")
}

impl Table {
    /// Labels the sizes from 0 to `largest`, which must be within `Takes::table_size`.
    pub fn label(allowed: &Takes, largest: u64) -> Self {
        let takes: Vec<usize> = allowed.up_to(largest).map(index).collect();
        let (mut values, shifts) = match allowed {
            Takes::Sequence(Sequence::Primes) => {
                (labelling::label_primes(&takes, index(largest) + 1), Vec::new())
            }
            _ => labelling::label(&takes, index(largest) + 1),
        };
        let longest = allowed.largest().filter(|&take| take <= largest).map(index);
        let period = longest.and_then(|longest| {
            let (start, length) = period::prove(&values, longest)?;
            values.truncate(start + length + longest);
            Some(Period { start: start as u64, length: length as u64 })
        });
        values.shrink_to_fit();
        Self { values: Arc::new(PileTable { values, period }), shifts }
    }

    /// The steps that it takes to label the sizes up to `largest`, the same for every table that goes so far.
    pub fn work_up_to(&self, allowed: &Takes, largest: u64) -> u64 {
        const SHIFT_STEPS: u64 = 4;
        let takes = allowed.count_up_to(largest);
        let blocks = index(largest) / labelling::BLOCK;
        match allowed {
            Takes::Sequence(Sequence::Primes) => 75 * largest,
            _ if takes <= labelling::FEW_TAKES as u64 => (20 + 3 * takes) * largest / TABLE_ARCS_IN_A_STEP,
            _ => {
                5 * largest
                    + SHIFT_STEPS * self.shifts.iter().take(blocks).copied().map(u64::from).sum::<u64>()
            }
        }
    }

    pub fn covers(&self, size: u64) -> bool {
        self.values.value(size).is_some()
    }

    pub fn is_periodic(&self) -> bool {
        self.values.period.is_some()
    }

    /// The largest size that must be labelled to know the values up to `size`.
    ///
    /// This and `period_proven_by` are the same for every table that covers `size`, which is how
    /// a reply stays the same whichever of them the cache holds.
    pub fn needed_for(&self, size: u64) -> u64 {
        size.min(self.values.values.len() as u64 - 1)
    }

    /// The period, if the sizes up to `size` are enough to prove it.
    pub fn period_proven_by(&self, size: u64) -> Option<Period> {
        let last_labelled = self.values.values.len() as u64 - 1;
        if last_labelled <= size { self.values.period } else { None }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.values.values) + size_of_val(&*self.shifts)
    }
}
