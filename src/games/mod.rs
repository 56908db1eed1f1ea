//! The families of games, none of which knows of another, and a position in any of them.

mod described;
mod position;
pub mod subtraction;

pub use position::{Game, Position};
