//! The two roles, in a game that tells them apart, and the ways in which a clause can end a game.

use super::Status;

/// Such a game remembers who is to move, as the last number of its memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Player {
    First = 0,
    Second = 1,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Ending {
    /// The player who has just moved.
    MoverWins,
    MoverLoses,
    Wins(Player),
    Draw,
}

impl Player {
    pub fn to_move(memory: &[i64]) -> Self {
        if memory.last() == Some(&1) { Self::Second } else { Self::First }
    }

    pub fn other(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }

    pub fn name(self) -> &'static str {
        if self == Self::First { "first" } else { "second" }
    }
}

impl Ending {
    /// What this ending means for the player to move.
    #[inline]
    pub fn status(self, memory: &[i64]) -> Status {
        match self {
            Self::MoverWins => Status::Loss,
            Self::MoverLoses => Status::Win,
            Self::Wins(winner) if winner == Player::to_move(memory) => Status::Win,
            Self::Wins(_) => Status::Loss,
            Self::Draw => Status::Draw,
        }
    }
}
