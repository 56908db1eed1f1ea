//! Evidence put into sentences. The wording is in `locales/`; nothing here solves anything.

mod answers;
pub mod by_hand;
mod cases;
mod deed;
mod described;
mod digit_sum;
mod feedback;
pub mod formula;
mod hints;
pub mod homework;
mod phrases;
mod position;
mod proof;
mod ruleset;
mod subtraction;
pub mod survey;
mod understood;
mod values;

pub use answers::{as_typed, typed_move, typed_status, typed_vertex};
pub use feedback::{feedback, labelled_feedback, part_label, reveal};
pub use hints::hints;
pub use phrases::shortened;
pub use position::{
    allowed_takes, comment, question, rules, rules_with_their_story, says, steps, summary, why_over,
};

pub use understood::reading;

pub struct Step {
    pub kind: &'static str,
    pub text: String,
}
