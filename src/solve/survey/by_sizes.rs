//! A survey of one pile by arithmetic on sets of sizes, however wide its range.

use std::ops::Range;

use super::{Matches, Survey};
use crate::budget::steps;
use crate::error::Result;
use crate::game::{Sizes, Status};
use crate::solve::losing_sizes::as_a_set;
use crate::solve::{Work, pick};

/// None if the starts have to be looked at one by one.
pub(super) fn matches(survey: &Survey, work: &mut Work<'_>) -> Result<Option<Matches>> {
    let position = &survey.largest;
    let all = Sizes::of([], None).complement();
    let (&[(_, greatest)], None) = (&survey.bounds[..], survey.filter.length) else { return Ok(None) };
    if survey.memory.iter().flatten().next().is_some()
        || !pick::knows_sizes(position.game(), position.convention)
    {
        return Ok(None);
    }
    let windows =
        if survey.filter.poor_move { pick::poor_move_sizes(position, work)? } else { Some(all.clone()) };
    let Some(windows) = windows else { return Ok(None) };
    let mut losing = || as_a_set(position.game(), position.convention, greatest, work);
    let wanted = match survey.filter.outcome {
        None => Some(all),
        Some(Status::Draw) => Some(all.complement()),
        Some(Status::Win) => losing()?.map(|losing| losing.complement()),
        Some(Status::Loss) => losing()?.as_deref().cloned(),
    };
    wanted.map(|wanted| of_set(&wanted, &windows, survey, work)).transpose()
}

/// The wanted sizes that lie in the windows, and in the survey's range.
pub(super) fn of_set(
    wanted: &Sizes,
    windows: &Sizes,
    survey: &Survey,
    work: &mut Work<'_>,
) -> Result<Matches> {
    let (least, greatest) = survey.bounds[0];
    let within = |window: Range<u64>| window.start.max(least)..window.end.min(greatest + 1);
    let windows: Vec<Range<u64>> = windows.runs().map(within).filter(|window| !window.is_empty()).collect();

    let members =
        || windows.iter().flat_map(|window| wanted.members_in(window.clone())).map(|size| vec![size]);
    let mut last: Vec<_> = members().rev().take(2).collect();
    last.reverse();
    let first: Vec<_> = members().take(Matches::most_listed(survey)).collect();
    work.exert(first.len() as u64 * steps::REPLY_ITEM);
    Ok(Matches {
        touch_an_end: first.first() == Some(&vec![least]) || last.last() == Some(&vec![greatest]),
        count: windows.iter().map(|window| wanted.count_in(window.clone())).sum(),
        sum: wanted.sum_in(&windows),
        first,
        last,
        ..Matches::default()
    })
}
