//! The account of one request's work.
//!
//! The budget is charged as if the cache were empty, so what is refused never depends on it.
//! What is exerted is what this thread really does; it decides only which lane the request runs in.

use std::sync::Arc;

use super::cache::{Cache, Cached, Key};
use super::losing_sizes::KnownLosses;
use super::subtraction::Tables;
use super::tasks::Tasks;
use crate::budget::{Lane, abandon, steps};
use crate::error::{Error, Result};
use crate::game::{Fuel, Halt, State, Stop};

pub struct Work<'a> {
    pub cache: &'a Cache,
    pub lane: Lane,
    charged: u64,
    /// Spent on work that failed. Kept apart, so that one hopeless submission spoils no other.
    wasted: u64,
    exerted: u64,
    pub(super) tasks: Tasks,
    pub(super) tables: Tables,
    pub(super) known_losses: KnownLosses,
    /// True once the answer itself, and not only the game's length, rests on the graph method.
    pub used_graph_method: bool,
    /// True once a table or graph had to be computed.
    pub missed_cache: bool,
}

/// The end of a computation, and the fuel that it burnt.
pub(super) struct Costed<T> {
    pub result: Result<T, Halt>,
    pub fuel: u64,
}

impl<T> Costed<T> {
    pub fn of(most: u64, run: impl FnOnce(&Fuel) -> Result<T, Halt>) -> (Self, bool) {
        let fuel = Fuel::new(most);
        (Self { result: run(&fuel), fuel: most - fuel.left() }, fuel.ran_out())
    }
}

impl<'a> Work<'a> {
    pub fn new(cache: &'a Cache, lane: Lane) -> Self {
        Self {
            cache,
            lane,
            charged: 0,
            wasted: 0,
            exerted: 0,
            tasks: Tasks::default(),
            tables: Tables::default(),
            known_losses: KnownLosses::default(),
            used_graph_method: false,
            missed_cache: false,
        }
    }

    pub fn charge(&mut self, steps: u64) -> Result<()> {
        self.charged = self.charged.saturating_add(steps);
        if self.charged > steps::budget() {
            let detail = format!(
                "The request needs more than the work budget of {} steps. Split it, or use smaller piles or fewer different rules.",
                steps::budget()
            );
            return Err(Error::beyond_limits(detail).ending_request());
        }
        Ok(())
    }

    /// Declares effort before it is made.
    pub fn exert(&mut self, steps: u64) -> Result<()> {
        abandon::checkpoint();
        self.exerted = self.exerted.saturating_add(steps);
        if self.exerted > self.lane.allowance() {
            return Err(Lane::too_heavy());
        }
        Ok(())
    }

    /// Where to start again, once this lane has given up.
    pub fn next_lane(&self) -> Lane {
        if self.lane == Lane::Quick && self.exerted <= steps::SHORT { Lane::Short } else { Lane::Heavy }
    }

    /// For work that no cache can save.
    pub fn spend(&mut self, steps: u64) -> Result<()> {
        self.charge(steps)?;
        self.exert(steps)
    }

    /// For work whose cost shows only as it is done. The inner error is the work's own.
    pub(super) fn metered<T>(
        &mut self,
        most: u64,
        run: impl FnOnce(&Fuel) -> Result<T, Halt>,
    ) -> Result<Result<T, Halt>> {
        let costed = self.attempt(most, run)?;
        self.pay(&costed)?;
        Ok(costed.result)
    }

    /// The same for work on the moves of one state, which must not fail.
    pub(super) fn on_moves<T>(
        &mut self,
        state: &State,
        run: impl FnOnce(&Fuel) -> Result<T, Stop>,
    ) -> Result<T> {
        Ok(self
            .metered(super::limits::listing_fuel(), |fuel| run(fuel).map_err(|stop| state.halted(stop)))??)
    }

    /// Charges nothing. A quicker lane has little fuel, and gives up if that is what stops it.
    pub(super) fn attempt<T>(
        &mut self,
        most: u64,
        run: impl FnOnce(&Fuel) -> Result<T, Halt>,
    ) -> Result<Costed<T>> {
        let room = most.min(self.lane.allowance().saturating_sub(self.exerted) / steps::DEAREST_FUEL);
        let (costed, ran_out) = Costed::of(room, run);
        if ran_out && room < most {
            return Err(Lane::too_heavy());
        }
        self.exert(costed.fuel * steps::DEAREST_FUEL).map(|()| costed)
    }

    pub(super) fn pay<T>(&mut self, costed: &Costed<T>) -> Result<()> {
        if costed.result.is_ok() {
            return self.charge(costed.fuel * steps::FUEL);
        }
        self.waste(costed.fuel * steps::FUEL)
    }

    /// The failure that passes the limit is still reported as itself.
    pub(super) fn waste(&mut self, steps: u64) -> Result<()> {
        let before = self.wasted;
        self.wasted += steps;
        if before > 2 * steps::budget() {
            let detail = "Too many of the positions are each beyond the limits. Leave those out.";
            return Err(Error::beyond_limits(detail).ending_request());
        }
        Ok(())
    }

    /// Computes an entry that was not found, and keeps it unless it is None.
    ///
    /// The effort must follow from the key. Then no lane waits on a computation of a slower one.
    pub(super) fn try_compute<T: Cached>(
        &mut self,
        key: Key,
        effort: u64,
        compute: impl FnOnce() -> Option<T>,
    ) -> Result<Option<Arc<T>>> {
        self.exert(effort)?;
        let entry = self.cache.get_or_compute(key, compute);
        self.missed_cache |= matches!(entry, Some((_, true)));
        Ok(entry.map(|(value, _)| value))
    }

    pub(super) fn compute<T: Cached>(
        &mut self,
        key: Key,
        effort: u64,
        compute: impl Fn() -> T,
    ) -> Result<Arc<T>> {
        loop {
            // None only if this call waited on a `try_compute` of the same key that kept nothing.
            if let Some(value) = self.try_compute(key.clone(), effort, || Some(compute()))? {
                return Ok(value);
            }
        }
    }
}
