//! Solves a game once: for this request, for the next, and for the positions that play reaches.

use std::any::Any;
use std::cell::Cell;
use std::sync::Arc;

use foldhash::HashMap;

use super::cache::Cached;
use super::work::{Costed, Work};
use crate::budget::Lane;
use crate::error::Result;
use crate::game::{Fuel, Halt};
use crate::hashing::Digest;

/// What one request holds on to, beside its newest result.
const HELD_BYTES: usize = 64 << 20;
/// Each of so many results of one game is tried for a later position, so they are few.
const HELD_OF_A_FAMILY: usize = 16;

pub(super) struct Task {
    /// Equal for tasks whose results may stand in for each other: one game, within the same limits.
    family: Digest,
    id: Digest,
    fuel: u64,
}

impl Task {
    pub fn new(family: Digest, starts: &impl std::hash::Hash, fuel: u64) -> Self {
        Self { family, id: Digest::of(&(family, starts)), fuel }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Scope {
    /// The request pays for no task that succeeds, and so may use any cached result that will do.
    #[default]
    OneGame,
    /// It pays for each, and must find it the same whatever the cache holds.
    ManyGames,
}

/// What one request has solved.
#[derive(Default)]
pub(super) struct Held {
    results: HashMap<Digest, Vec<Arc<dyn Any + Send + Sync>>>,
    bytes: usize,
}

/// The tasks that have failed in this request, and are paid for.
#[derive(Default)]
pub(super) struct Failed(HashMap<Digest, Halt>);

impl<T: Cached> Cached for Costed<Arc<T>> {
    fn weight(&self) -> usize {
        self.result.as_ref().map_or(0, |solved| solved.weight())
    }
}

impl Cached for Costed<()> {
    fn weight(&self) -> usize {
        0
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
        let held = &self.memo.held;
        if let Some(solved) = held.find(task.id, |_| true).or_else(|| held.find(task.family, &will_do)) {
            return Ok(Ok(solved));
        }
        if let Some(halt) = self.memo.failed.0.get(&task.id) {
            return Ok(Err(halt.clone()));
        }
        let cache = self.memo.cache;
        let scope = self.memo.scope;
        let earlier = || {
            let latest = if scope == Scope::OneGame { cache.latest_of(task.family) } else { Vec::new() };
            cache.find(latest, |costed: &Costed<Arc<T>>| costed.result.as_deref().is_ok_and(&will_do))
        };
        let costed = match cache.find([(task.id, 0)], |_| true).or_else(earlier) {
            Some(costed) => costed,
            None => self.run_task(task, |fuel| run(fuel).map(Arc::new)),
        };
        if scope == Scope::ManyGames || costed.result.is_err() {
            self.pay(&costed)?;
        }
        match &costed.result {
            Ok(solved) => self.memo.held.hold(&[task.id, task.family], solved, solved.weight()),
            Err(halt) => _ = self.memo.failed.0.insert(task.id, halt.clone()),
        }
        Ok(costed.result.clone())
    }

    /// Runs work that leaves more behind than its result, so that only its failure can be cached. None is a failure
    /// too.
    pub(super) fn remembering_failure<T>(
        &mut self,
        id: Digest,
        fuel: u64,
        run: impl FnOnce(&Fuel) -> Result<Option<T>, Halt>,
    ) -> Result<Result<Option<T>, Halt>> {
        let failure = match self.memo.cache.find([(id, 0)], |_: &Costed<()>| true) {
            Some(failure) => failure,
            None => match self.attempt(fuel, run) {
                found @ Costed { result: Ok(Some(_)), .. } => return self.pay(&found).map(|()| found.result),
                Costed { result, fuel } => self.memo.compute((id, 0), || Costed {
                    result: result.as_ref().map(drop).map_err(Halt::clone),
                    fuel,
                }),
            },
        };
        self.pay(&failure).map(|()| failure.result.clone().map(|()| None))
    }

    fn run_task<T: Cached>(
        &mut self,
        task: &Task,
        run: impl Fn(&Fuel) -> Result<Arc<T>, Halt>,
    ) -> Arc<Costed<Arc<T>>> {
        // Only once a task has proved to fit a quicker lane may that wait for another's run of it.
        let must_try = self.lane != Lane::Heavy;
        let tried = Cell::new(must_try.then(|| self.attempt(task.fuel, &run)));
        let costed = self
            .memo
            .compute((task.id, 0), || tried.take().unwrap_or_else(|| Costed::of(Fuel::new(task.fuel), &run)));
        if costed.result.is_ok() {
            self.memo.cache.add_to_family(task.family, (task.id, 0));
        }
        costed
    }
}

impl Held {
    pub fn find<T: Any + Send + Sync>(&self, key: Digest, will_do: impl Fn(&T) -> bool) -> Option<Arc<T>> {
        let held = self.results.get(&key)?.iter().rev().take(HELD_OF_A_FAMILY);
        held.filter_map(|held| held.clone().downcast::<T>().ok()).find(|held| will_do(held))
    }

    /// The bytes must not depend on the cache, since they decide what is let go and paid for again.
    pub fn hold<T: Any + Send + Sync>(&mut self, keys: &[Digest], solved: &Arc<T>, bytes: usize) {
        if self.bytes > HELD_BYTES {
            *self = Self::default();
        }
        self.bytes += bytes;
        keys.iter().for_each(|&key| self.results.entry(key).or_default().push(solved.clone()));
    }
}
