//! `/v1/homework/mark`

use crate::api::route::{Input, LANG, Request, Route, read_language};
use crate::budget::steps;
use crate::error::{Error, Result};
use crate::exercise::Weights;
use crate::request::field::{Field, Object, Shape};
use crate::request::fields::Fields;
use crate::request::raw::Raw;
use crate::school::class_sheet::{BLANK_MAPPINGS, FILE_FIELDS, NAME_COLUMN, write_summary};
use crate::school::homework::{ORDER_FIELDS, Order};
use crate::school::returns::{
    ANSWERS, HAND_INS, HomeworkMarks, Marking, Returns, as_json, as_page, read_file, write_table,
};
use crate::sheet::{CsvWriter, SheetWriter, Visibility, WorkbookWriter};
use crate::solve::Work;
use crate::text::language::{phrase, say};
use crate::wire::answer::{MARKING, read_scheme};
use crate::wire::assignment::SEPARATOR;
use crate::wire::format::Format;
use crate::wire::schema;

const ITS_FORMAT: Field =
    Field::new("format", Shape::Text, "Ignored, so that a request can be sent again as it was.");
const ORDER: Object =
    Object { name: "HomeworkInput", fields: &[ORDER_FIELDS, &[SEPARATOR.listed(), LANG, ITS_FORMAT]] };
const HOMEWORK: Field = Field::new(
    "homework",
    Shape::Object(&ORDER),
    "The body of /v1/homework that set it. Its `lang` is that of the feedback.",
)
.required();

pub const ROUTE: Route = Route {
    path: "/v1/homework/mark",
    operation: "markHomework",
    tag: "teach",
    summary: "Mark a homework from the pupils' answers, their codes or a sheet",
    input: Input::JsonOrSheet,
    fields: &[
        &[HOMEWORK, ANSWERS.listed(), HAND_INS],
        MARKING,
        &[SEPARATOR.listed(), NAME_COLUMN],
        FILE_FIELDS,
        &BLANK_MAPPINGS,
    ],
    formats: &[Format::Json, Format::Csv, Format::Xlsx, Format::Html],
    example: r#"{"homework": {"seed": "7b", "pupils": ["A", "B"], "questions": [{"m": 3}]}, "answers": [{"pupil": "A", "questions": [{"status": "win", "move": "take 2"}]}]}"#,
    reply_schema: schema::reply::<HomeworkMarks<'static>>,
    answer,
};

fn answer(request: &Request<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let fields = &request.fields;
    let way = the_one_way(request)?;
    work.exert(if request.format == Format::Xlsx { steps::WORKBOOK } else { 0 });
    let (order, separator) = fields.require(&HOMEWORK, |raw| {
        let own = Fields::of(raw, &ORDER)?;
        let language = own.read(&LANG, read_language)?.unwrap_or(request.language);
        Ok((Order::read(&own, language, work)?, own.keyword(&SEPARATOR)?))
    })?;
    let separator = if fields.has(&SEPARATOR) { fields.keyword(&SEPARATOR)? } else { separator };
    let mut returns = Returns::new(&order);
    match way {
        Way::Answers => returns.read_answers(fields, work)?,
        Way::File => read_file(&mut returns, request, work)?,
        Way::HandIns => {
            if !returns.read_codes(&fields.require(&HAND_INS, Raw::text)?, work)? {
                returns.warnings.push(say!(order.language, "marks-no-codes"));
            }
        }
    }
    let marking = Marking { returns: &returns, scheme: read_scheme(fields, Weights::equal([false; _]))? };
    match request.format {
        Format::Csv => {
            let mut out = CsvWriter::new(separator, work.lane);
            write_table(&marking, &mut out, work).and_then(|_| out.finish())
        }
        Format::Xlsx => {
            let mut out = WorkbookWriter::new(work.lane);
            out.begin_worksheet(
                &format!("{} {}", say!(order.language, "marks-title"), order.code),
                Visibility::Visible,
            )?;
            let summary = write_table(&marking, &mut out, work)?;
            out.begin_worksheet(&say!(order.language, "summary-title"), Visibility::Visible)?;
            write_summary(&summary, order.language, &mut out).and_then(|()| out.finish())
        }
        Format::Html => as_page(&marking, work),
        _ => as_json(&marking, work),
    }
}

enum Way {
    Answers,
    HandIns,
    File,
}

fn the_one_way(request: &Request<'_>) -> Result<Way> {
    let ways = [
        (Way::Answers, ANSWERS.name, request.fields.has(&ANSWERS)),
        (Way::HandIns, HAND_INS.name, request.fields.has(&HAND_INS)),
        (Way::File, "file", !request.body.file.is_empty()),
    ];
    let mut given = ways.into_iter().filter(|&(_, _, is_given)| is_given);
    match (given.next(), given.next()) {
        (Some((way, ..)), None) => Ok(way),
        (Some((_, first, _)), Some((_, second, _))) => {
            Err(Error::invalid(second, phrase!("not-both", other = first)))
        }
        _ => Err(Error::invalid(ANSWERS.name, phrase!("need-answers"))
            .hinting("Give `answers`, `hand_ins`, or a `file` in a form.")),
    }
}
