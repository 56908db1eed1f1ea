//! The marks of a sheet apart from the sheet: as JSON, and as a worksheet of summary.

use std::collections::BTreeSet;

use serde_json::value::to_raw_value;

use super::Upload;
use super::marker::{Marked, MarkedRow};
use super::question::Question;
use crate::api::class::{SubmissionResult, Summary};
use crate::api::problem::Problem;
use crate::budget::JsonList;
use crate::error::Result;
use crate::exercise::Grade;
use crate::explain::shortened;
use crate::sheet::{Cell, Row, SheetWriter};
use crate::text::language::{Language, say};

const REVIEW_BYTES: usize = 500;

pub fn as_result(
    upload: &Upload<'_>,
    row: &Row,
    marked: &MarkedRow,
    language: &'static Language,
    results: &mut JsonList,
) -> Result<()> {
    let result = |question: &Question<'_>, marked: &Marked| {
        let unreadable = marked.grade.iter().flat_map(Grade::unreadable);
        let typed = unreadable.filter_map(|part| {
            Some((part.name(), shortened(question.of_part(part)?.text(row).to_owned(), REVIEW_BYTES)))
        });
        let outcome = marked.grade.as_ref().map(|grade| (marked.position.as_ref(), grade));
        SubmissionResult { review: typed.collect(), ..SubmissionResult::of(outcome, language) }
    };
    let numbers: Vec<_> = upload.question_numbers().map(|number| to_raw_value(&number).ok()).collect();
    let numbered = upload.questions.iter().zip(&marked.0).zip(&numbers).map(|((question, marked), id)| {
        SubmissionResult {
            id: id.as_deref(),
            points: marked.grade.is_ok().then_some(marked.points),
            total: marked.grade.as_ref().ok().map(|grade| grade.score * marked.points),
            ..result(question, marked)
        }
    });
    let whole = match numbers.is_empty() {
        true => result(&upload.questions[0], &marked.0[0]),
        false => SubmissionResult {
            score: marked.score(),
            correct: marked.score().map(|score| score == 1.0),
            error: marked
                .0
                .iter()
                .find_map(|marked| marked.grade.as_ref().err())
                .map(|error| Problem::from(&error.clone().told_in(language))),
            points: marked.total().map(|_| marked.points()),
            total: marked.total(),
            questions: numbered.collect(),
            ..SubmissionResult::default()
        },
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
