//! What every reader of a class's rows must check, so that a row means the same on every route.

use crate::error::{Code, Error, Result, excerpt};
use crate::sheet::{Header, Row};
use crate::text::language::phrase;

/// Refuses a row of a CSV file in which an unquoted separator has pushed the cells to the right.
pub fn check_width(header: &Header, row: &Row, is_csv: bool) -> Result<()> {
    if is_csv && row.texts().skip(header.names.len()).any(|text| !text.is_empty()) {
        return Err(Error::malformed(phrase!("row-too-long")));
    }
    Ok(())
}

/// Refuses a formula that was saved without its value, since that cell is not blank to its writer.
pub fn check_formulas(header: &Header, row: &Row, mut columns: impl Iterator<Item = usize>) -> Result<()> {
    let Some(column) = columns.find(|&column| row.is_unsaved(column)) else { return Ok(()) };
    let name = excerpt(header.row.text(column));
    Err(Error::new(
        Code::InvalidField,
        phrase!("formula-not-saved", cell = row.address(column), column = name),
    )
    .at(name))
}
