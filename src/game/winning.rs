//! The winning moves of a position, which may be more than can be listed or counted.

use super::Move;

#[derive(Clone, Debug)]
pub struct WinningMoves {
    /// The first moves in their order, up to a limit.
    pub listed: Vec<Move>,
    /// None if they are too many to count, or some may lie past the horizon.
    pub count: Option<u64>,
    /// True if all are listed.
    pub complete: bool,
}

impl WinningMoves {
    pub fn none() -> Self {
        Self::counted(Vec::new(), Some(0))
    }

    pub fn counted(listed: Vec<Move>, count: Option<u64>) -> Self {
        Self { complete: count == Some(listed.len() as u64), listed, count }
    }

    pub fn uncounted(listed: Vec<Move>) -> Self {
        Self::counted(listed, None)
    }

    /// Takes all the winning moves, in any order and with any repeats, and lists at most `most`.
    pub fn all(mut moves: Vec<Move>, piles: &[u64], most: usize) -> Self {
        moves.sort_unstable_by(|one, other| one.cmp_results(other, piles));
        moves.dedup_by(|one, other| one.cmp_results(other, piles).is_eq());
        let count = moves.len() as u64;
        moves.truncate(most);
        Self::counted(moves, Some(count))
    }
}
