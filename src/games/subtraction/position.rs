//! Positions and the moves between them.

use std::borrow::Cow;

use super::{Rules, Takes};
use crate::error::{Error, Result};
use crate::game::{Convention, limits};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    piles: Vec<u64>,
    rules: Rules,
    pub convention: Convention,
}

/// A legal move. `pile` is an index, so it counts from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub pile: usize,
    pub take: u64,
    pub leaves: u64,
}

/// A move as someone states it, which may be illegal. `pile` counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Proposal {
    pub pile: u64,
    pub take: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    NoSuchPile,
    /// The pile at this index is too small for the take, or its rules forbid it.
    Take {
        pile: usize,
    },
}

impl Move {
    pub fn pile_number(self) -> u64 {
        self.pile as u64 + 1
    }
}

impl Position {
    pub fn new(piles: Vec<u64>, rules: Rules, convention: Convention) -> Result<Self> {
        if piles.is_empty() {
            return Err(Error::invalid("piles", "Give at least one pile."));
        }
        if piles.iter().map(|&size| u128::from(size)).sum::<u128>() > u128::from(limits::SIZE) {
            let detail = format!("The total of the piles must be at most {} (2^63 − 1).", limits::SIZE);
            return Err(Error::invalid("piles", detail));
        }
        Ok(Self { piles, rules, convention })
    }

    /// The same piles under other rules, which must be for as many piles.
    pub fn under(&self, rules: Rules) -> Self {
        Self { piles: self.piles.clone(), rules, convention: self.convention }
    }

    pub fn piles(&self) -> &[u64] {
        &self.piles
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn takes(&self, pile: usize) -> Cow<'_, Takes> {
        self.rules.takes(pile)
    }

    pub fn largest_pile(&self) -> u64 {
        self.piles.iter().copied().max().unwrap_or(0)
    }

    /// The indexes of the piles that have a move.
    pub fn live_piles(&self) -> impl Iterator<Item = usize> {
        let smallest = self.rules.smallest_take();
        (0..self.piles.len()).filter(move |&pile| self.piles[pile] >= smallest)
    }

    pub fn is_over(&self) -> bool {
        self.live_piles().next().is_none()
    }

    /// Cannot overflow: a pile has no more moves than objects.
    pub fn move_count(&self) -> u64 {
        (0..self.piles.len()).map(|pile| self.takes(pile).count_up_to(self.piles[pile])).sum()
    }

    /// The legal moves by pile, then take, less the first `offset`, which are skipped by arithmetic.
    pub fn moves_from(&self, mut offset: u64) -> impl Iterator<Item = Move> {
        (0..self.piles.len()).flat_map(move |pile| {
            let takes = self.takes(pile);
            let count = takes.count_up_to(self.piles[pile]);
            let skipped = offset.min(count);
            offset -= skipped;
            (skipped..count).map(move |rank| self.taking(pile, takes.nth(rank)))
        })
    }

    /// A move that is known to be legal.
    pub fn taking(&self, pile: usize, take: u64) -> Move {
        Move { pile, take, leaves: self.piles[pile] - take }
    }

    /// The index of the pile with this number, counted from 1.
    pub fn pile_numbered(&self, number: u64) -> Option<usize> {
        usize::try_from(number).ok()?.checked_sub(1).filter(|&pile| pile < self.piles.len())
    }

    pub fn check(&self, proposal: Proposal) -> Result<Move, Illegal> {
        let pile = self.pile_numbered(proposal.pile).ok_or(Illegal::NoSuchPile)?;
        if proposal.take <= self.piles[pile] && self.takes(pile).allows(proposal.take) {
            Ok(self.taking(pile, proposal.take))
        } else {
            Err(Illegal::Take { pile })
        }
    }

    pub fn make(&mut self, chosen: Move) {
        self.piles[chosen.pile] = chosen.leaves;
    }
}
