//! What every step of a worked solution is written from.

use crate::explain::digit_sum::shown_piles;
use crate::game::Convention;
use crate::games::subtraction::Board;
use crate::solve::Valuation;
use crate::text::language::Language;

/// So that an explanation stays under 8 KiB, even in Cyrillic with 19-digit numbers.
pub(super) const NUMBERS_SHOWN: usize = 12;

pub(super) struct Writer<'a> {
    pub language: &'a Language,
    pub solved: &'a Valuation<'a>,
    pub length: Option<u64>,
    pub board: Board<'a>,
    /// The pile of the best move.
    pub focus: usize,
    /// The piles that are written out, ascending: the focus and the first ones that count.
    pub shown: Vec<usize>,
}

impl<'a> Writer<'a> {
    pub fn new(language: &'a Language, solved: &'a Valuation<'a>, length: Option<u64>, focus: usize) -> Self {
        Self {
            language,
            solved,
            length,
            board: solved.board,
            focus,
            shown: shown_piles(solved.values, focus),
        }
    }

    pub fn one_pile(&self) -> bool {
        self.board.piles.len() == 1
    }

    pub fn hidden_piles(&self) -> u64 {
        (self.board.piles.len() - self.shown.len()) as u64
    }

    pub fn is_misere(&self) -> bool {
        self.board.convention == Convention::Misere
    }

    /// m + 1, if this is the classic game: one pile, takes 1..m, by the congruence method.
    pub fn classic_modulus(&self) -> Option<u64> {
        if !self.one_pile() || !self.board.rules.take_from_one_up() {
            return None;
        }
        self.solved.table(0).congruence()?.modulus()
    }
}
