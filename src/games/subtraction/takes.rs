//! What may be taken from one pile.

use std::iter::successors;
use std::sync::{Arc, LazyLock};

use super::limits;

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
    Family(Family),
}

/// An infinite set of takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Family {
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
            Self::Family(_) => None,
        }
    }

    /// False past the end of a family's list.
    pub fn are_known_up_to(&self, size: u64) -> bool {
        !matches!(self, Self::Family(family) if family.members().last() < Some(&size))
    }

    /// How many moves a pile of this size has.
    pub fn count_up_to(&self, size: u64) -> u64 {
        let count_in = |takes: &[u64]| takes.partition_point(|&take| take <= size) as u64;
        match self {
            Self::Range { min, max } => (size.min(max.unwrap_or(size)) + 1).saturating_sub(*min),
            Self::Set(takes) => count_in(takes),
            Self::Family(family) => count_in(family.members()),
        }
    }

    /// The take with `rank` smaller ones. The rank must be below some `count_up_to`.
    pub fn nth(&self, rank: u64) -> u64 {
        let index = || usize::try_from(rank).expect("a rank within a list");
        match self {
            Self::Range { min, .. } => min + rank,
            Self::Set(takes) => takes[index()],
            Self::Family(family) => family.members()[index()],
        }
    }

    pub fn up_to(&self, size: u64) -> impl Iterator<Item = u64> {
        (0..self.count_up_to(size)).map(|rank| self.nth(rank))
    }

    pub fn allows(&self, take: u64) -> bool {
        self.count_up_to(take).checked_sub(1).is_some_and(|rank| self.nth(rank) == take)
    }

    /// The largest size, up to `most`, for which size × moves is at most `arcs`.
    pub fn largest_size_within(&self, arcs: u64, most: u64) -> u64 {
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

impl Family {
    pub const ALL: [Self; 4] = [Self::Squares, Self::Primes, Self::PowersOfTwo, Self::Fibonacci];

    pub fn name(self) -> &'static str {
        match self {
            Self::Squares => "squares",
            Self::Primes => "primes",
            Self::PowersOfTwo => "powers_of_two",
            Self::Fibonacci => "fibonacci",
        }
    }

    /// The members, ascending. Squares and primes stop beyond the largest pile that can be solved.
    fn members(self) -> &'static [u64] {
        static SQUARES: LazyLock<Vec<u64>> =
            LazyLock::new(|| (1..=limits::TABLE_SIZE.isqrt()).map(|root| root * root).collect());
        static PRIMES: LazyLock<Vec<u64>> = LazyLock::new(primes);
        static POWERS_OF_TWO: LazyLock<Vec<u64>> =
            LazyLock::new(|| (0..u64::BITS).map(|power| 1 << power).collect());
        static FIBONACCI: LazyLock<Vec<u64>> = LazyLock::new(|| {
            successors(Some((1_u64, 2)), |&(a, b)| Some((b, a.checked_add(b)?)))
                .map(|(member, _)| member)
                .collect()
        });
        match self {
            Self::Squares => &SQUARES,
            Self::Primes => &PRIMES,
            Self::PowersOfTwo => &POWERS_OF_TWO,
            Self::Fibonacci => &FIBONACCI,
        }
    }
}

fn primes() -> Vec<u64> {
    const BOUND: usize = 1 << 17;
    let mut composite = vec![false; BOUND];
    let mut primes = Vec::new();
    for number in 2..BOUND {
        if !composite[number] {
            primes.push(number as u64);
            (number * 2..BOUND).step_by(number).for_each(|multiple| composite[multiple] = true);
        }
    }
    primes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_family_is_listed_beyond_its_largest_table() {
        for family in Family::ALL {
            let largest = Takes::Family(family).largest_size_within(limits::TABLE_ARCS, limits::TABLE_SIZE);
            assert!(family.members().last() > Some(&largest), "{family:?}");
        }
    }
}
