//! A proof by remainders, short enough to be read: one case for each remainder of the piles.

use crate::games::subtraction::Takes;
use crate::games::subtraction::limits::TAKES;

/// More lines than these are no longer a reason that a reader follows.
pub const MOST_CASES: usize = 14;

/// Each case holds at every size. A case in which no position has a move is left out.
pub struct Cases {
    pub modulus: u64,
    /// True if the order of the piles does not matter, so that only one order of each case is given.
    pub in_any_order: bool,
    pub cases: Vec<Case>,
}

pub struct Case {
    pub piles: Vec<Class>,
    /// The piles after a move that wins. None if the case loses.
    pub winning_move: Option<Vec<Term>>,
    /// Where that move leads, or else where any move leads. A move that an end clause makes the last is left out.
    pub leads_to: Vec<Vec<Class>>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    /// Only where an empty pile plays otherwise than the other multiples of the modulus.
    Empty,
    Remainder(u64),
}

/// The size that some pile had before the move, plus an offset. With no pile it is the offset alone.
#[derive(Clone, Copy)]
pub struct Term {
    pub pile: Option<usize>,
    pub offset: i64,
}

impl Cases {
    /// The cases for one pile of a subtraction game in which it is known that the remainder decides who `loses`.
    pub fn of_takes(takes: &Takes, modulus: u64, loses: impl Fn(u64) -> bool) -> Option<Self> {
        if modulus > MOST_CASES as u64 {
            return None;
        }
        let all: Vec<u64> = takes.up_to(crate::game::limits::SIZE).take(TAKES).collect();
        let left = |remainder: u64, take: u64| (remainder + modulus - take % modulus) % modulus;
        let case = |remainder: u64| {
            // The smallest pile of this case that has a move has a winning take, and so every larger pile has it.
            let winning = all.iter().find(|&&take| loses(left(remainder, take)));
            let tried = winning.map_or(&all[..], std::slice::from_ref);
            let mut leads_to: Vec<_> =
                tried.iter().map(|&take| vec![Class::Remainder(left(remainder, take))]).collect();
            leads_to.sort_unstable();
            leads_to.dedup();
            let winning_move = winning.map(|take| vec![Term { pile: Some(0), offset: -take.cast_signed() }]);
            Case { piles: vec![Class::Remainder(remainder)], winning_move, leads_to }
        };
        Some(Self { modulus, in_any_order: false, cases: (0..modulus).map(case).collect() })
    }
}
