//! The positions that one solve is to serve.

use std::ops::ControlFlow;

use foldhash::HashSet;

use super::{Work, limits};
use crate::error::{Result, optional};
use crate::game::{Convention, Fuel, Halt, Ranges, State, Stop};
use crate::games::{Game, Position};

#[derive(Clone, Copy)]
pub struct Starts<'a> {
    pub game: &'a Game,
    pub convention: Convention,
    pub states: States<'a>,
}

#[derive(Clone, Copy, Hash)]
pub enum States<'a> {
    These(&'a [State]),
    /// The starts have this memory, or else each has that of a new game.
    Within(&'a Ranges, Option<&'a [i64]>),
}

impl<'a> From<&'a Position> for Starts<'a> {
    fn from(position: &'a Position) -> Self {
        let states = States::These(std::slice::from_ref(position.state()));
        Self { game: position.game(), convention: position.convention, states }
    }
}

impl Starts<'_> {
    pub(super) fn only(&self) -> Option<&State> {
        if let States::These([only]) = self.states { Some(only) } else { None }
    }

    pub(super) fn most_piles(self) -> usize {
        match self.states {
            States::These(states) => states.iter().map(|state| state.piles.len()).max().unwrap_or(0),
            States::Within(ranges, _) => ranges.bounds().len(),
        }
    }

    /// True if all have as many piles.
    pub(super) fn has_one_length(self) -> bool {
        let most = self.most_piles();
        !matches!(self.states, States::These(states) if states.iter().any(|state| state.piles.len() < most))
    }

    pub(super) fn largest_pile(self) -> u64 {
        let largest = match self.states {
            States::These(states) => states.iter().flat_map(|state| &state.piles).copied().max(),
            States::Within(ranges, _) => ranges.bounds().iter().map(|&(_, greatest)| greatest).max(),
        };
        largest.unwrap_or(0)
    }

    pub(super) fn largest_of(self, pile: usize) -> u64 {
        match self.states {
            States::These(states) => states.iter().map(|state| state.piles[pile]).max().unwrap_or(0),
            States::Within(ranges, _) => ranges.bounds()[pile].1,
        }
    }

    /// Every size that a pile of some start has.
    pub(super) fn sizes(self, fuel: &Fuel) -> Result<HashSet<u64>, Halt> {
        const SIZE_STEPS: u64 = 20;
        let ranges = match self.states {
            States::These(states) => {
                return Ok(states.iter().flat_map(|state| &state.piles).copied().collect());
            }
            States::Within(ranges, _) => ranges,
        };
        let mut sizes = HashSet::default();
        for &(least, greatest) in ranges.bounds() {
            let width = greatest.saturating_sub(least);
            if width.saturating_add(sizes.len() as u64) > limits::search().positions {
                return Err(Stop::TooManyPositions.at(&[]));
            }
            fuel.burn(SIZE_STEPS * width).map_err(|stop| stop.at(&[]))?;
            sizes.extend(least..=greatest);
        }
        Ok(sizes)
    }

    /// The one with the largest total.
    pub(super) fn largest_state(self, work: &mut Work<'_>) -> Result<State> {
        let (ranges, memory) = match self.states {
            States::These(states) => {
                let total = |state: &&State| state.piles.iter().copied().map(u128::from).sum::<u128>();
                return Ok(states.iter().max_by_key(total).expect("at least one start").clone());
            }
            States::Within(ranges, memory) => (ranges, memory),
        };
        let piles = ranges.bounds().iter().map(|&(_, greatest)| greatest).collect();
        let mut state = State { piles, memory: memory.unwrap_or_default().to_vec() };
        if memory.is_none() {
            work.on_moves(&state.clone(), |fuel| self.game.begin(&mut state, fuel))?;
        }
        Ok(state)
    }

    /// A large one of the starts, if one is known.
    pub(super) fn surely_among(self, work: &mut Work<'_>) -> Result<Option<State>> {
        // Ranges may hold only ascending piles.
        let is_among = |state: &State| matches!(self.states, States::These(_)) || state.piles.is_sorted();
        Ok(optional(self.largest_state(work))?.filter(is_among))
    }

    pub(super) fn for_each(
        self,
        fuel: &Fuel,
        mut visit: impl FnMut(&State) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        const START_STEPS: u64 = 10;
        const MEMORY_STEPS: u64 = 100;
        let (ranges, memory) = match self.states {
            States::These(states) => return states.iter().try_for_each(visit),
            States::Within(ranges, memory) => (ranges, memory),
        };
        let mut state = State { piles: Vec::new(), memory: memory.unwrap_or_default().to_vec() };
        let begins = memory.is_none() && self.game.rules().traits().memory > 0;
        let steps = START_STEPS + ranges.bounds().len() as u64 + if begins { MEMORY_STEPS } else { 0 };
        let visited = ranges.try_for_each(|piles| {
            state.piles.clear();
            state.piles.extend_from_slice(piles);
            let begun = fuel
                .burn(steps)
                .and_then(|()| if begins { self.game.begin(&mut state, fuel) } else { Ok(()) });
            let visited = begun.map_err(|stop| state.halted(stop)).and_then(|()| visit(&state));
            visited.map_or_else(ControlFlow::Break, ControlFlow::Continue)
        });
        visited.break_value().map_or(Ok(()), Err)
    }
}
