//! A game that a caller gives as `ruleset`.

use super::Rules;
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
    /// Whole sentences.
    pub notes: Vec<Phrase>,
    /// In the order in which they are tested: whether the player who has just moved wins, and when.
    pub ends: Vec<(bool, Phrase)>,
}

impl From<Phrase> for Wording {
    fn from(a_move: Phrase) -> Self {
        Self { moves: vec![a_move], ..Self::default() }
    }
}
