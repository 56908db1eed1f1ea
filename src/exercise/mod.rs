//! Setting exercises, and reading and marking the answers.

mod answer;
mod assignment;
mod format_one;
mod format_two;
mod given;
mod key;
mod mark;
mod reading;
mod verdict;

pub use answer::{Answer, Given, Part, StatedMove, Weights, is_blank};
pub use assignment::Assignment;
pub use key::AnswerKey;
pub use mark::{Grade, Scheme};
pub use reading::is_summary_label;
pub use verdict::{Expected, Finding, Mark, Mistake, Verdict};
