//! What a column can hold: a field of a question, or a part of an answer.

use std::ops::Range;

use crate::exercise::Part;
use crate::request::field::{Field, Shape};
use crate::request::names::question_prefix;
use crate::wire::position;
use crate::wire::subject::GRAPH;
use crate::wire::survey::QUESTION;

/// In one sheet, or one homework.
pub const QUESTIONS: usize = 50;

pub const POINTS: Field =
    Field::new("points", Shape::Points, "With several questions, what each is worth. Without it, 1.");
pub const WEIGHTS: Field = Field::new(
    "weights",
    Shape::Text,
    "Such as `status:1,move:2`. Without it, every answer column counts equally.",
);

/// The first roles. Each may stand in the query too.
pub static OWN_FIELDS: [Field; 15] = [
    position::PILES.optional("For the rows that have none of their own; so too the other fields. Any field or mapping may begin with `q1_` to `q50_`, for one of several questions.").listed(),
    position::M.listed(), position::MIN.listed(), position::TAKES.listed(), position::CONVENTION.listed(), position::RULESET, position::MEMORY,
    QUESTION[0].listed(), QUESTION[1].listed(), QUESTION[2].listed(), QUESTION[3].listed(), QUESTION[4].listed(),
    GRAPH.shown_as(Shape::Text), POINTS, WEIGHTS,
];

macro_rules! mappings {
    ($($role:literal)*) => {
        [$(Field::new(concat!($role, "_column"), Shape::Text, "The header of the column that holds this, if it has another name.")),*]
    };
}

/// One for each role: the fields, then the parts, then `pile` and `take`.
pub static MAPPINGS: [Field; 27] = mappings!(
    "piles" "m" "min" "takes" "convention" "ruleset" "memory" "outcome" "length" "poor_move" "sorted" "pick" "graph"
    "points" "weights" "status" "move" "winning_moves" "nim_sum" "losing_sizes" "grundy_values" "kernel" "starts" "game"
    "formula" "pile" "take"
);

/// Of a homework, which says itself what each question is about.
pub static BLANK_MAPPINGS: [Field; 11] = mappings!(
    "status" "move" "winning_moves" "nim_sum" "losing_sizes" "grundy_values" "kernel" "starts" "game" "formula" "text"
);

pub const PILES: usize = 0;
pub const M: usize = 1;
pub const MIN: usize = 2;
pub const TAKES: usize = 3;
pub const CONVENTION: usize = 4;
pub const RULESET: usize = 5;
pub const MEMORY: usize = 6;
pub const OF_POSITION: Range<usize> = PILES..MEMORY + 1;
pub const OF_SURVEY: Range<usize> = OF_POSITION.end..OF_POSITION.end + QUESTION.len();
pub const OF_GRAPH: usize = OF_SURVEY.end;
pub const OF_ANSWER: Range<usize> = OWN_FIELDS.len()..MAPPINGS.len();
pub const PILE: usize = OF_ANSWER.end - 2;
pub const TAKE: usize = OF_ANSWER.end - 1;

pub fn of_part(part: Part) -> usize {
    OF_ANSWER.start + part as usize
}

pub fn name(role: usize) -> &'static str {
    MAPPINGS[role].name.trim_end_matches("_column")
}

/// Of the headers of the columns that marking adds.
pub const PREFIX: &str = "bachet_";

/// True for the header of a column that an earlier marking added.
pub(super) fn is_added(header: &str) -> bool {
    let name = header.strip_prefix(PREFIX).map(|name| question_prefix(name).map_or(name, |(_, name)| name));
    name.is_some_and(|name| {
        ["score", "total", "feedback", "position", "error", "review"].contains(&name)
            || Part::NAMES.contains(&name)
    })
}
