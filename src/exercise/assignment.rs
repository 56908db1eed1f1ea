//! Positions from a seed.
//!
//! Teachers keep seeds, so every draw, and the order of the draws, is a stored format.
//! `docs/formats.md` specifies each, and the files in `tests/data/` pin them.

use crate::error::{Code, Error, Result};
use crate::game::{Convention, Status};
use crate::games::{Game, Position};
use crate::hashing::Dice;
use crate::text::language::phrase;

pub struct Assignment {
    pub game: Game,
    pub convention: Convention,
    pub pile_count: usize,
    pub min_size: u64,
    pub max_size: u64,
    /// None for wins and losses mixed evenly.
    pub status: Option<Status>,
    /// The least and the greatest number of moves with best play. Only a homework asks for it.
    pub length: Option<(u64, u64)>,
}

/// One format's way to find positions.
pub(super) trait Draw {
    /// New piles with this status, or None when there are no others.
    fn next(&mut self, status: Status, dice: &mut Dice) -> Result<Option<Vec<u64>>>;
}

impl Assignment {
    /// All different, and at least one.
    pub(super) fn draw(
        &self,
        generator: &mut impl Draw,
        dice: &mut Dice,
        count: usize,
    ) -> Result<Vec<(Position, Status)>> {
        let mut found = Vec::new();
        let mut wanted = self.status.unwrap_or(Status::Win);
        while found.len() < count {
            if self.status.is_none() {
                // One of each in every two, in an order that a student cannot tell from the id.
                let swap = found.len() % 2 == 1 || dice.below(2) == 1;
                wanted = if swap { wanted.other() } else { wanted };
            }
            let (piles, status) = match generator.next(wanted, dice)? {
                None if self.status.is_none() => (generator.next(wanted.other(), dice)?, wanted.other()),
                piles => (piles, wanted),
            };
            let Some(piles) = piles else { break };
            found.push((Position::new(piles, self.game.clone(), self.convention)?, status));
        }
        if found.is_empty() { Err(self.impossible()) } else { Ok(found) }
    }

    fn impossible(&self) -> Error {
        if self.length.is_some() {
            let cause = phrase!("no-such-length", least = self.min_size, most = self.max_size);
            return Error::new(Code::NoSuchPosition, cause).at("length");
        }
        Error::new(
            Code::NoSuchPosition,
            phrase!("no-such-position", least = self.min_size, most = self.max_size),
        )
        .hinting("Raise `max_size`, or change `pile_count` or `status`.")
    }
}
