//! The Grundy values of one pile: of the first sizes, or of all once a period is proven.

use std::ops::RangeInclusive;

use super::{labelling, period};
use crate::game::{Nimber, Period};
use crate::games::subtraction::{Family, Takes};

#[derive(Debug)]
pub struct Table {
    /// With a period, cut to just the sizes that prove it: start + length + the longest take.
    values: Vec<u16>,
    takes: Vec<usize>,
    period: Option<Period>,
    /// For each block of sizes, if the takes are many.
    shifts: Vec<u32>,
}

fn index(size: u64) -> usize {
    usize::try_from(size).expect("a size within a table")
}

impl Table {
    /// Labels the sizes from 0 to `largest`, which must be within `limits::table_size`.
    pub fn label(allowed: &Takes, largest: u64) -> Self {
        let takes: Vec<usize> = allowed.up_to(largest).map(index).collect();
        let (mut values, shifts) = match allowed {
            Takes::Family(Family::Primes) => {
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
        Self { values, takes, period, shifts }
    }

    /// The steps that it takes to label the sizes up to `largest`, the same for every table that goes so far.
    pub fn work_up_to(&self, allowed: &Takes, largest: u64) -> u64 {
        const SHIFT_STEPS: u64 = 16;
        let (takes, blocks) = (allowed.count_up_to(largest), index(largest) / labelling::BLOCK);
        match allowed {
            Takes::Family(Family::Primes) => 300 * largest,
            _ if takes <= labelling::FEW_TAKES as u64 => (20 + 3 * takes) * largest,
            _ => {
                20 * largest
                    + SHIFT_STEPS * self.shifts.iter().take(blocks).copied().map(u64::from).sum::<u64>()
            }
        }
    }

    pub fn covers(&self, size: u64) -> bool {
        self.period.is_some() || size < self.values.len() as u64
    }

    pub fn is_periodic(&self) -> bool {
        self.period.is_some()
    }

    /// The largest size that must be labelled to know the values up to `size`.
    ///
    /// This and `period_proven_by` are the same for every table that covers `size`, which is how
    /// a reply stays the same whichever of them the cache holds.
    pub fn needed_for(&self, size: u64) -> u64 {
        size.min(self.values.len() as u64 - 1)
    }

    /// The period, if the sizes up to `size` are enough to prove it.
    pub fn period_proven_by(&self, size: u64) -> Option<Period> {
        self.period.filter(|_| self.values.len() as u64 - 1 <= size)
    }

    pub fn value(&self, size: u64) -> Nimber {
        Nimber(self.values[self.fold(size)].into())
    }

    /// Reports, ascending, the takes that leave a pile with this value.
    pub fn takes_to(&self, size: u64, value: Nimber, found: impl FnMut(u64)) {
        let Ok(value) = u16::try_from(value.0) else { return };
        let size = self.fold(size);
        let playable = self.takes.iter().take_while(|&&take| take <= size);
        playable.filter(|&take| self.values[size - take] == value).map(|&take| take as u64).for_each(found);
    }

    /// The first of these sizes whose value is wanted.
    pub fn first_where(&self, sizes: RangeInclusive<u64>, wanted: impl Fn(Nimber) -> bool) -> Option<u64> {
        let (from, last) = sizes.into_inner();
        let count = usize::try_from(last.checked_sub(from)? + 1).unwrap_or(usize::MAX);
        let mut values = self.values[self.fold(from)..].iter().chain(self.last_cycle()).take(count);
        Some(from + values.position(|&value| wanted(Nimber(value.into())))? as u64)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.values) + size_of_val(&*self.takes) + size_of_val(&*self.shifts)
    }

    fn last_cycle(&self) -> &[u16] {
        &self.values[self.values.len() - self.period.map_or(0, |period| index(period.length))..]
    }

    /// A labelled size with the same value as `size`, and the same values among its successors.
    fn fold(&self, size: u64) -> usize {
        let len = self.values.len() as u64;
        match self.period {
            Some(Period { length, .. }) if size >= len => index(len - length + (size - len) % length),
            _ => index(size),
        }
    }
}
