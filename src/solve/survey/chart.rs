//! Every start of a survey with its verdict, for a picture or a table.

use super::one_by_one::Sieve;
use super::{Matches, Survey};
use crate::budget::steps;
use crate::error::{Error, Result};
use crate::game::Fuel;
use crate::solve::refusal::refusal;
use crate::solve::solver::Need;
use crate::solve::{HORIZON, Verdict, Work, limits, pick};
use crate::text::language::phrase;

/// A larger picture cannot be read.
const SQUARES: u64 = 10_000;
/// A table holds so many numbers, as any reply does.
const ROW_NUMBERS: u64 = 1_000_000;

pub struct Chart {
    /// The pile that varies down the rows, if two vary, and the one that varies along them: its index and bounds.
    pub down: Option<(usize, (u64, u64))>,
    pub across: (usize, (u64, u64)),
    /// Row by row.
    pub squares: Vec<Square>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Square {
    /// Ended already, or not sorted.
    Skipped,
    /// The verdict is None past the horizon.
    Start { verdict: Option<Verdict>, matches: bool },
}

impl Survey {
    pub fn chart(&self, work: &mut Work<'_>) -> Result<Chart> {
        let axis = |&pile: &usize| (pile, self.bounds[pile]);
        let count = self
            .varying
            .iter()
            .map(axis)
            .fold(1_u64, |count, (_, (least, greatest))| count.saturating_mul(greatest - least + 1));
        let (down, across) = match &self.varying[..] {
            [across] if count <= SQUARES => (None, axis(across)),
            [down, across] if count <= SQUARES => (Some(axis(down)), axis(across)),
            _ => {
                return Err(Error::beyond_limits(phrase!("chart-too-large", most = SQUARES)).at("format"));
            }
        };
        work.exert(count * steps::REPLY_ITEM * 4);
        let mut squares = vec![Square::Skipped; usize::try_from(count).unwrap_or(0)];
        self.for_each_start(work, |piles, verdict, matches| {
            let offset = |(pile, (least, _)): (usize, (u64, u64))| piles[pile] - least;
            let place = down.map_or(0, offset) * (across.1.1 - across.1.0 + 1) + offset(across);
            squares[usize::try_from(place).unwrap_or(0)] = Square::Start { verdict, matches };
        })?;
        Ok(Chart { down, across, squares })
    }

    /// The starts that are kept, in order, each with its piles and its verdict.
    pub fn rows(&self, work: &mut Work<'_>) -> Result<Vec<(Vec<u64>, Option<Verdict>)>> {
        let most = (ROW_NUMBERS / (self.bounds.len() as u64 + 2)).max(1);
        let Some(count) = self.ranges().count(most) else {
            return Err(Error::beyond_limits(phrase!("too-many-starts", most = most)).at("piles"));
        };
        work.exert(count * steps::REPLY_ITEM * 4);
        let mut rows = Vec::new();
        self.for_each_start(work, |piles, verdict, matches| {
            if matches {
                rows.push((piles.to_vec(), verdict));
            }
        })?;
        Ok(rows)
    }

    /// Gives each start that has not ended, with its verdict and whether it is kept.
    fn for_each_start(
        &self,
        work: &mut Work<'_>,
        mut visit: impl FnMut(&[u64], Option<Verdict>, bool),
    ) -> Result<()> {
        let ranges = self.ranges();
        let starts = self.starts(&ranges);
        let solver = match pick::with_lengths(starts, work)? {
            solver if solver.has_horizon() && self.filter.length.is_none() => {
                pick::solver(starts, None, Need::Verdict, work)?
            }
            solver => solver,
        };
        let sift = |fuel: &Fuel| {
            let mut sieve = Sieve::new(self, &*solver);
            let mut unused = Matches::default();
            starts.for_each(fuel, |start| {
                if !sieve.poor_moves.has_ended(start, fuel)? {
                    let verdict = solver.verdict(start, HORIZON, fuel)?;
                    visit(&start.piles, verdict, sieve.keeps(start, &mut unused, fuel)?);
                }
                Ok(())
            })
        };
        work.metered(limits::fuel(), sift)?.map_err(|halt| refusal(&*solver, starts, Some(halt)))
    }
}
