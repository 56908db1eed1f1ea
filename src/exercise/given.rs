//! What a given value means as each part: text by the grammar, and data as it stands.
//!
//! Each reader gives None for what it cannot read.

use super::Given;
use super::reading::{self, Claim, Moves, Numeral, Question, SizeSet};
use crate::game::{Change, Notation, Proposal};
use crate::games::Position;
use crate::text::numbers;
use crate::text::signs::as_seen;

impl Given<'_> {
    pub(super) fn status(&self) -> Option<Claim> {
        reading::status(self.text()?)
    }

    pub(super) fn moves(&self, position: &Position) -> Option<Moves> {
        let only = |proposal: Proposal| Moves { each: vec![proposal.into()], are_alternatives: false };
        // In a subtraction game a pair may be a pile and a take.
        let piles_left = |list: &Self| {
            let piles =
                list.numbers().filter(|piles| position.notation() == Notation::Piles || piles.len() > 2)?;
            Some(only(Change::To(piles).into()))
        };
        match self {
            Self::Text(text) => reading::moves(text, position),
            Self::Move(stated) => {
                (position.piles().len() == 1 || !stated.names_no_pile).then(|| only(stated.proposal.clone()))
            }
            Self::List(items) => {
                if position.piles().len() > 1
                    && let Some(moves) = piles_left(self)
                {
                    return Some(moves);
                }
                let filled =
                    items.iter().filter(|item| item.text().is_none_or(|text| !text.trim().is_empty()));
                Moves::joined(filled.map(|item| {
                    if matches!(item, Self::List(_)) { piles_left(item) } else { item.moves(position) }
                }))
            }
            Self::Date | Self::Fraction | Self::Unreadable => None,
        }
    }

    /// A list holds binary digits, the lowest first.
    pub(super) fn digit_sum(&self) -> Option<Numeral> {
        match self {
            Self::List(_) => Numeral::of_bits(self.numbers()?.into_iter().map(Some)),
            _ => reading::digit_sum(self.text()?),
        }
    }

    pub(super) fn losing_sizes(&self, position: &Position) -> Option<SizeSet> {
        let question = Question::losses(position.game(), 1);
        let Self::List(items) = self else { return reading::sizes(self.text()?, &question) };
        let listed = |item: &Self| match reading::sizes(item.text()?, &question)? {
            SizeSet::Listed(sizes) => Some(sizes),
            SizeSet::ByRule(_) => None,
        };
        Some(SizeSet::Listed(items.iter().map(listed).collect::<Option<Vec<_>>>()?.concat()))
    }

    pub(super) fn number(&self) -> Option<u64> {
        numbers::typed(as_seen(self.text()?).trim().trim_end_matches('.')).ok()
    }

    pub(super) fn numbers(&self) -> Option<Vec<u64>> {
        let Self::List(items) = self else { return None };
        items.iter().map(Self::number).collect::<Option<Vec<_>>>().filter(|list| !list.is_empty())
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }
}
