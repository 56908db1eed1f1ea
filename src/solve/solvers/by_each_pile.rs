//! Independent piles in normal play, each with rules and values of its own.

use std::sync::Arc;

use crate::error::Result;
use crate::game::{Fuel, Halt, Move, Nimber, Rules, State, Status, WinningMoves};
use crate::games::{Game, Position};
use crate::solve::Work;
use crate::solve::solver::{Method, Solver, Verdict};
use crate::solve::values::PileValues;

pub struct ByEachPile {
    pub rules: Arc<dyn Rules>,
    /// Each pile as a game by itself, with a solver that has its values.
    pub piles: Vec<(Game, Box<dyn Solver>)>,
}

impl ByEachPile {
    fn digit_sum(&self, piles: &[u64]) -> Nimber {
        let value = |(pile, &size)| Some(self.values(pile)?.value(size));
        piles.iter().enumerate().filter_map(value).fold(Nimber::ZERO, |sum, value| sum ^ value)
    }
}

impl Solver for ByEachPile {
    fn method(&self) -> Method {
        if self.piles.iter().any(|(_, solver)| solver.method() == Method::Formula) {
            Method::Formula
        } else {
            Method::Graph
        }
    }

    fn rules(&self) -> &dyn Rules {
        &*self.rules
    }

    fn verdict(&self, state: &State, _: u8, fuel: &Fuel) -> Result<Option<Verdict>, Halt> {
        let steps = (0..self.piles.len())
            .filter_map(|pile| self.values(pile))
            .map(|values| 4 + values.steps_each())
            .sum();
        fuel.burn(steps).map_err(|stop| state.halted(stop))?;
        Ok(Some(if self.digit_sum(&state.piles) == Nimber::ZERO { Status::Loss } else { Status::Win }.into()))
    }

    fn values(&self, pile: usize) -> Option<&PileValues> {
        self.piles.get(pile)?.1.values(0)
    }

    fn winning_moves(&self, position: &Position, work: &mut Work<'_>) -> Result<Option<WinningMoves>> {
        let sum = self.digit_sum(position.piles());
        let mut listed = Vec::new();
        let mut count = Some(0_u64);
        for (at, ((game, solver), &size)) in self.piles.iter().zip(position.piles()).enumerate() {
            let alone = Position::new(vec![size], game.clone(), position.convention)?;
            let others = self.values(at).map_or(sum, |values| sum ^ values.value(size));
            let Some(own) = solver.winning_moves_beside(&alone, others.0, work)? else { return Ok(None) };
            count = count.zip(own.count).and_then(|(count, own)| count.checked_add(own));
            listed.extend(own.listed.into_iter().map(|chosen| Move { at, ..chosen }));
            listed.truncate(position.most_winning_listed());
        }
        Ok(Some(WinningMoves::counted(listed, count)))
    }
}
