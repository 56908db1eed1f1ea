//! The table of one pile's Grundy values, whichever game or method made it.

use super::{Nimber, Period};

/// The values of the sizes from 0 on. With a period, just as many as were labelled to prove it.
#[derive(Debug)]
pub struct PileTable {
    pub values: Vec<u16>,
    pub period: Option<Period>,
}

impl PileTable {
    #[inline]
    pub fn value(&self, size: u64) -> Option<Nimber> {
        self.values.get(usize::try_from(self.fold(size)).ok()?).map(|&value| Nimber(value.into()))
    }

    /// A size as far into the table as can be, with the same value as `size`, and the same values just below it.
    #[inline]
    pub fn fold(&self, size: u64) -> u64 {
        let len = self.values.len() as u64;
        match self.period {
            Some(Period { length, .. }) if size >= len => len - length + (size - len) % length,
            _ => size,
        }
    }
}
