//! The file that a teacher sends, with its header, its questions and its pupils' rows.

use encoding_rs::{Encoding, UTF_8};

use super::columns::{Wishes, no_answers};
use super::doubts::{check_near_misses, is_summary, repeats_the_header};
use super::question::Question;
use super::roles::{OF_GRAPH, OWN_FIELDS, PILES, is_added};
use crate::api::body::decode;
use crate::api::class::CLASS_SIZE;
use crate::api::route::Request;
use crate::budget::steps;
use crate::error::{Error, Result, excerpt};
use crate::request::field::{Field, Shape};
use crate::request::raw::Raw;
use crate::sheet::{
    Header, Row, SEPARATORS, TITLE_ROWS, Visibility, Worksheet, csv_rows, is_workbook, other_kind_of_file,
    plain, worksheets,
};
use crate::solve::Work;
use crate::text::language::phrase;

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

pub struct Upload<'a> {
    /// A CSV file is one.
    pub worksheets: Vec<Worksheet>,
    pub marked_worksheet: usize,
    /// None for a workbook.
    pub separator: Option<u8>,
    pub header: Header,
    pub(super) questions: Vec<Question<'a>>,
    /// For each row of the marked worksheet, whether it is a pupil's.
    is_submission: Vec<bool>,
    /// For each column, whether it holds a field or an answer.
    is_used: Vec<bool>,
}

impl<'a> Upload<'a> {
    pub fn read(request: &'a Request<'a>, work: &mut Work<'_>) -> Result<Self> {
        let explained = |error: Error| {
            other_kind_of_file(&request.body.file).filter(|_| !error.ends_request).unwrap_or(error)
        };
        Self::of_a_sheet(request, work).map_err(explained)
    }

    fn of_a_sheet(request: &'a Request<'a>, work: &mut Work<'_>) -> Result<Self> {
        let (wishes, file) = (Wishes::new(&request.fields, &request.by_question)?, &*request.body.file);
        work.exert(
            if is_workbook(file) { steps::WORKBOOK } else { 0 } + file.len() as u64 * steps::SHEET_BYTE,
        )?;
        let widest = file
            .split(|&byte| byte == b'\n')
            .take(TITLE_ROWS)
            .map(|line| line.iter().filter(|byte| SEPARATORS.contains(byte)).count())
            .max();
        work.exert(widest.filter(|_| !is_workbook(file)).unwrap_or(0) as u64 * steps::COLUMN)?;
        let (worksheets, separator) = if is_workbook(file) {
            (worksheets(file)?, None)
        } else {
            read_csv(&read_text(request)?, &wishes)?
        };
        let marked_worksheet =
            match request.fields.read(&WORKSHEET, |raw| find_worksheet(raw, &worksheets))? {
                Some(named) => named,
                None => first_with_a_class(&worksheets, &wishes, work)?,
            };
        let rows = worksheets.get(marked_worksheet).map_or(&[][..], |worksheet| &worksheet.rows);
        let Some((_, header)) =
            Header::find(rows.iter().cloned(), wishes.longest_header(), |names| wishes.fit(names))
        else {
            // Then the widest row is the likeliest header.
            let widest = Header::find(rows.iter().cloned(), 0, filled).map(|(_, header)| header);
            let error =
                widest.as_ref().and_then(|header| wishes.questions(header).err()).unwrap_or_else(no_answers);
            return Err(listing(widest.map(|header| header.columns()).unwrap_or_default(), error));
        };
        let questions = wishes.questions(&header).map_err(|error| listing(header.columns(), error))?;

        work.exert((header.names.len() * questions.len()) as u64 * steps::COLUMN)?;
        let mut is_used = vec![false; header.names.len()];
        questions.iter().flat_map(Question::columns).for_each(|column| is_used[column] = true);
        let is_old_mark: Vec<bool> = header.names.iter().map(|name| is_added(name)).collect();
        let (mut is_submission, mut count) = (vec![false; rows.len()], 0);
        for (index, row) in
            rows.iter().enumerate().rev().take_while(|(_, row)| row.number > header.row.number)
        {
            let is_filled = row
                .texts()
                .enumerate()
                .any(|(column, text)| !text.is_empty() && is_old_mark.get(column) != Some(&true));
            is_submission[index] = is_filled
                && !is_summary(row, &questions, count == 0)
                && !repeats_the_header(row, &header, &questions);
            count += usize::from(is_submission[index]);
        }
        if count > CLASS_SIZE {
            return Err(too_many_rows());
        }
        work.spend((count * questions.len()) as u64 * steps::SUBMISSION)?;
        let upload =
            Self { worksheets, marked_worksheet, separator, header, questions, is_submission, is_used };
        check_near_misses(&upload.header, &upload.questions, &upload.submissions(), &upload.is_used)
            .map_err(|error| upload.with_columns(error))?;
        Ok(upload)
    }

    /// Each with whether it is a pupil's.
    pub fn rows(&self) -> impl Iterator<Item = (&Row, bool)> {
        self.worksheets[self.marked_worksheet].rows.iter().zip(self.is_submission.iter().copied())
    }

    pub(super) fn submissions(&self) -> Vec<&Row> {
        self.rows().filter_map(|(row, is_submission)| is_submission.then_some(row)).collect()
    }

