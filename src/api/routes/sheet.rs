//! `/v1/grade/sheet`

use crate::api::route::{Input, Request, Route};
use crate::budget::steps;
use crate::error::Result;
use crate::school::class::{Class, ClassGrades, Summary};
use crate::school::class_sheet::{
    FILE_FIELDS, GradedSheet, MAPPINGS, Marker, NAME_COLUMN, OWN_FIELDS, Upload, as_result, write_summary,
};
use crate::sheet::{Cell, CsvWriter, SheetWriter, Visibility, WorkbookWriter, Worksheet};
use crate::solve::Work;
use crate::text::language::{Language, say};
use crate::wire::answer::MARKING;
use crate::wire::format::Format;
use crate::wire::schema;

pub const ROUTE: Route = Route {
    path: "/v1/grade/sheet",
    operation: "gradeSheet",
    tag: "teach",
    summary: "Mark a CSV sheet or a workbook of up to 20,000 rows",
    input: Input::Sheet,
    fields: &[&OWN_FIELDS, FILE_FIELDS, &[NAME_COLUMN], MARKING, &MAPPINGS],
    formats: &[Format::Csv, Format::Json, Format::Xlsx],
    example: "{}",
    reply_schema: schema::reply::<ClassGrades>,
    answer,
};

fn answer(request: &Request<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let upload = Upload::read(request, work)?;
    let mut marker = Marker::new(&upload, &request.fields, work)?;
    match request.format {
        Format::Json => as_json(&upload, &mut marker, request.language, work),
        Format::Xlsx => as_workbook(&upload, &mut marker, request.language, work),
        _ => {
            let mut out = CsvWriter::new(upload.separator.unwrap_or(b','), work.lane);
            write_marked(&upload, &mut marker, request.language, &mut out, work)?;
            out.finish()
        }
    }
}

fn as_json(
    upload: &Upload<'_>,
    marker: &mut Marker<'_>,
    language: &'static Language,
    work: &mut Work<'_>,
) -> Result<Vec<u8>> {
    let mut class = Class::new(language, work.lane);
    class.summary = Summary::of_questions(upload.question_numbers());
    for (row, _) in upload.rows().filter(|&(_, is_submission)| is_submission) {
        let marked = marker.mark(row, work)?;
        marked.add_to(&mut class.summary);
        marked.0.iter().flat_map(|marked| &marked.position).for_each(|position| class.note_rules(position));
        as_result(upload, row, &marked, language, &mut class.results)?;
    }
    marker.check_answer_columns()?;
    class.into_json(Some(upload.header.columns()), upload.worksheet_title().map(str::to_owned))
}

fn as_workbook(
    upload: &Upload<'_>,
    marker: &mut Marker<'_>,
    language: &'static Language,
    work: &mut Work<'_>,
) -> Result<Vec<u8>> {
    work.exert(steps::WORKBOOK);
    let mut out = WorkbookWriter::new(work.lane);
    let mut summary = Summary::default();
    let is_kept = |worksheet: &Worksheet| {
        Language::all().iter().all(|language| worksheet.title != summary_title(language))
    };
    for (index, worksheet) in upload.worksheets.iter().enumerate() {
        if index == upload.marked_worksheet {
            out.begin_worksheet(&worksheet.title, worksheet.visibility)?;
            summary = write_marked(upload, marker, language, &mut out, work)?;
        } else if is_kept(worksheet) {
            out.begin_worksheet(&worksheet.title, worksheet.visibility)?;
            out.hide(&worksheet.hidden_rows(), &worksheet.hidden_columns())?;
            worksheet.rows.iter().try_for_each(|row| {
                out.row(row.number, &row.without_repeats().cells().collect::<Vec<_>>())
            })?;
        }
    }
    out.begin_worksheet(&summary_title(language), Visibility::Visible)?;
    write_summary(&summary, language, &mut out)?;
    let kept = upload.worksheets.iter().filter(|worksheet| is_kept(worksheet)).count();
    if kept > 1
        && let Some(title) = upload.worksheet_title()
    {
        // After the header, a row for each question, the row for them all, and a blank one.
        out.row(
            summary.questions.len() + 4,
            &[Cell::Text(&say!(language, "summary-worksheet", title = title.to_owned()))],
        )?;
    }
    out.finish()
}

/// Unlike a title of the teacher's own, so that marking again can replace it.
fn summary_title(language: &'static Language) -> String {
    format!("{} (bachet)", say!(language, "summary-title"))
}

fn write_marked(
    upload: &Upload<'_>,
    marker: &mut Marker<'_>,
    language: &'static Language,
    out: &mut dyn SheetWriter,
    work: &mut Work<'_>,
) -> Result<Summary> {
    let sheet = GradedSheet::new(upload, &marker.asked(), language);
    let mut summary = Summary::of_questions(upload.question_numbers());
    for (row, is_submission) in upload.rows() {
        if is_submission {
            let marked = marker.mark(row, work)?;
            marked.add_to(&mut summary);
            sheet.add(row, &marked, out)?;
        } else {
            sheet.copy(row, out)?;
        }
    }
    sheet.hide(out)?;
    marker.check_answer_columns().map(|()| summary)
}
