//! A survey that looks at each start, with one solve for all of them.

use super::{Filter, Matches, Survey};
use crate::error::Result;
use crate::game::{Fuel, Halt, State, Stop};
use crate::solve::poor_move::PoorMoves;
use crate::solve::refusal::refusal;
use crate::solve::solver::{Need, Solver};
use crate::solve::{HORIZON, Starts, Work, limits, pick};

/// For so few starts, looking a few moves ahead costs less than a search of the whole game.
const FEW_STARTS: u64 = 5_000;

pub(super) fn matches(
    survey: &Survey,
    starts: Starts<'_>,
    count: u64,
    work: &mut Work<'_>,
) -> Result<Matches> {
    let sift = |solver: &dyn Solver, work: &mut Work<'_>| {
        work.metered(limits::fuel(), |fuel| sift(survey, starts, solver, fuel))
    };
    let Filter { outcome, length, .. } = survey.filter;
    let needs_no_verdict = outcome.is_none() && length.is_none();
    if needs_no_verdict || count <= FEW_STARTS && depth(survey.filter).is_some() {
        match sift(&*pick::looking_ahead(starts, None), work)? {
            Err(halt) if !needs_no_verdict && !halt.is_fault() => {}
            sifted => return Ok(sifted?),
        }
    }
    let solver = if length.is_some() {
        pick::with_lengths(starts, work)?
    } else {
        pick::solver(starts, None, Need::Verdict, work)?
    };
    sift(&*solver, work)?.map_err(|halt| refusal(&*solver, starts, Some(halt)))
}

/// How far to look ahead, if nothing further can match.
fn depth(filter: Filter) -> Option<u8> {
    filter.length.and_then(|(_, longest)| u8::try_from(longest).ok()).filter(|&longest| longest <= HORIZON)
}

fn sift(survey: &Survey, starts: Starts<'_>, solver: &dyn Solver, fuel: &Fuel) -> Result<Matches, Halt> {
    let mut sieve = Sieve::new(survey, solver);
    let mut matches = Matches::default();
    starts.for_each(fuel, |start| {
        if !sieve.poor_moves.has_ended(start, fuel)? && sieve.keeps(start, &mut matches, fuel)? {
            matches.add(&start.piles, survey);
        }
        Ok(())
    })?;
    Ok(matches)
}

pub(super) struct Sieve<'a> {
    survey: &'a Survey,
    solver: &'a dyn Solver,
    pub poor_moves: PoorMoves,
}

impl<'a> Sieve<'a> {
    pub fn new(survey: &'a Survey, solver: &'a dyn Solver) -> Self {
        Self { survey, solver, poor_moves: PoorMoves::new(&survey.largest) }
    }

    /// True if this start matches. It must not have ended.
    pub fn keeps(&mut self, start: &State, matches: &mut Matches, fuel: &Fuel) -> Result<bool, Halt> {
        let filter @ Filter { outcome, length, poor_move } = self.survey.filter;
        if poor_move && !self.poor_moves.exist(start, fuel)? {
            return Ok(false);
        }
        if outcome.is_none() && length.is_none() {
            return Ok(true);
        }
        let Some(verdict) = self.solver.verdict(start, depth(filter).unwrap_or(HORIZON), fuel)? else {
            return if depth(filter).is_some() {
                Ok(false)
            } else {
                Err(start.halted(Stop::TooManyPositions))
            };
        };
        if let ([pile], false) = (&self.survey.varying[..], poor_move) {
            matches.add_to_level(start.piles[*pile], verdict);
        }
        let lasts = |(least, greatest)| {
            verdict.length.is_some_and(|length| (least..=greatest).contains(&u64::from(length)))
        };
        Ok(outcome.is_none_or(|wanted| verdict.status == wanted) && length.is_none_or(lasts))
    }
}
