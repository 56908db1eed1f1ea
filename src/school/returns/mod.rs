//! A homework on its way back: whose answers came, and their marks in each form.

mod json;
mod marking;
mod page;
mod papers;
mod rows;
mod sheet;
mod table;

pub use json::{HomeworkMarks, as_json};
pub use marking::Marking;
pub use page::as_page;
pub use papers::{ANSWERS, HAND_INS, Returns};
pub use sheet::read_file;
pub use table::write_table;
