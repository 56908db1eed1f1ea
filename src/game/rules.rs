//! A game as a solver sees it. It gives its moves: counts them, lists some, and tests one.

use super::matching::find_move;
use super::{Fuel, Illegal, Listing, Move, Mover, Proposal, State, Stop, Traits, has_move};
use crate::hashing::Digest;

pub trait Rules: Send + Sync {
    /// Equal only for rules that are the same game, with the same first memory.
    fn id(&self) -> Digest;

    fn traits(&self) -> Traits;

    fn mover(&self) -> Box<dyn Mover>;

    /// Fails if the game is not played on so many piles, and then tells how many it wants.
    fn check_pile_count(&self, _count: usize) -> Result<(), usize> {
        Ok(())
    }

    /// The memory with which play begins.
    fn first_memory(&self, _piles: &[i64], _fuel: &Fuel) -> Result<Vec<i64>, Stop> {
        Ok(Vec::new())
    }

    fn is_over(&self, state: &State, fuel: &Fuel) -> Result<bool, Stop> {
        let mut mover = self.mover();
        let flat = state.flat();
        Ok(mover.end(&flat, fuel)?.is_some() || !has_move(&mut *mover, &flat, fuel)?)
    }

    /// A number of positions that play can surely reach, so that a hopeless search is not begun.
    fn reaches_at_least(&self, _state: &State) -> u64 {
        1
    }

    /// A number of moves that a search would surely try, for the same purpose.
    fn tries_at_least(&self, _state: &State) -> u64 {
        0
    }

    /// The longest take, if there is one and every pile that is 3 larger has a move.
    fn longest_take(&self) -> Option<u64> {
        None
    }

    /// The moves until every pile is 1, if the game's only move is to split a pile in two.
    fn splits_left(&self, _state: &State) -> Option<u64> {
        None
    }

    /// None if it does not fit 64 bits.
    fn move_count(&self, state: &State, fuel: &Fuel) -> Result<Option<u64>, Stop> {
        Listing::of(&mut *self.mover(), self.traits(), state, fuel)?.count(fuel)
    }

    /// Lists up to `limit` moves in their order, from `offset` on.
    fn page(&self, state: &State, offset: u64, limit: usize, fuel: &Fuel) -> Result<Vec<Move>, Stop> {
        Listing::of(&mut *self.mover(), self.traits(), state, fuel)?.page(offset, limit, fuel)
    }

    fn find(&self, state: &State, proposal: &Proposal, fuel: &Fuel) -> Result<Result<Move, Illegal>, Stop> {
        find_move(&mut *self.mover(), state, proposal, fuel)
    }
}
