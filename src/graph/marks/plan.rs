//! Guesses, from a few games played blindly, a box that holds all play and an order in which moves lead backwards.
//!
//! A bad guess leaves positions undecided. It cannot make one wrong.

use std::array::from_fn;
use std::collections::BTreeSet;

use super::{AXES, Point, point, sum};
use crate::game::{Fuel, Mover, Run, Stop};

const GAMES: u64 = 12;
const LONGEST_GAME: usize = 20_000;
/// A shorter run is as quickly walked.
const LONG_RUN: u64 = 8;

#[derive(Default)]
pub struct Plan {
    pub least: Point,
    pub greatest: Point,
    /// The greatest sum of all the numbers of a state. A corner of the box may lie beyond it.
    pub greatest_sum: i64,
    /// The slowest first, each with whether it is swept upwards.
    pub axes: Vec<(usize, bool)>,
    /// The steps of long runs.
    pub directions: BTreeSet<Point>,
}

impl Plan {
    /// None if there is no long run, or no such order. A pile that grows is taken to grow as far as `goal`.
    pub fn of(
        mover: &mut dyn Mover,
        start: &[i64],
        piles: usize,
        goal: i64,
        fuel: &Fuel,
    ) -> Result<Option<Self>, Stop> {
        let mut plan = Self {
            least: point(start),
            greatest: point(start),
            greatest_sum: sum(point(start)),
            ..Self::default()
        };
        let mut changes = BTreeSet::new();
        for game in 0..GAMES {
            let mut state = start.to_vec();
            for _ in 0..LONGEST_GAME {
                let ends = plan.ends_of_runs(mover, &state, fuel)?;
                changes.extend(
                    ends.iter()
                        .map(|end| from_fn::<_, AXES, _>(|axis| end[axis].cmp(&point(&state)[axis]) as i8)),
                );
                let Some(chosen) = game
                    .checked_rem(ends.len() as u64)
                    .and_then(|index| ends.get(usize::try_from(index).ok()?))
                else {
                    break;
                };
                state.copy_from_slice(&chosen[..start.len()]);
                if mover.end(&state, fuel)?.is_some() {
                    break;
                }
                plan.include(chosen);
            }
        }
        for pile in 0..piles {
            let moves = |way: i8| changes.iter().any(|change| change[pile] == way);
            plan.least[pile] = if moves(-1) { 0 } else { plan.least[pile] };
            if moves(1) {
                plan.greatest[pile] = plan.greatest[pile].max(goal);
                plan.greatest_sum = i64::MAX;
            }
        }
        let Some(axes) = order(changes) else { return Ok(None) };
        plan.axes = axes;
        Ok(Some(plan).filter(|plan| !plan.directions.is_empty()))
    }

    fn include(&mut self, state: &Point) {
        self.least = from_fn(|axis| self.least[axis].min(state[axis]));
        self.greatest = from_fn(|axis| self.greatest[axis].max(state[axis]));
    }

    /// Where the first and the last move of each run lead.
    fn ends_of_runs(
        &mut self,
        mover: &mut dyn Mover,
        state: &[i64],
        fuel: &Fuel,
    ) -> Result<Vec<Point>, Stop> {
        const RUN_STEPS: u64 = 100;
        let mut ends = Vec::new();
        let mut next = Vec::new();
        let mut note = |run: &Run<'_>| {
            fuel.burn(RUN_STEPS)?;
            for index in [0, run.count - 1] {
                run.write(index, state, &mut next);
                ends.push(point(&next));
                self.greatest_sum = self.greatest_sum.max(sum(point(&next)));
            }
            if run.count >= LONG_RUN {
                self.directions.insert(super::step_of(run));
            }
            Ok(())
        };
        mover.moves(state, &mut note, fuel).map(|()| ends)
    }
}

/// Each axis in turn must move only one way, in the moves that no earlier axis has moved in.
fn order(mut changes: BTreeSet<[i8; AXES]>) -> Option<Vec<(usize, bool)>> {
    let mut axes: Vec<(usize, bool)> = Vec::new();
    while axes.len() < AXES {
        let free = (0..AXES).filter(|axis| axes.iter().all(|(taken, _)| taken != axis));
        let is_one_way = |&(axis, upwards): &(usize, bool)| {
            changes.iter().all(|change| change[axis] != if upwards { 1 } else { -1 })
        };
        let (axis, upwards) = free.flat_map(|axis| [(axis, true), (axis, false)]).find(is_one_way)?;
        changes.retain(|change| change[axis] == 0);
        axes.push((axis, upwards));
    }
    Some(axes)
}
