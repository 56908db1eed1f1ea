//! Where a request runs. It begins in the quickest lane, and starts again in the next when it outgrows one.

use super::steps;
use crate::error::{Code, Error};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// On a request thread.
    Quick,
    Short,
    Heavy,
}

impl Lane {
    /// The steps after which it gives up.
    pub fn allowance(self) -> u64 {
        match self {
            Self::Quick => steps::QUICK,
            Self::Short => steps::SHORT,
            Self::Heavy => u64::MAX,
        }
    }

    pub fn too_heavy() -> Error {
        Error::new(Code::TooHeavy, "This needs a slower lane.").ending_request()
    }
}
