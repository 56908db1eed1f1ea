//! The tables of the games that have a labeller of their own.

use std::sync::Arc;

use super::cache::Cached;
use super::tasks::Task;
use super::{Work, limits};
use crate::error::{Error, Result};
use crate::game::{Fuel, Labeller, Period, PileTable, Rules, Stop};
use crate::hashing::Digest;

impl Cached for PileTable {
    fn weight(&self) -> usize {
        size_of_val(&*self.values)
    }
}

impl Work<'_> {
    /// A table that covers every size up to `largest`.
    pub(super) fn pile_table(
        &mut self,
        rules: &dyn Rules,
        labeller: &dyn Labeller,
        largest: u64,
    ) -> Result<Arc<PileTable>> {
        let top = limits::tabled_size();
        let refusal = || {
            let reason = if labeller.may_repeat() {
                "no period is proven within that"
            } else {
                "it has no period to prove"
            };
            Error::beyond_limits(format!(
                "This game's piles are labelled up to {top} at most, and as far as the work budget allows; {reason}. Use a smaller pile."
            ))
        };
        if largest > top && !labeller.may_repeat() {
            return Err(refusal());
        }
        // Every pile past the top needs the same table. Below it, a little more is labelled for the piles to come.
        let needed = largest.min(top + 1);
        let covers = |table: &PileTable| table.value(needed).is_some();
        let label = |fuel: &Fuel| {
            Some(labeller.label(needed.next_power_of_two().min(top), fuel))
                .filter(covers)
                .ok_or_else(|| Stop::OutOfFuel.at(&[]))
        };
        let task = Task::new(table_family(rules), &needed, limits::fuel());
        self.solve_once(&task, covers, label)?.map_err(|_| refusal())
    }

    /// The period, if a fixed amount of work proves one.
    pub(super) fn seek_period(
        &mut self,
        rules: &dyn Rules,
        labeller: &dyn Labeller,
    ) -> Result<Option<Period>> {
        if !labeller.may_repeat() {
            return Ok(None);
        }
        let (largest, fuel) = limits::period_search();
        let task = Task::new(table_family(rules), &"period", fuel);
        Ok(self.solve_once(&task, |_| false, |fuel| Ok(labeller.label(largest, fuel)))??.period)
    }
}

fn table_family(rules: &dyn Rules) -> Digest {
    Digest::of(&("table", rules.id()))
}
