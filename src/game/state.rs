//! The states of a game, and the moves between them.

use std::cmp::Ordering;

use smallvec::SmallVec;

use super::fuel::PILES_NAMED;
use super::{Halt, Run, Stop};

/// All that changes in play.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State {
    pub piles: Vec<u64>,
    /// The numbers that the rules remember. Most games have none.
    pub memory: Vec<i64>,
}

type Parts = SmallVec<[u64; 2]>;

/// A legal move. It holds only the piles that it replaces, since there may be 200,000 others.
#[derive(Clone, Debug)]
pub struct Move {
    /// The index of the first pile that is replaced.
    pub at: usize,
    pub replaced: usize,
    pub parts: Parts,
    /// All the memory after the move.
    pub memory: Vec<i64>,
}

/// A move as someone states it, which may be illegal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposal {
    pub change: Change,
    pub memory: Option<Vec<i64>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// `pile` counts from 1.
    Take {
        pile: u64,
        take: u64,
    },
    To(Vec<u64>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    NoSuchPile,
    NoMoveFits,
    SeveralMovesFit,
}

impl State {
    /// The state as one list of numbers, which is how a `Mover` sees it. No pile is past 2^63 − 1.
    pub fn flat(&self) -> Vec<i64> {
        self.numbers().collect()
    }

    pub fn numbers(&self) -> impl Iterator<Item = i64> {
        self.piles.iter().map(|size| size.cast_signed()).chain(self.memory.iter().copied())
    }

    pub fn of_flat(flat: &[i64], memory: usize) -> Self {
        let (piles, memory) = flat.split_at(flat.len() - memory);
        Self { piles: piles.iter().map(|size| size.cast_unsigned()).collect(), memory: memory.to_vec() }
    }

    pub fn halted(&self, stop: Stop) -> Halt {
        stop.at(&Vec::from_iter(self.numbers().take(self.piles.len().min(PILES_NAMED + 1))))
    }

    pub fn after(&self, chosen: &Move) -> Self {
        Self { piles: chosen.piles_after(&self.piles).collect(), memory: chosen.memory.clone() }
    }

    /// The index of the pile with this number, counted from 1.
    pub fn pile_numbered(&self, number: u64) -> Option<usize> {
        usize::try_from(number).ok()?.checked_sub(1).filter(|&pile| pile < self.piles.len())
    }
}

impl Move {
    /// One pile becomes these parts.
    pub fn in_pile(at: usize, parts: impl IntoIterator<Item = u64>) -> Self {
        Self { at, replaced: 1, parts: parts.into_iter().collect(), memory: Vec::new() }
    }

    /// The move with this index in a run, in a game that remembers so many numbers.
    pub fn of_run(run: &Run<'_>, index: u64, memory: usize) -> Self {
        let mut numbers = run.parts(index);
        let parts = numbers.by_ref().take(run.first.len() - memory).map(i64::cast_unsigned).collect();
        Self { at: run.at, replaced: run.replaced - memory, parts, memory: numbers.collect() }
    }

    /// The shortest statement of the change from `before` to `after`.
    pub fn between(before: &[u64], after: &[u64], memory: Vec<i64>) -> Self {
        let at = before.iter().zip(after).take_while(|(old, new)| old == new).count();
        let before = &before[at..];
        let after = &after[at..];
        let kept = before.iter().rev().zip(after.iter().rev()).take_while(|(old, new)| old == new).count();
        Self { at, replaced: before.len() - kept, parts: after[..after.len() - kept].into(), memory }
    }

    /// What becomes of the pile at `at`, in a move that leaves every other as it is.
    pub fn own_parts(&self) -> &[u64] {
        &self.parts[..self.parts.len() + 1 - self.replaced]
    }

    pub fn piles_after<'a>(&'a self, before: &'a [u64]) -> impl Iterator<Item = u64> {
        self.piles_from(0, before)
    }

    /// Orders two moves by the piles that they leave.
    pub fn cmp_piles(&self, other: &Self, before: &[u64]) -> Ordering {
        if (self.at, self.replaced, self.parts.len()) == (other.at, other.replaced, other.parts.len()) {
            return self.parts.cmp(&other.parts);
        }
        let first = self.at.min(other.at);
        self.piles_from(first, before).cmp(other.piles_from(first, before))
    }

    /// Orders two moves by the piles that they leave, and then by memory. Equal moves are two ways to one result.
    pub fn cmp_results(&self, other: &Self, before: &[u64]) -> Ordering {
        self.cmp_piles(other, before).then_with(|| self.memory.cmp(&other.memory))
    }

    fn piles_from<'a>(&'a self, first: usize, before: &'a [u64]) -> impl Iterator<Item = u64> {
        before[first..self.at].iter().chain(&self.parts).chain(&before[self.at + self.replaced..]).copied()
    }
}

impl From<Change> for Proposal {
    fn from(change: Change) -> Self {
        Self { change, memory: None }
    }
}
