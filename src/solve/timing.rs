//! Finds how long a game lasts, where its solver knows only who wins.

use super::judge::{HORIZON, Judge};
use super::solver::{Method, Solver};
use super::{Starts, Work, limits};
use crate::budget::steps;
use crate::error::Result;
use crate::game::{Convention, Notation, State, Status};
use crate::games::Position;

/// The piles that are looked at in showing that a game is long.
const PILES_TRIED: usize = 4_000;
const FEW_WINS: usize = 4;

enum Outlook {
    Long,
    LikelyLong,
    MayBeShort,
}

struct Probe {
    piles_left: usize,
    has_skipped_a_win: bool,
}

/// A short search. Where the solver spares a search, also the search and the horizon that there would have been.
pub(super) fn judge(
    solver: &dyn Solver,
    position: &Position,
    may_search: bool,
    work: &mut Work<'_>,
) -> Result<Option<Judge>> {
    // Takes have lengths of their own, within a limit that callers rely on.
    if position.notation() == Notation::Takes {
        return Ok(None);
    }
    let (starts, spares_search) = (Starts::from(position), solver.spares_a_search_of(position.game()));
    let has_shared_values = solver.values(0).is_some() && position.game().has_separate_piles();
    let is_by_pile = has_shared_values && (position.convention == Convention::Normal || !spares_search);
    let limits = if spares_search && !is_by_pile { limits::search() } else { limits::SHORT_SEARCH };
    // Each independent pile that has a move doubles the positions.
    let most_live = limits::SHORT_SEARCH.positions.ilog2() as usize;
    let live = if has_shared_values { live_piles(solver, position, most_live + 1, work)? } else { 0 };
    let is_hopeless = is_by_pile && live > most_live
        || solver.rules().reaches_at_least(position.state()) > limits.positions;
    if may_search
        && !is_hopeless
        && !solver.is_beyond_search(position.state(), work)?
        && let Ok(judge) = Judge::search(starts, limits, work)?
    {
        return Ok(Some(judge));
    }
    if !may_search || !spares_search || live > usize::from(HORIZON) {
        return Ok(None);
    }
    let fuel = match outlook(solver, position, work)? {
        Outlook::Long => return Ok(None),
        Outlook::LikelyLong => limits::fuel() / 30,
        Outlook::MayBeShort => limits::fuel(),
    };
    let judge = Judge::looking_ahead(starts, None);
    let outcome = work.metered(fuel, |fuel| judge.outcome(position.state(), HORIZON, fuel))?;
    Ok(matches!(outcome, Ok(Some(_))).then_some(judge))
}

fn live_piles(solver: &dyn Solver, position: &Position, most: usize, work: &mut Work<'_>) -> Result<usize> {
    work.on_moves(position.state(), |fuel| {
        position.piles().iter().try_fold(0, |live, &size| {
            let alone = || State { piles: vec![size], memory: Vec::new() };
            Ok(live + usize::from(live < most && !solver.rules().is_over(&alone(), fuel)?))
        })
    })
}

/// Whether looking ahead would fail, which takes seconds to find out by trying.
fn outlook(solver: &dyn Solver, position: &Position, work: &mut Work<'_>) -> Result<Outlook> {
    if Judge::is_too_far(solver.rules(), position.state()) {
        return Ok(Outlook::Long);
    }
    let moves = work.metered(limits::listing_fuel(), |fuel| {
        solver.move_count(position, fuel).map_err(|stop| position.state().halted(stop))
    })?;
    if !matches!(moves, Ok(Some(moves)) if moves <= limits::ranked_moves()) {
        return Ok(Outlook::Long);
    }
    let mut probe = Probe { piles_left: PILES_TRIED, has_skipped_a_win: false };
    Ok(match outlasts(solver, position, HORIZON, &mut probe, work)? {
        false => Outlook::MayBeShort,
        true if probe.has_skipped_a_win => Outlook::LikelyLong,
        true => Outlook::Long,
    })
}

/// True if play lasts more than so many moves after each winning move that is tried. One of the loser's will do.
fn outlasts(
    solver: &dyn Solver,
    position: &Position,
    moves: u8,
    probe: &mut Probe,
    work: &mut Work<'_>,
) -> Result<bool> {
    let Some(left) = probe.piles_left.checked_sub(position.piles().len()) else { return Ok(false) };
    probe.piles_left = left;
    work.spend(steps::POSITION)?;
    let state = position.state();
    let is_over = work.on_moves(state, |fuel| solver.rules().is_over(state, fuel))?;
    if is_over || moves == 0 {
        return Ok(!is_over);
    }
    let verdict = work.metered(limits::listing_fuel(), |fuel| solver.verdict(state, 0, fuel))??;
    let wins = verdict.is_some_and(|verdict| verdict.status == Status::Win);
    let tried = match wins.then(|| solver.winning_moves(position, work)).transpose()?.flatten() {
        // A proof's moves are dear, and it may have millions that win.
        Some(winning)
            if solver.method() == Method::Formula
                && (!winning.complete || winning.listed.len() > FEW_WINS) =>
        {
            probe.has_skipped_a_win = true;
            Vec::from_iter(winning.listed.into_iter().next())
        }
        Some(winning) if winning.complete => winning.listed,
        Some(_) => return Ok(false),
        None => work.on_moves(state, |fuel| {
            let last = solver.move_count(position, fuel)?.map_or(0, |count| count - 1);
            Ok([solver.page(position, last, 1, fuel)?, solver.page(position, 0, 1, fuel)?].concat())
        })?,
    };
    for chosen in tried {
        if outlasts(solver, &position.after(&chosen), moves - 1, probe, work)? != wins {
            return Ok(!wins);
        }
    }
    Ok(wins)
}
