//! A first look inside a workbook. It refuses one that would unpack past the limits, before anything is built from it.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::layout::{Layout, Merge};
use super::workbook_writer::CELLS;
use crate::error::{Error, Result};
use crate::text::language::phrase;

pub(super) const UNPACKED_BYTES: u64 = 96 << 20;
const OPEN_DOCUMENT: &str = "content.xml";
pub(super) const EXCEL: &str = "xl/workbook.xml";

pub(super) fn too_large() -> Error {
    Error::beyond_limits(phrase!("workbook-too-large", size = UNPACKED_BYTES >> 20, cells = CELLS))
}

pub(super) fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::malformed(phrase!("workbook-damaged")).hinting(format!("The cause is: {cause}."))
}

pub(super) enum Kind {
    /// With the layout of each worksheet.
    OpenDocument(Vec<Layout>),
    /// A program that cannot work formulas out saves 0 for each, and asks the spreadsheet to do it on opening.
    Excel { has_placeholders: bool },
}

pub(super) fn check(bytes: &[u8]) -> Result<Kind> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.decompressed_size() > Some(UNPACKED_BYTES.into()) {
        return Err(too_large());
    }
    if archive.index_for_name(OPEN_DOCUMENT).is_none() && archive.index_for_name(EXCEL).is_none() {
        return Err(Error::malformed(phrase!("file-is-an-archive")).saying(phrase!("formats-taken")));
    }
    // The sizes that it declares may be false.
    let mut room = UNPACKED_BYTES;
    for index in 0..archive.len() {
        let unpacked =
            io::copy(&mut archive.by_index(index).map_err(damaged)?.take(room + 1), &mut io::sink());
        room = room.checked_sub(unpacked.map_err(damaged)?).ok_or_else(too_large)?;
    }
    if let Ok(content) = archive.by_name(OPEN_DOCUMENT) {
        return check_repeats(BufReader::new(content)).map(Kind::OpenDocument);
    }
    let settings = archive.by_name(EXCEL).ok().and_then(|file| io::read_to_string(file).ok());
    Ok(Kind::Excel {
        has_placeholders: settings.is_some_and(|settings| settings.contains(r#"fullCalcOnLoad="1""#)),
    })
}

/// In .ods a few bytes can repeat a cell a million times, and calamine fills the whole rectangle that the values span.
fn check_repeats(content: impl BufRead) -> Result<Vec<Layout>> {
    let mut xml = quick_xml::Reader::from_reader(content);
    let mut buffer = Vec::new();
    let mut cells_before = 0_u64;
    let mut text_bytes = 0_u64;
    let mut used = (0_u64, 0_u64);
    let mut row = 0;
    let mut column = 0;
    let mut row_repeats = 1;
    let mut copies = 1_u64;
    let mut layouts = Vec::<Layout>::new();
    let mut noted = 0_u64;
    loop {
        buffer.clear();
        let event = xml.read_event_into(&mut buffer).map_err(damaged)?;
        if let Event::Start(element) | Event::Empty(element) = &event {
            match element.name().as_ref() {
                "table:table" => {
                    cells_before += used.0 * used.1;
                    used = (0, 0);
                    row = 0;
                    column = 0;
                    layouts.push(Layout::default());
                    noted += 1;
                }
                "table:table-row" => {
                    row_repeats = count(element, "table:number-rows-repeated");
                    if is_hidden(element)
                        && let Some(layout) = layouts.last_mut()
                    {
                        layout.hidden.rows.push(index(row)..=index(row + row_repeats.max(1) - 1));
                    }
                    row += row_repeats;
                    column = 0;
                }
                "table:table-column" => {
                    let repeats = count(element, "table:number-columns-repeated");
                    if is_hidden(element)
                        && let Some(layout) = layouts.last_mut()
                    {
                        layout.hidden.add_columns(index(column), index(repeats));
                    }
                    column += repeats;
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let repeats = count(element, "table:number-columns-repeated");
                    let is_filled = element.attributes().flatten().any(|attribute| {
                        let name = attribute.key.as_ref();
                        name.ends_with("value") || name.ends_with("value-type") || name.ends_with("formula")
                    });
                    column += repeats;
                    copies = if is_filled { repeats * row_repeats } else { 0 };
                    used = if is_filled { (row, used.1.max(column)) } else { used };
                    noted = noted.saturating_add(copies.min(1));
                    if is_filled
                        && copies <= CELLS as u64
                        && let Some(layout) = layouts.last_mut()
                    {
                        let places = (row.saturating_sub(row_repeats)..row)
                            .flat_map(|row| (column - repeats..column).map(move |column| (row, column)));
                        note(element, matches!(event, Event::Empty(_)), places, layout);
                    }
                }
                "text:s" => {
                    text_bytes =
                        text_bytes.saturating_add(count(element, "text:c").saturating_mul(copies.max(1)))
                }
                _ => {}
            }
        }
        let is_content =
            matches!(event, Event::Text(_) | Event::CData(_) | Event::GeneralRef(_)) || event.len() > 256;
        text_bytes =
            text_bytes.saturating_add(if is_content { copies.saturating_mul(event.len() as u64) } else { 0 });
        if used.0.saturating_mul(used.1).saturating_add(cells_before) > CELLS as u64
            || noted > CELLS as u64
            || text_bytes > UNPACKED_BYTES
        {
            return Err(too_large());
        }
        if event == Event::Eof {
            return Ok(layouts);
        }
    }
}

/// `places` are those of the cell and its repeats.
fn note(
    cell: &BytesStart<'_>,
    has_no_text: bool,
    places: impl Iterator<Item = (u64, u64)>,
    layout: &mut Layout,
) {
    let has = |name: &str| cell.try_get_attribute(name).is_ok_and(|found| found.is_some());
    let spans =
        ["table:number-rows-spanned", "table:number-columns-spanned"].map(|name| count(cell, name).max(1));
    if has_no_text && has("table:formula") && !has("office:value-type") {
        layout.unsaved.extend(places.map(|(row, column)| (index(row), index(column))));
    } else if spans != [1, 1] {
        let merge = |(row, column)| Merge {
            rows: index(row)..=index(row + spans[0] - 1),
            columns: index(column)..=index(column + spans[1] - 1),
        };
        layout.merges.extend(places.map(merge));
    }
}

fn count(element: &BytesStart<'_>, name: &str) -> u64 {
    let stated = element.try_get_attribute(name).ok().flatten();
    stated.map_or(1, |stated| stated.value.parse().unwrap_or(u32::MAX)).into()
}

/// By hand, or by a filter.
fn is_hidden(element: &BytesStart<'_>) -> bool {
    element
        .try_get_attribute("table:visibility")
        .ok()
        .flatten()
        .is_some_and(|stated| stated.value != "visible")
}

fn index(number: u64) -> usize {
    usize::try_from(number).unwrap_or(usize::MAX)
}
