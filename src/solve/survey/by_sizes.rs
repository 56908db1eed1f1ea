//! A survey of one pile by arithmetic on sets of sizes, however wide its range.

use std::ops::Range;

use super::poor_move::PoorMoves;
use super::{Matches, Survey};
use crate::budget::steps;
use crate::error::Result;
use crate::game::{Convention, Fuel, POOR_MOVES_SETTLE, Ranges, Sizes, Status};
use crate::games::Game;
use crate::games::subtraction::{Takes, limits::TAKES};
use crate::solve::{Work, limits, losing_sizes};

pub(super) fn suits(survey: &Survey) -> bool {
    let has_few_takes = |takes: &Takes| {
        matches!(takes, Takes::Range { .. }) || takes.count_up_to(survey.bounds[0].1) <= TAKES as u64
    };
    let has_sizes = match survey.largest.game() {
        Game::Subtraction(rules) => !survey.filter.poor_move || has_few_takes(&rules.takes(0)),
        Game::Ruleset(ruleset) => {
            ruleset.formula().is_some()
                || ruleset.labeller().is_some() && survey.largest.convention == Convention::Normal
        }
    };
    survey.bounds.len() == 1
        && survey.filter.length.is_none()
        && survey.memory.as_ref().is_none_or(Vec::is_empty)
        && has_sizes
}

pub(super) fn matches(survey: &Survey, work: &mut Work<'_>) -> Result<Matches> {
    let (position, (least, greatest)) = (&survey.largest, survey.bounds[0]);
    let mut losing = || losing_sizes(position.game(), position.convention, greatest, work);
    let wanted = match survey.filter.outcome {
        None => Sizes::of([], None).complement(),
        Some(Status::Draw) => Sizes::of([], None),
        Some(Status::Win) => losing()?.complement(),
        Some(Status::Loss) => Sizes::clone(&*losing()?),
    };
    let windows = if survey.filter.poor_move {
        with_a_poor_move(survey, work)?
    } else {
        Sizes::of([], None).complement()
    };
    let within = |window: Range<u64>| window.start.max(least)..window.end.min(greatest + 1);
    let windows: Vec<Range<u64>> = windows.runs().map(within).filter(|window| !window.is_empty()).collect();

    let members =
        || windows.iter().flat_map(|window| wanted.members_in(window.clone())).map(|size| vec![size]);
    let mut last: Vec<_> = members().rev().take(2).collect();
    last.reverse();
    let first: Vec<_> = members().take(Matches::most_listed(survey)).collect();
    work.exert(first.len() as u64 * steps::REPLY_ITEM)?;
    Ok(Matches {
        touch_an_end: first.first() == Some(&vec![least]) || last.last() == Some(&vec![greatest]),
        count: windows.iter().map(|window| wanted.count_in(window.clone())).sum(),
        sum: wanted.sum_in(&windows),
        first,
        last,
        ..Matches::default()
    })
}

fn with_a_poor_move(survey: &Survey, work: &mut Work<'_>) -> Result<Sizes> {
    let Some(board) = survey.largest.board() else {
        let (small, mut poor_moves) =
            (Ranges::new(vec![(0, POOR_MOVES_SETTLE)], false), PoorMoves::new(&survey.largest));
        let try_small = |fuel: &Fuel| {
            let mut runs = Vec::new();
            survey.starts(&small).for_each(fuel, |start| {
                let end = if start.piles[0] == POOR_MOVES_SETTLE { u64::MAX } else { start.piles[0] + 1 };
                poor_moves.exist(start, fuel).map(|exist| runs.extend(exist.then_some(start.piles[0]..end)))
            })?;
            Ok(Sizes::new(runs, None))
        };
        return Ok(work.metered(limits::fuel(), try_small)??);
    };
    // Two takes must leave too little for a third. In misère play no move wins at once.
    if board.convention == Convention::Misere {
        return Ok(Sizes::of([], None));
    }
    let (takes, largest) = (board.takes(0), board.piles[0]);
    let left = |first: u64, last: u64| first..last.saturating_add(takes.smallest());
    if let Takes::Range { min, max } = *takes {
        return Ok(Sizes::new([left(2 * min, max.map_or(u64::MAX, |max| 2 * max))], None));
    }
    work.spend(takes.count_up_to(largest).pow(2) * steps::ARC)?;
    let mut sums: Vec<u64> =
        takes.up_to(largest).flat_map(|first| takes.up_to(first).map(move |second| first + second)).collect();
    sums.sort_unstable();
    Ok(Sizes::new(sums.into_iter().map(|sum| left(sum, sum)), None))
}
