//! A class's answers in a sheet: which column holds what, and the marked sheet that goes back.

mod columns;
mod doubts;
pub mod file;
mod graded;
mod marker;
mod names;
mod question;
mod report;
mod roles;
mod upload;

pub use columns::{mapped_headers, named_source, no_such_column};
pub use file::FILE_FIELDS;
pub use graded::GradedSheet;
pub use marker::Marker;
pub use names::{NAME_COLUMN, NameColumns, columns_of};
pub use question::{Source, is_cloze};
pub use report::{as_result, write_summary};
pub use roles::{BLANK_MAPPINGS, MAPPINGS, OWN_FIELDS, QUESTIONS};
pub use upload::Upload;
