//! The families of games, none of which knows of another, and a position in any of them.

mod classic;
mod described;
mod mistake;
mod names;
pub mod octal;
mod position;
pub mod subtraction;
mod text;

pub use names::NAMES;
pub use position::{Game, Position};
pub use text::ruleset;
