//! A game that two sides have played, judged move by move.

use super::analysis::first_known_length;
use super::{Analysis, Work};
use crate::error::Result;
use crate::game::{Move, Status};
use crate::games::Position;

/// Both statuses are those of the player who made the move.
pub struct JudgedMove {
    pub before: Analysis,
    pub chosen: Move,
    pub status_after: Status,
    pub ends_the_game: bool,
}

/// The moves must be legal.
pub fn review(
    start: Position,
    moves: Vec<Move>,
    work: &mut Work<'_>,
    mut visit: impl FnMut(JudgedMove, &mut Work<'_>) -> Result<()>,
) -> Result<()> {
    let first_known = first_known_length(&start, &moves, work)?;
    let mut now = Analysis::in_game(start, 0, first_known, work)?;
    for (chosen, number) in moves.into_iter().zip(1..) {
        let after = Analysis::in_game(now.solved.position().after(&chosen), number, first_known, work)?;
        let status_after = after.solved.status().other();
        let ends_the_game = after.solved.is_over();
        let before = std::mem::replace(&mut now, after);
        visit(JudgedMove { before, chosen, status_after, ends_the_game }, work)?;
    }
    Ok(())
}

impl JudgedMove {
    /// No move improves a status, so any change gives something up.
    pub fn is_blunder(&self) -> bool {
        self.status_after != self.before.solved.status()
    }
}
