//! The families of games, and a position in any of them.

mod classic;
pub mod described;
mod family;
mod game;
mod mistake;
mod names;
pub mod octal;
mod position;
pub mod subtraction;
pub mod sum;
mod text;

pub use described::Described;
pub use family::Family;
pub use game::{Game, Spelling};
pub use names::{Meaning, NAMES, Name};
pub use position::{Misreading, Position};
pub use text::ruleset;
