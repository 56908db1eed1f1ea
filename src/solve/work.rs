//! The account of one request's work.
//!
//! The budget is charged as if the cache were empty, so what is refused never depends on it.
//! Effort is what this thread really does; it decides only which lane the request runs in.

use std::sync::Arc;

use super::cache::{Cache, Cached, Key};
use super::losing_sizes::KnownLosses;
use super::subtraction::Tables;
use crate::error::{Code, Error, Result};

/// What things cost, in steps. A step is about the time to look at one arc in a table.
pub mod steps {
    /// Room for the largest table, the most moves that are tried one by one, and the most piles.
    pub const BUDGET: u64 = 2_000_000_000;
    /// What a request thread may spend on one request: a millisecond or two.
    pub const QUICK: u64 = 6_000_000;

    pub const TRIED_MOVE: u64 = 3;
    pub const BODY_BYTE: u64 = 30;
    pub const ARC: u64 = 40;
    pub const PILE: u64 = 100;
    pub const VERTEX: u64 = 100;
    /// A move, vertex or arc written into a reply.
    pub const REPLY_ITEM: u64 = 400;
    pub const SUBMISSION: u64 = 10_000;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// On a request thread, which gives up with `Code::TooHeavy` rather than do heavy work.
    Quick,
    Heavy,
}

impl Lane {
    pub fn too_heavy() -> Error {
        Error::new(Code::TooHeavy, "This needs the heavy lane.").ending_request()
    }
}

pub struct Work<'a> {
    pub cache: &'a Cache,
    pub lane: Lane,
    charged: u64,
    effort: u64,
    pub(super) tables: Tables,
    pub(super) known_losses: KnownLosses,
    /// True once the answer itself, and not only the game's length, rests on the graph method.
    pub used_graph_method: bool,
    /// True once a table or graph had to be computed.
    pub missed_cache: bool,
}

impl<'a> Work<'a> {
    pub fn new(cache: &'a Cache, lane: Lane) -> Self {
        Self {
            cache,
            lane,
            charged: 0,
            effort: 0,
            tables: Tables::default(),
            known_losses: KnownLosses::default(),
            used_graph_method: false,
            missed_cache: false,
        }
    }

    pub fn charge(&mut self, steps: u64) -> Result<()> {
        self.charged = self.charged.saturating_add(steps);
        if self.charged > steps::BUDGET {
            let detail = format!(
                "The request needs more than the work budget of {} steps. Split it, or use smaller piles or fewer different rules.",
                steps::BUDGET
            );
            return Err(Error::beyond_limits(detail).ending_request());
        }
        Ok(())
    }

    /// Declares effort before it is made.
    pub fn exert(&mut self, steps: u64) -> Result<()> {
        self.effort = self.effort.saturating_add(steps);
        if self.lane == Lane::Quick && self.effort > steps::QUICK {
            return Err(Lane::too_heavy());
        }
        Ok(())
    }

    /// For work that no cache can save.
    pub fn spend(&mut self, steps: u64) -> Result<()> {
        self.charge(steps)?;
        self.exert(steps)
    }

    /// Computes an entry that was not found, and keeps it unless it is None.
    ///
    /// The effort must follow from the key. Then the quick lane never waits on a heavy computation.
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
