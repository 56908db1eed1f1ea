//! A game that two sides have played, judged move by move.

use super::{Analysis, Work, steps};
use crate::error::Result;
use crate::game::{Move, Status};
use crate::games::Position;

pub struct Review {
    /// Of the position that the moves so far have reached.
    pub now: Analysis,
}

/// Both statuses are those of the player who made the move.
pub struct JudgedMove {
    pub before: Analysis,
    pub chosen: Move,
    pub status_after: Status,
    pub ends_the_game: bool,
}

impl Review {
    pub fn from(start: Position, work: &mut Work<'_>) -> Result<Self> {
        Ok(Self { now: Analysis::of(start, None, work)? })
    }

    /// The move must be legal.
    pub fn play(&mut self, chosen: Move, work: &mut Work<'_>) -> Result<JudgedMove> {
        work.spend(steps::POSITION)?;
        let after = Analysis::of(self.now.solved.position().after(&chosen), None, work)?;
        let (status_after, ends_the_game) = (after.solved.status().other(), after.solved.is_over());
        Ok(JudgedMove {
            before: std::mem::replace(&mut self.now, after),
            chosen,
            status_after,
            ends_the_game,
        })
    }
}

impl JudgedMove {
    /// No move improves a status, so any change gives something up.
    pub fn is_blunder(&self) -> bool {
        self.status_after != self.before.solved.status()
    }
}
