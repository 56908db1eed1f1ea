//! A homework's marks as JSON.

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use utoipa::ToSchema;

use super::inbox::{Rejected, SheetFacts};
use super::marking::Marking;
use super::marks::Answered;
use super::paper::Blank;
use super::undecided::Undecided;
use crate::budget::JsonList;
use crate::error::Result;
use crate::school::class::{SubmissionResult, Summary};
use crate::solve::Work;
use crate::text::language::Language;
use crate::wire::problem::Problem;
use crate::wire::results::{ByPart, GradeReply};

#[derive(Serialize, ToSchema)]
pub struct HomeworkMarks<'a> {
    /// In class order, of the pupils who have a paper or points from you.
    results: Vec<SubmissionResult<'static>>,
    summary: Summary,
    /// The homework's code.
    code: &'a str,
    /// True if nothing is undecided.
    #[serde(rename = "final")]
    is_final: bool,
    /// What is left to you. Settle each item by adding to the homework's `decisions`.
    undecided: Vec<Undecided>,
    /// The indexes of the `decisions` that fit nothing.
    unused_decisions: Vec<usize>,
    /// The pupils who sent nothing. They do not count in the mean.
    missing: Vec<&'a str>,
    /// Names that fit no pupil, or several.
    unmatched: Vec<&'a str>,
    #[schema(value_type = Vec<Rejected>)]
    rejected: Vec<&'a Rejected>,
    warnings: Vec<String>,
    #[serde(flatten)]
    sheet: &'a SheetFacts,
}

pub fn as_json(marking: &Marking<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let order = marking.order;
    let mut results = JsonList::new(work.lane);
    let numbers: Vec<_> =
        (1..=order.homework.questions.len()).map(|number| to_raw_value(&number).ok()).collect();
    let id_of = |&paper: &usize| &*marking.inbox.papers[paper].id;
    let report = marking.each(work, |place, marks| {
        let Some(marks) = marks else { return Ok(()) };
        let pupil = &order.class.pupils[place];
        let standing = &marking.standings.of_pupil[place];
        let questions = marks
            .0
            .iter()
            .zip(&numbers)
            .map(|(answered, id)| of_question(answered, id.as_deref(), order.language));
        let mut papers: Vec<&str> = standing.papers.iter().map(id_of).collect();
        papers.sort_unstable();
        results.push(&SubmissionResult {
            id: to_raw_value(&pupil.variant).ok().as_deref(),
            name: Some(&order.names[place]),
            pupil_id: pupil.id.as_deref(),
            email: pupil.email.as_deref(),
            paper: standing.counted.as_ref().map(id_of),
            papers,
            score: marks.score(),
            correct: marks.score().map(|score| score == 1.0),
            error: marks.error().map(|error| Problem::told_in(order.language, error)),
            points: marks.total().map(|_| marks.points()),
            total: marks.total(),
            questions: questions.collect(),
            ..SubmissionResult::default()
        })
    })?;
    results.within(&HomeworkMarks {
        results: Vec::new(),
        summary: report.summary,
        code: &order.code,
        is_final: report.undecided.is_empty(),
        undecided: report.undecided,
        unused_decisions: report.unused_decisions,
        missing: report.missing.iter().map(|&pupil| &*order.names[pupil]).collect(),
        unmatched: marking.unmatched().collect(),
        rejected: marking.rejected().collect(),
        warnings: report.warnings,
        sheet: &marking.inbox.sheet,
    })
}

fn of_question<'a>(
    answered: &'a Answered<'_>,
    id: Option<&'a RawValue>,
    language: &'static Language,
) -> SubmissionResult<'a> {
    let mut parts = Vec::new();
    for marked in &answered.graded {
        if let Ok(grade) = &marked.grade {
            parts.extend(GradeReply::new(grade, marked.position.as_ref(), language).parts.0);
        }
    }
    let with_text = |(name, blank): (&'static str, &Blank<'_>)| (name, blank.text.trim().to_owned());
    let review: std::collections::BTreeMap<_, _> = answered.to_review().into_iter().map(with_text).collect();
    SubmissionResult {
        id,
        score: answered.score(),
        correct: answered.score().map(|score| score == 1.0),
        parts: (!parts.is_empty()).then_some(ByPart(parts)),
        written: answered.written().filter(|(name, _)| !review.contains_key(name)).map(with_text).collect(),
        review,
        error: answered.error().map(|error| Problem::told_in(language, error)),
        by_hand: answered.is_by_hand(),
        decided: answered.award.is_some(),
        comment: answered.award.as_ref().and_then(|award| award.comment.as_deref()),
        points: Some(answered.question.points),
        total: answered.total(),
        ..SubmissionResult::default()
    }
}
