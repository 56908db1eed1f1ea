//! Evidence put into sentences. The wording is in `locales/`; nothing here solves anything.

mod digit_sum;
mod feedback;
mod phrases;
mod solution;
mod values;

pub use feedback::{feedback, part_label};
pub use phrases::{allowed_takes, question};
pub use solution::{Step, steps, summary};
