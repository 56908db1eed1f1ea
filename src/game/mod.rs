//! The words that all games share.

pub mod limits;
mod nimber;

pub use nimber::{Nimber, Tally};

/// Whether the last move wins or loses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Convention {
    #[default]
    Normal,
    Misere,
}

impl Convention {
    pub fn name(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Misere => "misere",
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Normal => Self::Misere,
            Self::Misere => Self::Normal,
        }
    }
}

/// What best play brings the player who is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Win,
    Loss,
}

impl Status {
    pub fn other(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Loss => Self::Win,
        }
    }
}

/// From size `start` on, the Grundy values of a pile repeat every `length` sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub start: u64,
    pub length: u64,
}
