//! Grades as JSON: of one answer, and of a class.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use super::moves::MoveReply;
use super::position::StatusName;
use super::problem::Problem;
use super::schema::keyword_type;
use crate::buffer::JsonList;
use crate::error::Result;
use crate::exercise::{Expected, Grade, Mark, Mistake};
use crate::explain;
use crate::games::Position;
use crate::language::Language;
use crate::solve::Lane;

/// Submissions in a batch, and rows in a sheet.
pub const CLASS_SIZE: usize = 20_000;

keyword_type!(VerdictName as "Verdict", ["correct", "wrong", "missing", "unreadable"]);
keyword_type!(NoMove, ["none"]);

#[derive(Serialize, ToSchema)]
#[schema(as = Grade)]
pub struct GradeReply {
    #[schema(minimum = 0, maximum = 1)]
    score: f64,
    /// True if the score is 1.
    correct: bool,
    /// The parts that were asked, by name.
    #[serde(serialize_with = "as_object")]
    #[schema(value_type = BTreeMap<String, PartGrade>)]
    parts: Vec<(&'static str, PartGrade)>,
}

#[derive(Serialize, ToSchema)]
struct PartGrade {
    verdict: VerdictName,
    /// The first slip that gives exactly this wrong answer: `wrong_convention`, `gave_remaining`, `mod_m`,
    /// `ignored_limit`, `illegal_move`, `no_winning_move`, `ordinary_sum` or `contradicts_status`. Later releases may add values.
    #[schema(required)]
    mistake: Option<&'static str>,
    feedback: String,
    /// The right answer, only with `reveal`. A list is cut at 1,000.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    expected: Option<ExpectedReply>,
    /// The full length of an expected list.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    expected_count: Option<u64>,
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
#[schema(as = Expected)]
enum ExpectedReply {
    Status(StatusName),
    NoMove(NoMove),
    Item(Item),
    List(Vec<Item>),
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
#[schema(as = MoveOrNumber)]
enum Item {
    Move(MoveReply),
    Number(u64),
}

fn as_object<S: serde::Serializer>(
    parts: &[(&'static str, PartGrade)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(parts.iter().map(|(name, part)| (name, part)))
}

impl GradeReply {
    pub fn new(grade: &Grade, position: &Position, language: &Language) -> Self {
        let part = |mark: &Mark| {
            let (expected, expected_count) =
                mark.expected.as_ref().map(|right| ExpectedReply::with_count(right, position)).unzip();
            let part = PartGrade {
                verdict: VerdictName(mark.verdict.name()),
                mistake: mark.verdict.mistake().map(Mistake::name),
                feedback: explain::feedback(language, mark, position),
                expected,
                expected_count: expected_count.flatten(),
            };
            (mark.part.name(), part)
        };
        Self {
            score: grade.score,
            correct: grade.is_correct(),
            parts: grade.marks.iter().map(part).collect(),
        }
    }
}

impl ExpectedReply {
    fn with_count(expected: &Expected, position: &Position) -> (Self, Option<u64>) {
        let written = |chosen| Item::Move(MoveReply::new(position, chosen));
        match expected {
            Expected::Status(status) => (Self::Status((*status).into()), None),
            Expected::Move(None) => (Self::NoMove(NoMove("none")), None),
            Expected::Move(Some(winning)) => (Self::Item(written(winning)), None),
            Expected::NimSum(sum) => (Self::Item(Item::Number(sum.0)), None),
            Expected::WinningMoves(winning) => {
                (Self::List(winning.listed.iter().map(written).collect()), winning.count)
            }
            Expected::LosingSizes { listed, count } => {
                (Self::List(listed.iter().copied().map(Item::Number).collect()), Some(*count))
            }
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct ClassGrades {
    /// In the order of the submissions.
    results: Vec<SubmissionResult<'static>>,
    summary: Summary,
}

#[derive(Serialize, ToSchema)]
struct SubmissionResult<'a> {
    /// As it was sent, or null. For a sheet, the number of the row.
    #[schema(value_type = Value)]
    id: Option<&'a RawValue>,
    #[serde(flatten)]
    outcome: GradeOrError,
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
enum GradeOrError {
    Graded(GradeReply),
    Failed { error: Problem },
}

#[derive(Default, Serialize, ToSchema)]
struct Summary {
    graded: u32,
    errors: u32,
    /// How many of the graded have a part that a person should read.
    unreadable: u32,
    /// Of the graded submissions. Null if there are none.
    #[schema(required)]
    mean_score: Option<f64>,
    /// How many parts showed each mistake.
    #[schema(value_type = BTreeMap<String, u32>)]
    mistakes: BTreeMap<&'static str, u32>,
}

/// Builds a `ClassGrades`.
pub struct Class {
    results: JsonList,
    summary: Summary,
    total_score: f64,
    language: &'static Language,
}

impl Class {
    pub fn new(language: &'static Language, lane: Lane) -> Self {
        Self { results: JsonList::new(lane), summary: Summary::default(), total_score: 0.0, language }
    }

    /// Fails only for an error that is not this submission's own.
    pub fn add(&mut self, id: Option<&RawValue>, outcome: Result<(&Position, Grade)>) -> Result<()> {
        let outcome = match outcome {
            Ok((position, grade)) => {
                self.summary.graded += 1;
                self.summary.unreadable += u32::from(grade.unreadable().next().is_some());
                self.total_score += grade.score;
                for mistake in grade.marks.iter().filter_map(|mark| mark.verdict.mistake()) {
                    *self.summary.mistakes.entry(mistake.name()).or_default() += 1;
                }
                GradeOrError::Graded(GradeReply::new(&grade, position, self.language))
            }
            Err(error) if error.ends_request => return Err(error),
            Err(error) => {
                self.summary.errors += 1;
                GradeOrError::Failed { error: Problem::from(&error.told_in(self.language)) }
            }
        };
        self.results.push(&SubmissionResult { id, outcome })
    }

    pub fn into_json(self) -> Result<Vec<u8>> {
        let mean_score = (self.summary.graded > 0).then(|| self.total_score / f64::from(self.summary.graded));
        self.results
            .within(&ClassGrades { results: Vec::new(), summary: Summary { mean_score, ..self.summary } })
    }
}
