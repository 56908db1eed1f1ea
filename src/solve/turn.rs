//! One turn of a game against the service.

use super::{Solved, Work, solve};
use crate::error::Result;
use crate::game::{Move, Status};
use crate::games::Position;
use crate::hashing::Dice;

pub struct Opponent<'a> {
    /// The chance of the best move rather than a random legal one.
    pub strength: f64,
    pub seed: &'a str,
}

pub struct Turn {
    /// The position after the caller's move, if there was one.
    pub between: Solved,
    /// The service's move, and what it leaves.
    pub reply: Option<(Move, Solved)>,
}

impl Turn {
    pub fn play(
        start: Solved,
        callers_move: Option<&Move>,
        opponent: &Opponent<'_>,
        work: &mut Work<'_>,
    ) -> Result<Self> {
        let between = match callers_move {
            Some(chosen) => solve(start.position().after(chosen), None, work)?,
            None => start,
        };
        let reply = match opponent.choose(&between, work)? {
            Some(chosen) => {
                let after = solve(between.position().after(&chosen), None, work)?;
                Some((chosen, after))
            }
            None => None,
        };
        Ok(Self { between, reply })
    }

    /// The position after both moves.
    pub fn after(&self) -> &Solved {
        self.reply.as_ref().map_or(&self.between, |(_, after)| after)
    }

    /// The caller's status, also once the game is over.
    pub fn status(&self) -> Status {
        self.reply.as_ref().map_or(self.between.status().other(), |(_, after)| after.status())
    }
}

impl Opponent<'_> {
    fn choose(&self, solved: &Solved, work: &mut Work<'_>) -> Result<Option<Move>> {
        if solved.is_over() {
            return Ok(None);
        }
        let mut dice = self.dice(solved.position());
        if dice.chance(self.strength) {
            return Ok(solved.best_play(work)?.best_move);
        }
        let offset = dice.below(solved.move_count(work)?.unwrap_or(u64::MAX));
        Ok(solved.moves(offset, 1, work)?.pop())
    }

    /// The piles are part of the seed, so that each turn rolls anew and a game replays the same.
    fn dice(&self, position: &Position) -> Dice {
        let mut seed = self.seed.as_bytes().to_vec();
        seed.extend(position.piles().iter().flat_map(|size| size.to_le_bytes()));
        seed.extend(position.state().memory.iter().flat_map(|number| number.to_le_bytes()));
        Dice::new(&seed)
    }
}
