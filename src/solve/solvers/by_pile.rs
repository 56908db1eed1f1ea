//! Independent piles in normal play, by the digit sum of their values.

use std::sync::Arc;

use super::pile_moves::{MoveTest, PileMoves, sifted_moves};
use crate::error::Result;
use crate::game::{Fuel, Halt, Move, Nimber, Rules, Sizes, State, Status, Stop, WinningMoves};
use crate::games::Position;
use crate::solve::Work;
use crate::solve::solver::{Solver, Verdict};
use crate::solve::values::PileValues;

pub struct ByPile {
    pub rules: Arc<dyn Rules>,
    pub values: PileValues,
}

impl ByPile {
    fn moves<'a>(&'a self, position: &'a Position, fuel: &'a Fuel) -> PileMoves<'a> {
        PileMoves::new(position.piles(), &*self.rules, self.values.period, fuel)
    }
}

impl Solver for ByPile {
    fn rules(&self) -> &dyn Rules {
        &*self.rules
    }

    fn verdict(&self, state: &State, _: u8, fuel: &Fuel) -> Result<Option<Verdict>, Halt> {
        fuel.burn(4 * state.piles.len() as u64).map_err(|stop| state.halted(stop))?;
        let sum = self.values.digit_sum(state.piles.iter().copied());
        Ok(Some(if sum == Nimber::ZERO { Status::Loss } else { Status::Win }.into()))
    }

    fn values(&self, _: usize) -> Option<&PileValues> {
        Some(&self.values)
    }

    fn winning_moves_beside(
        &self,
        position: &Position,
        beside: u64,
        work: &mut Work<'_>,
    ) -> Result<Option<WinningMoves>> {
        let state = position.state();
        let values = &self.values;
        let sum = values.digit_sum(state.piles.iter().copied()) ^ Nimber(beside);
        let sieve = |pile: usize| -> MoveTest<'_> {
            let wanted = values.value(state.piles[pile]) ^ sum;
            Box::new(move |run, index| values.digit_sum(run.parts(index).map(i64::cast_unsigned)) == wanted)
        };
        // A pile can be given any lower value, so one with the sum's highest bit has a winning move.
        let is_lowered = |&size: &u64| (values.value(size) ^ sum).0 < values.value(size).0;
        let pile = std::iter::once_with(|| state.piles.iter().position(is_lowered).unwrap_or(0));
        sifted_moves(position, &*self.rules, values.period, &sieve, pile, work).map(Some)
    }

    fn move_count(&self, position: &Position, fuel: &Fuel) -> Result<Option<u64>, Stop> {
        self.moves(position, fuel).count()
    }

    fn page(&self, position: &Position, offset: u64, limit: usize, fuel: &Fuel) -> Result<Vec<Move>, Stop> {
        self.moves(position, fuel).page(offset, limit)
    }

    fn losing_sizes(&self, largest: u64, work: &mut Work<'_>) -> Result<Option<(Sizes, u64)>> {
        Ok(Some((self.values.sizes_with(Nimber::ZERO, largest, work)?, largest)))
    }
}
