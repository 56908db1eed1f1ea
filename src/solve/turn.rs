//! One turn of a game against the service.

use super::analysis::BestPlay;
use super::{Solved, Work};
use crate::dice::Dice;
use crate::error::Result;
use crate::game::Status;
use crate::games::subtraction::{Move, Position};

pub struct Opponent<'a> {
    /// The chance of the best move rather than a random legal one.
    pub strength: f64,
    pub seed: &'a str,
}

pub struct Turn {
    /// The caller's move, and whether it wins.
    pub callers_move: Option<(Move, bool)>,
    pub reply: Option<Move>,
    pub after: Solved,
    /// For the caller, also once the game is over.
    pub status: Status,
}

impl Turn {
    pub fn play(
        mut solved: Solved,
        callers_move: Option<Move>,
        opponent: &Opponent<'_>,
        work: &mut Work<'_>,
    ) -> Result<Self> {
        let callers_move = callers_move.map(|chosen| {
            let wins = solved.wins(chosen);
            solved.make(chosen);
            (chosen, wins)
        });
        let reply = opponent.choose(&solved, work)?;
        let status = match reply {
            Some(reply) => {
                solved.make(reply);
                solved.status()
            }
            None => solved.status().other(),
        };
        Ok(Self { callers_move, reply, after: solved, status })
    }
}

impl Opponent<'_> {
    fn choose(&self, solved: &Solved, work: &mut Work<'_>) -> Result<Option<Move>> {
        let position = solved.position();
        if position.is_over() {
            return Ok(None);
        }
        let mut dice = self.dice(position);
        if dice.chance(self.strength) {
            Ok(BestPlay::of(solved, work)?.best_move)
        } else {
            Ok(position.moves_from(dice.below(position.move_count())).next())
        }
    }

    /// The piles are part of the seed, so that each turn rolls anew and a game replays the same.
    fn dice(&self, position: &Position) -> Dice {
        let mut seed = self.seed.as_bytes().to_vec();
        seed.extend(position.piles().iter().flat_map(|size| size.to_le_bytes()));
        Dice::new(&seed)
    }
}
