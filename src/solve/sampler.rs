//! Who wins from the starts of a game, for whoever draws exercises.

use std::ops::RangeInclusive;

use super::judge::{HORIZON, Judge};
use super::refusal::too_large_to_draw;
use super::solver::{Method, Need, Solver};
use super::{Starts, States, Work, limits, pick};
use crate::error::Result;
use crate::game::{Convention, Fuel, Halt, Mover, Ranges, State, Status, has_move};
use crate::games::Game;
use crate::graph::search::Limits;

/// Part of exercise format 2, so neither `--effort` nor a later release may change it.
const REACH: Limits = Limits { positions: 2_500_000, moves: 220_000_000, steps: 4_500_000_000 };

pub struct Sampler<'a> {
    game: &'a Game,
    solver: Box<dyn Solver>,
    mover: Box<dyn Mover>,
    ranges: Ranges,
    /// What play reaches from the ascending starts, where the format asks that a start be among it.
    reached: Option<Judge>,
    timer: Option<Timer>,
}

/// Keeps the starts whose game lasts so many moves.
struct Timer {
    solver: Box<dyn Solver>,
    lengths: RangeInclusive<u64>,
    /// How far a solver with a horizon must look.
    depth: u8,
}

impl Timer {
    /// A game that is too large to search will do, if no wanted length lies past the horizon.
    fn new(starts: Starts<'_>, (least, greatest): (u64, u64), work: &mut Work<'_>) -> Result<Self> {
        let solver = pick::with_lengths(starts, work)?;
        let depth = u8::try_from(greatest).unwrap_or(u8::MAX);
        if solver.has_horizon() && depth > HORIZON {
            return Err(too_large_to_draw(&*solver, starts));
        }
        Ok(Self { solver, lengths: least..=greatest, depth: depth.min(HORIZON) })
    }

    fn keeps(&self, start: &State, fuel: &Fuel) -> Result<bool, Halt> {
        let length = self.solver.verdict(start, self.depth, fuel)?.and_then(|verdict| verdict.length);
        Ok(length.is_some_and(|length| self.lengths.contains(&length.into())))
    }
}

impl<'a> Sampler<'a> {
    /// Solves the starts within these ranges, and those that play can reach from them.
    pub fn new(
        game: &'a Game,
        convention: Convention,
        ranges: Ranges,
        length: Option<(u64, u64)>,
        work: &mut Work<'_>,
    ) -> Result<Self> {
        let starts = Starts { game, convention, states: States::Within(&ranges, None) };
        let begins_by_order = game.description.as_ref().is_some_and(|game| game.model.begins_by_order());
        let reached = if begins_by_order && ranges.are_ascending() && starts.most_piles() > 1 {
            Judge::search(starts, REACH, work)?.ok()
        } else {
            None
        };
        let solver = pick::solver(starts, None, Need::Verdict, work)?;
        if solver.has_horizon() {
            return Err(too_large_to_draw(&*solver, starts));
        }
        let timer = length.map(|length| Timer::new(starts, length, work)).transpose()?;
        Ok(Self { game, solver, mover: game.rules().mover(), ranges, reached, timer })
    }

    /// True if the starts are few enough to go through.
    pub fn can_walk(&self, work: &mut Work<'_>) -> Result<bool> {
        Ok(work.count_starts(&self.ranges)?.is_some())
    }

    /// None if the game is over before it begins, has another length than is wanted, or the sampler is not for this start.
    pub fn status(&mut self, piles: &[u64], work: &mut Work<'_>) -> Result<Option<Status>> {
        const START_STEPS: u64 = 100;
        let mut start = State { piles: piles.to_vec(), memory: Vec::new() };
        let status = |fuel: &Fuel| {
            let is_live =
                fuel.burn(START_STEPS).and_then(|()| self.game.begin(&mut start, fuel)).and_then(|()| {
                    // A proof knows at once what trying the moves of a large pile may never find.
                    if self.solver.method() == Method::Formula {
                        return self.solver.rules().is_over(&start, fuel).map(|is_over| !is_over);
                    }
                    let flat = start.flat();
                    Ok(self.mover.end(&flat, fuel)?.is_none() && has_move(&mut *self.mover, &flat, fuel)?)
                });
            // Past the limit of `reached`, a search with more effort still knows only the starts that it has met.
            let mut searches = self.reached.iter().chain(self.solver.judge());
            if !is_live.map_err(|stop| start.halted(stop))? || !searches.all(|search| search.has_met(&start))
            {
                return Ok(None);
            }
            if let Some(timer) = &self.timer
                && !timer.keeps(&start, fuel)?
            {
                return Ok(None);
            }
            Ok(self.solver.verdict(&start, HORIZON, fuel)?.map(|verdict| verdict.status))
        };
        Ok(work.metered(limits::listing_fuel(), status)??)
    }
}

impl Work<'_> {
    /// None if they are more than can be looked at one by one.
    pub(super) fn count_starts(&mut self, ranges: &Ranges) -> Result<Option<u64>> {
        /// So many starts are counted before anything is paid for.
        const FEW: u64 = 20_000;
        if let Some(count) = ranges.count(FEW) {
            return Ok(Some(count));
        }
        self.spend(limits::starts() * 20).map(|()| ranges.count(limits::starts()))
    }
}
