//! Setting exercises, and reading and marking the answers.

mod generate;
mod key;
mod lexicon;
mod mark;
mod typed;

pub use generate::Assignment;
pub use key::AnswerKey;
pub use mark::{Answer, Expected, Finding, Grade, Mark, Mistake, Part, Verdict, Weights};
pub use typed::is_blank;
