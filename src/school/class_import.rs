//! A class list as a gradebook exports it, or as a teacher pastes it.

use serde::Serialize;
use utoipa::ToSchema;

use super::class_sheet::file::{SheetFile, explained, find_header, read_text};
use super::class_sheet::{NameColumns, columns_of};
use super::pupils::MOST_PUPILS;
use crate::budget::steps;
use crate::error::{Error, Result};
use crate::exercise::{NameHeader, is_blank, is_summary_label, name_header};
use crate::request::raw::too_many;
use crate::sheet::{Header, Row, is_workbook};
use crate::solve::Work;
use crate::text::language::phrase;
use crate::text::numbers::all_digits;
use crate::text::signs::as_seen;
use crate::wire::request::Request;

/// No header that names a column of pupils is longer.
const LONGEST_HEADER: usize = 120;

/// An item for a homework's `pupils`.
#[derive(Default, Serialize, ToSchema)]
pub struct ListedPupil {
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    email: Option<String>,
}

pub fn read_class_list(request: &Request<'_>, work: &mut Work<'_>) -> Result<Vec<ListedPupil>> {
    let pupils = read(request, work).map_err(|error| explained(request, error))?;
    match pupils.len() {
        0 => Err(Error::malformed(phrase!("no-pupils-found"))),
        1..=MOST_PUPILS => Ok(pupils),
        _ => Err(too_many(MOST_PUPILS)),
    }
}

fn read(request: &Request<'_>, work: &mut Work<'_>) -> Result<Vec<ListedPupil>> {
    // Telling a header from a name tries some thousands of cells.
    work.exert(steps::SHORT / 2);
    let sheet = SheetFile::read(request, LONGEST_HEADER, known_headers, work);
    if let Ok(file) = &sheet
        && let Some(index) = file.named.or(file.visible().first().copied())
    {
        let rows = &file.worksheets[index].rows;
        match find_header(rows, LONGEST_HEADER, known_headers, work)? {
            Some(header) if !NameColumns::by_header(&header).is_empty() => {
                return Ok(under_a_header(&header, rows));
            }
            _ if file.separator.is_none() => {
                return Ok(without_a_header(rows.iter().map(|row| row.texts().collect()), " "));
            }
            _ => {}
        }
    }
    // A list of names need not be a valid sheet.
    if is_workbook(&request.body.file) {
        return sheet.map(|_| Vec::new());
    }
    Ok(as_typed(&as_seen(&read_text(request)?)))
}

fn known_headers(names: &[String]) -> Option<usize> {
    /// The pupil is named in the first columns.
    const TRIED: usize = 30;
    Some(names.iter().take(TRIED).filter(|name| name_header(name).is_some()).count())
        .filter(|&count| count > 0)
}

fn under_a_header(header: &Header, rows: &[Row]) -> Vec<ListedPupil> {
    let names = NameColumns::by_header(header).swap_remove(0);
    let ids = columns_of(NameHeader::Id, header);
    let emails = columns_of(NameHeader::Email, header);
    let pupil = |row: &Row| {
        let first_filled = |columns: &[usize]| {
            columns.iter().map(|&column| row.text(column)).find(|text| !is_blank(text)).map(str::to_owned)
        };
        ListedPupil {
            name: spaced(&names.name_in(row)),
            id: first_filled(&ids),
            email: first_filled(&emails),
        }
    };
    let is_a_pupil = |pupil: &ListedPupil| {
        pupil.name.contains(char::is_alphanumeric)
            && !is_summary_label(&pupil.name)
            && pupil.name != names.name_in(&header.row)
    };
    rows.iter()
        .filter(|row| row.number > header.row.number)
        .map(pupil)
        .filter(is_a_pupil)
        .take(MOST_PUPILS + 1)
        .collect()
}

/// Each line is one pupil, so that `Smith, John, Jr.` stays whole. Only a lone line may run on.
fn as_typed(text: &str) -> Vec<ListedPupil> {
    let lines: Vec<&str> =
        text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).take(2 * MOST_PUPILS).collect();
    match lines[..] {
        [only] if !only.contains(['\t', '@']) => {
            let separator = if only.contains(';') { ';' } else { ',' };
            without_a_header(only.split(separator).map(|name| vec![name]), " ")
        }
        _ if text.contains('\t') => {
            without_a_header(lines.iter().map(|line| line.split('\t').collect()), " ")
        }
        _ => without_a_header(lines.iter().map(|line| line.split([',', ';', '<', '>']).collect()), ", "),
    }
}

/// Each cell is known by its look. `between` joins the cells of a name.
fn without_a_header<'a>(rows: impl Iterator<Item = Vec<&'a str>>, between: &str) -> Vec<ListedPupil> {
    let mut pupils = Vec::new();
    for cells in rows.take(2 * MOST_PUPILS) {
        let mut pupil = ListedPupil::default();
        let mut name = Vec::new();
        let mut cells: Vec<&str> =
            cells.iter().map(|cell| cell.trim().trim_matches('"')).filter(|cell| !is_blank(cell)).collect();
        let place = (pupils.len() + 1).to_string();
        if cells.len() > 1 && cells[0].trim_end_matches('.') == place {
            cells.remove(0);
        }
        for &cell in &cells {
            let is_one_word = !cell.contains(char::is_whitespace);
            if is_one_word && cell.contains('@') {
                pupil.email.get_or_insert(cell.to_owned());
            } else if is_one_word && cells.len() > 1 && cell.contains(char::is_numeric) {
                pupil.id.get_or_insert(cell.to_owned());
            } else {
                name.push(without_its_number(cell));
            }
        }
        pupil.name = spaced(&name.join(between));
        if pupil.name.is_empty() {
            pupil.name = pupil.email.clone().or(pupil.id.clone()).unwrap_or_default();
        }
        if pupil.name.contains(char::is_alphanumeric) {
            pupils.push(pupil);
        }
    }
    pupils
}

/// `3. Ann` is `Ann`.
fn without_its_number(name: &str) -> &str {
    match name.split_once(['.', ')']) {
        Some((number, rest)) if all_digits(number) && rest.contains(char::is_alphabetic) => rest,
        _ => name,
    }
}

fn spaced(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ")
}
