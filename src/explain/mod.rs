//! Evidence put into sentences. The wording is in `locales/`; nothing here solves anything.

mod digit_sum;
mod feedback;
mod phrases;
mod position;
mod ruleset;
mod subtraction;
pub mod survey;

pub use feedback::{feedback, part_label};
pub use position::{question, rules, steps, summary};
pub use subtraction::allowed_takes;

pub struct Step {
    pub kind: &'static str,
    pub text: String,
}
