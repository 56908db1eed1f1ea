//! What one request remembers, and its way to the cache that all requests share.

use std::any::{Any, TypeId};
use std::sync::Arc;

use super::cache::{Cache, Cached, Key};

pub struct Memo<'a> {
    pub cache: &'a Cache,
    notes: foldhash::HashMap<TypeId, Box<dyn Any>>,
    /// True once the answer itself, and not only the game's length, rests on the graph method.
    pub used_graph_method: bool,
    /// True once a table or graph had to be computed.
    pub missed_cache: bool,
}

impl<'a> Memo<'a> {
    pub fn new(cache: &'a Cache) -> Self {
        Self { cache, notes: Default::default(), used_graph_method: false, missed_cache: false }
    }

    /// The request's one value of this type. Each solver has a type of its own for what it wants to keep.
    pub fn note<T: Any + Default>(&mut self) -> &mut T {
        let note = self.notes.entry(TypeId::of::<T>()).or_insert_with(|| Box::new(T::default()));
        note.downcast_mut().expect("a note under its own type")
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
