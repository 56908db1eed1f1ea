//! Setting exercises, and reading and marking the answers.

mod answer;
mod assignment;
mod exam;
mod exercises;
mod format_one;
mod format_two;
mod formula_key;
mod given;
mod grade;
pub mod homework;
mod kernel_key;
mod key;
mod mark;
mod played_game;
mod reading;
mod survey_key;
mod understood;
mod verdict;
mod vertices;

pub use answer::{Answer, Given, Part, Scheme, StatedMove, Weights, is_blank};
pub use assignment::Assignment;
pub use exam::{Exam, ExamGame, ExamQuestion, ExamTask};
pub use grade::{Grade, Key};
pub use kernel_key::KernelKey;
use key::AnswerKey;
pub use reading::{NameHeader, claim, is_foreign_to_moves, is_summary_label, name_header};
pub use survey_key::SurveyKey;
pub use understood::Understood;
pub use verdict::{Expected, Finding, Mark, Mistake, Verdict};
