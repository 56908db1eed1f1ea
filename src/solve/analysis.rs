//! The full verdict on a position and on its moves.

use super::solver::{BestPlay, Method, Need};
use super::{Solved, Work, limits};
use crate::budget::steps;
use crate::error::Result;
use crate::game::{Move, Status};
use crate::games::Position;

/// So many positions of a game are sized up, to guess where its length is first known.
const MOST_COUNTED: usize = 200;

pub fn solve(position: Position, method: Option<Method>, work: &mut Work<'_>) -> Result<Solved> {
    Solved::new(position, method, Need::Verdict, work)
}

pub struct Analysis {
    pub solved: Solved,
    pub play: BestPlay,
}

impl Analysis {
    pub fn of(position: Position, method: Option<Method>, work: &mut Work<'_>) -> Result<Self> {
        Self::meeting(Need::Everything, position, method, work)
    }

    /// Analyses the position after so many moves of a game whose `first_known_length` is known.
    pub(super) fn in_game(
        position: Position,
        moves: usize,
        first_known: usize,
        work: &mut Work<'_>,
    ) -> Result<Self> {
        work.spend(steps::POSITION)?;
        // Each pile may have a winning move to list.
        work.exert(position.piles().len() as u64 * steps::REPLY_ITEM);
        Self::meeting(
            if moves < first_known { Need::AllButLength } else { Need::Everything },
            position,
            None,
            work,
        )
    }

    fn meeting(need: Need, position: Position, method: Option<Method>, work: &mut Work<'_>) -> Result<Self> {
        let solved = Solved::new(position, method, need, work)?;
        Ok(Self { play: solved.best_play(work)?, solved })
    }
}

/// Finds after how many of these moves a short search first gives the length. If it never does, that is one more than
/// all of them.
///
/// Play only narrows what can be reached, so a bisection will do. A search that fails at every move would take long.
pub(super) fn first_known_length(start: &Position, moves: &[Move], work: &mut Work<'_>) -> Result<usize> {
    // The search at the right place serves all later ones, so the first that no count rules out is tried first.
    let mut likeliest = 0;
    let mut state = start.state().clone();
    while likeliest < MOST_COUNTED
        && let Some(chosen) = moves.get(likeliest)
        && start.game().plainest_rules().reaches_at_least(&state) > limits::SHORT_SEARCH.positions
    {
        work.exert(steps::POSITION);
        likeliest += 1;
        state = state.after(chosen);
    }
    let mut first = 0;
    let mut known = moves.len() + 1;
    while first < known {
        let mut guesses = [likeliest, likeliest.saturating_sub(1)].into_iter();
        let tried = guesses.find(|guess| (first..known).contains(guess)).unwrap_or(first.midpoint(known));
        let position = moves[..tried].iter().fold(start.clone(), |position, chosen| position.after(chosen));
        let Analysis { solved, play } = Analysis::of(position, None, work)?;
        if play.length.is_some() || solved.status() == Status::Draw {
            known = tried
        } else {
            first = tried + 1
        }
    }
    Ok(known)
}

/// The opponent's status once this move is made. What lies past the horizon is solved afresh.
pub fn status_after(solved: &Solved, chosen: &Move, work: &mut Work<'_>) -> Result<Status> {
    match solved.status_after(chosen, work)? {
        Some(status) => Ok(status),
        None => Ok(solve(solved.position().after(chosen), None, work)?.status()),
    }
}

pub struct RatedMove {
    pub chosen: Move,
    /// The status of the player who makes the move. None past the horizon.
    pub status: Option<Status>,
    pub length: Option<u64>,
}

/// Rates up to `limit` legal moves, from `offset` on.
pub fn rate_moves(solved: &Solved, offset: u64, limit: usize, work: &mut Work<'_>) -> Result<Vec<RatedMove>> {
    let page = solved.moves(offset, limit, work)?;
    work.exert(page.len() as u64 * (steps::REPLY_ITEM + solved.position().piles().len() as u64));
    let lengths = solved.lengths(&page, work)?;
    let rate = |(chosen, length)| {
        Ok(RatedMove { status: solved.status_after(&chosen, work)?.map(Status::other), chosen, length })
    };
    page.into_iter().zip(lengths).map(rate).collect()
}
