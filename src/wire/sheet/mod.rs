//! Class sheets in CSV, as spreadsheets and learning platforms save them.

mod columns;
mod graded;
mod header;
mod marker;
mod rows;
mod writer;

pub use columns::{Columns, MAPPINGS};
pub use graded::GradedSheet;
pub use marker::{Marker, WEIGHTS};
pub use rows::{Row, rows};
pub use writer::SheetWriter;
