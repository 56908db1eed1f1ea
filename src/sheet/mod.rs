//! Rows from CSV or a workbook, as spreadsheets and learning platforms save them, and back.

mod csv_rows;
mod csv_writer;
mod foreign;
mod header;
mod hidden;
mod layout;
mod row;
mod unpacked_size;
mod workbook_rows;
mod workbook_writer;
mod writer;

pub use csv_rows::{SEPARATORS, csv_rows};
pub use foreign::other_kind_of_file;
pub use header::{Header, TITLE_ROWS, plain, without_its_letter};
pub use hidden::Hidden;
pub use layout::Visibility;
pub use row::{Cell, Row};
pub use workbook_rows::{Worksheet, is_workbook, worksheets};
pub use writer::SheetWriter;
pub use {csv_writer::CsvWriter, workbook_writer::WorkbookWriter};
