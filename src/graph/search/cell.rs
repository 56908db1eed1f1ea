//! What a search knows of a position, in 32 bits.

use crate::game::Outcome;

/// Ordered as a player would choose among successors, so that the best move is a minimum.
/// Cells that are not settled come first, so that the same minimum shows if there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell(pub u32);

const FIRST_LOSS: u32 = 1 << 30;
const FIRST_WIN: u32 = u32::MAX - 1;

impl Cell {
    pub const ABSENT: Self = Self(0);
    /// Found, but its moves are not yet tried.
    pub const WAITING: Self = Self(1);
    /// The position is on the path that is being explored, or can reach a cycle.
    pub const TANGLED: Self = Self(2);
    pub const DRAW: Self = Self(3 << 30);
    /// The minimum over no successors.
    pub const NO_MOVE: Self = Self(u32::MAX);

    pub fn of(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Loss(length) => Self(FIRST_LOSS + length),
            Outcome::Draw => Self::DRAW,
            Outcome::Win(length) => Self(FIRST_WIN - length),
        }
    }

    /// A tangled position's place in their list.
    pub fn numbered(index: u32) -> Self {
        Self(Self::TANGLED.0 + index)
    }

    pub fn number(self) -> Option<usize> {
        (!self.is_settled()).then(|| (self.0 - Self::TANGLED.0) as usize)
    }

    pub fn is_settled(self) -> bool {
        self.0 >= FIRST_LOSS
    }

    /// The outcome that a settled cell holds.
    pub fn outcome(self) -> Outcome {
        match self.cmp(&Self::DRAW) {
            std::cmp::Ordering::Less => Outcome::Loss(self.0 - FIRST_LOSS),
            std::cmp::Ordering::Equal => Outcome::Draw,
            std::cmp::Ordering::Greater => Outcome::Win(FIRST_WIN - self.0),
        }
    }

    /// The cell of a position whose best successor is this settled one.
    pub fn one_move_earlier(self) -> Self {
        Self::of(self.outcome().one_move_earlier())
    }
}
