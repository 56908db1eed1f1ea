//! One question of an order, as it is read.

use crate::api::answer::read_points;
use crate::api::assignment::{DRAW, MIN_SIZE, read_assignment};
use crate::api::position::RULES;
use crate::error::{Error, Result};
use crate::exercise::homework::{Source, Wish};
use crate::exercise::{Exam, Part};
use crate::request::field::{Field, Keyword, List, Object, Shape};
use crate::request::fields::Fields;
use crate::request::raw::Raw;
use crate::text::language::phrase;

const ASK: Field<List> = Field::list(
    "ask",
    &Shape::Keyword(&Part::NAMES),
    [1, Part::ALL.len()],
    "The parts to ask. Without it, `status` and `move`. `starts` stands alone: the losing sizes of the last pile.",
);
const POINTS: Field = Field::new(
    "points",
    Shape::Positive,
    "What the question is worth; for `exam`, each of the three. Without it, 1.",
);
const EXAM: Field<Keyword<Exam>> = Field::keyword(
    "exam",
    &["one_pile", "two_piles", "shrinking"],
    &[Exam::OnePile, Exam::TwoPiles, Exam::Shrinking],
    "Instead of the rules, sizes and parts: tasks 19 to 21 of the Russian state exam, on a game drawn for each pupil.",
);
const OPTIONS: [&[Field]; 3] = [RULES, DRAW, &[MIN_SIZE.listed(), ASK.listed()]];
pub const QUESTION: Object =
    Object { name: "QuestionInput", fields: &[OPTIONS[0], OPTIONS[1], OPTIONS[2], &[POINTS, EXAM.listed()]] };

pub fn read_wish(raw: Raw<'_>) -> Result<Wish> {
    let fields = Fields::of(raw, &QUESTION)?;
    let points = fields.read(&POINTS, read_points)?.unwrap_or(1.0);
    if !fields.has(&EXAM) {
        return Ok(Wish { source: Source::Drawn(read_assignment(&fields)?, read_parts(&fields)?), points });
    }
    // Generated clients fill in the declared defaults, which change nothing.
    let is_default = |field: &Field, raw: Raw<'_>| matches!(field.shape, Shape::Integer(kind) if raw.number().ok() == kind.default && kind.default.is_some());
    match OPTIONS
        .into_iter()
        .flatten()
        .find(|field| fields.get(field).is_some_and(|raw| !is_default(field, raw)))
    {
        Some(other) => Err(Error::invalid(
            other.name,
            "cannot stand beside `exam`, which draws its own games. Leave it out.",
        )
        .saying(phrase!("not-both", other = EXAM.name))),
        None => Ok(Wish { source: Source::Exam(fields.keyword(&EXAM)?), points }),
    }
}

fn read_parts(fields: &Fields<'_>) -> Result<Vec<Part>> {
    let mut parts = Vec::new();
    fields.for_each_item(&ASK, |raw| {
        let part = Part::ALL[raw.one_of(Part::NAMES.into_iter())?];
        parts.extend((!parts.contains(&part)).then_some(part));
        Ok(())
    })?;
    match parts.len() {
        0 if fields.has(&ASK) => {
            Err(Error::invalid(ASK.name, "is empty. Name at least one part, or leave it out.").saying(phrase!("give-one")))
        }
        0 => Ok(vec![Part::Status, Part::Move]),
        2.. if parts.contains(&Part::Starts) => Err(Error::invalid(
            ASK.name,
            "has `starts` beside other parts. It is about a range of sizes, so give it a question of its own.",
        ).saying(phrase!("starts-alone"))),
        _ => Ok(parts),
    }
}
