//! Linear terms, and the automata that compare one with 0.
//!
//! The state is the term's value for the digits read so far. For a − b that is 0 until the two numbers differ.
//! Once it is far enough from 0, no later digit can bring it back, so there are only so many states.

use std::collections::BTreeMap;
use std::ops::{Add, Mul, Sub};

use super::numeration::Prefix;
use super::{Automaton, Numeration, Track, Workshop};
use crate::game::Stop;

/// A larger constant gets a track of its own, which costs a state for each digit and not for each unit.
const SMALL: i128 = 40;
const SPARE_TRACK: Track = Track::MAX;
/// No automaton within the limits has a larger factor or modulus.
const LARGEST_FACTOR: i128 = 1 << 20;

/// Sums and products stop at the ends of their range, and a term that has got so far gets no automaton.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Linear {
    /// None of them is 0.
    pub factors: BTreeMap<Track, i128>,
    pub constant: i128,
}

const OVERFLOWED: i128 = 1 << 100;

fn bounded(exact: Option<i128>, parts: [i128; 2]) -> i128 {
    exact
        .filter(|&exact| parts.into_iter().chain([exact]).all(|part| part.unsigned_abs() < 1 << 100))
        .unwrap_or(OVERFLOWED)
}

impl Linear {
    pub fn of(track: Track) -> Self {
        Self { factors: [(track, 1)].into(), constant: 0 }
    }

    pub fn as_constant(&self) -> Option<i128> {
        (self.factors.is_empty() && self.constant != OVERFLOWED).then_some(self.constant)
    }

    pub fn as_track(&self) -> Option<Track> {
        self.factors.keys().next().copied().filter(|&track| *self == Self::of(track))
    }

    pub fn is_never_negative(&self) -> bool {
        self.factors.values().chain([&self.constant]).all(|factor| (0..OVERFLOWED).contains(factor))
    }

    pub fn substituted(mut self, track: Track, value: &Self) -> Self {
        match self.factors.remove(&track) {
            Some(factor) => self + value.clone() * factor,
            None => self,
        }
    }
}

impl From<i128> for Linear {
    fn from(constant: i128) -> Self {
        Self { constant, ..Self::default() }
    }
}

impl<T: Into<Self>> Add<T> for Linear {
    type Output = Self;

    fn add(mut self, other: T) -> Self {
        let other = other.into();
        let sum = |a: i128, b| bounded(a.checked_add(b), [a, b]);
        for (track, factor) in other.factors {
            self.factors.entry(track).and_modify(|own| *own = sum(*own, factor)).or_insert(factor);
        }
        self.factors.retain(|_, factor| *factor != 0);
        Self { constant: sum(self.constant, other.constant), ..self }
    }
}

impl<T: Into<Self>> Sub<T> for Linear {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        self.add(other.into().mul(-1))
    }
}

impl Mul<i128> for Linear {
    type Output = Self;

    fn mul(mut self, by: i128) -> Self {
        self.factors
            .values_mut()
            .chain([&mut self.constant])
            .for_each(|own| *own = bounded(own.checked_mul(by), [*own, by]));
        self.factors.retain(|_, factor| *factor != 0);
        self
    }
}

impl Workshop<'_> {
    /// The set in which the term is 0 or, with `or_more`, is not below 0.
    pub(super) fn comparison(self, term: &Linear, or_more: bool) -> Result<Automaton, Stop> {
        if let Some(constant) = term.as_constant() {
            return Ok(self.constant(constant == 0 || or_more && constant > 0));
        }
        if term.constant.abs() > SMALL {
            let size = term.constant.unsigned_abs().try_into().map_err(|_| Stop::NumberTooLarge)?;
            let with_track = term.clone() - term.constant + Linear::of(SPARE_TRACK) * term.constant.signum();
            let both =
                self.and(&self.comparison(&with_track, or_more)?, &self.exactly(SPARE_TRACK, size)?)?;
            return self.exists(SPARE_TRACK, &both);
        }
        let sums = self.digit_sums(term)?;
        let constant = narrowed(term.constant)?;
        let spread = sums.iter().max().unwrap_or(&0) - sums.iter().min().unwrap_or(&0);
        let far = spread.max(constant.abs() + 1);
        let settled = if self.numeration == Numeration::Fibonacci { (2 * far, far) } else { (far, 0) };
        let step = |&prefix: &Prefix, letter: usize| match self.numeration.extended(prefix, sums[letter]) {
            (value, lower) if value >= settled.0 && lower >= settled.1 => or_more.then_some(settled),
            (value, lower) if value <= -settled.0 && lower <= -settled.1 => None,
            prefix => Some(prefix),
        };
        let accepts = |&(value, _): &Prefix| value + constant == 0 || or_more && value + constant > 0;
        self.explore(term.factors.keys().copied().collect(), (0, 0), step, accepts)
    }

    /// The set in which the term is a multiple of the modulus, which is at least 1.
    pub(super) fn multiples(self, term: &Linear, modulus: i128) -> Result<Automaton, Stop> {
        if term.constant == OVERFLOWED {
            return Err(Stop::NumberTooLarge);
        }
        let sums = self.digit_sums(term)?;
        let constant = narrowed(term.constant % modulus)?;
        let modulus = narrowed(modulus)?;
        let step = |&prefix: &Prefix, letter: usize| {
            let (value, lower) = self.numeration.extended(prefix, sums[letter]);
            Some((value.rem_euclid(modulus), lower.rem_euclid(modulus)))
        };
        self.explore(term.factors.keys().copied().collect(), (0, 0), step, |&(value, _)| {
            (value + constant) % modulus == 0
        })
    }

    /// The state counts the digits of the number that have been read.
    pub fn exactly(self, track: Track, number: u64) -> Result<Automaton, Stop> {
        let digits = self.numeration.digits(number, self.numeration.length(number));
        let step = |&read: &usize, digit: usize| match digits.get(read) {
            Some(&wanted) if digit == wanted => Some(read + 1),
            _ => (read == 0 && digit == 0).then_some(0),
        };
        self.explore(vec![track], 0, step, |&read| read == digits.len())
    }

    /// Gives each letter what its digits add to the term.
    fn digit_sums(self, term: &Linear) -> Result<Vec<i64>, Stop> {
        let factors: Vec<i64> =
            term.factors.values().map(|&factor| narrowed(factor)).collect::<Result<_, _>>()?;
        let sum = |digits: &Vec<i64>| digits.iter().zip(&factors).map(|(digit, factor)| digit * factor).sum();
        Ok(self.alphabet(factors.len())?.iter().map(sum).collect())
    }
}

fn narrowed(number: i128) -> Result<i64, Stop> {
    match i64::try_from(number) {
        Ok(narrow) if number.abs() <= LARGEST_FACTOR => Ok(narrow),
        _ => Err(Stop::NumberTooLarge),
    }
}
