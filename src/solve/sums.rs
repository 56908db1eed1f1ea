//! Independent piles of any game, in either convention: who wins follows from a product of the piles' values.

use super::solver::Solver;
use crate::game::{Convention, Period};
use crate::graph::misere::TameValue;

/// The value 0 is that of no pile.
#[derive(Clone, Copy)]
pub(super) struct Valued<'a> {
    solver: &'a dyn Solver,
    convention: Convention,
}

impl<'a> Valued<'a> {
    /// None unless the solver works pile by pile.
    pub fn of(solver: &'a dyn Solver, convention: Convention) -> Option<Self> {
        (solver.values(0).is_some() || solver.misere_values(0).is_some())
            .then_some(Self { solver, convention })
    }

    pub fn value(self, pile: usize, size: u64) -> u64 {
        if let Some(values) = self.solver.misere_values(pile) {
            return values.of(size);
        }
        let grundy = self.solver.values(pile).expect("a solver with values").value(size);
        // Grundy values serve misère play only in games that behave like Nim there.
        let is_firm = self.convention == Convention::Misere && grundy.is_large();
        TameValue { grundy: grundy.0, is_firm }.into()
    }

    pub fn steps_each(self, pile: usize) -> u64 {
        const LOOKUP_STEPS: u64 = 8;
        LOOKUP_STEPS + self.solver.values(pile).map_or(0, |values| values.steps_each())
    }

    pub fn product(self, one: u64, other: u64) -> u64 {
        match self.solver.misere_values(0) {
            Some(values) => values.product(one, other),
            None => TameValue::from(one).with(other.into()).into(),
        }
    }

    pub fn is_loss(self, value: u64) -> bool {
        match (self.solver.misere_values(0), self.convention) {
            (Some(values), _) => values.is_loss(value),
            (None, Convention::Misere) => TameValue::from(value).is_loss(),
            (None, Convention::Normal) => value == 0,
        }
    }

    pub fn period(self, pile: usize) -> Option<Period> {
        match self.solver.misere_values(pile) {
            Some(values) => values.period(),
            None => self.solver.values(pile)?.period,
        }
    }
}
