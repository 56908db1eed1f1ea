//! A state of one of the games, checked and ready to be solved.

use std::sync::Arc;

use super::subtraction::{Board, Subtraction};
use crate::error::{Error, Result};
use crate::game::{Convention, Fuel, Move, Rules, Ruleset, State, Stop, limits};

#[derive(Clone)]
pub enum Game {
    Subtraction(Arc<Subtraction>),
    Ruleset(Arc<dyn Ruleset>),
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

impl Game {
    pub fn rules(&self) -> &dyn Rules {
        match self {
            Self::Subtraction(rules) => &**rules,
            Self::Ruleset(rules) => &**rules,
        }
    }

    /// Puts the memory with which play begins beside the piles.
    pub fn begin(&self, state: &mut State, fuel: &Fuel) -> Result<(), Stop> {
        state.memory.clear();
        if let Self::Ruleset(ruleset) = self
            && ruleset.traits().memory > 0
        {
            state.memory = ruleset.first_memory(&state.flat(), fuel)?;
        }
        Ok(())
    }

    /// The number of piles that the game wants, if it is not this one.
    pub fn other_pile_count(&self, count: usize) -> Option<usize> {
        let Self::Ruleset(ruleset) = self else { return None };
        ruleset.check_pile_count(count).err()
    }
}

impl Position {
    /// The start of a game.
    pub fn new(piles: Vec<u64>, game: Game, convention: Convention) -> Result<Self> {
        Self::remembering(piles, None, game, convention)
    }

    pub fn remembering(
        piles: Vec<u64>,
        memory: Option<Vec<i64>>,
        game: Game,
        convention: Convention,
    ) -> Result<Self> {
        Self::check_piles(&piles, &game)?;
        let (mut state, wanted) = (State { piles, memory: Vec::new() }, game.rules().traits().memory);
        match memory {
            Some(memory) if memory.len() == wanted => state.memory = memory,
            Some(memory) => {
                let detail = format!(
                    "has a length of {}, but the game remembers {wanted}: one number for each `let`.",
                    memory.len()
                );
                return Err(Error::invalid("memory", detail));
            }
            // A declaration has no loop, so the length of the description bounds this.
            None => game.begin(&mut state, &Fuel::new(u64::MAX)).map_err(|stop| state.halted(stop))?,
        }
        Ok(Self { state, game, convention })
    }

    fn check_piles(piles: &[u64], game: &Game) -> Result<()> {
        if let Some(wanted) = game.other_pile_count(piles.len()) {
            let detail =
                format!("has a length of {}, but the number of piles in this game is {wanted}.", piles.len());
            return Err(Error::invalid("piles", detail));
        }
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
        self.at(self.state.after(chosen))
    }

    /// Each move with the position in which it is made.
    pub fn along<'a>(&self, moves: &'a [Move]) -> impl Iterator<Item = (Self, &'a Move)> + use<'a> {
        moves.iter().scan(self.clone(), |position, chosen| {
            Some((std::mem::replace(position, position.after(chosen)), chosen))
        })
    }

    /// A state that play can reach from here.
    pub fn at(&self, state: State) -> Self {
        Self { state, game: self.game.clone(), convention: self.convention }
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
            Game::Ruleset(_) => None,
        }
    }
}
