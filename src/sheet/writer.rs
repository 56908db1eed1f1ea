//! What CSV and a workbook have in common when they are written.

use super::Cell;
use crate::error::Result;

pub trait SheetWriter {
    /// Rows come in ascending order. Those that are skipped stay blank.
    fn row(&mut self, number: usize, cells: &[Cell<'_>]) -> Result<()>;

    /// Keeps a spreadsheet from turning what is typed into this column into a number or a date.
    fn keep_as_text(&mut self, _column: usize) -> Result<()> {
        Ok(())
    }

    /// Hides the rows with these numbers, and these columns.
    fn hide(&mut self, _rows: &[usize], _columns: &[usize]) -> Result<()> {
        Ok(())
    }

    /// Keeps the first row and the first column in view.
    fn freeze_header_and_names(&mut self) -> Result<()> {
        Ok(())
    }

    fn finish(&mut self) -> Result<Vec<u8>>;
}
