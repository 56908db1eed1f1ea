//! Where a request runs. It begins in the quickest lane, and starts again in a slower one when it outgrows that.

use super::steps;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// The work runs on a request thread.
    Quick,
    Short,
    Heavy,
}

/// The payload with which work unwinds when it has outgrown its lane.
pub struct Outgrown;

impl Lane {
    /// The steps after which the lane gives up.
    pub fn allowance(self) -> u64 {
        match self {
            Self::Quick => steps::QUICK,
            Self::Short => steps::SHORT,
            Self::Heavy => u64::MAX,
        }
    }

    /// Unwinds to the start of the request. This is no error, so no code can report it, skip it or cache it.
    pub fn give_up() -> ! {
        // Unlike a panic, this prints nothing.
        std::panic::resume_unwind(Box::new(Outgrown))
    }
}
