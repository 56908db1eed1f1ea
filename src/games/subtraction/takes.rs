//! What may be taken from one pile.

use std::iter::successors;
use std::sync::{Arc, OnceLock};

use super::limits::{SHORT_TABLE_ARCS, TABLE_SIZE, TAKES};
use crate::budget::effort::times;

/// The allowed takes, in one canonical form: equal games on a pile compare and hash as equal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Takes {
    /// Every take from `min` to `max`, or from `min` up.
    Range {
        min: u64,
        max: Option<u64>,
    },
    /// Ascending, with at least one gap.
    Set(Arc<[u64]>),
    Sequence(Sequence),
}

/// An infinite set of takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sequence {
    Squares,
    Primes,
    PowersOfTwo,
    Fibonacci,
}

impl Takes {
    pub const NIM: Self = Self::Range { min: 1, max: None };

    pub fn smallest(&self) -> u64 {
        self.nth(0)
    }

    /// The largest take, if the set is finite.
    pub fn largest(&self) -> Option<u64> {
        match self {
            Self::Range { max, .. } => *max,
            Self::Set(takes) => takes.last().copied(),
            Self::Sequence(_) => None,
        }
    }

    /// The largest size in a table of Grundy values.
    pub fn table_size(&self) -> u64 {
        match self {
            Self::Sequence(Sequence::Squares) => times(4_000_000),
            // So many takes give so many values, which are 16 bits wide.
            Self::Range { .. } if self.count_up_to(TABLE_SIZE) > TAKES as u64 => {
                self.largest_size_within(SHORT_TABLE_ARCS, TABLE_SIZE)
            }
            _ => times(TABLE_SIZE),
        }
    }

    /// Squares and primes are listed only as far as a table can go.
    pub fn are_known_up_to(&self, size: u64) -> bool {
        !matches!(self, Self::Sequence(Sequence::Squares | Sequence::Primes)) || size <= self.table_size()
    }

    /// How many moves a pile of this size has.
    pub fn count_up_to(&self, size: u64) -> u64 {
        let count_in = |takes: &[u64]| takes.partition_point(|&take| take <= size) as u64;
        match self {
            Self::Range { min, max } => (size.min(max.unwrap_or(size)) + 1).saturating_sub(*min),
            Self::Set(takes) => count_in(takes),
            Self::Sequence(sequence) => {
                let reach = if self.are_known_up_to(size) { size } else { self.table_size() };
                count_in(sequence.members(|members| members.last() >= Some(&reach)))
            }
        }
    }

    /// The take with `rank` smaller ones. The rank must be below some `count_up_to`.
    pub fn nth(&self, rank: u64) -> u64 {
        let index = || usize::try_from(rank).expect("a rank within a list");
        match self {
            Self::Range { min, .. } => min + rank,
            Self::Set(takes) => takes[index()],
            Self::Sequence(sequence) => sequence.members(|members| members.len() > index())[index()],
        }
    }

    pub fn up_to(&self, size: u64) -> impl Iterator<Item = u64> {
        let count = self.count_up_to(size);
        let (listed, from) = match self {
            Self::Range { min, .. } => (&[][..], *min..min + count),
            Self::Set(takes) => (&takes[..], 0..0),
            Self::Sequence(sequence) => (sequence.members(|members| members.len() as u64 >= count), 0..0),
        };
        listed.iter().copied().take_while(move |&take| take <= size).chain(from)
    }

    pub fn allows(&self, take: u64) -> bool {
        self.count_up_to(take).checked_sub(1).is_some_and(|rank| self.nth(rank) == take)
    }

    /// The largest size, up to `most`, for which size × moves is at most `arcs`.
    pub fn largest_size_within(&self, arcs: u64, most: u64) -> u64 {
        // This is as far as size × primes stays within any limit, and spares making a longer list.
        let most = if *self == Self::Sequence(Sequence::Primes) { most.min(130_000) } else { most };
        // A smaller size has no more moves than `most`, which settles a short set with no search.
        let mut fits = most.min(arcs / self.count_up_to(most).max(1));
        let mut too_large = most.min(arcs.checked_div(self.count_up_to(fits)).unwrap_or(most)) + 1;
        while too_large - fits > 1 {
            let size = fits.midpoint(too_large);
            if size * self.count_up_to(size) <= arcs {
                fits = size;
            } else {
                too_large = size;
            }
        }
        fits
    }
}

impl Sequence {
    pub const ALL: [Self; 4] = [Self::Squares, Self::Primes, Self::PowersOfTwo, Self::Fibonacci];

    pub fn name(self) -> &'static str {
        match self {
            Self::Squares => "squares",
            Self::Primes => "primes",
            Self::PowersOfTwo => "powers_of_two",
            Self::Fibonacci => "fibonacci",
        }
    }

    /// The members, ascending: a list that is `long_enough`, if the sequence has so many.
    fn members(self, long_enough: impl Fn(&[u64]) -> bool) -> &'static [u64] {
        /// Lists of doubling reach, so that a small pile does not wait for a long one.
        static LISTS: [[OnceLock<Vec<u64>>; 28]; 4] = [const { [const { OnceLock::new() }; _] }; _];
        let mut members: &[u64] = &[];
        for (list, bits) in LISTS[self as usize].iter().zip(14..) {
            members = list.get_or_init(|| self.list(1 << bits));
            if long_enough(members) {
                break;
            }
        }
        members
    }

    /// Squares and primes stop at the bound.
    fn list(self, bound: u64) -> Vec<u64> {
        match self {
            Self::Squares => (1..=bound.isqrt()).map(|root| root * root).collect(),
            Self::Primes => {
                primal::Primes::all().map(|prime| prime as u64).take_while(|&prime| prime <= bound).collect()
            }
            Self::PowersOfTwo => (0..u64::BITS).map(|power| 1 << power).collect(),
            Self::Fibonacci => successors(Some((1_u64, 2)), |&(a, b)| Some((b, a.checked_add(b)?)))
                .map(|(member, _)| member)
                .collect(),
        }
    }
}
