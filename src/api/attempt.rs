//! One run of a route in one lane, whichever door the call came by.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::{Call, Reply, Route};
use crate::budget::Lane;
use crate::error::{Code, Error, Result};
use crate::solve::{Cache, Work};

pub struct Attempt<T = Reply> {
    pub reply: Result<T>,
    pub used_graph_method: bool,
    pub missed_cache: bool,
    /// Where to try again, if this lane gave up.
    pub next_lane: Option<Lane>,
}

impl Attempt {
    pub fn of(route: &Route, call: &Call, cache: &Cache, lane: Lane) -> Self {
        Self::run(cache, lane, |work| route.call(call, work))
    }
}

impl<T> Attempt<T> {
    pub fn run(cache: &Cache, lane: Lane, answer: impl FnOnce(&mut Work<'_>) -> Result<T>) -> Self {
        let mut work = Work::new(cache, lane);
        // A route changes nothing but its own `Work` and whole cache entries, so a panic harms no other.
        let reply = catch_unwind(AssertUnwindSafe(|| answer(&mut work)));
        let reply = reply.unwrap_or_else(|_| {
            Err(Error::new(Code::Internal, "This request hit a bug. Please report it, with the request."))
        });
        let next_lane =
            reply.as_ref().is_err_and(|error| error.code == Code::TooHeavy).then(|| work.next_lane());
        Self {
            reply,
            used_graph_method: work.memo.used_graph_method,
            missed_cache: work.memo.missed_cache,
            next_lane,
        }
    }
}
