//! The worked solution of a subtraction game.

mod lone_pile;
mod solution;
mod values;
mod wording;
mod writer;

pub use lone_pile::LonePile;
pub use solution::steps;
pub use values::why_congruent;
pub use wording::{a_take, allowed_takes, rules, story};
