//! Finds how long a game lasts, where its solver knows only who wins.

use super::judge::{HORIZON, Judge};
use super::solver::Solver;
use super::sums::Valued;
use super::tasks::Scope;
use super::{Starts, States, Work, limits, pick};
use crate::budget::steps;
use crate::error::Result;
use crate::game::{Fuel, State, Status};
use crate::games::Position;
use crate::hashing::Digest;

/// Each position of the probe costs as much as it has piles, so a position with more is taken to last long.
const MOST_PILES: usize = 100;
/// So many winning moves are followed from each position. A short win among the others is missed.
const WINS_TRIED: usize = 3;
/// Searches for lengths leave a quarter of the budget for the verdicts.
const SEARCH_EIGHTHS: u64 = 6;
/// Looking ahead is dear and finds few lengths, so it stops much sooner.
const LOOK_EIGHTHS: u64 = 1;

#[derive(Clone, Copy)]
pub(super) enum LengthSearch {
    Short,
    /// The caller has asked for the graph method.
    Full,
}

/// Searches the game, and else looks briefly ahead for a short win.
pub(super) fn judge(
    solver: &dyn Solver,
    position: &Position,
    search: LengthSearch,
    work: &mut Work<'_>,
) -> Result<Option<Judge>> {
    let (limits, different_moves) = match search {
        LengthSearch::Short => (limits::SHORT_SEARCH, limits::SHORT_SEARCH_DIFFERENT_MOVES),
        LengthSearch::Full => (limits::search(), limits::search().moves),
    };
    if !can_afford(SEARCH_EIGHTHS, work) {
        return Ok(None);
    }
    let starts = Starts::from(position);
    if let Some(sizes) = pick::sizes_timed_together(position) {
        let together = Starts { states: States::Within(&sizes, None), ..starts };
        if let Ok(judge) = Judge::search(together, limits::SHORT_SEARCH, work)? {
            return Ok(Some(judge));
        }
    }
    let rules = solver.rules();
    // Each independent pile that has a move doubles the positions.
    let most_live = limits.positions.ilog2() as usize;
    let has_values = Valued::of(solver, position.convention).is_some();
    let has_shared_values = has_values && rules.traits().separate_piles;
    let live = if has_shared_values { live_piles(solver, position, most_live + 1, work)? } else { 0 };
    let is_hopeless = live > most_live
        || rules.reaches_at_least(position.state()) > limits.positions
        || rules.tries_at_least(position.state()) > different_moves;
    if !is_hopeless && let Ok(judge) = Judge::search(starts, limits, work)? {
        return Ok(Some(judge));
    }
    if live > usize::from(HORIZON) || !can_afford(LOOK_EIGHTHS, work) || seems_long(solver, position, work)? {
        return Ok(None);
    }
    let judge = Judge::looking_ahead(starts, None);
    let id = Digest::of(&("brief look", position.game().rules().id(), position.convention, position.state()));
    let look = |fuel: &Fuel| judge.outcome(position.state(), HORIZON, fuel);
    let outcome = work.remembering_failure(id, limits::BRIEF_LOOK, look)?;
    Ok(matches!(outcome, Ok(Some(_))).then_some(judge))
}

/// A request about many positions stops seeking lengths, rather than be refused for their sake.
fn can_afford(eighths: u64, work: &Work<'_>) -> bool {
    work.memo.scope == Scope::OneGame || work.spent() < steps::budget() / 8 * eighths
}

fn live_piles(solver: &dyn Solver, position: &Position, most: usize, work: &mut Work<'_>) -> Result<usize> {
    work.on_moves(position.state(), |fuel| {
        position.piles().iter().try_fold(0, |live, &size| {
            let alone = || State { piles: vec![size], memory: Vec::new() };
            Ok(live + usize::from(live < most && !solver.rules().is_over(&alone(), fuel)?))
        })
    })
}

/// True if looking ahead is likely to fail. The solver's own verdicts show that far sooner than trying would.
fn seems_long(solver: &dyn Solver, position: &Position, work: &mut Work<'_>) -> Result<bool> {
    if position.piles().len() > MOST_PILES || Judge::is_too_far(solver.rules(), position.state()) {
        return Ok(true);
    }
    let moves = work.metered(limits::listing_fuel(), |fuel| {
        solver.move_count(position, fuel).map_err(|stop| position.state().halted(stop))
    })?;
    if !matches!(moves, Ok(Some(moves)) if moves <= limits::ranked_moves()) {
        return Ok(true);
    }
    outlasts(solver, position, HORIZON, work)
}

/// True if play lasts more than so many moves after each winning move that is tried. One of the loser's will do.
fn outlasts(solver: &dyn Solver, position: &Position, moves: u8, work: &mut Work<'_>) -> Result<bool> {
    work.spend(steps::POSITION)?;
    let state = position.state();
    let is_over = work.on_moves(state, |fuel| solver.rules().is_over(state, fuel))?;
    if is_over || moves == 0 {
        return Ok(!is_over);
    }
    let verdict = work.metered(limits::listing_fuel(), |fuel| solver.verdict(state, 0, fuel))??;
    let wins = verdict.is_some_and(|verdict| verdict.status == Status::Win);
    let tried = match wins.then(|| solver.winning_moves(position, work)).transpose()?.flatten() {
        Some(winning) => winning.listed.into_iter().take(WINS_TRIED).collect(),
        None => work.on_moves(state, |fuel| {
            let last = solver.move_count(position, fuel)?.map_or(0, |count| count - 1);
            Ok([solver.page(position, last, 1, fuel)?, solver.page(position, 0, 1, fuel)?].concat())
        })?,
    };
    for chosen in tried {
        if outlasts(solver, &position.after(&chosen), moves - 1, work)? != wins {
            return Ok(!wins);
        }
    }
    Ok(wins)
}
