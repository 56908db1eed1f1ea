//! The worked solution of a game that has a `ruleset`.

mod ideas;
mod levels;
mod solution;
mod tree;
mod wording;

pub use levels::level_line;
pub use solution::steps;
pub use wording::{a_move, rules, what_it_does, without_the_turn};
