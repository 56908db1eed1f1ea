//! A game that a caller gives as `ruleset`.

use super::matching::find_move;
use super::{Formula, Fuel, Illegal, Labeller, Listing, Move, Proposal, Rules, State, Stop};
use crate::text::language::Phrase;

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

    fn formula(&self) -> Option<&dyn Formula> {
        None
    }

    fn labeller(&self) -> Option<&dyn Labeller> {
        None
    }

    /// A number of positions that play can surely reach, so that a hopeless search is not begun.
    fn reaches_at_least(&self, _state: &State) -> u64 {
        1
    }

    /// None if it does not fit 64 bits.
    fn move_count(&self, state: &State, fuel: &Fuel) -> Result<Option<u64>, Stop> {
        Listing::of(self, state, fuel)?.count(fuel)
    }

    /// Up to `limit` moves in their order, from `offset` on.
    fn page(&self, state: &State, offset: u64, limit: usize, fuel: &Fuel) -> Result<Vec<Move>, Stop> {
        Listing::of(self, state, fuel)?.page(offset, limit, fuel)
    }

    fn find(&self, state: &State, proposal: &Proposal, fuel: &Fuel) -> Result<Result<Move, Illegal>, Stop> {
        find_move(self, state, proposal, fuel)
    }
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

impl From<Phrase> for Wording {
    fn from(a_move: Phrase) -> Self {
        Self { moves: vec![a_move], ..Self::default() }
    }
}
