//! Any game, by a search or by looking ahead.

use std::sync::Arc;

use crate::game::{Fuel, Halt, Rules, State};
use crate::solve::judge::Judge;
use crate::solve::solver::{Solver, Verdict};

pub struct BySearch {
    pub rules: Arc<dyn Rules>,
    pub judge: Judge,
}

impl Solver for BySearch {
    fn rules(&self) -> &dyn Rules {
        &*self.rules
    }

    fn verdict(&self, state: &State, within: u8, fuel: &Fuel) -> Result<Option<Verdict>, Halt> {
        Ok(self.judge.outcome(state, within, fuel)?.map(Verdict::from))
    }

    fn judge(&self) -> Option<&Judge> {
        Some(&self.judge)
    }
}
