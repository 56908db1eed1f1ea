//! What a named game may know that spares a search: a closed form, or a fast way to label one pile.

use super::{Convention, Fuel, Move, Nimber, Period, Sizes, State, WinningMoves};
use crate::text::language::Phrase;

pub trait Formula {
    fn is_loss(&self, state: &State, convention: Convention) -> bool;

    /// Of a win in which a move is left: at least one, and at most `most`.
    fn winning_moves(&self, state: &State, convention: Convention, most: usize) -> WinningMoves;

    /// The game's idea, with this position's numbers. `best` is a winning move if there is one.
    fn lesson(&self, state: &State, convention: Convention, best: &Move) -> Vec<Paragraph>;

    /// Only where the piles are independent games.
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

/// For independent piles.
pub trait Labeller {
    /// Ends early at a proven period, or where the fuel does. The same sizes always cost the same.
    fn label(&self, largest: u64, fuel: &Fuel) -> PileTable;

    /// False if no period could be proven.
    fn may_repeat(&self) -> bool;
}

/// In a game with a formula or a labeller, lone piles from this size on either all have a poor move, or none has.
pub const POOR_MOVES_SETTLE: u64 = 200;

/// The Grundy values of the sizes from 0 on. With a period, just as many as were labelled to prove it.
pub struct PileTable {
    pub values: Vec<u16>,
    pub period: Option<Period>,
}

impl PileTable {
    #[inline]
    pub fn value(&self, size: u64) -> Option<Nimber> {
        let labelled = |size: u64| self.values.get(usize::try_from(size).ok()?);
        let repeated =
            || self.period.and_then(|Period { start, length }| labelled(start + (size - start) % length));
        labelled(size).or_else(repeated).map(|&value| Nimber(value.into()))
    }

    /// The period, if the sizes up to `largest` go beyond those that prove it.
    pub fn period_before(&self, largest: u64) -> Option<Period> {
        self.period.filter(|_| self.values.len() as u64 <= largest)
    }
}
