//! What may be taken from each pile of a position.

use std::borrow::Cow;

use super::congruence::Congruence;
use super::{Sequence, Takes, limits};
use crate::error::{Error, Result};
use crate::text::language::phrase;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Subtraction {
    Shared(Takes),
    /// A `takes` list with no gaps. It plays as a range, and is repeated to the caller as a list.
    Run {
        min: u64,
        max: u64,
    },
    /// A largest take for each pile, not all equal.
    PerPile {
        min: u64,
        max: Vec<u64>,
    },
    /// A `takes` list for each pile, not all equal.
    Lists(Vec<Takes>),
}

impl Subtraction {
    /// Takes from `min` to `max`, which is empty for no limit, or one for all piles, or one for each.
    pub fn range(min: u64, max: Vec<u64>, piles: usize) -> Result<Self> {
        if max.len() > 1 && max.len() != piles {
            return Err(Error::invalid("m", phrase!("one-for-each", count = piles)));
        }
        if let Some(too_small) = max.iter().find(|&&max| max < min) {
            return Err(Error::invalid("min", phrase!("min-over-max", least = min, most = too_small)));
        }
        Ok(if max.windows(2).all(|pair| pair[0] == pair[1]) {
            Self::Shared(Takes::Range { min, max: max.first().copied() })
        } else {
            Self::PerPile { min, max }
        })
    }

    pub fn listed(mut takes: Vec<u64>) -> Result<Self> {
        takes.sort_unstable();
        takes.dedup();
        let (Some(&min @ 1..), Some(&max)) = (takes.first(), takes.last()) else {
            return Err(Error::invalid("takes", phrase!("need-takes")));
        };
        if takes.len() > limits::TAKES {
            return Err(Error::invalid("takes", phrase!("too-many", most = limits::TAKES)).past_a_limit());
        }
        Ok(if max - min + 1 == takes.len() as u64 {
            Self::Run { min, max }
        } else {
            Self::Shared(Takes::Set(takes.into()))
        })
    }

    pub fn listed_per_pile(lists: Vec<Vec<u64>>, piles: usize) -> Result<Self> {
        if lists.len() > 1 && lists.len() != piles {
            return Err(Error::invalid("takes", phrase!("one-for-each", count = piles)));
        }
        let mut each: Vec<Self> = lists.into_iter().map(Self::listed).collect::<Result<_>>()?;
        if each.windows(2).all(|pair| pair[0] == pair[1])
            && let Some(shared) = each.pop()
        {
            return Ok(shared);
        }
        Ok(Self::Lists(each.iter().map(|rules| rules.takes(0).into_owned()).collect()))
    }

    pub fn sequence(sequence: Sequence) -> Self {
        Self::Shared(Takes::Sequence(sequence))
    }

    pub fn takes(&self, pile: usize) -> Cow<'_, Takes> {
        match *self {
            Self::Shared(ref takes) => Cow::Borrowed(takes),
            Self::Run { min, max } => Cow::Owned(Takes::Range { min, max: Some(max) }),
            Self::PerPile { min, ref max } => Cow::Owned(Takes::Range { min, max: Some(max[pile]) }),
            Self::Lists(ref each) => Cow::Borrowed(&each[pile]),
        }
    }

    pub fn differ_by_pile(&self) -> bool {
        matches!(self, Self::PerPile { .. } | Self::Lists(_))
    }

    /// The takes of enough piles to show every kind that there is.
    pub fn kinds(&self) -> impl Iterator<Item = Cow<'_, Takes>> {
        (0..if let Self::Lists(each) = self { each.len() } else { 1 }).map(|pile| self.takes(pile))
    }

    pub fn has_congruence(&self) -> bool {
        self.kinds().all(|takes| Congruence::of(&takes).is_some())
    }

    /// A smaller pile has no move. None if that differs from pile to pile.
    pub fn smallest_take(&self) -> Option<u64> {
        Some(self.takes(0).smallest()).filter(|&first| self.kinds().all(|takes| takes.smallest() == first))
    }

    /// True for takes 1..m and for Nim, where a pile's Grundy value is its remainder.
    pub fn take_from_one_up(&self) -> bool {
        self.kinds().all(|takes| matches!(*takes, Takes::Range { min: 1, .. }))
    }
}
