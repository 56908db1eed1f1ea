//! The grade of one answer, as JSON.

use serde::Serialize;

use utoipa::ToSchema;

use super::moves::MoveReply;
use super::position::StatusName;

use super::schema::keyword_type;
use crate::game::Move;

use crate::exercise::{Expected, Grade, Mark, Mistake};
use crate::explain;
use crate::games::Position;
use crate::text::language::Language;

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
    #[schema(value_type = std::collections::BTreeMap<String, PartGrade>)]
    pub parts: ByPart<PartGrade>,
}

/// A JSON object in the order of the parts.
pub struct ByPart<T>(pub Vec<(&'static str, T)>);

impl<T: Serialize> Serialize for ByPart<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, part)| (name, part)))
    }
}

#[derive(Serialize, ToSchema)]
pub struct PartGrade {
    verdict: VerdictName,
    /// The first slip that gives exactly this wrong answer: `wrong_convention`, `gave_remaining`, `mod_m`,
    /// `ignored_limit`, `illegal_move`, `no_winning_move`, `ordinary_sum`, `contradicts_status`, `kept_faster_wins` or
    /// `assumed_best_play`. Later releases may add values.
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
pub enum ExpectedReply {
    Status(StatusName),
    NoMove(NoMove),
    Move(MoveReply),
    Number(u64),
    List(Vec<Item>),
    Condition(Condition),
}

/// In the language of descriptions.
#[derive(Serialize, ToSchema)]
#[schema(pattern = "[=<>(]")]
pub struct Condition(String);

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
#[schema(as = MoveOrNumber)]
pub enum Item {
    Move(MoveReply),
    Number(u128),
    Vertex(String),
    Sizes(Vec<u128>),
}

impl GradeReply {
    pub fn new(grade: &Grade, position: Option<&Position>, language: &Language) -> Self {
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
            parts: ByPart(grade.marks.iter().map(part).collect()),
        }
    }
}

impl ExpectedReply {
    pub fn with_count(expected: &Expected, position: Option<&Position>) -> (Self, Option<u64>) {
        let moves = |moves: &[Move]| {
            position
                .into_iter()
                .flat_map(|position| moves.iter().map(|chosen| Item::Move(MoveReply::new(position, chosen))))
                .collect::<Vec<_>>()
        };
        let none = Self::NoMove(NoMove("none"));
        match expected {
            Expected::Status(status) => (Self::Status((*status).into()), None),
            Expected::Move(winning) => (
                position
                    .zip(winning.as_ref())
                    .map_or(none, |(position, chosen)| Self::Move(MoveReply::new(position, chosen))),
                None,
            ),
            Expected::Formula(condition) => {
                (condition.clone().map_or(none, |text| Self::Condition(Condition(text))), None)
            }
            Expected::NimSum(sum) => (Self::Number(sum.0), None),
            Expected::WinningMoves(winning) => (Self::List(moves(&winning.listed)), winning.count),
            Expected::LosingSizes { listed, count } | Expected::GrundyValues { listed, count } => {
                (Self::List(listed.iter().map(|&number| Item::Number(number.into())).collect()), Some(*count))
            }
            Expected::Kernel { names, count } => (
                names
                    .as_ref()
                    .map_or(none, |names| Self::List(names.iter().cloned().map(Item::Vertex).collect())),
                Some(*count),
            ),
            Expected::Starts { listed, count, .. } if listed.first().is_some_and(|start| start.len() > 1) => {
                (Self::List(listed.iter().cloned().map(Item::Sizes).collect()), Some(*count))
            }
            Expected::Starts { listed, count, .. } => {
                (Self::List(listed.iter().flatten().copied().map(Item::Number).collect()), Some(*count))
            }
            Expected::Game(line) => {
                let turns = position.into_iter().flat_map(|start| start.along(&line.moves));
                (
                    Self::List(
                        turns.map(|(before, chosen)| Item::Move(MoveReply::new(&before, chosen))).collect(),
                    ),
                    line.length,
                )
            }
        }
    }
}
