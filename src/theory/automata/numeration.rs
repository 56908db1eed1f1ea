//! The ways to write a number as digits.

use std::iter::successors;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Numeration {
    Base(u8),
    /// A sum of 1, 2, 3, 5, 8… with no two neighbours (Zeckendorf): 12 is 10101.
    Fibonacci,
}

/// The value of the digits that have been read, and in Fibonacci numeration their value one place lower.
pub type Prefix = (i64, i64);

impl Numeration {
    pub const BINARY: Self = Self::Base(2);

    /// How many different digits there are.
    pub fn radix(self) -> usize {
        if let Self::Base(base) = self { base.into() } else { 2 }
    }

    pub fn name(self) -> String {
        if let Self::Base(base) = self { format!("base {base}") } else { "fibonacci".to_owned() }
    }

    /// What each place is worth, from the lowest on, as far as 64 bits go.
    pub fn weights(self) -> impl Iterator<Item = u64> {
        let next = move |&(weight, lower): &(u64, u64)| match self {
            Self::Base(base) => Some((weight.checked_mul(base.into())?, weight)),
            Self::Fibonacci => Some((weight.checked_add(lower)?, weight)),
        };
        successors(Some((1, 1)), next).map(|(weight, _)| weight)
    }

    /// How many digits the number has.
    pub fn length(self, number: u64) -> usize {
        self.weights().take_while(|&weight| weight <= number).count()
    }

    /// The highest first, with zeros in front to make so many.
    pub fn digits(self, mut number: u64, length: usize) -> Vec<usize> {
        let weights: Vec<u64> = self.weights().take(length).collect();
        let digit = |weight: &u64| {
            let digit = number / weight;
            number %= weight;
            usize::try_from(digit).expect("a number that fits its length")
        };
        weights.iter().rev().map(digit).collect()
    }

    /// With one more digit at its end. A weighted sum of several numbers' digits will do as that too.
    pub fn extended(self, (value, lower): Prefix, digit: i64) -> Prefix {
        match self {
            Self::Base(base) => (value * i64::from(base) + digit, 0),
            Self::Fibonacci => (value + lower + digit, value + digit),
        }
    }

    /// The 1s of this letter, after which the next may have no 1. In a base, any digit may follow any.
    pub fn forbidden_after(self, letter: usize) -> usize {
        if self == Self::Fibonacci { letter } else { 0 }
    }
}
