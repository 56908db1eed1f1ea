//! The marks of a sheet apart from the sheet: as JSON, and as a worksheet of summary.

use std::collections::BTreeSet;

use serde_json::value::to_raw_value;

use super::Upload;
use crate::budget::JsonList;
use crate::error::Result;
use crate::school::class::{SubmissionResult, Summary};
use crate::school::marked::MarkedRow;
use crate::sheet::{Cell, Row, SheetWriter};
use crate::text::language::{Language, say};

pub fn as_result(
    upload: &Upload<'_>,
    row: &Row,
    marked: &MarkedRow,
    language: &'static Language,
    results: &mut JsonList,
) -> Result<()> {
    let typed =
        |question: usize| move |part| Some(upload.questions[question].of_part(part)?.text(row).to_owned());
    let numbers: Vec<_> = upload.question_numbers().map(|number| to_raw_value(&number).ok()).collect();
    let numbered = numbers
        .iter()
        .enumerate()
        .map(|(question, id)| marked.0[question].as_question(id.as_deref(), language, typed(question)));
    let whole = match numbers.is_empty() {
        true => marked.0[0].as_result(language, typed(0)),
        false => marked.as_result(numbered.collect(), language),
    };
    results.push(&SubmissionResult {
        id: to_raw_value(&row.number).ok().as_deref(),
        name: upload.name_in(row).as_deref(),
        ..whole
    })
}

/// A row for each question and one for them all, with a column for each slip that was made.
pub fn write_summary(
    summary: &Summary,
    language: &'static Language,
    out: &mut dyn SheetWriter,
) -> Result<()> {
    let each = || summary.questions.iter().chain([summary]);
    let slips: BTreeSet<&str> = each().flat_map(|summary| summary.mistakes.keys().copied()).collect();
    let headers = ["question", "marked", "errors", "to-read", "mean"]
        .map(|name| say!(language, &format!("summary-{name}")));
    let slip_names: Vec<String> =
        slips.iter().map(|slip| say!(language, &format!("named-slip-{}", slip.replace('_', "-")))).collect();
    out.row(1, &headers.iter().chain(&slip_names).map(|header| Cell::Text(header)).collect::<Vec<_>>())?;
    let all = say!(language, "summary-all-questions");
    for (summary, number) in each().zip(2..) {
        let mut cells = vec![summary.id.map_or(Cell::Text(&all), |question| Cell::Number(question as f64))];
        cells.extend(
            [summary.graded, summary.errors, summary.unreadable].map(|count| Cell::Number(count.into())),
        );
        cells.push(summary.mean_score.map_or(Cell::Text(""), Cell::Number));
        cells.extend(
            slips.iter().map(|slip| Cell::Number(summary.mistakes.get(slip).copied().unwrap_or(0).into())),
        );
        out.row(number, &cells)?;
    }
    Ok(())
}
