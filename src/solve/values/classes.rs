//! Misère values of any kind, as numbers. The value 0 is that of no pile.

use crate::game::{Paragraph, Period};

pub trait MisereValues {
    /// The value of a size that play can reach.
    fn of(&self, size: u64) -> u64;

    fn product(&self, one: u64, other: u64) -> u64;

    fn is_loss(&self, value: u64) -> bool;

    fn period(&self) -> Option<Period>;

    /// Why these piles win or lose. `after` is what the winning move leaves, if there is one.
    fn lesson(&self, piles: &[u64], after: Option<&[u64]>) -> Vec<Paragraph>;

    fn of_all(&self, piles: &[u64]) -> u64 {
        piles.iter().fold(0, |product, &size| self.product(product, self.of(size)))
    }
}

/// Gives each value the product of all the others. A product cannot be undone, so it is built from both ends.
pub fn products_of_the_others(values: &[u64], product: impl Fn(u64, u64) -> u64) -> Vec<u64> {
    let mut others = Vec::with_capacity(values.len());
    let mut before = 0;
    for &value in values {
        others.push(before);
        before = product(before, value);
    }
    let mut after = 0;
    for (others, &value) in others.iter_mut().zip(values).rev() {
        *others = product(*others, after);
        after = product(after, value);
    }
    others
}
