//! The account of one request's work, in steps.
//!
//! It is charged as if the cache were empty, so what is refused never depends on the cache.
//! What is exerted is what this thread really does; it decides only which lane the request runs in.

use super::{Lane, abandon, steps};
use crate::error::{Error, Result};
use crate::text::language::phrase;

pub struct Budget {
    pub lane: Lane,
    charged: u64,
    /// Spent on work that failed. Kept apart, so that one hopeless submission spoils no other.
    wasted: u64,
    exerted: u64,
}

impl Budget {
    pub fn new(lane: Lane) -> Self {
        Self { lane, charged: 0, wasted: 0, exerted: 0 }
    }

    /// What may still be exerted in this lane.
    pub fn room(&self) -> u64 {
        self.lane.allowance().saturating_sub(self.exerted)
    }

    /// All that has been charged or wasted. It depends on neither the lane nor the cache.
    pub fn spent(&self) -> u64 {
        self.charged.saturating_add(self.wasted)
    }

    pub fn charge(&mut self, steps: u64) -> Result<()> {
        self.charged = self.charged.saturating_add(steps);
        if self.charged > steps::budget() {
            return Err(Error::beyond_limits(phrase!("over-budget"))
                .hinting(format!("The work budget is {} steps.", steps::budget()))
                .ending_request());
        }
        Ok(())
    }

    /// Declares effort before it is made.
    pub fn exert(&mut self, steps: u64) {
        abandon::checkpoint();
        self.exerted = self.exerted.saturating_add(steps);
        if self.exerted > self.lane.allowance() {
            Lane::give_up();
        }
    }

    /// The lane in which the request starts again, once this one has given up.
    pub fn next_lane(&self) -> Lane {
        if self.lane == Lane::Quick && self.exerted <= steps::SHORT { Lane::Short } else { Lane::Heavy }
    }

    /// Charges and exerts at once, as work must that no cache can save.
    pub fn spend(&mut self, steps: u64) -> Result<()> {
        self.charge(steps)?;
        self.exert(steps);
        Ok(())
    }

    /// The failure that passes the limit is still reported as itself.
    pub fn waste(&mut self, steps: u64) -> Result<()> {
        let before = self.wasted;
        self.wasted += steps;
        if before > 2 * steps::budget() {
            return Err(Error::beyond_limits(phrase!("too-many-too-large")).ending_request());
        }
        Ok(())
    }
}
