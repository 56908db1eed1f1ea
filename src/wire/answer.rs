//! A student's answer and the teacher's weights, as they are read.
//!
//! No value in an answer is an error: what fits no part is marked as unreadable.

use std::borrow::Cow;

use super::moves::read_stated_move;
use crate::error::{Error, Result};
use crate::exercise::homework::Question;
use crate::exercise::{Answer, Given, Part, Scheme, Weights};
use crate::game::limits;
use crate::request::field::{Field, Flag, List, Object, Shape};
use crate::request::fields::Fields;
use crate::request::raw::{Kind, Raw};
use crate::text::language::phrase;

const fn part(part: Part, about: &'static str) -> Field {
    Field::new(Part::NAMES[part as usize], Shape::Anything, about)
}

const fn weight(part: Part) -> Field {
    Field::new(Part::NAMES[part as usize], Shape::Positive, "What this part is worth.")
}

const PARTS: [Field; 10] = [
    part(Part::Status, "Win or loss for the player to move, such as `win`, `second player` or `P-position`."),
    part(
        Part::Move,
        "Any winning move, as an object or as text such as `take 2 from pile 1` or `7,31 -> 14,31`; or `none`.",
    ),
    part(Part::WinningMoves, "All winning moves, as a list or as text with semicolons; or `none`."),
    part(
        Part::NimSum,
        "The digit sum of the Grundy values: `9`, `0b1001` or `(1, 0, 0, 1)`, lowest digit first.",
    ),
    part(Part::LosingSizes, "For one pile: every losing size from 1 to its size."),
    part(Part::GrundyValues, "For one pile: the Grundy values of the sizes from 0 to its size."),
    part(Part::Kernel, "The vertices of any kernel of the position's graph, or of `graph`; or `none`."),
    part(Part::Starts, "The answer of `survey`, in any order."),
    part(
        Part::Game,
        "The moves of both sides in a game played to its end, in which the first player never gives up a win.",
    ),
    part(
        Part::Formula,
        "Which starts with no empty pile lose, at every size: a condition such as `n % 4 == 0`, or words such as `multiples of 4` or `both odd`.",
    ),
];
const PART_WEIGHTS: [Field; 10] = [
    weight(Part::Status),
    weight(Part::Move),
    weight(Part::WinningMoves),
    weight(Part::NimSum),
    weight(Part::LosingSizes),
    weight(Part::GrundyValues),
    weight(Part::Kernel),
    weight(Part::Starts),
    weight(Part::Game),
    weight(Part::Formula),
];

const ANSWER_OBJECT: Object = Object { name: "Answer", fields: &[&PARTS] };
const WEIGHTS_OBJECT: Object = Object { name: "Weights", fields: &[&PART_WEIGHTS] };

pub const FREE_TEXT: Field =
    Field::new(Question::FREE_TEXT, Shape::Text, "The answer to a question that the teacher marks.");
pub const HOMEWORK_ANSWER: Object = Object { name: "HomeworkAnswer", fields: &[&PARTS, &[FREE_TEXT]] };

pub const ANSWER: Field =
    Field::new("answer", Shape::Object(&ANSWER_OBJECT), "The parts of the student's answer, as typed.")
        .required();
pub const WEIGHTS: Field = Field::new(
    "weights",
    Shape::Object(&WEIGHTS_OBJECT),
    "Which parts are asked, and what each is worth. Without it, the parts present count equally.",
);
const REVEAL: Field<Flag> = Field::flag("reveal", false, "True gives the right answers too.");
const CONSISTENT: Field<Flag> = Field::flag(
    "consistent",
    false,
    "True gives nothing for a move that contradicts the student's own status.",
);
pub const MARKING: &[Field] = &[REVEAL.listed(), CONSISTENT.listed()];

pub fn read_scheme(fields: &Fields<'_>, weights: Weights) -> Result<Scheme> {
    Ok(Scheme { weights, reveal: fields.flag(&REVEAL)?, consistent: fields.flag(&CONSISTENT)? })
}

