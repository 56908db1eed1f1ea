//! One request at work: its budget, what it remembers, and computations that run on fuel.

use std::ops::{Deref, DerefMut};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use super::cache::Cache;
use super::limits::listing_fuel;
use super::memo::Memo;
use crate::budget::{Budget, Lane, Outgrown, steps};
use crate::error::Result;
use crate::game::{Fuel, Halt, State, Stop};

/// Most code only spends, so this stands for its budget.
pub struct Work<'a> {
    budget: Budget,
    pub memo: Memo<'a>,
}

impl Deref for Work<'_> {
    type Target = Budget;

    fn deref(&self) -> &Budget {
        &self.budget
    }
}

impl DerefMut for Work<'_> {
    fn deref_mut(&mut self) -> &mut Budget {
        &mut self.budget
    }
}

/// The end of a computation, and the fuel that it burnt.
pub(super) struct Costed<T> {
    pub result: Result<T, Halt>,
    pub fuel: u64,
}

impl<T> Costed<T> {
    pub fn of(fuel: Fuel, run: impl FnOnce(&Fuel) -> Result<T, Halt>) -> Self {
        let given = fuel.left();
        let result = run(&fuel);
        Self { result, fuel: given - fuel.left() + fuel.repeated() }
    }
}

impl<'a> Work<'a> {
    pub fn new(cache: &'a Cache, lane: Lane) -> Self {
        Self { budget: Budget::new(lane), memo: Memo::new(cache) }
    }

    /// Does optional work on an account of its own. None if it fails, or would outgrow the short lane.
    pub(super) fn briefly<T>(cache: &'a Cache, run: impl FnOnce(&mut Self) -> Result<T>) -> Option<T> {
        match catch_unwind(AssertUnwindSafe(|| run(&mut Self::new(cache, Lane::Short)))) {
            Ok(result) => result.ok(),
            Err(cause) if cause.is::<Outgrown>() => None,
            Err(cause) => resume_unwind(cause),
        }
    }

    /// Runs and pays for work whose cost shows only as it is done. The inner error is the work's own.
    pub(super) fn metered<T>(
        &mut self,
        most: u64,
        run: impl FnOnce(&Fuel) -> Result<T, Halt>,
    ) -> Result<Result<T, Halt>> {
        let costed = self.attempt(most, run);
        self.pay(&costed)?;
        Ok(costed.result)
    }

    /// Does work that may fail without harm. Gives None if it stops, for whatever reason.
    pub(super) fn try_within<T>(
        &mut self,
        most: u64,
        run: impl FnOnce(&Fuel) -> Result<T, Stop>,
    ) -> Result<Option<T>> {
        Ok(self.metered(most, |fuel| run(fuel).map_err(|stop| stop.at(&[])))?.ok())
    }

    /// Runs work on the moves of one state. If that stops, the request fails.
    pub(super) fn on_moves<T>(
        &mut self,
        state: &State,
        run: impl FnOnce(&Fuel) -> Result<T, Stop>,
    ) -> Result<T> {
        Ok(self.metered(listing_fuel(), |fuel| run(fuel).map_err(|stop| state.halted(stop)))??)
    }

    /// Charges nothing, but counts towards the lane.
    pub(super) fn attempt<T>(&mut self, most: u64, run: impl FnOnce(&Fuel) -> Result<T, Halt>) -> Costed<T> {
        let costed = Costed::of(Fuel::in_a_lane(most, self.room() / steps::SLOWEST_SEARCH), run);
        self.exert(costed.fuel * steps::SLOWEST_SEARCH);
        costed
    }

    pub(super) fn pay<T>(&mut self, costed: &Costed<T>) -> Result<()> {
        if costed.result.is_ok() {
            return self.charge(costed.fuel);
        }
        self.waste(costed.fuel)
    }
}
