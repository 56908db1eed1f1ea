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
    ANSWERS, HAND_INS, HomeworkMarks, Inbox, Marking, as_gradebook, as_json, as_page, read_file, write_table,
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
    "The `homework` that /v1/homework gave, with your `decisions`. Its `lang` is that of the feedback.",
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
    formats: &[Format::Json, Format::Csv, Format::Xlsx, Format::Html, Format::Gradebook],
    example: r#"{"homework": {"seed": "7b", "pupils": ["A", "B"], "questions": [{"m": 3}]}, "answers": [{"pupil": "A", "questions": [{"status": "win", "move": "take 2"}]}]}"#,
    reply_schema: schema::reply::<HomeworkMarks<'static>>,
    answer,
};

fn answer(request: &Request<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let fields = &request.fields;
    let has_file = !request.body.file.is_empty();
    if !has_file && !fields.has(&ANSWERS) && !fields.has(&HAND_INS) {
        let refusal = Error::invalid(ANSWERS.name, phrase!("need-answers"));
        return Err(refusal.hinting("Give `answers`, `hand_ins`, or a `file` in a form."));
    }
    work.exert(if request.format == Format::Xlsx { steps::WORKBOOK } else { 0 });
    let (order, separator) = fields.require(&HOMEWORK, |raw| {
        let own = Fields::of(raw, &ORDER)?;
        let language = own.read(&LANG, read_language)?.unwrap_or(request.language);
        Ok((Order::read(&own, language, work)?, own.keyword(&SEPARATOR)?))
    })?;
    let separator = if fields.has(&SEPARATOR) { fields.keyword(&SEPARATOR)? } else { separator };
    let mut inbox = Inbox::new(&order);
    inbox.read_answers(fields, work)?;
    if let Some(text) = fields.read(&HAND_INS, Raw::text)? {
        inbox.read_hand_ins(&text, work)?;
    }
    if has_file {
        read_file(&mut inbox, request, work)?;
    }
    let marking = Marking::new(&inbox, read_scheme(fields, Weights::equal([false; _]))?);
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
        Format::Gradebook => as_gradebook(&marking, work),
        _ => as_json(&marking, work),
    }
}
