//! Writes an .xlsx workbook, in which text is always text.

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, Worksheet, XlsxError};

use super::{Cell, SheetWriter, Visibility};
use crate::budget::{Buffer, Lane};
use crate::error::{Error, Result};
use crate::text::language::phrase;

/// In a workbook that is read or written.
pub(super) const CELLS: usize = 1_500_000;
/// What is read, with room for the marks.
const WRITTEN_CELLS: usize = CELLS / 2 * 3;
/// Among the formats that every spreadsheet has built in.
const TEXT_FORMAT: u8 = 49;
/// In units of UTF-16, as Excel counts them.
const TITLE_UNITS: usize = 31;
const CELL_UNITS: usize = 32_767;

pub struct WorkbookWriter {
    worksheets: Vec<Worksheet>,
    /// A workbook opens at its first worksheet that is not hidden.
    has_a_visible_one: bool,
    cells: usize,
    /// The columns of the last worksheet that are kept as text.
    text_columns: Vec<bool>,
    text: Format,
    lane: Lane,
}

impl WorkbookWriter {
    pub fn new(lane: Lane) -> Self {
        Self {
            worksheets: Vec::new(),
            has_a_visible_one: false,
            cells: 0,
            text_columns: Vec::new(),
            text: Format::new().set_num_format_index(TEXT_FORMAT),
            lane,
        }
    }

    /// Rows go into this one from now on. Excel is strict about titles, so this may change one.
    pub fn begin_worksheet(&mut self, title: &str, visibility: Visibility) -> Result<()> {
        let allowed: String =
            title.chars().filter(|&sign| !sign.is_control() && !"[]:*?/\\".contains(sign)).collect();
        let title = cut(&allowed, TITLE_UNITS).trim_matches('\'').to_owned();
        let is_free = |title: &String| {
            !title.is_empty()
                && self.worksheets.iter().all(|other| other.name().to_lowercase() != title.to_lowercase())
        };
        let numbered = (2..).map(|number| format!("{} {number}", cut(&title, TITLE_UNITS - 6)));
        let mut worksheet = Worksheet::new();
        worksheet
            .set_name(std::iter::once(title.clone()).chain(numbered).find(is_free).unwrap_or_default())?
            .set_column_range_width(0, 255, 16)?;
        match visibility {
            Visibility::Visible => {
                worksheet.set_active(!std::mem::replace(&mut self.has_a_visible_one, true))
            }
            Visibility::Hidden => worksheet.set_hidden(true),
            Visibility::VeryHidden => worksheet.set_very_hidden(true),
        };
        self.worksheets.push(worksheet);
        self.text_columns.clear();
        Ok(())
    }

    fn write(&mut self, row: u32, column: u16, cell: Cell<'_>) -> Result<(), XlsxError> {
        let Some(worksheet) = self.worksheets.last_mut() else { return Ok(()) };
        let is_text = self.text_columns.get(usize::from(column)) == Some(&true);
        let written = match cell {
            Cell::Text(text) if is_text => {
                worksheet.write_string_with_format(row, column, cut(text, CELL_UNITS), &self.text)
            }
            Cell::Text("") => return Ok(()),
            Cell::Text(text) => worksheet.write_string(row, column, cut(text, CELL_UNITS)),
            Cell::Number(number) => worksheet.write_number(row, column, number),
            Cell::Truth(truth) => worksheet.write_boolean(row, column, truth),
            Cell::Date(text) => match ExcelDateTime::parse_from_str(text) {
                Ok(date) => {
                    let shown = match (text.contains('-'), text.contains(':')) {
                        (true, true) => "yyyy-mm-dd hh:mm:ss",
                        (true, false) => "yyyy-mm-dd",
                        (false, _) => "[h]:mm:ss",
                    };
                    worksheet.write_datetime_with_format(
                        row,
                        column,
                        date,
                        &Format::new().set_num_format(shown),
                    )
                }
                Err(_) => worksheet.write_string(row, column, text),
            },
        };
        written.map(drop)
    }
}

fn cut(text: &str, units: usize) -> &str {
    let mut used = 0;
    let past_the_end = text.char_indices().find(|(_, sign)| {
        used += sign.len_utf16();
        used > units
    });
    past_the_end.map_or(text, |(end, _)| &text[..end])
}

impl SheetWriter for WorkbookWriter {
    fn row(&mut self, number: usize, cells: &[Cell<'_>]) -> Result<()> {
        self.cells += cells.len();
        if self.cells > WRITTEN_CELLS {
            return Err(Error::beyond_limits(phrase!("not-for-a-workbook"))
                .hinting(format!("The limit is {WRITTEN_CELLS} cells.")));
        }
        let row = u32::try_from(number - 1).unwrap_or(u32::MAX);
        Ok((0..=u16::MAX).zip(cells).try_for_each(|(column, &cell)| self.write(row, column, cell))?)
    }

    fn keep_as_text(&mut self, column: usize) -> Result<()> {
        self.text_columns.resize(self.text_columns.len().max(column + 1), false);
        self.text_columns[column] = true;
        let column = u16::try_from(column).unwrap_or(u16::MAX);
        Ok(self
            .worksheets
            .last_mut()
            .map(|worksheet| worksheet.set_column_format(column, &self.text))
            .transpose()
            .map(drop)?)
    }

    fn hide(&mut self, rows: &[usize], columns: &[usize]) -> Result<()> {
        let Some(worksheet) = self.worksheets.last_mut() else { return Ok(()) };
        for row in rows.iter().filter_map(|&number| u32::try_from(number - 1).ok()) {
            worksheet.set_row_hidden(row)?;
        }
        for column in columns.iter().filter_map(|&column| u16::try_from(column).ok()) {
            worksheet.set_column_hidden(column)?;
        }
        Ok(())
    }

    fn freeze_header_and_names(&mut self) -> Result<()> {
        Ok(self
            .worksheets
            .last_mut()
            .map(|worksheet| worksheet.set_freeze_panes(1, 1))
            .transpose()
            .map(drop)?)
    }

    fn finish(&mut self) -> Result<Vec<u8>> {
        let mut workbook = Workbook::new();
        // Else the time of writing would make two replies to one request differ.
        workbook.set_properties(
            &DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?),
        );
        self.worksheets.drain(..).for_each(|worksheet| workbook.push_worksheet(worksheet));
        let bytes = workbook.save_to_buffer()?;
        Buffer::written_by(self.lane, |out| std::io::Write::write_all(out, &bytes))
    }
}

impl From<XlsxError> for Error {
    fn from(error: XlsxError) -> Self {
        Self::beyond_limits(phrase!("not-for-a-workbook")).hinting(error.to_string())
    }
}
