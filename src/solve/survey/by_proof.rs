//! Counts the starts on the automaton of a proof, however wide their ranges.

use super::counting::{self, Counter, Total};
use super::{Matches, Survey, by_sizes};
use crate::error::Result;
use crate::game::{Fuel, Ranges, Sizes, Status, Stop};
use crate::solve::losing_sizes::as_proved;
use crate::solve::{Basis, Inquiry, Theorem, Work, limits, pick};
use crate::theory::{Automaton, Solutions};

/// None unless it is proved who wins.
pub(super) fn matches(survey: &Survey, work: &mut Work<'_>) -> Result<Option<Matches>> {
    let Survey { largest: position, filter, .. } = survey;
    let piles = survey.bounds.len();
    if piles > Inquiry::MOST_PILES || survey.memory.iter().flatten().next().is_some() {
        return Ok(None);
    }
    let Some(theorem) = pick::theorem(position.game(), position.convention, piles, work)? else {
        return Ok(None);
    };
    if piles == 1
        && theorem.losses.is_none()
        && let Some(losing) = as_proved(position.game(), position.convention, work)?
    {
        let all = Sizes::of([], None).complement();
        let wanted = match filter.outcome {
            None => all.clone(),
            Some(Status::Loss) => losing,
            Some(Status::Win) => losing.complement(),
            Some(Status::Draw) => all.complement(),
        };
        return by_sizes::of_set(&wanted, &all, survey, work).map(Some);
    }
    match work.try_within(limits::claim_fuel(), |fuel| wanted(&theorem, filter.outcome, fuel))? {
        Some(set) => counting::matches(survey, &set, work),
        None => Ok(None),
    }
}

fn wanted(theorem: &Theorem, outcome: Option<Status>, fuel: &Fuel) -> Result<Automaton, Stop> {
    match (&theorem.basis, &theorem.losses) {
        (Basis::Kernel(kernel), _) => kernel.starts_in_play(outcome, fuel),
        (_, Some(losses)) => losses.with_status(outcome, fuel),
        _ => Err(Stop::BeyondProof),
    }
}

impl Counter for Automaton {
    fn total(&self, ranges: &Ranges, fuel: &Fuel) -> Result<Total, Stop> {
        let members = Solutions::within(self, ranges, fuel)?;
        Ok(Total { count: members.count(), sum: members.sum() })
    }

    /// Where each is dear, fewer are listed.
    fn first(&self, ranges: &Ranges, most: usize, fuel: &Fuel) -> Result<Vec<Vec<u64>>, Stop> {
        let members = Solutions::within(self, ranges, fuel)?;
        let affordable =
            usize::try_from(limits::listing_fuel() / members.steps_each().max(1)).unwrap_or(most);
        members.page(0, most.min(affordable.max(2)), fuel)
    }
}
