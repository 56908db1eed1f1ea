//! One pupil's marks for several questions.

use serde_json::value::RawValue;

use super::class::{SubmissionResult, Summary};
use crate::error::Result;
use crate::exercise::{Grade, Part};
use crate::explain::{labelled_feedback, shortened};
use crate::games::Position;
use crate::text::language::Language;
use crate::wire::problem::Problem;

const REVIEW_BYTES: usize = 500;

/// The answer to one question.
pub struct Marked {
    pub position: Option<Position>,
    pub grade: Result<Grade>,
    pub points: f64,
}

pub struct MarkedRow(pub Vec<Marked>);

impl Marked {
    /// `typed` gives what was written for a part.
    pub fn as_result<'a>(
        &self,
        language: &'static Language,
        typed: impl Fn(Part) -> Option<String>,
    ) -> SubmissionResult<'a> {
        let unreadable = self.grade.iter().flat_map(Grade::unreadable);
        let review = unreadable.filter_map(|part| Some((part.name(), shortened(typed(part)?, REVIEW_BYTES))));
        let outcome = self.grade.as_ref().map(|grade| (self.position.as_ref(), grade));
        SubmissionResult { review: review.collect(), ..SubmissionResult::of(outcome, language) }
    }

    /// The same, as one of several.
    pub fn as_question<'a>(
        &self,
        id: Option<&'a RawValue>,
        language: &'static Language,
        typed: impl Fn(Part) -> Option<String>,
    ) -> SubmissionResult<'a> {
        let points = self.grade.is_ok().then_some(self.points);
        SubmissionResult { id, points, total: self.total(), ..self.as_result(language, typed) }
    }

    /// A sentence for each part, or else why it could not be marked.
    pub fn feedback(&self, language: &'static Language) -> Vec<String> {
        match &self.grade {
            Ok(grade) => grade
                .marks
                .iter()
                .map(|mark| labelled_feedback(language, mark, self.position.as_ref()))
                .collect(),
            Err(error) => vec![Problem::told_in(language, error).message],
        }
    }

    pub fn total(&self) -> Option<f64> {
        Some(self.score()? * self.points)
    }

    pub fn score(&self) -> Option<f64> {
        Some(self.grade.as_ref().ok()?.score)
    }
}

impl MarkedRow {
    pub fn points(&self) -> f64 {
        self.0.iter().map(|marked| marked.points).sum()
    }

    /// The points earned. None if a question could not be marked.
    pub fn total(&self) -> Option<f64> {
        self.0.iter().map(Marked::total).sum()
    }

    pub fn score(&self) -> Option<f64> {
        match &self.0[..] {
            [] => None,
            [only] => only.score(),
            _ if self.points() == 0.0 => self.total(),
            _ => self.total().map(|total| total / self.points()),
        }
    }

    pub fn as_result<'a>(
        &self,
        questions: Vec<SubmissionResult<'a>>,
        language: &'static Language,
    ) -> SubmissionResult<'a> {
        let error = self.0.iter().find_map(|marked| marked.grade.as_ref().err());
        SubmissionResult {
            score: self.score(),
            correct: self.score().map(|score| score == 1.0),
            error: error.map(|error| Problem::told_in(language, error)),
            points: self.total().map(|_| self.points()),
            total: self.total(),
            questions,
            ..SubmissionResult::default()
        }
    }

    pub fn add_to(&self, summary: &mut Summary) {
        summary.add(self.score(), self.0.iter().flat_map(|marked| &marked.grade));
        for (summary, marked) in summary.questions.iter_mut().zip(&self.0) {
            summary.add(marked.score(), marked.grade.iter());
        }
    }
}
