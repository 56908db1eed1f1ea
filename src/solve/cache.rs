//! Results of the graph method, kept up to a number of bytes and shared by all requests.

use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use foldhash::quality::RandomState;
use moka::policy::EvictionPolicy;

use crate::game::Convention;
use crate::games::subtraction::tables::Table;
use crate::games::subtraction::{Outcomes, Pile, Takes};
use crate::graph::{Digraph, Ends, Solution};
use crate::hashing::Digest;

/// Roughly what moka and the allocator add to each entry.
const ENTRY_OVERHEAD: usize = 512;
const LATEST: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    /// A `Table` labelled up to the pile's size.
    Table(Pile),
    /// The `Option<Outcomes>` of one pile at every size up to this one.
    EverySize(Pile, Convention),
    /// The `Option<Outcomes>` of what play can reach from these piles.
    Reachable(Vec<Pile>, Convention),
    /// A `Solution` whose kernel search had this many steps.
    Graph(Arc<Digraph>, Ends, u64),
    /// The `Costed` result of a task.
    Task(Digest),
    /// The `Latest` entries of a family.
    Family(Digest),
}

impl Key {
    fn bytes(&self) -> usize {
        let pile_bytes = |pile: &Pile| match &pile.takes {
            Takes::Set(takes) => size_of_val(&**takes),
            _ => 0,
        };
        match self {
            Self::Table(pile) | Self::EverySize(pile, _) => pile_bytes(pile),
            Self::Reachable(piles, _) => size_of_val(&**piles) + piles.first().map_or(0, pile_bytes),
            Self::Graph(graph, ends, _) => graph.bytes() + size_of_val(&*ends.by_rule),
            Self::Task(_) | Self::Family(_) => 0,
        }
    }
}

pub trait Cached: Any + Send + Sync {
    fn weight(&self) -> usize;
}

impl Cached for Table {
    fn weight(&self) -> usize {
        self.bytes()
    }
}

impl Cached for Option<Outcomes> {
    fn weight(&self) -> usize {
        self.as_ref().map_or(0, Outcomes::bytes)
    }
}

impl Cached for Solution {
    fn weight(&self) -> usize {
        self.bytes()
    }
}

/// The keys of the last few results for one game, newest first. One of them may hold a later position.
struct Latest(Vec<Key>);

impl Cached for Latest {
    fn weight(&self) -> usize {
        self.0.iter().map(|key| size_of::<Key>() + key.bytes()).sum()
    }
}

pub struct Cache {
    entries: moka::sync::Cache<Key, Arc<dyn Cached>, RandomState>,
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
            .weigher(|key: &Key, value: &Arc<dyn Cached>| {
                u32::try_from(ENTRY_OVERHEAD + key.bytes() + value.weight()).unwrap_or(u32::MAX)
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
            .filter_map(|key| self.entries.get(&key))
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
        let entry = self
            .entries
            .entry(key)
            .or_optionally_insert_with(|| Some(Arc::new(compute()?) as Arc<dyn Cached>))?;
        let computed = entry.is_fresh();
        if computed {
            // Otherwise eviction waits for later calls, and the cache overshoots.
            self.entries.run_pending_tasks();
        }
        if computed { &self.misses } else { &self.hits }.fetch_add(1, Ordering::Relaxed);
        Some((downcast(entry.into_value()), computed))
    }

    pub fn latest_of(&self, family: Digest) -> Vec<Key> {
        self.entries
            .get(&Key::Family(family))
            .map_or_else(Vec::new, |latest| downcast::<Latest>(latest).0.clone())
    }

    pub fn add_to_family(&self, family: Digest, key: Key) {
        let mut keys = self.latest_of(family);
        keys.retain(|known| *known != key);
        keys.insert(0, key);
        keys.truncate(LATEST);
        self.entries.insert(Key::Family(family), Arc::new(Latest(keys)));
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
    (value as Arc<dyn Any + Send + Sync>).downcast().expect("each kind of key has one type of value")
}
