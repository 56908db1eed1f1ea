//! A different game in each pile, in either convention, from a solver for each game.

use super::misere_lessons::tame_lesson;
use crate::error::Result;
use crate::game::{Convention, Fuel, Halt, Move, Paragraph, Rules, State, Status, WinningMoves};
use crate::games::Position;
use crate::games::sum::{Sum, summand_of_each_pile};
use crate::solve::Work;
use crate::solve::solver::{Solver, Verdict};
use crate::solve::sums::Valued;
use crate::solve::values::PileValues;
use crate::solve::values::classes::{MisereValues, products_of_the_others};
use crate::text::language::{Phrase, phrase};

pub struct BySummands {
    pub sum: Sum,
    pub convention: Convention,
    /// Each works pile by pile. Their values must be of one kind, so that they can be multiplied.
    pub solvers: Vec<Box<dyn Solver>>,
    /// What is proved, if the values are those of a quotient.
    pub quotient: Option<Vec<Phrase>>,
}

impl BySummands {
    fn valued(&self, summand: usize) -> Valued<'_> {
        Valued::of(&*self.solvers[summand], self.convention).expect("a solver with values")
    }

    fn values_of(&self, state: &State) -> Vec<u64> {
        let piles = summand_of_each_pile(&state.memory).zip(&state.piles);
        piles.map(|(summand, &size)| self.valued(summand).value(0, size)).collect()
    }

    fn value_of(&self, state: &State) -> u64 {
        self.values_of(state).into_iter().fold(0, |product, value| self.valued(0).product(product, value))
    }

    fn of_pile(&self, pile: usize) -> Option<&dyn Solver> {
        Some(&*self.solvers[summand_of_each_pile(self.sum.lengths()).nth(pile)?])
    }
}

impl Solver for BySummands {
    fn rules(&self) -> &dyn Rules {
        &self.sum
    }

    fn verdict(&self, state: &State, _: u8, fuel: &Fuel) -> Result<Option<Verdict>, Halt> {
        let steps =
            summand_of_each_pile(&state.memory).map(|summand| self.valued(summand).steps_each(0)).sum();
        fuel.burn(steps).map_err(|stop| state.halted(stop))?;
        Ok(Some(if self.valued(0).is_loss(self.value_of(state)) { Status::Loss } else { Status::Win }.into()))
    }

    fn values(&self, pile: usize) -> Option<&PileValues> {
        self.of_pile(pile)?.values(0)
    }

    fn misere_values(&self, pile: usize) -> Option<&dyn MisereValues> {
        self.of_pile(pile)?.misere_values(0)
    }

    fn winning_moves(&self, position: &Position, work: &mut Work<'_>) -> Result<Option<WinningMoves>> {
        let State { piles, memory } = position.state();
        let others = products_of_the_others(&self.values_of(position.state()), |one, other| {
            self.valued(0).product(one, other)
        });
        let most = position.most_winning_listed();
        let mut listed = Vec::new();
        let mut count = Some(0_u64);
        for (at, summand) in summand_of_each_pile(memory).enumerate() {
            let alone =
                Position::new(vec![piles[at]], self.sum.summands()[summand].game.clone(), self.convention)?;
            let Some(own) = self.solvers[summand].winning_moves_beside(&alone, others[at], work)? else {
                return Ok(None);
            };
            count = count.zip(own.count).and_then(|(count, own)| count.checked_add(own));
            for chosen in own.listed.into_iter().take(most - listed.len()) {
                let mut memory = memory.clone();
                memory[summand] += chosen.parts.len() as i64 - 1;
                listed.push(Move { at, memory, ..chosen });
            }
        }
        listed.sort_by(|one, other| one.cmp_results(other, piles));
        Ok(Some(WinningMoves::counted(listed, count)))
    }

    fn lesson(&self, position: &Position, best: &Move) -> Vec<Paragraph> {
        let state = position.state();
        let wins = !self.valued(0).is_loss(self.value_of(state));
        match (self.convention, &self.quotient) {
            (Convention::Normal, _) => Vec::new(),
            (Convention::Misere, Some(theory)) => {
                let class = phrase!(if wins { "sum-of-a-winning-class" } else { "quotient-loses" });
                vec![("theory", theory.clone()), ("values", vec![class])]
            }
            (Convention::Misere, None) => {
                let values = self.values_of(state).into_iter().map(Into::into);
                let piles: Vec<_> = state.piles.iter().copied().zip(values).collect();
                tame_lesson(&piles, wins.then(|| self.value_of(&state.after(best)).into()))
            }
        }
    }
}
