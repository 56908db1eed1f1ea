//! Every start of a survey with its verdict, for a picture.

use super::one_by_one::Sieve;
use super::{Matches, Survey};
use crate::budget::steps;
use crate::error::{Error, Result};
use crate::game::{Fuel, Halt};
use crate::solve::refusal::refusal;
use crate::solve::solver::Need;
use crate::solve::{HORIZON, Verdict, Work, limits, pick};
use crate::text::language::phrase;

/// A larger picture cannot be read.
const SQUARES: u64 = 10_000;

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
    /// With no verdict past the horizon.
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
        let ranges = self.ranges();
        let starts = self.starts(&ranges);
        let solver = match pick::with_lengths(starts, work)? {
            solver if solver.has_horizon() && self.filter.length.is_none() => {
                pick::solver(starts, None, Need::Verdict, work)?
            }
            solver => solver,
        };
        let fill = |fuel: &Fuel| {
            let mut squares = vec![Square::Skipped; usize::try_from(count).unwrap_or(0)];
            let (mut sieve, mut unused) = (Sieve::new(self, &*solver), Matches::default());
            starts.for_each(fuel, |start| {
                let offset = |(pile, (least, _)): (usize, (u64, u64))| start.piles[pile] - least;
                let place = down.map_or(0, offset) * (across.1.1 - across.1.0 + 1) + offset(across);
                if !sieve.poor_moves.has_ended(start, fuel)? {
                    let (verdict, matches) =
                        (solver.verdict(start, HORIZON, fuel)?, sieve.keeps(start, &mut unused, fuel)?);
                    squares[usize::try_from(place).unwrap_or(0)] = Square::Start { verdict, matches };
                }
                Ok(())
            })?;
            Ok::<_, Halt>(squares)
        };
        let squares =
            work.metered(limits::fuel(), fill)?.map_err(|halt| refusal(&*solver, starts, Some(halt)))?;
        Ok(Chart { down, across, squares })
    }
}
