//! A game played on with the best moves of both sides.

use super::{Analysis, Work, steps};
use crate::error::Result;
use crate::game::{Move, Status, limits};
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
        let room = limits::items_of(start.piles().len() / if start.board().is_some() { 20 } else { 1 });
        let mut analysis = Analysis::of(start.clone(), None, work)?;
        let (status, length, mut moves) = (analysis.solved.status(), analysis.play.length, Vec::new());
        while let Some(best) = analysis.play.best_move.take_if(|_| moves.len() < limit.min(room)) {
            work.spend(steps::POSITION)?;
            analysis = Analysis::of(analysis.solved.position().after(&best), None, work)?;
            moves.push(best);
        }
        Ok(Self { status, length, moves, is_complete: analysis.play.best_move.is_none() })
    }
}
