//! Subtraction games: a move takes an allowed number of objects from one pile.
//!
//! The two methods, `congruence` and `tables`, never import each other, so their agreement means something.

pub mod congruence;
pub mod limits;
mod play_graph;
mod position;
mod rules;
pub mod tables;
mod takes;

pub use play_graph::{Outcomes, Pile, PlayGraph};
pub use position::{Illegal, Move, Position, Proposal};
pub use rules::Rules;
pub use takes::{Family, Takes};
