//! One run of a route in one lane, whichever door the call came by.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::{Call, Reply, Route};
use crate::budget::{Lane, Outgrown};
use crate::error::{Code, Error, Result};
use crate::solve::{Cache, Work};
use crate::text::language::phrase;

pub enum Attempt<T = Reply> {
    Ended(Ended<T>),
    /// The lane gave up.
    MovesOn {
        to: Lane,
        missed_cache: bool,
    },
}

pub struct Ended<T = Reply> {
    pub reply: Result<T>,
    pub used_graph_method: bool,
    pub missed_cache: bool,
}

impl Attempt {
    pub fn of(route: &Route, call: &Call, cache: &Cache, lane: Lane) -> Self {
        Self::run(cache, lane, |work| route.call(call, work))
    }

    /// Climbs the lanes from this one, on this thread, until one of them replies.
    pub fn climbing(route: &Route, call: &Call, cache: &Cache, mut lane: Lane) -> Result<Reply> {
        loop {
            match Self::of(route, call, cache, lane) {
                Self::Ended(ended) => return ended.reply,
                Self::MovesOn { to, .. } => lane = to,
            }
        }
    }
}

impl<T> Attempt<T> {
    pub fn run(cache: &Cache, lane: Lane, answer: impl FnOnce(&mut Work<'_>) -> Result<T>) -> Self {
        let mut work = Work::new(cache, lane);
        // A route changes nothing but its own `Work` and whole cache entries, so a panic harms no other.
        let reply = catch_unwind(AssertUnwindSafe(|| answer(&mut work)));
        let missed_cache = work.memo.missed_cache;
        let reply = match reply {
            Ok(reply) => reply,
            Err(cause) if cause.is::<Outgrown>() && lane != Lane::Heavy => {
                return Self::MovesOn { to: work.next_lane(), missed_cache };
            }
            Err(_) => Err(Error::new(Code::Internal, phrase!("problem-internal"))),
        };
        Self::Ended(Ended { reply, used_graph_method: work.memo.used_graph_method, missed_cache })
    }
}
