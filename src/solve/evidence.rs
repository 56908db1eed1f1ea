//! What an explanation is written from.

use super::reasoning::Reasoning;
use super::{BestPlay, Method, PileValues, Solved, Work};
use crate::error::Result;
use crate::game::{Nimber, Status, Tally};
use crate::games::subtraction::{Board, Take};

pub enum Evidence<'a> {
    OfTakes(Valuation<'a>),
    OfMoves(Box<Reasoning>),
}

/// Piles whose values were worked out from their takes.
pub struct Valuation<'a> {
    pub board: Board<'a>,
    pub method: Method,
    pub status: Status,
    pub values: &'a [Nimber],
    pub tally: Tally,
    /// One for all piles, or one for each.
    tables: Vec<&'a PileValues>,
}

impl Solved {
    pub fn evidence(&self, play: &BestPlay, work: &mut Work<'_>) -> Result<Evidence<'_>> {
        let Some((rules, values)) = self.solver.takes().zip(self.values()) else {
            return Ok(Evidence::OfMoves(Box::new(Reasoning::of(self, play, work)?)));
        };
        let board = Board { piles: self.position().piles(), rules, convention: self.position().convention };
        let different = if rules.differ_by_pile() { values.len() } else { 1 };
        let tables = (0..different).filter_map(|pile| self.solver.values(pile)).collect();
        let method = self.method();
        let status = self.status();
        let tally = Tally::of(values.iter().copied());
        Ok(Evidence::OfTakes(Valuation { board, method, status, values, tally, tables }))
    }
}

impl Valuation<'_> {
    pub fn table(&self, pile: usize) -> &PileValues {
        self.tables.get(pile).unwrap_or(&self.tables[0])
    }

    pub fn value_after(&self, chosen: Take) -> Nimber {
        self.table(chosen.pile).value(chosen.leaves)
    }
}
