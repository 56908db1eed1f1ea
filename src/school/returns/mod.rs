//! A homework on its way back: the papers that came, what the teacher has decided, and the marks in each form.
//!
//! Every answer, code and row becomes a `Paper` in the `Inbox`. The `Rulebook` holds the teacher's decisions.
//! From these two, `Standings` says which paper counts for each pupil, and `Marking` marks it in one pass.

mod answers;
mod codes;
mod gradebook;
mod inbox;
mod json;
mod marking;
mod marks;
mod moodle_export;
mod page;
mod paper;
mod rows;
mod rulebook;
mod sheet;
mod sought;
mod standings;
mod table;
mod undecided;

pub use answers::ANSWERS;
pub use codes::HAND_INS;
pub use gradebook::as_gradebook;
pub use inbox::Inbox;
pub use json::{HomeworkMarks, as_json};
pub use marking::Marking;
pub use page::as_page;
pub use sheet::read_file;
pub use table::write_table;
