//! `/v1/grade/sheet`

use encoding_rs::{Encoding, UTF_8};

use crate::error::{Error, Result};
use crate::exercise::{Answer, AnswerKey, Grade, Part, Verdict, Weights, is_blank};
use crate::game::{Position, limits};
use crate::solve::{Work, steps};
use crate::wire::answer::{REVEAL, read_weights};
use crate::wire::field::{Field, Shape};
use crate::wire::fields::Fields;
use crate::wire::position::{M, PILES, RULES, read_convention, read_position, read_rules};
use crate::wire::raw::Raw;
use crate::wire::results::{Class, ClassGrades};
use crate::wire::route::{Format, Input, Request, Route, decode};
use crate::wire::schema;
use crate::wire::sheet::{Columns, GradedSheet, MAPPINGS, Row, rows};

/// This many answers in a column, with none readable, mean that it holds something else.
const SUSPICIOUS_ANSWERS: usize = 3;

const SHARED_PILES: Field = Field {
    required: false,
    about: "For the rows that have none of their own; so too the other fields of a position.",
    ..PILES
};
const WEIGHTS: Field = Field::optional(
    "weights",
    Shape::Text,
    "Such as `status:1,move:2`. Without it, every answer column counts equally.",
);
const CHARSET: Field = Field::optional(
    "charset",
    Shape::Text,
    "Such as `windows-1251`. Without it a byte-order mark or `Content-Type` decides, and else it is UTF-8.",
);

pub const ROUTE: Route = Route {
    path: "/v1/grade/sheet",
    operation: "gradeSheet",
    tag: "teach",
    summary: "Mark a CSV sheet of up to 20,000 rows",
    input: Input::Sheet,
    fields: &[&[SHARED_PILES], RULES, &[WEIGHTS, REVEAL, CHARSET], &MAPPINGS],
    takes_lang: true,
    formats: &[Format::Csv, Format::Json],
    example: "{}",
    reply_schema: schema::reply::<ClassGrades>,
    answer,
};

fn answer(request: &Request<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let text = read_text(request)?;
    let columns = Columns::find(&text, &request.fields)?;
    let header = &columns.header;
    let is_submission = |row: &Row| {
        row.number > header.row.number
            && row.texts().enumerate().any(|(column, text)| !text.is_empty() && !header.is_added(column))
    };

    // A first pass, so that a broken or overlong sheet is refused before any marking.
    let mut count = 0;
    for row in rows(&text, header.separator) {
        count += usize::from(is_submission(&row?));
        if count > limits::SUBMISSIONS {
            return Err(Error::beyond_limits(format!(
                "The sheet has more than {} rows, which is the limit. Split it.",
                limits::SUBMISSIONS
            )));
        }
    }
    work.exert(count as u64 * steps::SUBMISSION)?;

    let mut marker = Marker::new(&columns, &request.fields, work)?;
    let asked =
        Part::ALL.into_iter().filter(|&part| marker.weights.of_part[part as usize].is_some()).collect();
    let mut sheet = GradedSheet::new(header, asked, request.language, work.lane)?;
    let mut class = Class::new(request.language, work.lane);
    for row in rows(&text, header.separator) {
        let row = row?;
        match (is_submission(&row), request.format) {
            (false, Format::Csv) => sheet.copy(&row)?,
            (false, _) => {}
            (true, Format::Csv) => {
                let (position, grade) = marker.mark(&row, work)?;
                sheet.add(&row, position, &grade)?;
            }
            (true, _) => class.add(
                serde_json::value::to_raw_value(&row.number).ok().as_deref(),
                marker.mark(&row, work)?.1,
            )?,
        }
    }
    marker.check_answer_columns()?;
    if request.format == Format::Csv { sheet.finish() } else { class.into_json() }
}

fn read_text(request: &Request<'_>) -> Result<String> {
    let label = request.fields.get(&CHARSET).map(Raw::source).or(request.call.charset.as_deref());
    let named = |label: &str| {
        Encoding::for_label_no_replacement(label.as_bytes())
            .ok_or_else(|| Raw::Text(label).must_be("an encoding such as windows-1251"))
    };
    let encoding = label.map_or(Ok(UTF_8), named).map_err(|error| error.within(CHARSET.name))?;
    let text = decode(request.call.body.as_deref().unwrap_or_default(), encoding).ok_or_else(|| {
        Error::malformed(format!(
            "The sheet is not {} text. If it is a workbook (.xlsx, .xls, .ods), save it as “CSV UTF-8”. If it is a CSV file in another encoding, name that, as in charset=windows-1251.",
            encoding.name()
        ))
    })?;
    if !text.contains(['\r', '\n']) {
        return Err(Error::malformed(
            "The sheet needs a header row and rows of answers, but has no line break. With curl, send it by --data-binary, as -d removes them.",
        ));
    }
    Ok(text.into_owned() + "\n")
}

