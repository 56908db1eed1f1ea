//! Rows from CSV, as spreadsheets and learning platforms save it, and back.

mod header;
mod rows;
mod writer;

pub use header::{Header, plain};
pub use rows::{Row, rows};
pub use writer::SheetWriter;
