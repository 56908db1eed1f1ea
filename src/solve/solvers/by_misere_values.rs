//! Independent piles in misère play, by the product of their values.

use std::sync::Arc;

use super::pile_moves::{MoveTest, PileMoves, sifted_moves};
use crate::error::Result;
use crate::game::{Fuel, Halt, Move, Paragraph, Rules, State, Status, Stop, WinningMoves};
use crate::games::Position;
use crate::solve::Work;
use crate::solve::solver::{Solver, Verdict};
use crate::solve::values::classes::{MisereValues, products_of_the_others};

const PILE_STEPS: u64 = 8;

pub struct ByMisereValues {
    pub rules: Arc<dyn Rules>,
    pub values: Arc<dyn MisereValues>,
}

impl ByMisereValues {
    fn moves<'a>(&'a self, position: &'a Position, fuel: &'a Fuel) -> PileMoves<'a> {
        PileMoves::new(position.piles(), &*self.rules, self.values.period(), fuel)
    }
}

impl Solver for ByMisereValues {
    fn rules(&self) -> &dyn Rules {
        &*self.rules
    }

    fn verdict(&self, state: &State, _: u8, fuel: &Fuel) -> Result<Option<Verdict>, Halt> {
        fuel.burn(PILE_STEPS * state.piles.len() as u64).map_err(|stop| state.halted(stop))?;
        let is_loss = self.values.is_loss(self.values.of_all(&state.piles));
        Ok(Some(if is_loss { Status::Loss } else { Status::Win }.into()))
    }

    fn misere_values(&self, _: usize) -> Option<&dyn MisereValues> {
        Some(&*self.values)
    }

    fn winning_moves_beside(
        &self,
        position: &Position,
        beside: u64,
        work: &mut Work<'_>,
    ) -> Result<Option<WinningMoves>> {
        let state = position.state();
        let values = &*self.values;
        let of_piles: Vec<u64> = state.piles.iter().map(|&size| values.of(size)).collect();
        let others = products_of_the_others(&of_piles, |one, other| values.product(one, other));
        let sieve = |pile: usize| -> MoveTest<'_> {
            let others = values.product(others[pile], beside);
            Box::new(move |run, index| {
                let parts = run.parts(index).map(|part| values.of(part.cast_unsigned()));
                values.is_loss(parts.fold(others, |product, part| values.product(product, part)))
            })
        };
        sifted_moves(position, &*self.rules, values.period(), &sieve, 0..others.len(), work).map(Some)
    }

    fn move_count(&self, position: &Position, fuel: &Fuel) -> Result<Option<u64>, Stop> {
        self.moves(position, fuel).count()
    }

    fn page(&self, position: &Position, offset: u64, limit: usize, fuel: &Fuel) -> Result<Vec<Move>, Stop> {
        self.moves(position, fuel).page(offset, limit)
    }

    fn lesson(&self, position: &Position, best: &Move) -> Vec<Paragraph> {
        let piles = position.piles();
        let after: Vec<u64> = best.piles_after(piles).collect();
        let wins = !self.values.is_loss(self.values.of_all(piles));
        self.values.lesson(piles, wins.then_some(&after))
    }
}
