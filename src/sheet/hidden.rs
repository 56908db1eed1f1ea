//! The rows and columns that a workbook hides, which calamine does not report.

use std::io::{BufRead, BufReader, Cursor};
use std::ops::RangeInclusive;

use foldhash::HashMap;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::unpacked_size::{EXCEL, damaged};
use crate::error::Result;

/// A worksheet has no more columns.
const COLUMNS: usize = 16_384;

/// Rows and columns count from 0.
#[derive(Default)]
pub struct Hidden {
    /// Ascending.
    pub(super) rows: Vec<RangeInclusive<usize>>,
    columns: Vec<bool>,
}

impl Hidden {
    /// `number` counts from 1, as a spreadsheet does.
    pub fn has_row(&self, number: usize) -> bool {
        let later = self.rows.partition_point(|rows| *rows.end() < number - 1);
        self.rows.get(later).is_some_and(|rows| rows.contains(&(number - 1)))
    }

    pub fn columns(&self) -> impl Iterator<Item = usize> {
        (0..self.columns.len()).filter(|&column| self.columns[column])
    }

    /// They must come in ascending order.
    pub(super) fn add_columns(&mut self, first: usize, count: usize) {
        self.columns.resize(self.columns.len().max(first.min(COLUMNS)), false);
        self.columns.resize(self.columns.len().max(first.saturating_add(count).min(COLUMNS)), true);
    }
}

/// For each worksheet of an .xlsx file, by its title.
pub(super) fn in_excel(bytes: &[u8]) -> Result<HashMap<String, Hidden>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut visit = |path: &str, each: &mut dyn FnMut(&BytesStart<'_>)| match archive.by_name(path) {
        Ok(part) => for_each_element(BufReader::new(part), each),
        Err(_) => Ok(()),
    };
    let mut titles = HashMap::default();
    visit(EXCEL, &mut |element| titles.extend(attribute(element, "id").zip(attribute(element, "name"))))?;
    let mut paths = HashMap::default();
    visit("xl/_rels/workbook.xml.rels", &mut |element| {
        let title = attribute(element, "Id").and_then(|id| titles.remove(&id));
        paths.extend(attribute(element, "Target").zip(title));
    })?;
    let mut by_title = HashMap::default();
    for (path, title) in paths {
        let path = path.strip_prefix('/').map_or_else(|| format!("xl/{path}"), str::to_owned);
        let mut hidden = Hidden::default();
        let mut row = 0;
        visit(&path, &mut |element| note(element, &mut row, &mut hidden))?;
        by_title.insert(title, hidden);
    }
    Ok(by_title)
}

/// `row` is the number of the last row, since the next may leave its own out.
fn note(element: &BytesStart<'_>, row: &mut usize, hidden: &mut Hidden) {
    let number = |name| attribute(element, name).and_then(|digits| digits.parse::<usize>().ok());
    let is_hidden = || attribute(element, "hidden").is_some_and(|flag| flag == "1" || flag == "true");
    match element.local_name().as_ref() {
        "row" => {
            *row = number("r").unwrap_or(row.saturating_add(1)).max(1);
            if is_hidden() {
                hidden.rows.push(*row - 1..=*row - 1);
            }
        }
        "col" if is_hidden() => {
            let first = number("min").unwrap_or(1).saturating_sub(1);
            hidden.add_columns(first, number("max").unwrap_or(0).saturating_sub(first));
        }
        _ => {}
    }
}

fn attribute(element: &BytesStart<'_>, name: &str) -> Option<String> {
    let found = element.attributes().flatten().find(|found| found.key.local_name().as_ref() == name)?;
    Some(quick_xml::escape::unescape(&found.value).ok()?.into_owned())
}

fn for_each_element(xml: impl BufRead, each: &mut dyn FnMut(&BytesStart<'_>)) -> Result<()> {
    let mut reader = quick_xml::Reader::from_reader(xml);
    let mut buffer = Vec::new();
    loop {
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(element) | Event::Empty(element) => each(&element),
            Event::Eof => return Ok(()),
            _ => {}
        }
        buffer.clear();
    }
}
