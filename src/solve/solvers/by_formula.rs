//! A named game, by its closed form.

use std::sync::Arc;

use crate::budget::steps;
use crate::error::Result;
use crate::game::{
    Convention, Formula, Fuel, Halt, Move, Paragraph, Rules, Sizes, State, Status, WinningMoves,
};
use crate::games::Position;
use crate::graph::misere::TameValue;
use crate::solve::Work;
use crate::solve::solver::{Method, Solver, Verdict};
use crate::solve::values::PileValues;

pub struct ByFormula {
    formula: Arc<dyn Formula>,
    convention: Convention,
    values: Option<PileValues>,
}

impl ByFormula {
    pub fn new(formula: &Arc<dyn Formula>, convention: Convention) -> Self {
        Self { formula: formula.clone(), convention, values: PileValues::by_formula(formula) }
    }
}

impl Solver for ByFormula {
    fn method(&self) -> Method {
        Method::Formula
    }

    fn rules(&self) -> &dyn Rules {
        &*self.formula
    }

    fn verdict(&self, state: &State, _: u8, fuel: &Fuel) -> Result<Option<Verdict>, Halt> {
        fuel.burn(50 + 24 * state.piles.len() as u64).map_err(|stop| state.halted(stop))?;
        Ok(Some(if self.formula.is_loss(state, self.convention) { Status::Loss } else { Status::Win }.into()))
    }

    fn values(&self, _: usize) -> Option<&PileValues> {
        self.values.as_ref()
    }

    fn winning_moves(&self, position: &Position, work: &mut Work<'_>) -> Result<Option<WinningMoves>> {
        work.spend(steps::REPLY_ITEM * position.piles().len() as u64)?;
        Ok(Some(self.formula.winning_moves(
            position.state(),
            self.convention,
            position.most_winning_listed(),
        )))
    }

    fn winning_moves_beside(
        &self,
        position: &Position,
        beside: u64,
        _: &mut Work<'_>,
    ) -> Result<Option<WinningMoves>> {
        let beside = TameValue::from(beside).as_tally();
        Ok(Some(self.formula.winning_moves_beside(
            position.state(),
            beside,
            self.convention,
            position.most_winning_listed(),
        )))
    }

    fn losing_sizes(&self, _: u64, _: &mut Work<'_>) -> Result<Option<(Sizes, u64)>> {
        Ok(Some((self.formula.losing_sizes(self.convention), u64::MAX)))
    }

    fn lesson(&self, position: &Position, best: &Move) -> Vec<Paragraph> {
        self.formula.lesson(position.state(), self.convention, best)
    }
}
