//! What a given value means as each part: text by the grammar, and data as it stands.
//!
//! Each reader gives None for what it cannot read.

use super::{Given, typed};
use crate::game::{Nimber, Proposal, Status};

impl Given<'_> {
    pub(super) fn status(&self) -> Option<Status> {
        typed::status(self.text()?)
    }

    /// Empty for "none".
    pub(super) fn moves(&self, one_pile: bool) -> Option<Vec<Proposal>> {
        match self {
            Self::Text(text) => Some(typed::moves(text, one_pile)?.into_iter().map(Proposal::from).collect()),
            Self::Move(stated) => (one_pile || !stated.names_no_pile).then(|| vec![stated.proposal.clone()]),
            Self::List(items) => {
                let filled =
                    items.iter().filter(|item| item.text().is_none_or(|text| !text.trim().is_empty()));
                let each: Vec<Vec<Proposal>> =
                    filled.map(|item| item.moves(one_pile)).collect::<Option<_>>()?;
                (each.len() < 2 || each.iter().all(|moves| !moves.is_empty())).then(|| each.concat())
            }
            Self::Unreadable => None,
        }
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
