//! What every step of a worked solution is written from.

use crate::game::Convention;
use crate::games::subtraction::Position;
use crate::language::Language;
use crate::solve::{Analysis, Valuer};

/// With these limits an explanation stays under 8 KiB, even in Cyrillic with 19-digit numbers.
const PILES_SHOWN: usize = 6;
pub(super) const NUMBERS_SHOWN: usize = 12;

pub(super) struct Writer<'a> {
    pub language: &'a Language,
    pub analysis: &'a Analysis,
    pub position: &'a Position,
    /// The pile of the best move.
    pub focus: usize,
    /// The piles that are written out, ascending: the focus and the first ones that count.
    pub shown: Vec<usize>,
}

impl<'a> Writer<'a> {
    pub fn new(language: &'a Language, analysis: &'a Analysis, focus: usize) -> Self {
        let values = analysis.solved.values();
        let counts = |pile: usize| values.len() <= PILES_SHOWN || values[pile].0 != 0;
        let others = (0..values.len()).filter(|&pile| pile != focus && counts(pile));
        let mut shown: Vec<usize> = others.take(PILES_SHOWN - 1).chain([focus]).collect();
        shown.sort_unstable();
        Self { language, analysis, position: analysis.solved.position(), focus, shown }
    }

    pub fn one_pile(&self) -> bool {
        self.position.piles().len() == 1
    }

    pub fn hidden_piles(&self) -> u64 {
        (self.position.piles().len() - self.shown.len()) as u64
    }

    pub fn is_misere(&self) -> bool {
        self.position.convention == Convention::Misere
    }

    /// m + 1, if this is the classic game: one pile, takes 1..m, by the congruence method.
    pub fn classic_modulus(&self) -> Option<u64> {
        match self.analysis.solved.valuer(0) {
            Valuer::Formula(formula) if self.one_pile() && self.position.rules().take_from_one_up() => {
                formula.modulus()
            }
            _ => None,
        }
    }
}
