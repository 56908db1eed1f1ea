//! The first Grundy values of a pile, with what each is worked out from.

use super::{Work, solve};
use crate::error::Result;
use crate::game::{Convention, Move, State};
use crate::games::Position;

/// A reader sees the method after so many sizes.
const SIZES_WORKED: usize = 7;
/// A game may have no move below some size, and the search for its first must end.
const SIZES_TRIED: u64 = 1_000;
/// A size with more moves is not worked out by hand.
const MOST_MOVES: usize = 12;

pub struct WorkedValue {
    pub size: u64,
    pub value: u64,
    /// For each move, the parts that it leaves, each as its size and its value.
    pub moves: Vec<Vec<(u64, u64)>>,
}

/// Works out the first sizes that have a move, up to this lone pile. The game must have Grundy values.
pub fn values_by_hand(position: &Position, work: &mut Work<'_>) -> Result<Vec<WorkedValue>> {
    let game = position.game();
    let mut worked = Vec::new();
    for size in 0..=position.piles()[0].min(SIZES_TRIED) {
        let state = State { piles: vec![size], memory: Vec::new() };
        let moves = work.on_moves(&state, |fuel| game.rules().page(&state, 0, MOST_MOVES + 1, fuel))?;
        if moves.len() > MOST_MOVES || worked.len() == SIZES_WORKED {
            break;
        }
        if moves.is_empty() {
            continue;
        }
        let sizes = std::iter::once(size)
            .chain(moves.iter().flat_map(|chosen| chosen.parts.iter().copied()))
            .collect();
        let solved = solve(Position::new(sizes, game.clone(), Convention::Normal)?, None, work)?;
        let mut values = solved.values().unwrap_or_default().iter().map(|value| value.0);
        let Some(value) = values.next() else { break };
        let parts = |chosen: &Move| chosen.parts.iter().copied().zip(&mut values).collect();
        worked.push(WorkedValue { size, value, moves: moves.iter().map(parts).collect() });
    }
    Ok(worked)
}
