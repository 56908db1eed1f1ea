//! The winning moves and the best move, by looking up where each move leads.

use super::judge::{HORIZON, Judge};
use super::solver::BestPlay;
use crate::game::{Fuel, Halt, Listing, Move, Outcome, State, WinningMoves};
use crate::games::Position;

/// Visits each move in order, with the outcome that it leaves the opponent, until `visit` gives false.
pub(super) fn for_each_move(
    position: &Position,
    state: &State,
    (judge, within): (&Judge, u8),
    fuel: &Fuel,
    mut visit: impl FnMut(Move, &State, Option<Outcome>) -> bool,
) -> Result<(), Halt> {
    let rules = position.game().rules();
    let listing =
        Listing::of(&mut *rules.mover(), rules.traits(), state, fuel).map_err(|stop| state.halted(stop))?;
    let mut after = state.clone();
    for chosen in listing.all(fuel).map_err(|stop| state.halted(stop))? {
        after.piles.clear();
        after.piles.extend(chosen.piles_after(&state.piles));
        after.memory.clone_from(&chosen.memory);
        if !visit(chosen, &after, judge.outcome(&after, within, fuel)?) {
            break;
        }
    }
    Ok(())
}

pub(super) fn best_play(
    position: &Position,
    judge: &Judge,
    within: u8,
    fuel: &Fuel,
) -> Result<BestPlay, Halt> {
    let mut listed = Vec::new();
    let mut count = 0;
    let mut best: Option<(Move, Outcome)> = None;
    let most = position.most_winning_listed();
    for_each_move(position, position.state(), (judge, within), fuel, |chosen, _, outcome| {
        let Some(outcome) = outcome else { return true };
        if outcome.is_loss() {
            count += 1;
            if listed.len() < most {
                listed.push(chosen.clone());
            }
        }
        let is_better = |(best_move, best): &(Move, Outcome)| {
            let order = outcome.rank_as_successor().cmp(&best.rank_as_successor());
            order.is_lt() || order.is_eq() && position.notation().puts_first(&chosen, best_move)
        };
        if best.as_ref().is_none_or(is_better) {
            best = Some((chosen, outcome));
        }
        true
    })?;
    let winning = match (judge.has_horizon(), count) {
        (false, _) => WinningMoves::counted(listed, Some(count)),
        (true, 0) => WinningMoves { listed, count: Some(0), complete: false },
        (true, _) => WinningMoves::uncounted(listed),
    };
    let length = best.as_ref().map_or(Some(0), |(_, outcome)| outcome.one_move_earlier().length());
    Ok(BestPlay { winning, best_move: best.map(|(chosen, _)| chosen), length: length.map(u64::from) })
}

/// Finds the first of these moves that wins as fast as any move does, and gives the game's length with it.
///
/// That spares a look at the moves that lose, each of which may take thousands of replies to refute.
pub(super) fn fastest_of<'a>(
    wins: &'a [Move],
    state: &State,
    judge: &Judge,
    fuel: &Fuel,
) -> Result<Option<(&'a Move, u64)>, Halt> {
    let Some(Outcome::Win(length @ 1..)) = judge.outcome(state, HORIZON, fuel)? else { return Ok(None) };
    let left = u8::try_from(length - 1).unwrap_or(HORIZON);
    for chosen in wins {
        if judge.outcome(&state.after(chosen), left, fuel)? == Some(Outcome::Loss(length - 1)) {
            return Ok(Some((chosen, length.into())));
        }
    }
    Ok(None)
}

/// How many moves can be looked ahead after each move. The judge must have decided the position.
///
/// Looking further than the position's own length may burn `allowance`.
pub(super) fn reach(position: &Position, judge: &Judge, allowance: u64, fuel: &Fuel) -> Result<u8, Halt> {
    let length = judge.outcome(position.state(), HORIZON, fuel)?.and_then(Outcome::length);
    let length = length.and_then(|length| length.try_into().ok()).unwrap_or(HORIZON);
    let furthest = fuel.at_most(allowance, |fuel| {
        let can_look = |&within: &u8| {
            for_each_move(position, position.state(), (judge, within), fuel, |_, _, _| true).is_ok()
        };
        (length..HORIZON).take_while(can_look).last()
    });
    Ok(furthest.unwrap_or(length.saturating_sub(1)))
}
