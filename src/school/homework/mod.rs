//! A homework as it is asked for, and in each of the forms in which it is handed out.

mod answer_file;
mod boxes;
mod cloze;
pub mod code;
pub mod found_codes;
pub mod hand_in;
mod handouts;
mod json;
mod link;
mod moodle;
mod order;
mod pictures;
mod sheet;
mod solution;
mod subject;
mod wishes;

pub use answer_file::as_answer_file;
pub use handouts::as_handouts;
pub use json::{HomeworkReply, as_json};
pub use link::{Envelope, language_of_link, read_link, repaired};
pub use moodle::as_moodle;
pub use order::{ORDER_FIELDS, Order};
pub use pictures::picture;
pub use sheet::{CODE_COLUMN, as_sheet};
