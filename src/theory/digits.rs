//! What is not linear, and yet has an automaton in the right numeration: `xor`, powers, Fibonacci numbers, and
//! the zeros that end a number.

use super::automata::{Automaton, Numeration, Workshop};
use crate::game::Stop;

impl Workshop<'_> {
    /// Track 2 is the digit sum of tracks 0 and 1.
    pub(super) fn xor(self) -> Result<Automaton, Stop> {
        self.digits_in(2)?;
        self.explore(vec![0, 1, 2], (), |(), letter| (letter.count_ones() % 2 == 0).then_some(()), |()| true)
    }

    /// The state counts the zeros after the one digit 1.
    pub(super) fn powers(self, base: i128) -> Result<Automaton, Stop> {
        let width = self.digits_in(base)?;
        let step = |&zeros: &Option<u32>, digit| match (zeros, digit) {
            (_, 0) => Some(zeros.map(|zeros| (zeros + 1) % width)),
            (None, 1) => Some(Some(0)),
            _ => None,
        };
        self.explore(vec![0], None, step, |&zeros| zeros == Some(0))
    }

    /// In Fibonacci numeration these are the numbers with at most one digit 1.
    pub(super) fn fibonacci_numbers(self) -> Result<Automaton, Stop> {
        if self.numeration != Numeration::Fibonacci {
            return Err(Stop::BeyondProof);
        }
        let step = |&ones: &usize, digit: usize| Some(ones + digit).filter(|&ones| ones <= 1);
        self.explore(vec![0], 0, step, |_| true)
    }

    /// The numbers but 0 whose count of zeros at the end has this remainder.
    pub(super) fn ending_in_zeros(self, base: i128, modulus: u32, remainder: u32) -> Result<Automaton, Stop> {
        let width = self.digits_in(base)?;
        let step = |&zeros: &Option<u32>, digit| {
            Some(if digit == 0 { zeros.map(|zeros| (zeros + 1) % (width * modulus)) } else { Some(0) })
        };
        self.explore(vec![0], None, step, |zeros| zeros.is_some_and(|zeros| zeros / width == remainder))
    }

    /// Track 1 is the greatest power of the base that divides track 0.
    pub(super) fn greatest_power(self, base: i128) -> Result<Automaton, Stop> {
        let radix = self.numeration.radix();
        if self.digits_in(base)? > 1 {
            return Err(Stop::BeyondProof);
        }
        let step = |&is_past: &bool, letter: usize| match (is_past, letter % radix, letter / radix) {
            (true, 0, 0) | (false, 1.., 1) => Some(true),
            (false, _, 0) => Some(false),
            _ => None,
        };
        self.explore(vec![0, 1], false, step, |&is_past| is_past)
    }

    /// How many of this numeration's digits make one digit of the base.
    fn digits_in(self, base: i128) -> Result<u32, Stop> {
        let Numeration::Base(own) = self.numeration else { return Err(Stop::BeyondProof) };
        (1..16).find(|&width| i128::from(own).pow(width) == base).ok_or(Stop::BeyondProof)
    }
}
