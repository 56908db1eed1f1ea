//! The worked solution of a subtraction game.

mod digit_sum;
mod solution;
mod values;
mod writer;

pub use solution::{Step, steps, summary};