pub fn read_answer(raw: Raw<'_>) -> Result<Answer<'_>> {
    Fields::of(raw, &ANSWER_OBJECT).map(|fields| answer_in(&fields))
}

fn answer_in<'a>(fields: &Fields<'a>) -> Answer<'a> {
    PARTS.each_ref().map(|part| fields.get(part).map(read_given))
}

/// For each question of a homework. Null is no answer.
pub fn read_homework_answers<'a>(
    fields: &Fields<'a>,
    list: &Field<List>,
    questions: usize,
) -> Result<Vec<Fields<'a>>> {
    let mut answers = Vec::new();
    fields.for_each_item(list, |raw| {
        answers.push(if raw.kind() == Kind::Null {
            Fields::default()
        } else {
            Fields::of(raw, &HOMEWORK_ANSWER)?
        });
        Ok(())
    })?;
    if answers.len() > questions {
        return Err(Error::invalid(list.name, phrase!("too-many", most = questions)));
    }
    answers.resize(questions, Fields::default());
    Ok(answers)
}

/// What stands in this blank of a homework's answer.
pub fn in_blank<'a>(fields: &Fields<'a>, blank: &str) -> Option<Raw<'a>> {
    fields.get(HOMEWORK_ANSWER.fields().find(|field| field.name == blank)?)
}

/// Its text, or else its JSON.
pub fn typed_in<'a>(fields: &Fields<'a>, blank: &str) -> Cow<'a, str> {
    in_blank(fields, blank).map(|raw| raw.text().unwrap_or(raw.source().into())).unwrap_or_default()
}

pub fn read_given(raw: Raw<'_>) -> Given<'_> {
    /// The deepest answer is a list of starts, each of which is a list.
    const LISTS_ALLOWED: u8 = 2;
    given(raw, LISTS_ALLOWED)
}

fn given(raw: Raw<'_>, lists_allowed: u8) -> Given<'_> {
    let read = match raw.kind() {
        Kind::String => raw.text().map(Given::Text),
        Kind::Number => {
            Ok(Given::Text(raw.number().map_or(raw.source().into(), |number| number.to_string().into())))
        }
        Kind::Object => read_stated_move(raw).map(Given::Move),
        Kind::List if lists_allowed > 0 => {
            let mut items = Vec::new();
            let listed = raw.for_each_item(limits::PILES, |item| {
                items.push(given(item, lists_allowed - 1));
                Ok(())
            });
            listed.map(|()| Given::List(items))
        }
        _ => Ok(Given::Unreadable),
    };
    read.unwrap_or(Given::Unreadable)
}

/// An object, or in a query `status:1,move:2`.
pub fn read_weights(raw: Raw<'_>) -> Result<Weights> {
    let mut fields = Fields::default();
    match raw.structured() {
        Raw::Json(_) => fields.add_members(raw, WEIGHTS_OBJECT.fields())?,
        Raw::Text(text) => {
            for pair in text.split([',', ';']) {
                let (name, weight) =
                    pair.split_once(':').ok_or_else(|| raw.unfit(phrase!("need-weights")))?;
                fields.add(&name.trim().to_lowercase(), Raw::Text(weight), WEIGHTS_OBJECT.fields())?;
            }
        }
    }
    let mut weights = Weights { of_part: [None; _], stated: true };
    for (weight, field) in weights.of_part.iter_mut().zip(&PART_WEIGHTS) {
        *weight = fields.read(field, read_positive)?;
    }
    if weights.of_part.iter().all(Option::is_none) {
        return Err(Error::complaint(phrase!("give-one")));
    }
    Ok(weights)
}

pub fn read_positive(raw: Raw<'_>) -> Result<f64> {
    raw.fraction(phrase!("need-positive"), |number| number > 0.0 && number.is_normal())
}

/// Small enough for any total to be exact to the eye.
pub fn read_points(raw: Raw<'_>) -> Result<f64> {
    let is_worth = |points: f64| points == 0.0 || (1e-3..=1e6).contains(&points);
    // Adding 0 turns -0 into 0.
    Ok(raw.fraction(phrase!("need-between", least = 0, most = 1_000_000), is_worth)? + 0.0)
}
