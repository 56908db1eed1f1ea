//! A game that a caller gives as `ruleset`.

use super::{Ending, Player, Rules};
use crate::text::language::Phrase;

pub trait Ruleset: Rules {
    /// As replies repeat it.
    fn text(&self) -> &str;

    fn wording(&self) -> Wording;
}

/// The rules, ready to be put into any language.
#[derive(Clone, Default)]
pub struct Wording {
    /// Each completes "A move is to…".
    pub moves: Vec<Phrase>,
    /// The same, for the moves that only one player has.
    pub own_moves: Vec<(Player, Phrase)>,
    /// Whole sentences.
    pub notes: Vec<Phrase>,
    /// In the order in which they are tested: who wins, and when.
    pub ends: Vec<(Ending, Phrase)>,
}

impl From<Phrase> for Wording {
    fn from(a_move: Phrase) -> Self {
        Self { moves: vec![a_move], ..Self::default() }
    }
}
