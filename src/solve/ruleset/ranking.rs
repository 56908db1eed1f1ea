//! The winning moves and the best move, by looking up where each move leads.

use crate::game::{Fuel, Halt, Listing, Move, Outcome, State, WinningMoves, limits};
use crate::games::Position;
use crate::solve::BestPlay;
use crate::solve::judge::{HORIZON, Judge};

/// Visits each move in order, with the outcome that it leaves the opponent, until `visit` gives false.
pub(super) fn for_each_move(
    position: &Position,
    state: &State,
    (judge, within): (&Judge, u8),
    fuel: &Fuel,
    mut visit: impl FnMut(Move, &State, Option<Outcome>) -> bool,
) -> Result<(), Halt> {
    let listing = Listing::of(position.game().rules(), state, fuel).map_err(|stop| state.halted(stop))?;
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
    let (mut listed, mut count, mut best) = (Vec::new(), 0, None::<(Move, Outcome)>);
    let most = most_listed(position.state());
    for_each_move(position, position.state(), (judge, within), fuel, |chosen, _, outcome| {
        let Some(outcome) = outcome else { return true };
        if outcome.is_loss() {
            count += 1;
            listed.extend((listed.len() < most).then(|| chosen.clone()));
        }
        if best.as_ref().is_none_or(|(_, best)| outcome.rank_as_successor() < best.rank_as_successor()) {
            best = Some((chosen, outcome));
        }
        true
    })?;
    let winning = match (judge.has_horizon(), count) {
        (false, _) => WinningMoves::counted(listed, count),
        (true, 0) => WinningMoves { listed, count: Some(0), complete: false },
        (true, _) => WinningMoves::uncounted(listed),
    };
    let length = best.as_ref().map_or(Some(0), |(_, outcome)| outcome.one_move_earlier().length());
    Ok(BestPlay { winning, best_move: best.map(|(chosen, _)| chosen), length: length.map(u64::from) })
}

/// How many moves can be looked ahead after each move of a position that lasts `length`, with this fuel.
pub(super) fn reach(position: &Position, judge: &Judge, length: u8, fuel: &Fuel) -> u8 {
    let can_look = |&within: &u8| {
        for_each_move(position, position.state(), (judge, within), fuel, |_, _, _| true).is_ok()
    };
    (length..HORIZON).take_while(can_look).last().unwrap_or(length.saturating_sub(1))
}

pub(super) fn most_listed(state: &State) -> usize {
    limits::LISTED.min(limits::items_of(state.piles.len() + state.memory.len()))
}
