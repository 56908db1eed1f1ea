//! The rows of a CSV file, numbered as a spreadsheet numbers them.
//!
//! The parser drops blank lines and forgives an unclosed quote. Both show in the source text.

use csv::StringRecord;
use csv_core::{ReadRecordResult, ReaderBuilder};

use super::Row;
use crate::error::{Error, Result};
use crate::text::language::phrase;

pub const SEPARATORS: [u8; 3] = *b",;\t";
/// As many as a spreadsheet has.
const COLUMNS: usize = 16_384;
const LINE_ENDS: [char; 2] = ['\r', '\n'];

/// The rows that are not blank, and the very last. `text` must end with a line end.
pub fn csv_rows(text: &str, separator: u8) -> impl Iterator<Item = Result<Row>> {
    let mut parser = ReaderBuilder::new().delimiter(separator).build();
    let mut unquoted = vec![0; text.len()];
    let mut ends = vec![0; COLUMNS + 1];
    let mut number = 1;
    let mut rest = text;
    std::iter::from_fn(move || {
        let (gap, filled) = rest.split_at(blank_lines(rest, separator));
        number += line_count(gap);
        rest = "";
        if filled.is_empty() {
            return None;
        }
        let (result, read, _, count) = parser.read_record(filled.as_bytes(), &mut unquoted, &mut ends);
        if count > COLUMNS {
            return Some(Err(Error::beyond_limits(phrase!("row-too-wide", row = number, most = COLUMNS))));
        }
        let source = filled[..read].trim_end_matches(LINE_ENDS);
        let starts = std::iter::once(0).chain(ends.iter().copied());
        let mut cells = StringRecord::with_capacity(source.len(), count);
        starts
            .zip(&ends[..count])
            .for_each(|(start, &end)| cells.push_field(&String::from_utf8_lossy(&unquoted[start..end])));
        if result != ReadRecordResult::Record || !quotes_are_closed(&cells, source) {
            return Some(Err(Error::malformed(phrase!("open-quote", row = number))));
        }
        rest = &filled[source.len()..];
        Some(Ok(Row::new(number, cells, Vec::new())))
    })
}

/// The length of the line ends and blank rows at the start. They are passed over without the parser, as there may be millions.
fn blank_lines(text: &str, separator: u8) -> usize {
    let bytes = text.as_bytes();
    let mut blank = 0;
    loop {
        match bytes[blank..] {
            [b'\r' | b'\n' | b' ', ..] => blank += 1,
            [byte, ..] if byte == separator => blank += 1,
            [b'"', b'"', after, ..] if after == separator || matches!(after, b'\r' | b'\n') => blank += 3,
            _ => break,
        }
    }
    let kept_from = if blank == text.len() { text.trim_end_matches(LINE_ENDS).len() } else { blank };
    if kept_from == 0 && blank > 0 {
        blank
    } else {
        text[..kept_from].rfind(LINE_ENDS).map_or(0, |end| end + 1)
    }
}

fn line_count(text: &str) -> usize {
    let bytes = text.as_bytes();
    let lone_returns = bytes.windows(2).filter(|pair| pair[0] == b'\r' && pair[1] != b'\n').count();
    bytes.iter().map(|&byte| usize::from(byte == b'\n')).sum::<usize>()
        + lone_returns
        + usize::from(text.ends_with('\r'))
}

/// A cell may only span lines if it stands between two quotes, with its own quotes doubled.
fn quotes_are_closed(cells: &StringRecord, source: &str) -> bool {
    let mut spanning = cells.iter().filter(|cell| cell.contains(LINE_ENDS));
    spanning
        .try_fold(source, |rest, cell| {
            Some(rest.split_once(&format!("\"{}\"", cell.replace('"', "\"\"")))?.1)
        })
        .is_some()
}
