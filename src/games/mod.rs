//! The families of games, none of which knows of another, and a position in any of them.

mod described;
mod position;
pub mod subtraction;

pub use position::{Game, Position};

use std::sync::Arc;

use crate::error::Result;
use crate::game::Ruleset;

/// None for Nim, which needs no ruleset.
pub fn ruleset(text: &str) -> Result<Option<Arc<dyn Ruleset>>> {
    if text.trim().eq_ignore_ascii_case("nim") {
        return Ok(None);
    }
    Ok(Some(Arc::new(described::Described::new(text)?)))
}