    /// None for a CSV file.
    pub fn worksheet_title(&self) -> Option<&str> {
        self.separator.is_none().then(|| &*self.worksheets[self.marked_worksheet].title)
    }

    pub fn question_numbers(&self) -> impl Iterator<Item = usize> {
        self.questions.iter().filter_map(|question| question.number)
    }

    pub(super) fn name_in<'r>(&self, row: &'r Row) -> Option<&'r str> {
        let is_free = |&(column, name): &(usize, &String)| {
            !self.is_used[column] && !name.ends_with("question") && !is_added(name)
        };
        let free = self.header.names.iter().enumerate().filter(is_free);
        free.map(|(column, _)| row.text(column))
            .find(|text| text.starts_with(|sign: char| !sign.is_ascii_digit()))
    }

    pub(super) fn with_columns(&self, error: Error) -> Error {
        listing(self.header.columns(), error)
    }
}

fn listing(columns: Vec<String>, error: Error) -> Error {
    error.with(|particulars| particulars.columns = Some(columns))
}

fn filled(names: &[String]) -> Option<usize> {
    Some(names.iter().filter(|name| !name.is_empty()).count())
}

fn too_many_rows() -> Error {
    Error::beyond_limits(format!("The sheet has more than {CLASS_SIZE} rows, which is the limit. Split it."))
        .saying(phrase!("too-many-rows", most = CLASS_SIZE))
}

/// Under the separator that gives the best header.
fn read_csv(text: &str, wishes: &Wishes<'_>) -> Result<(Vec<Worksheet>, Option<u8>)> {
    let rating = |&separator: &u8| {
        let rows = csv_rows(text, separator).map_while(Result::ok).take(ROWS);
        Header::find(rows, wishes.longest_header(), |names| Some((wishes.fit(names), filled(names))))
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
        vec![Worksheet { title: "bachet".to_owned(), visibility: Visibility::Visible, rows }],
        Some(separator),
    ))
}

/// A cover may well name a column, but it has no positions. With no class anywhere, the first that is visible.
fn first_with_a_class(worksheets: &[Worksheet], wishes: &Wishes<'_>, work: &mut Work<'_>) -> Result<usize> {
    let visible: Vec<usize> =
        (0..worksheets.len()).filter(|&index| worksheets[index].visibility == Visibility::Visible).collect();
    let mut with_answers = None;
    for &index in visible.iter().filter(|_| visible.len() > 1) {
        let rows = &worksheets[index].rows;
        work.exert(
            rows.iter().take(TITLE_ROWS).map(|row| row.width() as u64).sum::<u64>() * steps::REPLY_ITEM,
        )?;
        let header = Header::find(rows.iter().cloned(), wishes.longest_header(), |names| wishes.fit(names));
        let Some((_, header)) =
            header.filter(|(_, header)| rows.last().is_some_and(|last| last.number > header.row.number))
        else {
            continue;
        };
        let has_a_subject = |question: &Question<'_>| {
            [PILES, OF_GRAPH]
                .into_iter()
                .any(|role| question.source(role).is_some() || question.fields(None).0.has(&OWN_FIELDS[role]))
        };
        // A class whose header has a fault is refused for that, and not passed over.
        if wishes.questions(&header).map_or(true, |questions| questions.iter().all(has_a_subject)) {
            return Ok(index);
        }
        with_answers.get_or_insert(index);
    }
    Ok(with_answers.or(visible.first().copied()).unwrap_or(0))
}

fn find_worksheet(raw: Raw<'_>, worksheets: &[Worksheet]) -> Result<usize> {
    let by_title = worksheets.iter().position(|worksheet| plain(&worksheet.title) == plain(raw.source()));
    let by_number = (0..worksheets.len()).find(|&index| raw.number() == Ok(index as u64 + 1));
    let titles =
        || worksheets.iter().map(|worksheet| excerpt(&worksheet.title)).collect::<Vec<_>>().join(", ");
    by_title.or(by_number).ok_or_else(|| {
        raw.must_be(format_args!("one of {}", titles())).saying(phrase!("one-of", names = titles()))
    })
}

fn read_text(request: &Request<'_>) -> Result<String> {
    let label = request.fields.get(&CHARSET).map(Raw::source).or(request.body.charset.as_deref());
    let named = |label: &str| {
        Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
            Raw::Text(label).must_be("an encoding such as windows-1251").saying(phrase!("need-encoding"))
        })
    };
    let encoding = label.map_or(Ok(UTF_8), named).map_err(|error| error.within(CHARSET.name))?;
    let text = decode(&request.body.file, encoding).ok_or_else(|| {
        Error::malformed(format!(
            "The sheet is not {} text. If it is an .xls workbook, or one with a password, save it as .xlsx without one. If it is a CSV file in another encoding, name that, as in charset=windows-1251.",
            encoding.name()
        )).saying(phrase!("unknown-encoding"))
    })?;
    if !text.contains(['\r', '\n']) {
        return Err(Error::malformed(
            "The sheet needs a header row and rows of answers, but has no line break. With curl, send it by --data-binary, as -d removes them.",
        ).saying(phrase!("one-line")));
    }
    Ok(text.into_owned() + "\n")
}