struct Marker<'a> {
    columns: &'a Columns,
    query: &'a Fields<'a>,
    weights: Weights,
    reveal: bool,
    /// For the rows with no position fields of their own.
    shared_key: Result<AnswerKey>,
    own_key: Option<AnswerKey>,
    /// For each part, how many answers were unreadable. None once one was read.
    only_unreadable: [Option<usize>; Part::ALL.len()],
}

impl<'a> Marker<'a> {
    fn new(columns: &'a Columns, query: &'a Fields<'a>, work: &mut Work<'_>) -> Result<Self> {
        let has_column = Part::ALL.map(|part| columns.of_part(part).is_some());
        let weights = query.read(&WEIGHTS, read_weights)?.unwrap_or(Weights::equal(has_column));
        if let Some(part) = Part::ALL
            .into_iter()
            .find(|&part| weights.of_part[part as usize].is_some() && !has_column[part as usize])
        {
            let name = part.name();
            return Err(Error::invalid(
                format!("weights.{name}"),
                format!("asks for a part that has no column. Add one, or name it by `{name}_column`."),
            ));
        }
        // A fault in the query is the caller's error, not one for every row.
        read_rules(query, query.integers(&M)?.len())?;
        read_convention(query)?;
        let shared_key = match read_position(query) {
            Err(error) if query.has(&PILES) || !columns.has_piles() => return Err(error),
            position => position.and_then(|position| AnswerKey::new(position, work)),
        };
        Ok(Self {
            columns,
            query,
            weights,
            reveal: query.flag(&REVEAL)?,
            shared_key,
            own_key: None,
            only_unreadable: [Some(0); _],
        })
    }

    /// The inner error is the row's own. The outer one ends the request.
    fn mark(&mut self, row: &Row, work: &mut Work<'_>) -> Result<(Option<&Position>, Result<Grade>)> {
        let answer = self.columns.answer(row);
        let key = if row.texts().skip(self.columns.header.names.len()).any(|text| !text.is_empty()) {
            Err(Error::malformed(
                "The row has more cells than the header. Put quotes around any cell that holds the separator.",
            ))
        } else if let Some(fields) = self.columns.own_position(row, self.query) {
            // Long fields of the query are read again for each such row.
            work.spend(fields.source_bytes() as u64 * steps::BODY_BYTE)?;
            read_position(&fields)
                .and_then(|position| AnswerKey::new(position, work))
                .map(|key| self.own_key.insert(key))
        } else {
            self.shared_key.as_mut().map_err(|error| error.clone())
        };
        let (position, grade) = match key {
            Ok(key) => {
                let grade = Grade::of(&answer, key, self.weights, self.reveal, work);
                (Some(key.position()), grade)
            }
            Err(error) => (None, Err(error)),
        };
        match &grade {
            Ok(grade) => count_unreadable(&mut self.only_unreadable, &answer, grade),
            Err(error) if error.ends_request => return Err(error.clone()),
            Err(_) => {}
        }
        Ok((position, grade))
    }

    fn check_answer_columns(&self) -> Result<()> {
        let suspicious = Part::ALL
            .into_iter()
            .find(|&part| self.only_unreadable[part as usize] >= Some(SUSPICIOUS_ANSWERS));
        let Some((part, column)) =
            suspicious.and_then(|part| Some((part.name(), self.columns.of_part(part)?)))
        else {
            return Ok(());
        };
        Err(self.columns.header.refuse(
            column,
            format!("is a column in which no answer can be read as `{part}`, so it seems to hold something else. Name the right one in the query, as in {part}_column=Response 1."),
        ))
    }
}

fn count_unreadable(counts: &mut [Option<usize>], answer: &Answer<'_>, grade: &Grade) {
    for mark in grade
        .marks
        .iter()
        .filter(|mark| answer[mark.part as usize].as_deref().is_some_and(|text| !is_blank(text)))
    {
        let count = &mut counts[mark.part as usize];
        *count = count.filter(|_| mark.verdict == Verdict::Unreadable).map(|count| count + 1);
    }
}
