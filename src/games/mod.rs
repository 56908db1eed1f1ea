//! The families of games, none of which knows of another, and a position in any of them.

mod classic;
mod described;
mod game;
mod mistake;
mod names;
pub mod octal;
mod position;
pub mod subtraction;
mod text;

pub use described::Described;
pub use game::{Family, Game, Spelling};
pub use names::{Meaning, NAMES, Name};
pub use position::{Misreading, Position};
pub use text::ruleset;
