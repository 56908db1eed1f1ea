//! What one request remembers, and its way to the cache that all requests share.

use std::sync::Arc;

use super::cache::{Cache, Cached, Key};
use super::formula::Examiners;
use super::ideas::Glimpses;
use super::losing_sizes::KnownLosses;
use super::pick::{Served, TooLarge};
use super::solvers::Swept;
use super::tasks::{Failed, Held, Scope};
use super::values::Tables;

pub struct Memo<'a> {
    pub cache: &'a Cache,
    pub(super) scope: Scope,
    pub(super) held: Held,
    pub(super) failed: Failed,
    pub(super) tables: Tables,
    pub(super) swept: Swept,
    pub(super) served: Served,
    pub(super) too_large: TooLarge,
    pub(super) known_losses: KnownLosses,
    pub(super) examiners: Examiners,
    pub(super) glimpses: Glimpses,
    /// True once the answer itself, and not only the game's length, rests on the graph method.
    pub used_graph_method: bool,
    /// True once a table or graph had to be computed.
    pub missed_cache: bool,
}

impl<'a> Memo<'a> {
    pub fn new(cache: &'a Cache) -> Self {
        Self {
            cache,
            scope: Scope::default(),
            held: Held::default(),
            failed: Failed::default(),
            tables: Tables::default(),
            swept: Swept::default(),
            served: Served::default(),
            too_large: TooLarge::default(),
            known_losses: KnownLosses::default(),
            examiners: Examiners::default(),
            glimpses: Glimpses::default(),
            used_graph_method: false,
            missed_cache: false,
        }
    }

    /// Computes an entry that was not found, and keeps it unless it is None.
    pub fn try_compute<T: Cached>(
        &mut self,
        key: Key,
        compute: impl FnOnce() -> Option<T>,
    ) -> Option<Arc<T>> {
        let (value, is_new) = self.cache.get_or_compute(key, compute)?;
        self.missed_cache |= is_new;
        Some(value)
    }

    pub fn compute<T: Cached>(&mut self, key: Key, compute: impl Fn() -> T) -> Arc<T> {
        loop {
            // None only if this call waited on a `try_compute` of the same key that kept nothing.
            if let Some(value) = self.try_compute(key, || Some(compute())) {
                return value;
            }
        }
    }
}
