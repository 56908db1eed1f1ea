//! What a named game may know that spares a search: a closed form.

use super::{Convention, Move, Nimber, Rules, Sizes, State, Tally, WinningMoves};
use crate::text::language::Phrase;

pub trait Formula: Rules {
    fn is_loss(&self, state: &State, convention: Convention) -> bool;

    /// Lists at least one winning move, and at most `most`. The state must be a win that has a move.
    fn winning_moves(&self, state: &State, convention: Convention, most: usize) -> WinningMoves;

    /// Lists the winning moves beside piles of other games, where there may be none. Only a game with a `value` is
    /// asked.
    fn winning_moves_beside(
        &self,
        state: &State,
        _beside: Tally,
        convention: Convention,
        most: usize,
    ) -> WinningMoves {
        self.winning_moves(state, convention, most)
    }

    /// The theorem, in words.
    fn theory(&self, convention: Convention) -> Vec<Phrase>;

    /// Completes "The player to move loses exactly when…", as the books have it. None leaves that to a short condition.
    fn losing_starts(&self, _convention: Convention) -> Option<Phrase> {
        None
    }

    /// Describes this game on so many piles, for the prover.
    fn description(&self, _piles: usize) -> Option<String> {
        None
    }

    /// The game's idea, with this position's numbers. `best` is a winning move if there is one.
    fn lesson(&self, state: &State, convention: Convention, best: &Move) -> Vec<Paragraph>;

    /// The Grundy value of one pile, if the piles are independent games.
    fn value(&self, _size: u64) -> Option<Nimber> {
        None
    }

    /// The losses among the starts with one pile. By default those are 0 or 1 at most.
    fn losing_sizes(&self, convention: Convention) -> Sizes {
        Sizes::of(
            (0..=1)
                .filter(|&size| self.is_loss(&State { piles: vec![size], memory: Vec::new() }, convention)),
            None,
        )
    }
}

/// The kind of an explanation's step, and its lines.
pub type Paragraph = (&'static str, Vec<Phrase>);

/// In a game with a formula or an octal code, lone piles from this size on either all have a poor move, or none has.
pub const POOR_MOVES_SETTLE: u64 = 200;
