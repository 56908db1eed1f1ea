//! The rows of a CSV file, numbered as a spreadsheet numbers them.
//!
//! The csv crate drops blank lines and forgives an unclosed quote. Both show in the source text.

use csv::{ReaderBuilder, StringRecord};

use crate::error::{Error, Result};

/// As many as a spreadsheet has.
const COLUMNS: usize = 16_384;
const LINE_ENDS: [char; 2] = ['\r', '\n'];

pub struct Row {
    pub number: usize,
    pub cells: StringRecord,
}

impl Row {
    /// Without spaces, or the apostrophe that keeps a spreadsheet from running it. Empty past the row's end.
    pub fn text(&self, column: usize) -> &str {
        let cell = self.cells.get(column).unwrap_or("").trim();
        cell.strip_prefix('\'').unwrap_or(cell).trim_start()
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        (0..self.cells.len()).map(|column| self.text(column))
    }
}

/// `text` must end with a line end.
pub fn rows(text: &str, separator: u8) -> impl Iterator<Item = Result<Row>> {
    let mut reader = ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut number, mut last_row_end) = (1, 0);
    std::iter::from_fn(move || {
        let mut cells = StringRecord::new();
        match reader.read_record(&mut cells) {
            Ok(true) => {}
            Ok(false) => return None,
            Err(error) => {
                return Some(Err(Error::malformed(format!(
                    "The sheet cannot be read after row {number}: {error}."
                ))));
            }
        }
        let read = text.get(last_row_end..usize::try_from(reader.position().byte()).ok()?)?;
        let source = read.trim_start_matches(LINE_ENDS);
        let gap = &read[..read.len() - source.len()];
        number += gap.len() - gap.matches("\r\n").count();
        last_row_end += gap.len() + source.trim_end_matches(LINE_ENDS).len();
        Some(check(Row { number, cells }, source))
    })
}

fn check(row: Row, source: &str) -> Result<Row> {
    if row.cells.len() > COLUMNS {
        return Err(Error::beyond_limits(format!(
            "Row {} has more than {} cells, which is the limit.",
            row.number, COLUMNS
        )));
    }
    // A cell may only span lines if it stands between two quotes, with its own quotes doubled.
    let mut rest = source;
    for cell in row.cells.iter().filter(|cell| cell.contains(LINE_ENDS)) {
        let Some((_, after)) = rest.split_once(&format!("\"{}\"", cell.replace('"', "\"\""))) else {
            return Err(Error::malformed(format!(
                "In row {} a quote is opened and not closed, which would swallow the rows after it. Close it or remove it.",
                row.number
            )));
        };
        rest = after;
    }
    Ok(row)
}
