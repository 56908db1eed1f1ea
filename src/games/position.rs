//! A state of one of the games, checked and ready to be solved.

use std::sync::Arc;

use super::subtraction::{Board, Subtraction};
use crate::error::{Error, Result};
use crate::game::{Convention, Move, State, limits};

#[derive(Clone)]
pub enum Game {
    Subtraction(Arc<Subtraction>),
}

#[derive(Clone)]
pub struct Position {
    state: State,
    game: Game,
    pub convention: Convention,
}

impl From<Subtraction> for Game {
    fn from(rules: Subtraction) -> Self {
        Self::Subtraction(Arc::new(rules))
    }
}

impl Position {
    pub fn new(piles: Vec<u64>, game: Game, convention: Convention) -> Result<Self> {
        Self::check_piles(&piles)?;
        Ok(Self { state: State { piles, memory: Vec::new() }, game, convention })
    }

    pub fn check_piles(piles: &[u64]) -> Result<()> {
        if piles.is_empty() {
            return Err(Error::invalid("piles", "Give at least one pile."));
        }
        if piles.iter().map(|&size| u128::from(size)).sum::<u128>() > u128::from(limits::SIZE) {
            let detail = format!("The total of the piles must be at most {} (2^63 − 1).", limits::SIZE);
            return Err(Error::invalid("piles", detail));
        }
        Ok(())
    }

    /// The same piles under other takes, which must be for as many piles.
    pub fn under(&self, rules: Subtraction) -> Self {
        Self { game: rules.into(), ..self.clone() }
    }

    pub fn under_other_convention(&self) -> Self {
        Self { convention: self.convention.other(), ..self.clone() }
    }

    pub fn after(&self, chosen: &Move) -> Self {
        Self { state: self.state.after(chosen), game: self.game.clone(), convention: self.convention }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn piles(&self) -> &[u64] {
        &self.state.piles
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// None unless this is a subtraction game.
    pub fn board(&self) -> Option<Board<'_>> {
        match &self.game {
            Game::Subtraction(rules) => {
                Some(Board { piles: self.piles(), rules, convention: self.convention })
            }
        }
    }
}
