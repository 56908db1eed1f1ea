//! The rows of an .xlsx or .ods workbook. A formula is read as the value that it last had.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, Dimensions, ExcelDateTime, Ods, Reader, Sheet, SheetType, SheetVisible, Xlsx};
use csv::StringRecord;

use super::layout::{Layout, Merge};
use super::row::{Inherited, UNSAVED};
use super::unpacked_size::{self, Kind, UNPACKED_BYTES, damaged, too_large};
use super::workbook_writer::CELLS;
use super::{Cell, Hidden, Row, Visibility, hidden};
use crate::error::Result;

/// From here on a spreadsheet rounds what is typed.
const ROUNDED_FROM: f64 = 1e15;
const WORKSHEETS: usize = 200;
/// What a row costs beside its cells, counted in cells.
const ROW_WEIGHT: usize = 8;

pub struct Worksheet {
    pub title: String,
    pub visibility: Visibility,
    /// Those that are not blank.
    pub rows: Vec<Row>,
    pub hidden: Hidden,
}

impl Worksheet {
    /// The numbers of the hidden rows that are not blank.
    pub fn hidden_rows(&self) -> Vec<usize> {
        self.rows.iter().map(|row| row.number).filter(|&number| self.hidden.has_row(number)).collect()
    }

    /// The hidden columns, as far as any row reaches.
    pub fn hidden_columns(&self) -> Vec<usize> {
        let width = self.rows.iter().map(Row::width).max().unwrap_or(0);
        self.hidden.columns().take_while(|&column| column < width).collect()
    }
}

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub fn worksheets(bytes: &[u8]) -> Result<Vec<Worksheet>> {
    let mut gathered = Gatherer::default();
    match unpacked_size::check(bytes)? {
        Kind::OpenDocument(layouts) => read_open_document(bytes, layouts, &mut gathered)?,
        Kind::Excel { has_placeholders } => read_excel(bytes, has_placeholders, &mut gathered)?,
    }
    Ok(gathered.worksheets)
}

fn read_open_document(bytes: &[u8], layouts: Vec<Layout>, gathered: &mut Gatherer) -> Result<()> {
    let mut workbook = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    let unsaved = Data::String(UNSAVED.to_owned());
    for (sheet, layout) in workbook.sheets_metadata().to_vec().into_iter().zip(layouts) {
        let range = workbook.worksheet_range(&sheet.name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        let filled = range
            .used_cells()
            .map(|(row, column, value)| (top as usize + row, left as usize + column, value));
        let mut cells: Vec<_> =
            filled.chain(layout.unsaved.iter().map(|&(row, column)| (row, column, &unsaved))).collect();
        cells.sort_by_key(|&(row, column, _)| (row, column));
        cells.into_iter().try_for_each(|(row, column, value)| gathered.add(row, column, value))?;
        gathered.end_worksheet(sheet, &layout.merges, layout.hidden)?;
    }
    Ok(())
}

fn read_excel(bytes: &[u8], has_placeholders: bool, gathered: &mut Gatherer) -> Result<()> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut hidden = hidden::in_excel(bytes)?;
    let with_cells = workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    for sheet in with_cells.cloned().collect::<Vec<_>>() {
        let merge = |area: Dimensions| Merge {
            rows: area.start.0 as usize..=area.end.0 as usize,
            columns: area.start.1 as usize..=area.end.1 as usize,
        };
        let merges: Vec<Merge> = workbook
            .merge_cells_by_sheet_name(&sheet.name)
            .map_err(damaged)?
            .into_iter()
            .map(merge)
            .collect();
        // Cell by cell, since two far corners would make a range of billions.
        let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
            let value = Data::from(cell.value);
            let has_no_value = value == Data::Empty || has_placeholders && value == Data::Float(0.0);
            let value =
                if cell.formula.is_some() && has_no_value { Data::String(UNSAVED.to_owned()) } else { value };
            gathered.add(cell.pos.0 as usize, cell.pos.1 as usize, &value)?;
        }
        let hidden = hidden.remove(&sheet.name).unwrap_or_default();
        gathered.end_worksheet(sheet, &merges, hidden)?;
    }
    Ok(())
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
            &Data::Float(number) => (as_shown(number), Some(Cell::Number(number))),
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
        if row < self.index || column < self.texts.len() {
            return Err(damaged("its cells are out of order"));
        }
        let skipped = column - self.texts.len();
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

    fn end_worksheet(&mut self, sheet: Sheet, merges: &[Merge], hidden: Hidden) -> Result<()> {
        self.end_row();
        self.index = 0;
        self.spread(merges)?;
        let visibility = match sheet.visible {
            SheetVisible::Visible => Visibility::Visible,
            SheetVisible::Hidden => Visibility::Hidden,
            SheetVisible::VeryHidden => Visibility::VeryHidden,
        };
        self.worksheets.push(Worksheet {
            title: sheet.name,
            visibility,
            rows: std::mem::take(&mut self.rows),
            hidden,
        });
        if self.worksheets.len() > WORKSHEETS { Err(too_large()) } else { Ok(()) }
    }

    /// A merged value is saved in its first cell only, and holds in all. A row with nothing of its own stays blank.
    fn spread(&mut self, merges: &[Merge]) -> Result<()> {
        let mut inherited = BTreeMap::<_, Vec<_>>::new();
        let widest = self.rows.iter().map(Row::width).max().unwrap_or(0);
        for Merge { rows, columns } in merges {
            let [first, end] = [*rows.start(), rows.end().saturating_add(1)]
                .map(|index| self.rows.partition_point(|row| row.number <= index));
            let Some(source) = self.rows.get(first).filter(|row| row.number - 1 == *rows.start()) else {
                continue;
            };
            let (text, value) = source.bequeath(*columns.start());
            if text.is_empty() {
                continue;
            }
            let columns = *columns.start()..columns.end().saturating_add(1).min(widest);
            for row in first..end {
                self.cells += columns.end.saturating_sub(self.rows[row].width()).max(columns.len());
                self.text_bytes += (columns.len() * text.len()) as u64;
                if self.cells > CELLS || self.text_bytes > UNPACKED_BYTES {
                    return Err(too_large());
                }
                let cell = |column| Inherited {
                    column,
                    text: text.to_owned(),
                    value,
                    continues_the_last: column > columns.start,
                };
                inherited.entry(row).or_default().extend(columns.clone().map(cell));
            }
        }
        inherited.into_iter().for_each(|(row, cells)| self.rows[row].inherit(cells));
        Ok(())
    }
}

/// A spreadsheet shows 15 digits, so 28.999999999999996 is 29 to its user.
fn as_shown(number: f64) -> String {
    format!("{number:.14e}").parse().unwrap_or(number).to_string()
}

fn in_iso(date: &ExcelDateTime) -> String {
    let (year, month, day, hour, minute, second, _) = date.to_ymd_hms_milli();
    match (date.is_duration() || date.as_f64() < 1.0, (hour, minute, second)) {
        (true, _) => format!("{:02}:{minute:02}:{second:02}", date.as_f64().floor() * 24.0 + f64::from(hour)),
        (false, (0, 0, 0)) => format!("{year}-{month:02}-{day:02}"),
        (false, _) => format!("{year}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}"),
    }
}
