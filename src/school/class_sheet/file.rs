//! The file that a teacher sends, as worksheets of rows.

use encoding_rs::{Encoding, UTF_8};

use crate::budget::steps;
use crate::error::{Error, Result, excerpt};
use crate::request::field::{Field, Shape};
use crate::request::raw::Raw;
use crate::school::class::CLASS_SIZE;
use crate::sheet::{
    Header, Hidden, Row, SEPARATORS, TITLE_ROWS, Visibility, Worksheet, csv_rows, is_workbook,
    other_kind_of_file, plain, worksheets,
};
use crate::solve::Work;
use crate::text::language::phrase;
use crate::wire::body::decode;
use crate::wire::request::Request;

const CHARSET: Field = Field::new(
    "charset",
    Shape::Text,
    "Such as `windows-1251`. Without it a byte-order mark or `Content-Type` decides, and else it is UTF-8.",
);
const WORKSHEET: Field = Field::new(
    "worksheet",
    Shape::Text,
    "In a workbook, the title of the worksheet to mark, or its number from 1. Without it, the first that is visible and holds a class.",
);
pub const FILE_FIELDS: &[Field] = &[CHARSET, WORKSHEET];

/// With titles, totals, and rows that hold only old marks.
const ROWS: usize = 2 * CLASS_SIZE + TITLE_ROWS;

pub struct SheetFile {
    /// A CSV file is one.
    pub worksheets: Vec<Worksheet>,
    /// None for a workbook.
    pub separator: Option<u8>,
    /// The worksheet that the request asks for.
    pub named: Option<usize>,
}

impl SheetFile {
    /// `longest_header` and `fit` are those of `Header::find`.
    pub fn read<F: Ord>(
        request: &Request<'_>,
        longest_header: usize,
        fit: impl Fn(&[String]) -> Option<F>,
        work: &mut Work<'_>,
    ) -> Result<Self> {
        let file = &*request.body.file;
        work.exert(
            if is_workbook(file) { steps::WORKBOOK } else { 0 } + file.len() as u64 * steps::SHEET_BYTE,
        );
        let (worksheets, separator) = if is_workbook(file) {
            (worksheets(file)?, None)
        } else {
            let widest = file
                .split(|&byte| byte == b'\n')
                .take(TITLE_ROWS)
                .map(|line| line.iter().filter(|byte| SEPARATORS.contains(byte)).count())
                .max();
            work.exert(widest.unwrap_or(0) as u64 * steps::COLUMN);
            read_csv(&read_text(request)?, longest_header, fit)?
        };
        let named = request.fields.read(&WORKSHEET, |raw| find_worksheet(raw, &worksheets))?;
        Ok(Self { worksheets, separator, named })
    }

    pub fn visible(&self) -> Vec<usize> {
        (0..self.worksheets.len())
            .filter(|&index| self.worksheets[index].visibility == Visibility::Visible)
            .collect()
    }
}

/// A file that is no sheet at all is called what it is.
pub fn explained(request: &Request<'_>, error: Error) -> Error {
    if error.ends_request { error } else { other_kind_of_file(&request.body.file).unwrap_or(error) }
}

pub fn listing(columns: Vec<String>, error: Error) -> Error {
    error.with(|particulars| particulars.columns = Some(columns))
}

/// `Header::find`, paid for, since a workbook may have many worksheets to look through.
pub fn find_header<F: Ord>(
    rows: &[Row],
    longest_header: usize,
    fit: impl Fn(&[String]) -> Option<F>,
    work: &mut Work<'_>,
) -> Result<Option<Header>> {
    work.exert(rows.iter().take(TITLE_ROWS).map(|row| row.width() as u64).sum::<u64>() * steps::REPLY_ITEM);
    Ok(Header::find(rows.iter().cloned(), longest_header, fit).map(|(_, header)| header))
}

/// The likeliest header where none fits, with the number of its filled cells.
pub fn widest_row(rows: &[Row]) -> Option<(usize, Header)> {
    Header::find(rows.iter().cloned(), 0, filled)
}

fn filled(names: &[String]) -> Option<usize> {
    Some(names.iter().filter(|name| !name.is_empty()).count())
}

pub fn too_many_rows() -> Error {
    Error::beyond_limits(phrase!("too-many-rows", most = CLASS_SIZE))
}

/// Under the separator that gives the best header.
fn read_csv<F: Ord>(
    text: &str,
    longest_header: usize,
    fit: impl Fn(&[String]) -> Option<F>,
) -> Result<(Vec<Worksheet>, Option<u8>)> {
    if !text.contains(['\r', '\n']) {
        return Err(Error::malformed(phrase!("one-line"))
            .hinting("With curl, send it by --data-binary, as -d removes the line breaks."));
    }
    let text = &format!("{text}\n");
    let rating = |&separator: &u8| {
        let rows = csv_rows(text, separator).map_while(Result::ok).take(ROWS);
        Header::find(rows, longest_header, |names| Some((fit(names), filled(names))))
            .map(|(rating, _)| rating)
    };
    let present = SEPARATORS
        .into_iter()
        .rev()
        .filter(|&separator| separator == b',' || text.contains(char::from(separator)));
    let separator = present.max_by_key(rating).unwrap_or(b',');
    let rows: Vec<Row> = csv_rows(text, separator).take(ROWS + 1).collect::<Result<_>>()?;
    if rows.len() > ROWS {
        return Err(too_many_rows());
    }
    Ok((
        vec![Worksheet {
            title: "bachet".to_owned(),
            visibility: Visibility::Visible,
            rows,
            hidden: Hidden::default(),
        }],
        Some(separator),
    ))
}

fn find_worksheet(raw: Raw<'_>, worksheets: &[Worksheet]) -> Result<usize> {
    let by_title = worksheets.iter().position(|worksheet| plain(&worksheet.title) == plain(raw.source()));
    let by_number = (0..worksheets.len()).find(|&index| raw.number() == Ok(index as u64 + 1));
    let titles =
        || worksheets.iter().map(|worksheet| excerpt(&worksheet.title)).collect::<Vec<_>>().join(", ");
    by_title.or(by_number).ok_or_else(|| raw.unfit(phrase!("one-of", names = titles())))
}

pub fn read_text(request: &Request<'_>) -> Result<String> {
    let label = request.fields.get(&CHARSET).map(Raw::source).or(request.body.charset.as_deref());
    let named = |label: &str| {
        Encoding::for_label_no_replacement(label.as_bytes())
            .ok_or_else(|| Raw::Text(label).unfit(phrase!("need-encoding")))
    };
    let encoding = label.map_or(Ok(UTF_8), named).map_err(|error| error.within(CHARSET.name))?;
    let text = decode(&request.body.file, encoding).ok_or_else(|| {
        Error::malformed(phrase!("unknown-encoding")).hinting(format!(
            "It was read as {}. Name another encoding as in charset=windows-1251.",
            encoding.name()
        ))
    })?;
    Ok(text.into_owned())
}
