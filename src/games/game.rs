//! Any game: how its caller wrote it, and what is known of it.

use std::sync::Arc;

use super::Family;
use super::described::Described;
use super::octal::Octal;
use super::subtraction::Subtraction;
use super::sum::Sum;
use crate::game::{Formula, Fuel, Notation, Player, Rules, Ruleset, State, Stop};

#[derive(Clone)]
pub struct Game {
    rules: Arc<dyn Rules>,
    pub spelling: Spelling,
    /// Only `solve::pick` asks this.
    pub family: Family,
    /// What the prover reads, if the caller described the game.
    pub description: Option<Arc<Described>>,
}

/// Replies repeat a game as it was given, and a seed's draws depend on that.
#[derive(Clone)]
pub enum Spelling {
    /// The game is given by `m`, `min` or `takes`.
    Takes(Arc<Subtraction>),
    Ruleset(Arc<dyn Ruleset>),
    /// The game is given by a `ruleset` for each pile.
    Sum(Arc<Sum>),
}

impl From<Subtraction> for Game {
    fn from(rules: Subtraction) -> Self {
        let rules = Arc::new(rules);
        Self {
            rules: rules.clone(),
            spelling: Spelling::Takes(rules.clone()),
            family: Family::Subtraction(rules),
            description: None,
        }
    }
}

impl From<Octal> for Game {
    fn from(rules: Octal) -> Self {
        let rules = Arc::new(rules);
        Self {
            rules: rules.clone(),
            spelling: Spelling::Ruleset(rules.clone()),
            family: Family::Octal(rules),
            description: None,
        }
    }
}

impl From<Described> for Game {
    fn from(rules: Described) -> Self {
        let rules = Arc::new(rules);
        Self {
            rules: rules.clone(),
            family: rules.family(),
            spelling: Spelling::Ruleset(rules.clone()),
            description: Some(rules),
        }
    }
}

impl From<Sum> for Game {
    fn from(rules: Sum) -> Self {
        let rules = Arc::new(rules);
        Self {
            rules: rules.clone(),
            spelling: Spelling::Sum(rules),
            family: Family::Other,
            description: None,
        }
    }
}

impl Game {
    pub(super) fn classic(rules: impl Ruleset + Formula + 'static) -> Self {
        let rules = Arc::new(rules);
        Self {
            rules: rules.clone(),
            spelling: Spelling::Ruleset(rules.clone()),
            family: Family::Classic(rules),
            description: None,
        }
    }

    pub fn rules(&self) -> &Arc<dyn Rules> {
        &self.rules
    }

    /// The same game as its family knows it, which can tell more than a description can.
    pub fn plainest_rules(&self) -> &dyn Rules {
        if let Family::Octal(rules) = &self.family { &**rules } else { &*self.rules }
    }

    pub fn as_sum(&self) -> Option<&Sum> {
        if let Spelling::Sum(sum) = &self.spelling { Some(sum) } else { None }
    }

    pub fn notation(&self) -> Notation {
        match self.spelling {
            Spelling::Takes(_) => Notation::Takes,
            Spelling::Ruleset(_) | Spelling::Sum(_) => Notation::Piles,
        }
    }

    /// The m of a subtraction game whose piles share it.
    pub fn largest_take(&self) -> Option<u64> {
        match &self.family {
            Family::Subtraction(rules) if !rules.differ_by_pile() => rules.takes(0).largest(),
            _ => None,
        }
    }

    /// Then nothing adds the piles up, and each may be as large as any number.
    pub fn has_separate_piles(&self) -> bool {
        matches!(self.family, Family::Subtraction(_)) || self.rules.traits().separate_piles
    }

    pub fn memory_names(&self) -> Vec<&str> {
        if let Spelling::Ruleset(ruleset) = &self.spelling { ruleset.memory_names() } else { Vec::new() }
    }

    /// The declared memory, and who is to move if the game has roles.
    pub fn without_the_turn<'a>(&self, memory: &'a [i64]) -> (&'a [i64], Option<Player>) {
        match memory {
            _ if self.as_sum().is_some() => (&[], None),
            [declared @ .., _] if self.rules.traits().roles => (declared, Some(Player::to_move(memory))),
            _ => (memory, None),
        }
    }

    /// Puts the memory with which play begins beside the piles.
    pub fn begin(&self, state: &mut State, fuel: &Fuel) -> Result<(), Stop> {
        state.memory.clear();
        if self.rules().traits().memory > 0 {
            state.memory = self.rules().first_memory(&state.flat(), fuel)?;
        }
        Ok(())
    }
}
