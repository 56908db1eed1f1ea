//! The worked solution of a subtraction game.

mod lone_pile;
mod solution;
mod values;
mod wording;
mod writer;

pub use solution::steps;
pub use wording::{a_take, allowed_takes, rules};
