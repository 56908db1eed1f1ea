//! The small starts of a game with their statuses: where a pattern is seen, and where a claim first fails.

use super::{Inquiry, Theorem, blamed_on};
use crate::error::Result;
use crate::game::{Fuel, State, Status};
use crate::solve::{HORIZON, Starts, States, Work, limits, pick};

/// About how many starts are in each of the tables that are tried in turn.
pub(super) const FEW: u64 = 1_500;
pub(super) const MANY: u64 = 25_000;

#[derive(Default)]
pub(super) struct SmallStarts {
    /// The starts that meet the inquiry's condition, by total and then in dictionary order.
    pub piles: Vec<Vec<i64>>,
    pub statuses: Vec<Status>,
    /// No start up to this total is missing.
    pub total: i64,
}

impl SmallStarts {
    /// All up to some total, and about `count` before the condition is applied. None if they cannot be solved quickly.
    pub fn of(
        inquiry: &Inquiry,
        theorem: Option<&Theorem>,
        count: u64,
        work: &mut Work<'_>,
    ) -> Result<Option<Self>> {
        let mut all = Vec::new();
        let mut total = -1;
        while (all.len() as u64) < count {
            total += 1;
            add_with_total(&mut Vec::new(), inquiry.piles, total, &mut all);
        }
        let piles = inquiry.keep_within(all, work)?;
        let statuses = match theorem {
            Some(theorem) => by_theorem(theorem, &piles, work)?,
            None => by_solving(inquiry, &piles, work)?,
        };
        Ok(statuses.map(|statuses| Self { piles, statuses, total }))
    }
}

impl Inquiry {
    pub(super) fn keep_within(&self, starts: Vec<Vec<i64>>, work: &mut Work<'_>) -> Result<Vec<Vec<i64>>> {
        work.spend(starts.len() as u64 * (12 + 2 * self.piles as u64))?;
        let Some(within) = &self.within else { return Ok(starts) };
        let mut holds = within.tester();
        let kept = work.metered(limits::claim_fuel(), |fuel| {
            starts
                .into_iter()
                .filter_map(|start| holds(&start, fuel).map(|holds| holds.then_some(start)).transpose())
                .collect()
        })?;
        kept.map_err(|halt| blamed_on("where", halt))
    }
}

pub(super) fn by_theorem(
    theorem: &Theorem,
    starts: &[Vec<i64>],
    work: &mut Work<'_>,
) -> Result<Option<Vec<Status>>> {
    let each = |fuel: &Fuel| {
        starts.iter().map(|start| theorem.status(start, fuel).map_err(|stop| stop.at(start))).collect()
    };
    Ok(work.metered(limits::claim_fuel(), each)?.ok())
}

fn by_solving(inquiry: &Inquiry, starts: &[Vec<i64>], work: &mut Work<'_>) -> Result<Option<Vec<Status>>> {
    let Inquiry { ref game, convention, .. } = *inquiry;
    if starts.is_empty() {
        return Ok(Some(Vec::new()));
    }
    let begun = |start: &Vec<i64>, fuel: &Fuel| {
        let mut state = State::of_flat(start, 0);
        game.begin(&mut state, fuel).map(|()| state).map_err(|stop| stop.at(start))
    };
    let states: Vec<State> =
        work.metered(limits::claim_fuel(), |fuel| starts.iter().map(|start| begun(start, fuel)).collect())??;
    let Some(solver) =
        pick::for_small_starts(Starts { game, convention, states: States::These(&states) }, work)?
    else {
        return Ok(None);
    };
    let status = |state, fuel: &Fuel| Ok(solver.verdict(state, HORIZON, fuel)?.map(|verdict| verdict.status));
    Ok(work
        .metered(limits::claim_fuel(), |fuel| states.iter().map(|state| status(state, fuel)).collect())?
        .ok()
        .flatten())
}

/// Adds the starts that begin with the `first` piles and share `left` among the rest, in dictionary order.
fn add_with_total(first: &mut Vec<i64>, piles: usize, left: i64, starts: &mut Vec<Vec<i64>>) {
    if first.len() + 1 == piles {
        return starts.push([first, &[left][..]].concat());
    }
    for size in 0..=left {
        first.push(size);
        add_with_total(first, piles, left - size, starts);
        first.pop();
    }
}
