//! A survey of one pile by counting on the automaton of a proof, however wide its range.

use super::{Matches, Survey, by_sizes};
use crate::error::Result;
use crate::game::{Fuel, Sizes, Status, Stop};
use crate::solve::losing_sizes::as_proved;
use crate::solve::{Basis, Theorem, Work, limits, pick};
use crate::theory::{Automaton, Solutions};

/// None unless the survey asks only who wins, and that is proved.
pub(super) fn matches(survey: &Survey, work: &mut Work<'_>) -> Result<Option<Matches>> {
    let (position, filter) = (&survey.largest, survey.filter);
    let (&[bounds], None, false) = (&survey.bounds[..], filter.length, filter.poor_move) else {
        return Ok(None);
    };
    if survey.memory.iter().flatten().next().is_some() {
        return Ok(None);
    }
    let Some(theorem) = pick::theorem(position.game(), position.convention, 1, work)? else {
        return Ok(None);
    };
    if theorem.losses.is_none()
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
    let count = |fuel: &Fuel| {
        let counted =
            wanted(&theorem, filter.outcome, fuel).and_then(|set| members(&set, bounds, survey, fuel));
        counted.map_err(|stop| stop.at(&[]))
    };
    Ok(work.metered(limits::fuel(), count)?.ok())
}

fn wanted(theorem: &Theorem, outcome: Option<Status>, fuel: &Fuel) -> Result<Automaton, Stop> {
    match (&theorem.basis, &theorem.losses) {
        (Basis::Kernel(kernel), _) => kernel.lone_piles(outcome, fuel),
        (_, Some(losses)) => losses.with_status(outcome, fuel),
        _ => Err(Stop::BeyondProof),
    }
}

fn members(
    set: &Automaton,
    (least, greatest): (u64, u64),
    survey: &Survey,
    fuel: &Fuel,
) -> Result<Matches, Stop> {
    let all = Solutions::up_to(set, greatest, fuel)?;
    let below = least.checked_sub(1).map(|last| Solutions::up_to(set, last, fuel)).transpose()?;
    let (skipped, skipped_sum) = below.map_or((0, 0), |below| (below.count(), below.sum()));
    let [skipped, end] = [skipped, all.count()].map(|count| u64::try_from(count).unwrap_or(u64::MAX));
    let first = all.page(skipped, Matches::most_listed(survey), fuel)?;
    let last = all.page(skipped.max(end.saturating_sub(2)), 2, fuel)?;
    Ok(Matches {
        touch_an_end: first.first() == Some(&vec![least]) || last.last() == Some(&vec![greatest]),
        count: end - skipped,
        sum: all.sum() - skipped_sum,
        first,
        last,
        ..Matches::default()
    })
}
