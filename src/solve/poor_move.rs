//! Whether the first player has a move after which the second wins with one move.

use super::{Starts, States, Work, limits};
use crate::budget::steps;
use crate::error::Result;
use crate::game::{
    Convention, Fuel, Halt, Mover, POOR_MOVES_SETTLE, Ranges, Run, Sizes, State, Status, Stop, has_move,
};
use crate::games::Position;
use crate::games::subtraction::{Takes, limits::TAKES};

const MOVE_STEPS: u64 = 6;

pub(super) struct PoorMoves {
    /// One mover serves the start, one the state after the first player's move, and one that after the second's.
    movers: [Box<dyn Mover>; 3],
    states: [Vec<i64>; 3],
    dead_end: Status,
}

impl PoorMoves {
    pub fn new(position: &Position) -> Self {
        let movers = std::array::from_fn(|_| position.game().rules().mover());
        Self { movers, states: Default::default(), dead_end: position.convention.at_dead_end() }
    }

    pub fn has_ended(&mut self, start: &State, fuel: &Fuel) -> Result<bool, Halt> {
        self.begin(start);
        Ok(self.movers[0].end(&self.states[0], fuel).map_err(|stop| start.halted(stop))?.is_some())
    }

    pub fn exist(&mut self, start: &State, fuel: &Fuel) -> Result<bool, Halt> {
        self.begin(start);
        let [first, second, referee] = &mut self.movers;
        let [flat, between, last] = &mut self.states;
        let mut halted = None;
        let dead_end = self.dead_end;
        let memory = start.memory.len();
        let mut at = |state: &[i64], stop: Stop| {
            _ = halted.get_or_insert_with(|| stop.at(&state[..state.len() - memory]))
        };
        let exist = any_move(&mut **first, flat, between, fuel, |between| {
            let wins_at_once = any_move(&mut **second, between, last, fuel, |last| {
                let is_lost = referee.end(last, fuel).and_then(|end| match end {
                    Some(status) => Ok(status == Status::Loss),
                    None => Ok(dead_end == Status::Loss && !has_move(&mut **referee, last, fuel)?),
                });
                is_lost.inspect_err(|&stop| at(last, stop))
            });
            wins_at_once.inspect_err(|&stop| at(between, stop))
        });
        exist.map_err(|stop| halted.unwrap_or_else(|| start.halted(stop)))
    }

    fn begin(&mut self, start: &State) {
        self.states[0].clear();
        self.states[0].extend(start.numbers());
    }
}

fn any_move(
    mover: &mut dyn Mover,
    state: &[i64],
    next: &mut Vec<i64>,
    fuel: &Fuel,
    mut will_do: impl FnMut(&[i64]) -> Result<bool, Stop>,
) -> Result<bool, Stop> {
    if mover.end(state, fuel)?.is_some() {
        return Ok(false);
    }
    let mut try_run = |run: &Run<'_>| {
        // A game's end lies at one end of a run or the other, so both come early.
        let from_both_ends =
            (0..run.count).map(|turn| if turn % 2 == 0 { turn / 2 } else { run.count - 1 - turn / 2 });
        for index in from_both_ends {
            fuel.burn(MOVE_STEPS + state.len() as u64)?;
            run.write(index, state, next);
            if will_do(next)? {
                return Err(Stop::Enough);
            }
        }
        Ok(())
    };
    match mover.moves(state, &mut try_run, fuel) {
        Err(Stop::Enough) => Ok(true),
        tried => tried.map(|()| false),
    }
}

/// The lone piles that have a poor move, in a game where all from `POOR_MOVES_SETTLE` on are alike.
pub(super) fn sizes_that_settle(position: &Position, work: &mut Work<'_>) -> Result<Sizes> {
    let small = Ranges::new(vec![(0, POOR_MOVES_SETTLE)], false);
    let mut poor_moves = PoorMoves::new(position);
    let try_small = |fuel: &Fuel| {
        let mut runs = Vec::new();
        Starts { states: States::Within(&small, None), ..position.into() }.for_each(fuel, |start| {
            let end = if start.piles[0] == POOR_MOVES_SETTLE { u64::MAX } else { start.piles[0] + 1 };
            if poor_moves.exist(start, fuel)? {
                runs.push(start.piles[0]..end);
            }
            Ok(())
        })?;
        Ok(Sizes::new(runs, None))
    };
    Ok(work.metered(limits::fuel(), try_small)??)
}

/// The lone piles up to this one that have a poor move in a subtraction game: two takes must leave too little for a
/// third. None if the takes are too many to be tried in pairs.
pub(super) fn sizes_under(takes: &Takes, largest: &Position, work: &mut Work<'_>) -> Result<Option<Sizes>> {
    let size = largest.piles()[0];
    let left = |first: u64, last: u64| first..last.saturating_add(takes.smallest());
    let runs = match *takes {
        // No move wins at once.
        _ if largest.convention == Convention::Misere => Vec::new(),
        Takes::Range { min, max } => vec![left(2 * min, max.map_or(u64::MAX, |max| 2 * max))],
        _ if takes.count_up_to(size) > TAKES as u64 => return Ok(None),
        _ => {
            work.spend(takes.count_up_to(size).pow(2) * steps::ARC)?;
            let pairs =
                takes.up_to(size).flat_map(|first| takes.up_to(first).map(move |second| first + second));
            let mut sums: Vec<u64> = pairs.collect();
            sums.sort_unstable();
            sums.into_iter().map(|sum| left(sum, sum)).collect()
        }
    };
    Ok(Some(Sizes::new(runs, None)))
}
