//! One row of a sheet: its cells as they were saved, and as a person reads them.

use std::borrow::Cow;

use csv::StringRecord;

use crate::text::numbers::all_digits;
use crate::text::signs::as_seen;

/// What spreadsheets put between the thousands, and nobody types between two piles.
const GROUP_SEPARATORS: [char; 6] = ['\u{a0}', '\u{202f}', '\u{2009}', '\u{2007}', '\'', '’'];

/// Stands for a formula that was saved without its value. It is read as blank.
pub(super) const UNSAVED: &str = "=…";

#[derive(Clone, Copy, PartialEq)]
pub enum Cell<'a> {
    Text(&'a str),
    Number(f64),
    Truth(bool),
    /// Or a time, as ISO 8601 writes it.
    Date(&'a str),
}

#[derive(Clone)]
pub struct Row {
    /// As a spreadsheet numbers it.
    pub number: usize,
    saved: StringRecord,
    /// The same cells as they are read, if any differs.
    seen: Option<StringRecord>,
    /// By column, the cells of a workbook that are no text. The text of a date is in `saved`.
    values: Vec<(usize, Cell<'static>)>,
    /// The columns whose cells are merged with the one before them, ascending.
    continued: Vec<usize>,
}

/// A cell that takes its value from the first of those that are merged with it.
pub(super) struct Inherited {
    pub column: usize,
    pub text: String,
    pub value: Option<Cell<'static>>,
    pub continues_the_last: bool,
}

impl Row {
    pub(super) fn new(number: usize, saved: StringRecord, values: Vec<(usize, Cell<'static>)>) -> Self {
        let is_plain = saved.as_slice().is_ascii() && !saved.as_slice().contains('\'');
        let differs = !is_plain && saved.iter().any(|cell| as_read(cell) != cell);
        Self {
            number,
            seen: differs.then(|| saved.iter().map(as_read).map(Cow::into_owned).collect()),
            saved,
            values,
            continued: Vec::new(),
        }
    }

    pub(super) fn inherit(&mut self, mut cells: Vec<Inherited>) {
        cells.sort_by_key(|cell| cell.column);
        cells.dedup_by_key(|cell| cell.column);
        let find =
            |column: usize| cells.binary_search_by_key(&column, |cell| cell.column).ok().map(|at| &cells[at]);
        let width = cells.last().map_or(0, |cell| cell.column + 1).max(self.width());
        let saved = (0..width)
            .map(|column| find(column).map_or(self.saved.get(column).unwrap_or(""), |cell| &cell.text))
            .collect();
        let values = (0..width)
            .filter_map(|column| Some((column, find(column).map_or(self.value(column), |cell| cell.value)?)))
            .collect();
        let continued = cells.iter().filter(|cell| cell.continues_the_last).map(|cell| cell.column).collect();
        *self = Self { continued, ..Self::new(self.number, saved, values) };
    }

    pub(super) fn bequeath(&self, column: usize) -> (&str, Option<Cell<'static>>) {
        (self.saved.get(column).unwrap_or(""), self.value(column))
    }

    /// With a cell that is merged across columns only in the first of them, as suits a title or a header.
    pub fn without_repeats(&self) -> Cow<'_, Self> {
        let mut row = Cow::Borrowed(self);
        if !self.continued.is_empty() {
            let blank = |&column: &usize| Inherited {
                column,
                text: String::new(),
                value: None,
                continues_the_last: false,
            };
            row.to_mut().inherit(self.continued.iter().map(blank).collect());
        }
        row
    }

    pub fn is_unsaved(&self, column: usize) -> bool {
        self.saved.get(column) == Some(UNSAVED)
    }

    /// "C2"
    pub fn address(&self, column: usize) -> String {
        format!("{}{}", column_letters(column), self.number)
    }

    fn value(&self, column: usize) -> Option<Cell<'static>> {
        self.values
            .binary_search_by_key(&column, |&(column, _)| column)
            .ok()
            .map(|found| self.values[found].1)
    }

    pub fn width(&self) -> usize {
        self.saved.len()
    }

    /// As it was saved. Empty past the row's end.
    pub fn cell(&self, column: usize) -> Cell<'_> {
        let text = self.saved.get(column).unwrap_or("");
        match self.value(column) {
            Some(Cell::Date(_)) => Cell::Date(text),
            value => value.unwrap_or(Cell::Text(text)),
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell<'_>> {
        (0..self.width()).map(|column| self.cell(column))
    }

    /// Without spaces, or the apostrophe that keeps a spreadsheet from running it.
    pub fn text(&self, column: usize) -> &str {
        let cell = self.seen.as_ref().unwrap_or(&self.saved).get(column).unwrap_or("").trim();
        cell.strip_prefix('\'').unwrap_or(cell).trim_start()
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        (0..self.width()).map(|column| self.text(column))
    }

    /// In a CSV file only the way it is written shows it: `2026-03-05`, `3/5/26`, `5-Mar`.
    pub fn is_date(&self, column: usize) -> bool {
        const MONTHS: &str =
            "jan feb mar apr may jun jul aug sep oct nov dec янв фев мар апр май июн июл авг сен окт ноя дек";
        let text = self.text(column);
        let is_month = |word: &str| MONTHS.split(' ').any(|month| month == word.to_lowercase());
        let is_year =
            |part: &&str| part.len() == 4 && ["19", "20"].iter().any(|century| part.starts_with(century));
        let is_written_with = |separator: char| match text.split(separator).collect::<Vec<_>>()[..] {
            [one, other] => all_digits(one) && is_month(other) || all_digits(other) && is_month(one),
            ref parts @ [_, _, _] => {
                parts.iter().all(|part| all_digits(part)) && (separator == '/' || parts.iter().any(is_year))
            }
            _ => false,
        };
        matches!(self.cell(column), Cell::Date(_))
            || text.len() < 12
                && ['-', '.', '/'].into_iter().any(|sign| text.contains(sign) && is_written_with(sign))
    }
}

pub(super) fn column_letters(column: usize) -> String {
    /// A spreadsheet has no column past XFD.
    const LAST: u16 = 16_383;
    rust_xlsxwriter::utility::column_number_to_name(
        u16::try_from(column).map_or(LAST, |column| column.min(LAST)),
    )
}

fn as_read(cell: &str) -> Cow<'_, str> {
    let seen = as_seen(if cell == UNSAVED { "" } else { cell });
    if !seen.contains(GROUP_SEPARATORS) {
        return seen;
    }
    let digits = |bytes: &mut dyn Iterator<Item = u8>| bytes.take(4).take_while(u8::is_ascii_digit).count();
    let parts_thousands = |&(at, sign): &(usize, char)| {
        GROUP_SEPARATORS.contains(&sign)
            && (1..=3).contains(&digits(&mut seen[..at].bytes().rev()))
            && digits(&mut seen[at + sign.len_utf8()..].bytes()) == 3
    };
    seen.char_indices().filter(|sign| !parts_thousands(sign)).map(|(_, sign)| sign).collect()
}
