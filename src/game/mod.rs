//! The words that all games share.

mod changes;
mod formula;
mod fuel;
pub mod limits;
mod listing;
mod matching;
mod mover;
mod nimber;
mod notation;
mod outcome;
mod player;
mod progression;
mod ranges;
mod reordering;
mod rules;
mod ruleset;
mod sizes;
mod state;
mod table;
mod winning;

pub use changes::PileChange;
pub use formula::{Formula, POOR_MOVES_SETTLE, Paragraph};
pub use fuel::{Fault, Fuel, Halt, Stop};
pub use listing::{Listing, MERGE_STEPS};
pub use mover::{Mover, Run, Sink, Traits, has_move, piles_to_try};
pub use nimber::{Nimber, Tally};
pub use notation::Notation;
pub use outcome::{Outcome, Status};
pub use player::{Ending, Player};
pub use progression::Progression;
pub use ranges::Ranges;
pub use reordering::find_in_any_order;
pub use rules::Rules;
pub use ruleset::{Ruleset, Wording};
pub use sizes::Sizes;
pub use state::{Change, Illegal, Move, Proposal, State};
pub use table::PileTable;
pub use winning::WinningMoves;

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

    /// The status of a player who has no move.
    pub fn at_dead_end(self) -> Status {
        match self {
            Self::Normal => Status::Loss,
            Self::Misere => Status::Win,
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Normal => Self::Misere,
            Self::Misere => Self::Normal,
        }
    }
}

/// From size `start` on, the Grundy values of a pile repeat every `length` sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub start: u64,
    pub length: u64,
}

impl Period {
    /// The size before the end of the first period that has the same value.
    pub fn fold(self, size: u64) -> u64 {
        size.checked_sub(self.start).map_or(size, |past| self.start + past % self.length)
    }
}
