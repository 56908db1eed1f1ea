//! Sizes at even steps.

use num_integer::Integer;

use super::Sizes;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progression {
    pub first: u64,
    /// At least 1.
    pub step: u64,
    /// A bound, which need not be a member.
    pub last: u64,
}

impl Progression {
    pub fn contains(self, size: u64) -> bool {
        (self.first..=self.last).contains(&size) && (size - self.first).is_multiple_of(self.step)
    }

    pub fn within(self, least: u64, greatest: u64) -> Self {
        let skipped = least.saturating_sub(self.first).div_ceil(self.step).saturating_mul(self.step);
        Self { first: self.first.saturating_add(skipped), last: self.last.min(greatest), ..self }
    }

    pub fn count(self) -> u64 {
        self.last.checked_sub(self.first).map_or(0, |span| (span / self.step).saturating_add(1))
    }

    pub fn members(self) -> impl Iterator<Item = u64> {
        (0..self.count()).map(move |rank| self.first + rank * self.step)
    }

    /// The first members. If they are in `sizes`, all are.
    pub fn deciding(self, sizes: &Sizes) -> Self {
        let enough = sizes.period().map_or(u64::MAX, |period| {
            let cycle = (period.length / period.length.gcd(&self.step)).saturating_mul(self.step);
            self.first.max(period.start).saturating_add(cycle)
        });
        self.within(0, enough)
    }
}
