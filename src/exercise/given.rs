//! What a given value means as each part: text by the grammar, and data as it stands.
//!
//! Each reader gives None for what it cannot read.

use super::{Given, typed};
use crate::game::{Change, Nimber, Proposal, Status};
use crate::games::Position;
use crate::numbers;

/// The moves that one piece of text may stand for. Never empty.
pub(super) type Readings = Vec<Proposal>;

impl Given<'_> {
    pub(super) fn status(&self) -> Option<Status> {
        typed::status(self.text()?)
    }

    /// Each move with its readings. Empty for "none".
    pub(super) fn moves(&self, position: &Position) -> Option<Vec<Readings>> {
        match self {
            Self::Text(text) => {
                let proposals = |readings: Vec<Change>| readings.into_iter().map(Proposal::from).collect();
                Some(typed::moves(text, position)?.into_iter().map(proposals).collect())
            }
            Self::Move(stated) => (position.piles().len() == 1 || !stated.names_no_pile)
                .then(|| vec![vec![stated.proposal.clone()]]),
            Self::List(items) => {
                if let Some(piles) =
                    self.numbers().filter(|_| position.board().is_none() && position.piles().len() > 1)
                {
                    return Some(vec![vec![Change::To(piles).into()]]);
                }
                let filled =
                    items.iter().filter(|item| item.text().is_none_or(|text| !text.trim().is_empty()));
                let one = |item: &Self| match item {
                    // In a subtraction game a pair may be a pile and a take.
                    Self::List(_) => Some(vec![vec![
                        Change::To(item.numbers().filter(|_| position.board().is_none())?).into(),
                    ]]),
                    _ => item.moves(position),
                };
                let each: Vec<Vec<Readings>> = filled.map(one).collect::<Option<_>>()?;
                (each.len() < 2 || each.iter().all(|moves| !moves.is_empty())).then(|| each.concat())
            }
            Self::Unreadable => None,
        }
    }

    fn numbers(&self) -> Option<Vec<u64>> {
        let Self::List(items) = self else { return None };
        items
            .iter()
            .map(|item| numbers::typed(item.text()?.trim()).ok())
            .collect::<Option<Vec<_>>>()
            .filter(|list| !list.is_empty())
    }

    /// A list holds binary digits, the lowest first.
    pub(super) fn digit_sum(&self) -> Option<Nimber> {
        let Self::List(digits) = self else { return typed::digit_sum(self.text()?) };
        let highest_first =
            digits.iter().rev().map(|digit| digit.text().map(str::trim).filter(|digit| digit.len() == 1));
        typed::binary(&highest_first.collect::<Option<String>>()?).map(Nimber)
    }

    /// Ascending, without repeats and without 0.
    pub(super) fn sizes(&self) -> Option<Vec<u64>> {
        let Self::List(items) = self else { return typed::sizes(self.text()?) };
        let each: Vec<Vec<u64>> =
            items.iter().map(|item| typed::sizes(item.text()?)).collect::<Option<_>>()?;
        Some(typed::sorted_set(each.concat()))
    }

    fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }
}
