//! Grundy values, their digit sum, and the rule that turns it into a win or a loss.

use std::ops::BitXor;

use super::{Convention, Status};

/// A Grundy value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Nimber(pub u64);

impl Nimber {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(1);

    pub fn is_large(self) -> bool {
        self > Self::ONE
    }
}

impl BitXor for Nimber {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

/// All that decides who wins a set of piles.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub digit_sum: Nimber,
    /// How many values are 2 or more.
    pub large: usize,
}

impl Tally {
    pub fn of(values: impl IntoIterator<Item = Nimber>) -> Self {
        values.into_iter().fold(Self::default(), Self::with)
    }

    pub fn with(self, value: Nimber) -> Self {
        Self { digit_sum: self.digit_sum ^ value, large: self.large + usize::from(value.is_large()) }
    }

    pub fn beside(self, other: Self) -> Self {
        Self { digit_sum: self.digit_sum ^ other.digit_sum, large: self.large + other.large }
    }

    pub fn without(self, value: Nimber) -> Self {
        Self { digit_sum: self.digit_sum ^ value, large: self.large - usize::from(value.is_large()) }
    }

    /// The one value that a further pile must have for the whole to be a loss.
    ///
    /// A subtraction game in misère play differs from normal play only once every value is 0 or 1.
    pub fn losing_complement(self, convention: Convention) -> Nimber {
        match convention {
            Convention::Misere if self.large == 0 => self.digit_sum ^ Nimber::ONE,
            _ => self.digit_sum,
        }
    }

    pub fn status(self, convention: Convention) -> Status {
        // An empty pile has value 0 and changes nothing.
        if self.losing_complement(convention) == Nimber::ZERO { Status::Loss } else { Status::Win }
    }
}
