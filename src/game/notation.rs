//! The two ways to write a move.

use std::cmp::Ordering;

use super::{Move, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// A pile and the number taken from it. Moves are ordered by pile, then take.
    Takes,
    /// The piles after the move, by which moves are ordered too.
    Piles,
}

impl Notation {
    /// Whether a move goes before one that leaves smaller piles. A smaller take from the same pile does.
    pub fn puts_first(self, chosen: &Move, leaving_less: &Move) -> bool {
        self == Self::Takes && chosen.at == leaving_less.at
    }

    /// Orders the states of a graph, so that the successors of each are in the order of its moves.
    pub fn order(self, one: &State, other: &State) -> Ordering {
        match self {
            Self::Takes => other.piles.iter().rev().cmp(one.piles.iter().rev()),
            Self::Piles => one.cmp(other),
        }
    }
}
