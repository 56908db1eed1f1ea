//! How long a game with takes 1..m lasts, in closed form. `docs/methods.md` derives it.

use std::cell::OnceCell;

use super::Congruence;
use crate::game::{Convention, Nimber, Status, Tally};
use crate::games::subtraction::{Board, Take};

/// φ = Σ (2q + r) over the piles, each written as q(m + 1) + r.
pub struct Potential<'a> {
    board: Board<'a>,
    phi: u128,
    tally: Tally,
    remainders: OnceCell<Vec<u64>>,
}

impl<'a> Potential<'a> {
    pub fn of(board: Board<'a>) -> Option<Self> {
        if !board.rules.take_from_one_up() {
            return None;
        }
        let mut potential = Self { board, phi: 0, tally: Tally::default(), remainders: OnceCell::new() };
        for (pile, &size) in board.piles.iter().enumerate() {
            let (phi, remainder) = potential.term(pile, size);
            potential.phi += phi;
            potential.tally = potential.tally.with(remainder);
        }
        Some(potential)
    }

    /// The number of moves left once `chosen` is made.
    ///
    /// Constant time after a winning move; after any other, one pass over the different remainders.
    pub fn length_after(&self, chosen: Take) -> u128 {
        let (old_phi, old) = self.term(chosen.pile, self.board.piles[chosen.pile]);
        let (new_phi, new) = self.term(chosen.pile, chosen.leaves);
        let phi = self.phi - old_phi + new_phi;
        let tally = self.tally.without(old).with(new);
        let misere = self.board.convention == Convention::Misere;
        let sum = tally.digit_sum.0;
        let most_shared_with = |digits| self.most_shared_digits(digits, old).max(new.0 & digits);

        // The winner hurries by lowering a remainder as far as it goes; raising one is never faster.
        match (tally.status(self.board.convention), misere, tally.large) {
            (Status::Loss, true, 1..) => phi - 1,
            (Status::Loss | Status::Draw, ..) | (Status::Win, true, 0) => phi,
            (Status::Win, true, 1) => {
                let large = most_shared_with(u64::MAX);
                phi - u128::from(large) + u128::from(sum ^ large ^ 1) + 1
            }
            (Status::Win, ..) => {
                let shared = most_shared_with(sum);
                phi - u128::from(shared) + u128::from(sum - shared) + u128::from(!misere)
            }
        }
    }

    /// The length of the game that begins with this move. None if it does not fit 64 bits.
    pub fn length_with(&self, chosen: Take) -> Option<u64> {
        (self.length_after(chosen) + 1).try_into().ok()
    }

    /// The move that holds out longest in a loss: it takes 1 where the remainder has the fewest trailing zero digits.
    pub fn longest_resistance(&self) -> Option<Take> {
        let pile = self.board.live_piles().min_by_key(|&pile| self.remainder(pile).trailing_zeros())?;
        Some(self.board.taking(pile, 1))
    }

    /// The greatest `remainder & digits` among the piles, less one pile with remainder `changed`.
    fn most_shared_digits(&self, digits: u64, changed: Nimber) -> u64 {
        let remainders = self.remainders.get_or_init(|| {
            let mut all: Vec<u64> = (0..self.board.piles.len()).map(|pile| self.remainder(pile)).collect();
            all.sort_unstable();
            // Two of each are enough, as only one is ever left out.
            all.chunk_by(u64::eq).flat_map(|equal| equal.iter().take(2)).copied().collect()
        });
        let left_out = remainders.partition_point(|&remainder| remainder < changed.0);
        let most_in = |part: &[u64]| part.iter().fold(0, |most, remainder| most.max(remainder & digits));
        most_in(&remainders[..left_out]).max(most_in(&remainders[left_out + 1..]))
    }

    fn remainder(&self, pile: usize) -> u64 {
        self.term(pile, self.board.piles[pile]).1.0
    }

    /// What a pile of this size adds to φ, and its remainder.
    fn term(&self, pile: usize, size: u64) -> (u128, Nimber) {
        let formula = Congruence::of(&self.board.takes(pile)).expect("a range has a formula");
        let (quotient, remainder) = formula.divide(size);
        ((2 * quotient + remainder).into(), Nimber(remainder))
    }
}
