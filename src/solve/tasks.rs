//! Solves a game once: for this request, for the next, and for the positions that play reaches.

use std::any::Any;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::Work;
use super::cache::{Cached, Key};
use super::work::Costed;
use crate::budget::Lane;
use crate::error::Result;
use crate::game::{Fuel, Halt};
use crate::hashing::Digest;

/// What one request holds on to, beside its newest result.
const HELD_BYTES: usize = 64 << 20;
const HELD_OF_A_FAMILY: usize = 16;

pub(super) struct Task {
    /// Equal for tasks whose results may stand in for each other: one game, within the same limits.
    pub family: Digest,
    pub starts: Digest,
    pub fuel: u64,
}

/// What one request has solved, or failed to.
#[derive(Default)]
pub(super) struct Tasks {
    held: HashMap<Digest, Vec<Arc<dyn Any + Send + Sync>>>,
    held_bytes: usize,
    failed: HashMap<Digest, Halt>,
    /// The games in which a search has passed its limits.
    pub too_large: HashSet<Digest>,
    /// A request about one game pays for no task that succeeds, and so may use any cached result that will do.
    /// One about many pays for each, and must find it the same whatever the cache holds.
    pub are_charged: bool,
}

impl<T: Cached> Cached for Costed<Arc<T>> {
    fn weight(&self) -> usize {
        self.result.as_ref().map_or(0, |solved| solved.weight())
    }
}

impl Work<'_> {
    /// `will_do` may accept only a result of which this task's own would be a part.
    pub(super) fn solve_once<T: Cached>(
        &mut self,
        task: &Task,
        will_do: impl Fn(&T) -> bool,
        run: impl Fn(&Fuel) -> Result<T, Halt>,
    ) -> Result<Result<Arc<T>, Halt>> {
        if let Some(solved) = self.tasks.find(task.family, &will_do) {
            return Ok(Ok(solved));
        }
        let id = Digest::of(&(task.family, task.starts));
        if let Some(halt) = self.tasks.failed.get(&id) {
            return Ok(Err(halt.clone()));
        }
        let earlier = || {
            let latest = if self.tasks.are_charged { Vec::new() } else { self.cache.latest_of(task.family) };
            self.cache.find(latest, |costed: &Costed<Arc<T>>| costed.result.as_deref().is_ok_and(&will_do))
        };
        let costed = match self.cache.find([Key::Task(id)], |_| true).or_else(earlier) {
            Some(costed) => costed,
            None => self.run_task(task, id, |fuel| run(fuel).map(Arc::new))?,
        };
        if self.tasks.are_charged || costed.result.is_err() {
            self.pay(&costed)?;
        }
        match &costed.result {
            Ok(solved) => self.tasks.hold(task.family, solved, solved.weight()),
            Err(halt) => _ = self.tasks.failed.insert(id, halt.clone()),
        }
        Ok(costed.result.clone())
    }

    fn run_task<T: Cached>(
        &mut self,
        task: &Task,
        id: Digest,
        run: impl Fn(&Fuel) -> Result<Arc<T>, Halt>,
    ) -> Result<Arc<Costed<Arc<T>>>> {
        // Only once a task has proved to fit a quicker lane may that wait for another's run of it.
        let tried = std::cell::Cell::new(
            (self.lane != Lane::Heavy).then(|| self.attempt(task.fuel, &run)).transpose()?,
        );
        let costed =
            self.compute(Key::Task(id), 0, || tried.take().unwrap_or_else(|| Costed::of(task.fuel, &run).0))?;
        if costed.result.is_ok() {
            self.cache.add_to_family(task.family, Key::Task(id));
        }
        Ok(costed)
    }
}

impl Tasks {
    pub fn find<T: Any + Send + Sync>(&self, family: Digest, will_do: impl Fn(&T) -> bool) -> Option<Arc<T>> {
        let held = self.held.get(&family)?.iter().rev().take(HELD_OF_A_FAMILY);
        held.filter_map(|held| held.clone().downcast::<T>().ok()).find(|held| will_do(held))
    }

    /// The bytes must not depend on the cache, since they decide what is let go and paid for again.
    pub fn hold<T: Any + Send + Sync>(&mut self, family: Digest, solved: &Arc<T>, bytes: usize) {
        if self.held_bytes > HELD_BYTES {
            (self.held, self.held_bytes) = Default::default();
        }
        self.held_bytes += bytes;
        self.held.entry(family).or_default().push(solved.clone());
    }
}
