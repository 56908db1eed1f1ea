//! Piles under the rules of a subtraction game, and the takes from them.

use std::borrow::Cow;

use super::{Subtraction, Takes};
use crate::game::{Convention, Move, Notation};

#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub piles: &'a [u64],
    pub rules: &'a Subtraction,
    pub convention: Convention,
}

/// A legal move. `pile` is an index, so it counts from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Take {
    pub pile: usize,
    pub take: u64,
    pub leaves: u64,
}

impl Take {
    /// The move must be one of a subtraction game on these piles.
    pub fn of(chosen: &Move, piles: &[u64]) -> Self {
        Self { pile: chosen.at, take: piles[chosen.at] - chosen.parts[0], leaves: chosen.parts[0] }
    }

    pub fn pile_number(self) -> u64 {
        self.pile as u64 + 1
    }
}

impl From<Take> for Move {
    fn from(take: Take) -> Self {
        Self::in_pile(take.pile, [take.leaves])
    }
}

impl<'a> Board<'a> {
    pub fn takes(self, pile: usize) -> Cow<'a, Takes> {
        self.rules.takes(pile)
    }

    /// The indexes of the piles that have a move.
    pub fn live_piles(self) -> impl Iterator<Item = usize> {
        (0..self.piles.len()).filter(move |&pile| self.piles[pile] >= self.takes(pile).smallest())
    }

    /// None if it does not fit 64 bits.
    pub fn move_count(self) -> Option<u64> {
        (0..self.piles.len())
            .try_fold(0_u64, |count, pile| count.checked_add(self.takes(pile).count_up_to(self.piles[pile])))
    }

    /// The legal moves in their order, less the first `offset`, which are skipped by arithmetic.
    pub fn moves_from(self, mut offset: u64, notation: Notation) -> impl Iterator<Item = Take> {
        (0..self.piles.len()).flat_map(move |pile| {
            let takes = self.takes(pile);
            let count = takes.count_up_to(self.piles[pile]);
            let skipped = offset.min(count);
            offset -= skipped;
            let rank = move |place| if notation == Notation::Takes { place } else { count - 1 - place };
            (skipped..count).map(move |place| self.taking(pile, takes.nth(rank(place))))
        })
    }

    /// A move that is known to be legal.
    pub fn taking(self, pile: usize, take: u64) -> Take {
        Take { pile, take, leaves: self.piles[pile] - take }
    }

    pub fn allows(self, pile: usize, take: u64) -> bool {
        take <= self.piles[pile] && self.takes(pile).allows(take)
    }
}
