//! Writes CSV that a spreadsheet opens as UTF-8, and in which it runs nothing, whatever separator it expects.

use std::io::{self, Write};

use super::{Cell, SEPARATORS, SheetWriter};
use crate::budget::{Buffer, Lane};
use crate::error::Result;
use crate::text::numbers::all_digits;

/// A longer run of blank rows is written as empty lines.
const RULED_BLANK_ROWS: usize = 1_000;

pub struct CsvWriter {
    out: Buffer,
    lane: Lane,
    separator: u8,
    rows_written: usize,
    has_byte_order_mark: bool,
}

impl CsvWriter {
    pub fn new(separator: u8, lane: Lane) -> Self {
        Self { out: Buffer::new(lane), lane, separator, rows_written: 0, has_byte_order_mark: true }
    }

    /// With commas, and without the byte-order mark, which an importer may take for a part of the first header.
    pub fn for_a_program(lane: Lane) -> Self {
        Self { has_byte_order_mark: false, ..Self::new(b',', lane) }
    }

    /// A whole table for a program: its header, and then its rows.
    pub fn table(header: &[String], rows: impl Iterator<Item = Vec<String>>, lane: Lane) -> Result<Vec<u8>> {
        let mut writer = Self::for_a_program(lane);
        for (cells, number) in std::iter::once(header.to_vec()).chain(rows).zip(1..) {
            writer.row(number, &Vec::from_iter(cells.iter().map(|text| Cell::Text(text))))?;
        }
        writer.finish()
    }

    fn write_row(&mut self, number: usize, cells: &[Cell<'_>]) -> io::Result<()> {
        if self.rows_written == 0 && self.has_byte_order_mark {
            self.out.write_all("\u{feff}".as_bytes())?;
        }
        let skipped = number - 1 - std::mem::replace(&mut self.rows_written, number);
        if skipped > 0 {
            let mut blank = vec![
                self.separator;
                if skipped > RULED_BLANK_ROWS { 0 } else { cells.len().saturating_sub(1) }
            ];
            blank.extend(b"\r\n");
            self.out.write_all(&blank.repeat(skipped))?;
        }
        for (column, &cell) in cells.iter().enumerate() {
            self.out.write_all(&[self.separator][..column.min(1)])?;
            match cell {
                Cell::Text(text) | Cell::Date(text) => self.write_text(text)?,
                Cell::Number(number) if self.separator == b';' => {
                    self.write_text(&number.to_string().replace('.', ","))?
                }
                Cell::Number(number) => write!(self.out, "{number}")?,
                Cell::Truth(truth) => write!(self.out, "{truth}")?,
            }
        }
        self.out.write_all(b"\r\n")
    }

    /// The csv crate can quote a cell only for the separator in use.
    fn write_text(&mut self, text: &str) -> io::Result<()> {
        let guard = if would_run(text) { "'" } else { "" };
        let is_special = |byte: u8| SEPARATORS.contains(&byte) || matches!(byte, b'"' | b'\r' | b'\n');
        if text.bytes().any(is_special) && (self.separator == b',' || !is_decimal(text)) {
            return write!(self.out, "\"{guard}{}\"", text.replace('"', "\"\""));
        }
        self.out.write_all(guard.as_bytes()).and_then(|()| self.out.write_all(text.as_bytes()))
    }
}

impl SheetWriter for CsvWriter {
    fn row(&mut self, number: usize, cells: &[Cell<'_>]) -> Result<()> {
        self.write_row(number, cells).map_err(|_| Buffer::failure(self.lane))
    }

    fn finish(&mut self) -> Result<Vec<u8>> {
        Ok(std::mem::replace(&mut self.out, Buffer::new(self.lane)).into_bytes())
    }
}

fn is_decimal(text: &str) -> bool {
    text.splitn(2, ['.', ',']).all(all_digits)
}

fn would_run(cell: &str) -> bool {
    let text = cell.trim();
    let harmless = text == "-" || text.strip_prefix(['+', '-']).is_some_and(is_decimal);
    (text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) && !harmless)
        || cell.starts_with(['\t', '\r'])
}
