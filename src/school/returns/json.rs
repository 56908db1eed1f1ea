//! A homework's marks as JSON.

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use utoipa::ToSchema;

use super::marking::{Answered, Marking};
use super::papers::{Rejected, SheetFacts};
use crate::budget::JsonList;
use crate::error::Result;
use crate::school::class::{SubmissionResult, Summary};
use crate::solve::Work;
use crate::text::language::Language;

#[derive(Serialize, ToSchema)]
pub struct HomeworkMarks<'a> {
    /// In class order, of the pupils who sent something.
    results: Vec<SubmissionResult<'static>>,
    summary: Summary,
    /// The homework's code.
    code: &'a str,
    /// The pupils who sent nothing. They do not count in the mean.
    missing: Vec<&'a str>,
    /// Names that fit no pupil, or several.
    unmatched: &'a [String],
    rejected: &'a [Rejected],
    warnings: &'a [String],
    #[serde(flatten)]
    sheet: &'a SheetFacts,
}

pub fn as_json(marking: &Marking<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let (returns, order, mut results) = (marking.returns, marking.returns.order, JsonList::new(work.lane));
    let numbers: Vec<_> =
        (1..=order.homework.questions.len()).map(|number| to_raw_value(&number).ok()).collect();
    let summary = marking.each(work, |pupil, marks| {
        let Some(marks) = marks else { return Ok(()) };
        let questions = marks
            .questions()
            .zip(&numbers)
            .map(|(answered, id)| of_question(&answered, id.as_deref(), order.language));
        results.push(&SubmissionResult {
            id: to_raw_value(&order.variant_of(pupil)).ok().as_deref(),
            name: Some(&order.names[pupil]),
            ..marks.row.as_result(questions.collect(), order.language)
        })
    })?;
    results.within(&HomeworkMarks {
        results: Vec::new(),
        summary,
        code: &order.code,
        missing: returns.missing().collect(),
        unmatched: &returns.unmatched,
        rejected: &returns.rejected,
        warnings: &returns.warnings,
        sheet: &returns.sheet,
    })
}

fn of_question<'a>(
    answered: &Answered<'_>,
    id: Option<&'a RawValue>,
    language: &'static Language,
) -> SubmissionResult<'a> {
    match answered.marked {
        Some(marked) => marked.as_question(id, language, |part| Some(answered.typed_for(part).to_owned())),
        None => SubmissionResult {
            id,
            by_hand: true,
            points: Some(answered.question.points),
            review: answered.to_review().into_iter().map(|(blank, text)| (blank, text.to_owned())).collect(),
            ..SubmissionResult::default()
        },
    }
}
