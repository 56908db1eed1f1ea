//! Picks the solver for a position, and gives the full verdict on it and on its moves.

use super::ruleset::Need;
use super::{BestPlay, Method, Solved, SolvedRuleset, SolvedSubtraction, Work, steps};
use crate::error::Result;
use crate::game::{Move, Status};
use crate::games::{Game, Position};

pub fn solve(position: Position, method: Option<Method>, work: &mut Work<'_>) -> Result<Box<dyn Solved>> {
    solve_for(Need::Verdict, position, method, work)
}

fn solve_for(
    need: Need,
    position: Position,
    method: Option<Method>,
    work: &mut Work<'_>,
) -> Result<Box<dyn Solved>> {
    match position.game().clone() {
        Game::Subtraction(rules) => {
            Ok(Box::new(SolvedSubtraction::new(position, rules, method, need == Need::Everything, work)?))
        }
        Game::Ruleset(ruleset) => Ok(Box::new(SolvedRuleset::new(position, ruleset, method, need, work)?)),
    }
}

pub struct Analysis {
    pub solved: Box<dyn Solved>,
    pub play: BestPlay,
}

impl Analysis {
    pub fn of(position: Position, method: Option<Method>, work: &mut Work<'_>) -> Result<Self> {
        let solved = solve_for(Need::Everything, position, method, work)?;
        Ok(Self { play: solved.best_play(work)?, solved })
    }
}

/// For the opponent, once this move is made. What lies past the horizon is solved afresh.
pub fn status_after(solved: &dyn Solved, chosen: &Move, work: &mut Work<'_>) -> Result<Status> {
    match solved.status_after(chosen, work)? {
        Some(status) => Ok(status),
        None => Ok(solve(solved.position().after(chosen), None, work)?.status()),
    }
}

pub struct RatedMove {
    pub chosen: Move,
    /// For the player who makes the move. None past the horizon.
    pub status: Option<Status>,
    pub length: Option<u64>,
}

/// Up to `limit` legal moves from `offset` on.
pub fn rate_moves(
    solved: &dyn Solved,
    offset: u64,
    limit: usize,
    work: &mut Work<'_>,
) -> Result<Vec<RatedMove>> {
    let page = solved.moves(offset, limit, work)?;
    work.exert(page.len() as u64 * (steps::REPLY_ITEM + solved.position().piles().len() as u64))?;
    let lengths = solved.lengths(&page, work)?;
    let rate = |(chosen, length)| {
        Ok(RatedMove { status: solved.status_after(&chosen, work)?.map(Status::other), chosen, length })
    };
    page.into_iter().zip(lengths).map(rate).collect()
}
