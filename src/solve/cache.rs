//! Results of the graph method, kept up to a number of bytes and shared by all requests.

use std::any::{Any, TypeId};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use foldhash::quality::RandomState;
use moka::policy::EvictionPolicy;

use crate::hashing::Digest;

/// Roughly what moka and the allocator add to each entry.
const ENTRY_OVERHEAD: usize = 512;
/// Each of so many results of one game is tried for a later position, so they are few.
const LATEST: usize = 16;

/// A digest of what is asked, and a number for results that come in several lengths. Each type has keys of its own.
pub type Key = (Digest, u64);

pub trait Cached: Any + Send + Sync {
    fn weight(&self) -> usize;
}

/// The keys of the last few results for one game, newest first. One of them may hold a later position.
struct Latest(Vec<Key>);

impl Cached for Latest {
    fn weight(&self) -> usize {
        size_of_val(&*self.0)
    }
}

pub struct Cache {
    entries: moka::sync::Cache<(TypeId, Key), Arc<dyn Cached>, RandomState>,
    hits: AtomicU64,
    misses: AtomicU64,
}

#[derive(Clone, Copy, Debug)]
pub struct Usage {
    pub hits: u64,
    pub misses: u64,
    pub bytes: u64,
}

impl Cache {
    pub fn new(bytes: u64) -> Self {
        let entries = moka::sync::Cache::builder()
            .max_capacity(bytes)
            // The default policy may turn a new entry away, however often it is then asked for.
            .eviction_policy(EvictionPolicy::lru())
            .weigher(|_, value: &Arc<dyn Cached>| {
                u32::try_from(ENTRY_OVERHEAD + value.weight()).unwrap_or(u32::MAX)
            })
            .build_with_hasher(RandomState::default());
        Self { entries, hits: AtomicU64::new(0), misses: AtomicU64::new(0) }
    }

    /// The first entry under these keys that will do. Never waits for a computation.
    pub fn find<T: Cached>(
        &self,
        keys: impl IntoIterator<Item = Key>,
        will_do: impl Fn(&T) -> bool,
    ) -> Option<Arc<T>> {
        let found = keys
            .into_iter()
            .filter_map(|key| self.entries.get(&(TypeId::of::<T>(), key)))
            .map(downcast)
            .find(|value| will_do(value));
        found.inspect(|_| _ = self.hits.fetch_add(1, Ordering::Relaxed))
    }

    /// The entry, and whether this call computed it. Concurrent calls share one computation.
    /// A computation that gives None is not kept.
    pub fn get_or_compute<T: Cached>(
        &self,
        key: Key,
        compute: impl FnOnce() -> Option<T>,
    ) -> Option<(Arc<T>, bool)> {
        // Behind a box, moka's long way of inserting is compiled once, and not for every caller.
        let compute: Box<dyn FnOnce() -> Option<Arc<dyn Cached>> + '_> =
            Box::new(|| Some(Arc::new(compute()?) as _));
        let entry = self.entries.entry((TypeId::of::<T>(), key)).or_optionally_insert_with(compute)?;
        let computed = entry.is_fresh();
        if computed {
            // Otherwise eviction waits for later calls, and the cache overshoots.
            self.entries.run_pending_tasks();
        }
        let counter = if computed { &self.misses } else { &self.hits };
        counter.fetch_add(1, Ordering::Relaxed);
        Some((downcast(entry.into_value()), computed))
    }

    pub fn latest_of(&self, family: Digest) -> Vec<Key> {
        self.entries
            .get(&(TypeId::of::<Latest>(), (family, 0)))
            .map_or_else(Vec::new, |latest| downcast::<Latest>(latest).0.clone())
    }

    pub fn add_to_family(&self, family: Digest, key: Key) {
        let mut keys = self.latest_of(family);
        keys.retain(|known| *known != key);
        keys.insert(0, key);
        keys.truncate(LATEST);
        self.entries.insert((TypeId::of::<Latest>(), (family, 0)), Arc::new(Latest(keys)));
    }

    pub fn usage(&self) -> Usage {
        Usage {
            hits: self.hits.load(Ordering::Relaxed),
            misses: self.misses.load(Ordering::Relaxed),
            bytes: self.entries.weighted_size(),
        }
    }
}

fn downcast<T: Cached>(value: Arc<dyn Cached>) -> Arc<T> {
    (value as Arc<dyn Any + Send + Sync>).downcast().expect("a value under its own type")
}
