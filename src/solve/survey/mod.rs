//! "For which starting sizes…?"

mod by_proof;
mod by_sizes;
mod by_values;
mod chart;
mod counting;
mod grounds;
mod inequality;
mod matches;
mod one_by_one;

pub use chart::{Chart, Square};
pub use grounds::Grounds;
pub use inequality::Inequality;
pub use matches::{Matches, Pick};

use std::sync::Arc;

use super::{Starts, States, Work, limits};
use crate::error::{Error, Result};
use crate::game::{Ranges, Status};
use crate::games::Position;
use crate::hashing::Digest;
use crate::text::language::phrase;

#[derive(Clone)]
pub struct Survey {
    /// The start with the largest piles.
    pub largest: Position,
    /// The memory of every start, if it is stated.
    pub memory: Option<Vec<i64>>,
    /// The least and the greatest size of each pile.
    pub bounds: Vec<(u64, u64)>,
    /// The piles that were written as ranges. At least one.
    pub varying: Vec<usize>,
    pub sorted: bool,
    pub filter: Filter,
    pub pick: Pick,
}

#[derive(Clone, Copy, Default, Hash)]
pub struct Filter {
    pub outcome: Option<Status>,
    /// The least and the greatest.
    pub length: Option<(u64, u64)>,
    pub poor_move: bool,
}

impl Survey {
    /// Worked out once in a request, since pupils share variants.
    pub fn matches(&self, work: &mut Work<'_>) -> Result<Arc<Matches>> {
        let Self { largest, memory, bounds, varying, sorted, filter, pick } = self;
        let id = Digest::of(&(
            "survey",
            largest.game().rules().id(),
            largest.convention,
            memory,
            bounds,
            varying,
            sorted,
            filter,
            pick,
        ));
        if let Some(matches) = work.memo.held.find(id, |_| true) {
            return Ok(matches);
        }
        let matches = Arc::new(self.find_matches(work)?);
        work.memo.held.hold(
            &[id],
            &matches,
            (matches.first.len() + 20) * (varying.len() + 4) * size_of::<u64>(),
        );
        Ok(matches)
    }

    fn find_matches(&self, work: &mut Work<'_>) -> Result<Matches> {
        let ranges = self.ranges();
        if let Some(matches) = by_sizes::matches(self, work)? {
            return Ok(matches);
        }
        match work.count_starts(&ranges)? {
            Some(count) => one_by_one::matches(self, self.starts(&ranges), count, work),
            None => self.counted(work)?.ok_or_else(too_many_starts),
        }
    }

    /// None if the starts have to be visited.
    fn counted(&self, work: &mut Work<'_>) -> Result<Option<Matches>> {
        if self.filter.length.is_some() || self.filter.poor_move {
            return Ok(None);
        }
        match by_values::matches(self, work)? {
            Some(matches) => Ok(Some(matches)),
            None => by_proof::matches(self, work),
        }
    }

    fn ranges(&self) -> Ranges {
        Ranges::new(self.bounds.clone(), self.sorted)
    }

    fn starts<'a>(&'a self, ranges: &'a Ranges) -> Starts<'a> {
        Starts { states: States::Within(ranges, self.memory.as_deref()), ..Starts::from(&self.largest) }
    }
}

fn too_many_starts() -> Error {
    Error::beyond_limits(phrase!("too-many-starts", most = limits::starts())).at("piles")
}
