//! Evidence put into sentences. The wording is in `locales/`; nothing here solves anything.

mod feedback;
mod phrases;
mod subtraction;

pub use feedback::{feedback, part_label};
pub use phrases::{allowed_takes, question};
pub use subtraction::{Step, steps, summary};
