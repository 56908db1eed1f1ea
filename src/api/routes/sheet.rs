//! `/v1/grade/sheet`

use encoding_rs::{Encoding, UTF_8};

use crate::api::answer::MARKING;
use crate::api::class_sheet::{Columns, GradedSheet, MAPPINGS, Marker, WEIGHTS};
use crate::api::format::Format;
use crate::api::position::{MEMORY, PILES, RULES, read_position};
use crate::api::results::{CLASS_SIZE, Class, ClassGrades};
use crate::api::route::{Input, Request, Route, decode};
use crate::api::schema;
use crate::error::{Error, Result};
use crate::request::field::{Field, Integers, Shape};
use crate::request::raw::Raw;
use crate::sheet::{Row, rows};
use crate::solve::{self, Work, steps};

const SHARED_PILES: Field<Integers> =
    PILES.optional("For the rows that have none of their own; so too the other fields of a position.");
const CHARSET: Field = Field::new(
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
    fields: &[&[SHARED_PILES.listed(), MEMORY], RULES, &[WEIGHTS, CHARSET], MARKING, &MAPPINGS],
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
        if count > CLASS_SIZE {
            return Err(Error::beyond_limits(format!(
                "The sheet has more than {} rows, which is the limit. Split it.",
                CLASS_SIZE
            )));
        }
    }
    work.exert(count as u64 * steps::SUBMISSION)?;
    let with_rulesets =
        columns.may_have_rulesets(&request.fields).then(|| rows(&text, header.separator).flatten());
    let own = |row: Row| read_position(&columns.own_position(&row, &request.fields)?).ok();
    solve::prepare(with_rulesets.into_iter().flatten().filter(is_submission).filter_map(own), work)?;

    let mut marker = Marker::new(&columns, &request.fields, work)?;
    let mut sheet =
        GradedSheet::new(header, marker.scheme.weights.asked().collect(), request.language, work.lane)?;
    let mut class = Class::new(request.language, work.lane);
    for row in rows(&text, header.separator) {
        let row = row?;
        match (is_submission(&row), request.format) {
            (false, Format::Csv) => sheet.copy(&row)?,
            (false, _) => {}
            (true, Format::Csv) => sheet.add(&row, &marker.mark(&row, work)?)?,
            (true, _) => {
                let id = serde_json::value::to_raw_value(&row.number).ok();
                class.add(id.as_deref(), marker.mark(&row, work)?.into_result())?;
            }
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
