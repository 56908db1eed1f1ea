//! A game that a caller gives as `ruleset`.

use super::Rules;
use crate::text::language::Phrase;

pub trait Ruleset: Rules {
    /// The ruleset as replies repeat it.
    fn text(&self) -> &str;

    /// What each number of the memory is called, without the turn.
    fn memory_names(&self) -> Vec<&str> {
        Vec::new()
    }

    /// The words of a name or a code. Those of a description are built from its model.
    fn wording(&self) -> Wording {
        Wording::default()
    }
}

/// The rules, ready to be put into any language.
#[derive(Clone, Default)]
pub struct Wording {
    /// The game's name, and how it is usually told.
    pub story: Option<Phrase>,
    /// Each completes "A move is to…".
    pub moves: Vec<Phrase>,
    /// Whole sentences.
    pub notes: Vec<Phrase>,
}

impl Wording {
    pub fn named(story: Phrase, moves: impl Into<Vec<Phrase>>) -> Self {
        Self { story: Some(story), moves: moves.into(), notes: Vec::new() }
    }
}
