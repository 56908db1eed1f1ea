//! Whether the first player has a move after which the second wins with one move.

use crate::game::{Fuel, Halt, Mover, Run, State, Status, Stop, has_move};
use crate::games::Position;

const MOVE_STEPS: u64 = 6;

pub(super) struct PoorMoves {
    /// For the start, for after the first player's move, and for after the second's.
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
        let ([first, second, referee], [flat, between, last]) = (&mut self.movers, &mut self.states);
        let (mut halted, dead_end, memory) = (None, self.dead_end, start.memory.len());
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
