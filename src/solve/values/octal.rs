//! The table of an octal game, or of Grundy's game.

use super::PileValues;
use crate::error::{Error, Result};
use crate::game::{Fuel, PileTable, Rules, Stop};
use crate::games::octal::Octal;
use crate::hashing::Digest;
use crate::solve::cache::Cached;
use crate::solve::tasks::Task;
use crate::solve::{Work, limits};
use crate::text::language::phrase;

impl Cached for PileTable {
    fn weight(&self) -> usize {
        size_of_val(&*self.values)
    }
}

/// Labels every size up to `largest`. With `seeks_period`, a fixed amount of work goes into proving a period.
pub fn of_octal(rules: &Octal, largest: u64, seeks_period: bool, work: &mut Work<'_>) -> Result<PileValues> {
    work.memo.used_graph_method = true;
    let family = Digest::of(&("table", rules.id()));
    let top = limits::tabled_size();
    let mut period = None;
    // A longer table finds the period on its way.
    if seeks_period && rules.may_repeat() && largest < limits::period_search().0 {
        let (largest, fuel) = limits::period_search();
        let task = Task::new(family, &"period", fuel);
        period = work.solve_once(&task, |_| false, |fuel| Ok(rules.label(largest, fuel)))??.period;
    }
    let refusal = || Error::beyond_limits(phrase!("pile-too-large", most = top));
    if largest > top && !rules.may_repeat() {
        return Err(refusal());
    }
    // Every pile past the top needs the same table. Below it, a little more is labelled for the piles to come.
    let needed = largest.min(top + 1);
    let covers = |table: &PileTable| table.value(needed).is_some();
    let label = |fuel: &Fuel| {
        Some(rules.label(needed.next_power_of_two().min(top), fuel))
            .filter(covers)
            .ok_or_else(|| Stop::OutOfFuel.at(&[]))
    };
    let table = work
        .solve_once(&Task::new(family, &needed, limits::fuel()), covers, label)?
        .map_err(|_| refusal())?;
    if table.values.len() as u64 <= largest {
        period = period.or(table.period);
    }
    Ok(PileValues::tabled(table, largest, period))
}
