//! The values of one pile over a range of sizes.

use super::subtraction::Ladder;
use super::{Method, Valuer, Work, steps};
use crate::error::Result;
use crate::game::{Convention, Nimber, Period, Tally, limits};
use crate::games::subtraction::Takes;

/// The value that makes a lone pile a loss.
pub fn losing_value(convention: Convention) -> Nimber {
    Tally::default().losing_complement(convention)
}

pub struct SizeRange {
    pub from: u64,
    pub values: Vec<Nimber>,
    pub losing: Vec<u64>,
    pub period: Option<Period>,
}

impl SizeRange {
    /// `count` sizes from `from`, or as many as there are up to the largest pile.
    pub fn of(
        takes: &Takes,
        convention: Convention,
        from: u64,
        count: u64,
        method: Option<Method>,
        work: &mut Work<'_>,
    ) -> Result<Self> {
        let method = Method::for_takes(method, takes)?;
        work.exert(count * steps::PILE)?;
        let last = (from + count - 1).min(limits::SIZE);
        // The period belongs to the rules, so it is sought as far as allowed, whatever the range.
        let ladder = Ladder::of(takes);
        let largest = if ladder.may_prove_period() { last.max(ladder.top()) } else { last };
        let valuer = Valuer::new(takes, largest, Some(method), work)?;

        let values: Vec<Nimber> = (from..=last).map(|size| valuer.value(size)).collect();
        let losing = (from..).zip(&values).filter(|&(_, &value)| value == losing_value(convention));
        let losing = losing.map(|(size, _)| size).collect();
        Ok(Self { from, values, losing, period: valuer.period_proven_by(largest) })
    }
}
