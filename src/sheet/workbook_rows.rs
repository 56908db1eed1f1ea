//! The rows of an .xlsx or .ods workbook. A formula is read as the value that it last had.

use std::io::Cursor;

use calamine::{Data, ExcelDateTime, Ods, Reader, Xlsx};
use csv::StringRecord;

use super::unpacked_size::{self, UNPACKED_BYTES, damaged, too_large};
use super::workbook_writer::CELLS;
use super::{Cell, Row};
use crate::error::Result;

/// From here on a spreadsheet rounds what is typed.
const ROUNDED_FROM: f64 = 1e15;
const WORKSHEETS: usize = 200;
/// What a row costs beside its cells, counted in cells.
const ROW_WEIGHT: usize = 8;

pub struct Worksheet {
    pub title: String,
    /// Those that are not blank.
    pub rows: Vec<Row>,
}

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub fn worksheets(bytes: &[u8]) -> Result<Vec<Worksheet>> {
    let mut gathered = Gatherer::default();
    if unpacked_size::check(bytes)? {
        let mut workbook = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
        for title in workbook.sheet_names() {
            let range = workbook.worksheet_range(&title).map_err(damaged)?;
            let (top, left) = range.start().unwrap_or_default();
            range.used_cells().try_for_each(|(row, column, value)| {
                gathered.add(top as usize + row, left as usize + column, value)
            })?;
            gathered.end_worksheet(title)?;
        }
        return Ok(gathered.worksheets);
    }
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let with_cells =
        workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == calamine::SheetType::WorkSheet);
    for title in with_cells.map(|sheet| sheet.name.clone()).collect::<Vec<_>>() {
        // Cell by cell, since two far corners would make a range of billions.
        let mut cells = workbook.worksheet_cells_reader(&title).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            gathered.add(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
        gathered.end_worksheet(title)?;
    }
    Ok(gathered.worksheets)
}

#[derive(Default)]
struct Gatherer {
    worksheets: Vec<Worksheet>,
    rows: Vec<Row>,
    /// The row under way.
    index: usize,
    texts: StringRecord,
    values: Vec<(usize, Cell<'static>)>,
    cells: usize,
    text_bytes: u64,
}

impl Gatherer {
    fn add(&mut self, row: usize, column: usize, data: &Data) -> Result<()> {
        let (text, value) = match data {
            &Data::Float(number) if number.abs() >= ROUNDED_FROM => {
                (format!("{number:e}"), Some(Cell::Number(number)))
            }
            &Data::Float(number) => (number.to_string(), Some(Cell::Number(number))),
            &Data::Int(number) => (number.to_string(), Some(Cell::Number(number as f64))),
            &Data::Bool(truth) => (truth.to_string(), Some(Cell::Truth(truth))),
            Data::DateTime(date) => (in_iso(date), Some(Cell::Date(""))),
            Data::DateTimeIso(text) => (text.clone(), Some(Cell::Date(""))),
            Data::DurationIso(text) => {
                (text.trim_matches(['P', 'T', 'S']).replace(['H', 'M'], ":"), Some(Cell::Date("")))
            }
            Data::String(_) | Data::Error(_) | Data::Empty => (data.to_string(), None),
        };
        if text.is_empty() {
            return Ok(());
        }
        if row > self.index {
            self.end_row();
        }
        let skipped = column
            .checked_sub(self.texts.len())
            .filter(|_| row >= self.index)
            .ok_or_else(|| damaged("its cells are out of order"))?;
        self.index = row;
        self.cells += skipped + 1;
        self.text_bytes += text.len() as u64;
        if self.cells > CELLS || self.text_bytes > UNPACKED_BYTES {
            return Err(too_large());
        }
        self.texts.extend(std::iter::repeat_n("", skipped).chain([&*text]));
        self.values.extend(value.map(|value| (column, value)));
        Ok(())
    }

    fn end_row(&mut self) {
        if !self.texts.is_empty() {
            self.cells += ROW_WEIGHT;
            self.rows.push(Row::new(
                self.index + 1,
                std::mem::take(&mut self.texts),
                std::mem::take(&mut self.values),
            ));
        }
    }

    fn end_worksheet(&mut self, title: String) -> Result<()> {
        self.end_row();
        self.index = 0;
        self.worksheets.push(Worksheet { title, rows: std::mem::take(&mut self.rows) });
        if self.worksheets.len() > WORKSHEETS { Err(too_large()) } else { Ok(()) }
    }
}

fn in_iso(date: &ExcelDateTime) -> String {
    let (year, month, day, hour, minute, second, _) = date.to_ymd_hms_milli();
    match (date.is_duration() || date.as_f64() < 1.0, (hour, minute, second)) {
        (true, _) => format!("{:02}:{minute:02}:{second:02}", date.as_f64().floor() * 24.0 + f64::from(hour)),
        (false, (0, 0, 0)) => format!("{year}-{month:02}-{day:02}"),
        (false, _) => format!("{year}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}"),
    }
}
