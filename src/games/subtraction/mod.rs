//! Subtraction games: a move takes an allowed number of objects from one pile.
//!
//! The two methods, `congruence` and `tables`, never import each other, so their agreement means something.

mod board;
pub mod congruence;
pub mod limits;
mod mover;
mod reach;
mod rules;
pub mod tables;
mod takes;

pub use board::{Board, Take};
pub use rules::Subtraction;
pub use takes::{Sequence, Takes};
