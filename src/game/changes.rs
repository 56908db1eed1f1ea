//! What a move does to each pile.

use super::Move;

/// One pile, and the piles that stand in its place after the move. There are none if it is removed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PileChange {
    /// An index into the piles before the move.
    pub pile: usize,
    pub into: Vec<u64>,
}

impl Move {
    pub fn keeps_the_pile_count(&self) -> bool {
        self.parts.len() == self.replaced
    }

    /// Lists the piles whose size this move changes. The move must keep the number of piles.
    pub fn resized_piles(&self, before: &[u64]) -> Vec<PileChange> {
        let sizes = (self.at..).zip(&self.parts);
        let resized = sizes.filter(|&(pile, &size)| size != before[pile]);
        resized.map(|(pile, &size)| PileChange { pile, into: vec![size] }).collect()
    }

    /// Lists the changes of a move that puts all its new piles in the place of the first `chosen` one. Those ascend.
    pub fn replacing(&self, chosen: &[usize]) -> Vec<PileChange> {
        let untouched = self.replaced - chosen.len();
        let mut new = self.parts[..self.parts.len() - untouched].to_vec();
        chosen.iter().map(|&pile| PileChange { pile, into: std::mem::take(&mut new) }).collect()
    }
}
