//! The Grundy value of a pile of n as ⌊(n mod modulus) / run⌋.

use std::ops::RangeInclusive;

use crate::game::{Nimber, Period, Sizes, limits};
use crate::games::subtraction::{Sequence, Takes};

/// Stands for "no limit on the take": every size is its own remainder.
const NO_MODULUS: u64 = u64::MAX;

#[derive(Clone, Copy, Debug)]
pub struct Congruence {
    modulus: u64,
    /// How many sizes in a row share a value.
    run: u64,
}

impl Congruence {
    pub fn of(takes: &Takes) -> Option<Self> {
        match *takes {
            Takes::Range { min, max } => {
                Some(Self { modulus: max.map_or(NO_MODULUS, |max| min + max), run: min })
            }
            Takes::Sequence(Sequence::PowersOfTwo) => Some(Self { modulus: 3, run: 1 }),
            _ => None,
        }
    }

    pub fn modulus(self) -> Option<u64> {
        (self.modulus != NO_MODULUS).then_some(self.modulus)
    }

    pub fn run(self) -> u64 {
        self.run
    }

    /// The modulus is the least period, since the value 0 comes in just one run of it.
    pub fn period(self) -> Option<Period> {
        self.modulus().map(|length| Period { start: 0, length })
    }

    /// The quotient and the remainder.
    pub fn divide(self, size: u64) -> (u64, u64) {
        (size / self.modulus, size % self.modulus)
    }

    pub fn value(self, size: u64) -> Nimber {
        Nimber(size % self.modulus / self.run)
    }

    /// The takes from `min` to `max` that leave a pile with this value.
    pub fn takes_to(
        self,
        min: u64,
        max: Option<u64>,
        size: u64,
        value: Nimber,
    ) -> Option<RangeInclusive<u64>> {
        // The sizes within reach span less than a modulus less a run, so they meet at most one run.
        let lowest = size.saturating_sub(max.unwrap_or(size));
        let highest = size.checked_sub(min)?;
        let first = self.first_with(value, lowest..=highest)?;
        Some(size - self.end_of_run(first).min(highest)..=size - first)
    }

    pub fn first_with(self, value: Nimber, sizes: RangeInclusive<u64>) -> Option<u64> {
        let from = *sizes.start();
        let wanted = self.first_remainder_with(value)?;
        let remainder = from % self.modulus;
        let first = if remainder / self.run == value.0 {
            from
        } else if remainder < wanted {
            from.checked_add(wanted - remainder)?
        } else {
            from.checked_add(self.modulus - remainder + wanted)?
        };
        sizes.contains(&first).then_some(first)
    }

    pub fn first_without(self, value: Nimber, sizes: RangeInclusive<u64>) -> Option<u64> {
        let from = *sizes.start();
        let first = if self.value(from) == value { self.end_of_run(from) + 1 } else { from };
        sizes.contains(&first).then_some(first)
    }

    pub fn sizes_with(self, value: Nimber) -> Sizes {
        Sizes::new(
            self.first_remainder_with(value).map(|first| first..self.end_of_run(first) + 1),
            self.period(),
        )
    }

    fn first_remainder_with(self, value: Nimber) -> Option<u64> {
        value.0.checked_mul(self.run).filter(|&first| first < self.modulus && first <= limits::SIZE)
    }

    /// The last size of the run of equal values that `size` is in.
    fn end_of_run(self, size: u64) -> u64 {
        let remainder = size % self.modulus;
        size + (self.run - remainder % self.run).min(self.modulus - remainder) - 1
    }
}
