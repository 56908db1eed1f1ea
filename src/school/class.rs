//! The grades of a class, as JSON, and their summary.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use crate::budget::{JsonList, Lane};
use crate::error::{Error, Result};
use crate::exercise::Grade;
use crate::explain;
use crate::game::Convention;
use crate::games::Position;
use crate::hashing::Digest;
use crate::text::language::Language;
use crate::wire::problem::Problem;
use crate::wire::results::{ByPart, GradeReply, PartGrade};

/// Submissions in a batch, and rows in a sheet.
pub const CLASS_SIZE: usize = 20_000;

const RULES_NAMED: usize = 10;

pub type Outcome<'a> = Result<(Option<&'a Position>, &'a Grade), &'a Error>;

#[derive(Serialize, ToSchema)]
pub struct ClassGrades {
    /// In the order of the submissions.
    results: Vec<SubmissionResult<'static>>,
    summary: Summary,
    /// The headers of a sheet.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    columns: Option<Vec<String>>,
    /// Of a workbook: the title of the worksheet that was marked.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    worksheet: Option<String>,
    /// Of a sheet: the first 10 different rules by which positions were marked, in words.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    rules: Vec<String>,
}

/// It has a `score`, or else an `error`, unless the teacher marks it.
#[derive(Default, Serialize, ToSchema)]
pub struct SubmissionResult<'a> {
    /// As it was sent, or null. For a sheet, the number of the row. For a homework's pupil, the variant. For a question, its number.
    #[schema(value_type = Value)]
    pub id: Option<&'a RawValue>,
    /// The pupil's. In a sheet with no column of names, the first cell that is no field or answer, and does not begin with a digit.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub name: Option<&'a str>,
    /// The `id` of a homework's pupil.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub pupil_id: Option<&'a str>,
    /// The `email` of a homework's pupil.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub email: Option<&'a str>,
    /// In a homework, the id of the paper that counts.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub paper: Option<&'a str>,
    /// In a homework, the ids of all the pupil's papers.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub papers: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, minimum = 0, maximum = 1)]
    pub score: Option<f64>,
    /// True if the score is 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub correct: Option<bool>,
    /// The parts that were asked, by name. With several questions, each has its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<BTreeMap<String, PartGrade>>, nullable = false)]
    pub parts: Option<ByPart<PartGrade>>,
    /// In a sheet, what was typed for each part that could not be read.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[schema(required = false, value_type = BTreeMap<String, String>)]
    pub review: BTreeMap<&'static str, String>,
    /// In a homework, what was typed for each of the other parts.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[schema(required = false, value_type = BTreeMap<String, String>)]
    pub written: BTreeMap<&'static str, String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub error: Option<Problem>,
    /// True for a question of a homework that has only a text. Until you give it points, its answer is in `review`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    pub by_hand: bool,
    /// True if the teacher has set the points for this question.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    pub decided: bool,
    /// What the teacher wrote beside those points.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub comment: Option<&'a str>,
    /// With several questions: what a row or a question is worth.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub points: Option<f64>,
    /// With several questions: the points earned.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub total: Option<f64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false, no_recursion)]
    pub questions: Vec<SubmissionResult<'a>>,
}

#[derive(Default, Serialize, ToSchema)]
pub struct Summary {
    /// The number of a question.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub id: Option<usize>,
    pub graded: u32,
    pub errors: u32,
    /// How many of the graded have a part that a person should read.
    pub unreadable: u32,
    /// Of the graded submissions. Null if there are none.
    #[schema(required)]
    pub mean_score: Option<f64>,
    /// How many parts showed each mistake.
    #[schema(value_type = BTreeMap<String, u32>)]
    pub mistakes: BTreeMap<&'static str, u32>,
    /// The same for each of several questions.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false, no_recursion)]
    pub questions: Vec<Summary>,
    #[serde(skip)]
    total_score: f64,
}

impl Summary {
    pub fn of_questions(numbers: impl Iterator<Item = usize>) -> Self {
        Self {
            questions: numbers.map(|number| Self { id: Some(number), ..Self::default() }).collect(),
            ..Self::default()
        }
    }

    /// A submission with no score is an error.
    pub fn add<'a>(&mut self, score: Option<f64>, grades: impl Iterator<Item = &'a Grade> + Clone) {
        let Some(score) = score else { return self.errors += 1 };
        self.graded += 1;
        self.unreadable += u32::from(grades.clone().flat_map(Grade::unreadable).next().is_some());
        self.total_score += score;
        self.mean_score = Some(self.total_score / f64::from(self.graded));
        for mistake in grades.flat_map(|grade| &grade.marks).filter_map(|mark| mark.verdict.mistake()) {
            *self.mistakes.entry(mistake.name()).or_default() += 1;
        }
    }
}

impl SubmissionResult<'_> {
    pub fn of(outcome: Outcome<'_>, language: &'static Language) -> Self {
        match outcome {
            Ok((position, grade)) => Self {
                score: Some(grade.score),
                correct: Some(grade.is_correct()),
                parts: Some(GradeReply::new(grade, position, language).parts),
                ..Self::default()
            },
            Err(error) => {
                Self { error: Some(Problem::from(&error.clone().told_in(language))), ..Self::default() }
            }
        }
    }
}

/// Builds a `ClassGrades`.
pub struct Class {
    pub results: JsonList,
    pub summary: Summary,
    /// Each with what tells it from the others.
    rules: Vec<((Digest, Convention), String)>,
    language: &'static Language,
}

impl Class {
    pub fn new(language: &'static Language, lane: Lane) -> Self {
        Self { results: JsonList::new(lane), summary: Summary::default(), rules: Vec::new(), language }
    }

    /// Fails only for an error that is not this submission's own.
    pub fn add(&mut self, id: Option<&RawValue>, outcome: Outcome<'_>) -> Result<()> {
        if let Some(error) = outcome.err().filter(|error| error.ends_request) {
            return Err(error.clone());
        }
        let grade = outcome.ok().map(|(_, grade)| grade);
        self.summary.add(grade.map(|grade| grade.score), grade.into_iter());
        self.results.push(&SubmissionResult { id, ..SubmissionResult::of(outcome, self.language) })
    }

    pub fn note_rules(&mut self, position: &Position) {
        let id = (position.game().rules().id(), position.convention);
        if self.rules.len() < RULES_NAMED && self.rules.iter().all(|(known, _)| *known != id) {
            let words = explain::rules(
                self.language,
                position.game(),
                position.piles(),
                position.convention,
                RULES_NAMED,
            );
            self.rules.push((id, words));
        }
    }

    pub fn into_json(self, columns: Option<Vec<String>>, worksheet: Option<String>) -> Result<Vec<u8>> {
        let rules = self.rules.into_iter().map(|(_, words)| words).collect();
        self.results.within(&ClassGrades {
            results: Vec::new(),
            summary: self.summary,
            columns,
            worksheet,
            rules,
        })
    }
}
