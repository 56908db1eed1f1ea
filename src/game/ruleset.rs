//! A game that a caller gives as `ruleset`.

use super::{Fuel, Rules, Stop};
use crate::language::Phrase;

pub trait Ruleset: Rules {
    /// As replies repeat it.
    fn text(&self) -> &str;

    /// Whether the game is played on so many piles; if not, how many it wants.
    fn check_pile_count(&self, _count: usize) -> Result<(), usize> {
        Ok(())
    }

    /// The memory with which play begins.
    fn first_memory(&self, _piles: &[i64], _fuel: &Fuel) -> Result<Vec<i64>, Stop> {
        Ok(Vec::new())
    }

    fn wording(&self) -> Wording;
}

/// The rules, ready to be put into any language.
#[derive(Clone, Default)]
pub struct Wording {
    /// Each completes "A move is to…".
    pub moves: Vec<Phrase>,
    /// Whole sentences.
    pub notes: Vec<Phrase>,
    /// In the order in which they are tested: whether the player who has just moved wins, and when.
    pub ends: Vec<(bool, Phrase)>,
}
