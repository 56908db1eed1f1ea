//! A game played on with the best moves of both sides.

use super::analysis::first_known_length;
use super::{Analysis, Work};
use crate::error::Result;
use crate::game::{Move, Notation, Status, limits};
use crate::games::Position;

pub struct Line {
    pub status: Status,
    pub length: Option<u64>,
    pub moves: Vec<Move>,
    /// True if the moves reach the end of the game.
    pub is_complete: bool,
}

impl Line {
    pub const LONGEST: usize = 10_000;

    /// Each move is the one that an analysis of its position gives.
    pub fn of(start: &Position, limit: usize, work: &mut Work<'_>) -> Result<Self> {
        // A take is written without the other piles, so only the work on them counts.
        let room =
            limits::items_of(start.piles().len() / if start.notation() == Notation::Takes { 20 } else { 1 });
        let Analysis { solved, play } = Analysis::of(start.clone(), None, work)?;
        let mut line =
            Self { status: solved.status(), length: play.length, moves: Vec::new(), is_complete: false };
        let mut first_known = 0;
        if line.length.is_none() && line.status != Status::Draw {
            line.play_on(start, limit.min(room), usize::MAX, work)?;
            first_known = first_known_length(start, &line.moves, work)?;
            line.moves.truncate(first_known);
        }
        line.play_on(start, limit.min(room), first_known, work).map(|()| line)
    }

    fn play_on(
        &mut self,
        start: &Position,
        limit: usize,
        first_known: usize,
        work: &mut Work<'_>,
    ) -> Result<()> {
        let mut position = self.moves.iter().fold(start.clone(), |position, chosen| position.after(chosen));
        loop {
            let Analysis { solved, play } = Analysis::in_game(position, self.moves.len(), first_known, work)?;
            self.is_complete = play.best_move.is_none();
            let Some(best) = play.best_move else { return Ok(()) };
            if self.moves.len() >= limit {
                return Ok(());
            }
            position = solved.position().after(&best);
            self.moves.push(best);
        }
    }
}
