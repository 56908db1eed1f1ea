//! `/v1/homework`

use crate::api::route::{Input, Request, Route};
use crate::budget::steps;
use crate::error::Result;
use crate::school::homework::{
    HomeworkReply, ORDER_FIELDS, Order, as_answer_file, as_handouts, as_json, as_moodle, as_sheet,
};
use crate::sheet::{CsvWriter, Visibility, WorkbookWriter};
use crate::solve::Work;
use crate::text::language::say;
use crate::wire::assignment::SEPARATOR;
use crate::wire::format::Format;
use crate::wire::schema;

pub const ROUTE: Route = Route {
    path: "/v1/homework",
    operation: "homework",
    tag: "teach",
    summary: "Several questions for each pupil: as data, an answer file, a sheet, handouts or a Moodle file",
    input: Input::Json,
    fields: &[ORDER_FIELDS, &[SEPARATOR.listed()]],
    formats: &[Format::Json, Format::Csv, Format::Xlsx, Format::Html, Format::Page, Format::Moodle],
    example: r#"{"seed": "7b", "pupils": ["A", "B"], "questions": [{"m": 3, "min_size": 10, "max_size": 40}, {"exam": "two_piles"}]}"#,
    reply_schema: schema::reply::<HomeworkReply>,
    answer,
};

fn answer(request: &Request<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let separator = request.fields.keyword(&SEPARATOR)?;
    work.exert(if request.format == Format::Xlsx { steps::WORKBOOK } else { 0 });
    let order = Order::read(&request.fields, request.language, work)?;
    match request.format {
        Format::Csv => as_sheet(&order, Format::Csv, &mut CsvWriter::new(separator, work.lane), work),
        Format::Xlsx => {
            let mut workbook = WorkbookWriter::new(work.lane);
            workbook.begin_worksheet(&say!(request.language, "homework-title"), Visibility::Visible)?;
            as_sheet(&order, Format::Xlsx, &mut workbook, work)
        }
        Format::Html => as_handouts(&order, work),
        Format::Page => as_answer_file(&order, work),
        Format::Moodle => as_moodle(&order, work),
        _ => as_json(&order, work),
    }
}
