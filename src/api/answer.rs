//! A student's answer and the teacher's weights, as they are read.
//!
//! Any JSON value in an answer becomes the text that a student would have typed for it. So there
//! is one grammar, and no value can be an error.

use std::borrow::Cow;

use super::position::read_move;
use crate::error::{Error, Result};
use crate::exercise::{Answer, Part, Weights};
use crate::request::field::{Field, Flag, Object, Shape};
use crate::request::fields::Fields;
use crate::request::raw::{Kind, Raw};

/// No grammar reads this.
const UNREADABLE: &str = "?";

const fn part(part: Part, about: &'static str) -> Field {
    Field::new(Part::NAMES[part as usize], Shape::Anything, about)
}

const fn weight(part: Part) -> Field {
    Field::new(Part::NAMES[part as usize], Shape::Positive, "What this part is worth.")
}

const PARTS: [Field; 5] = [
    part(Part::Status, "Win or loss for the player to move, such as `win`, `second player` or `P-position`."),
    part(Part::Move, "Any winning move, as an object or as text such as `take 2 from pile 1`; or `none`."),
    part(Part::WinningMoves, "All winning moves, as a list or as text with semicolons; or `none`."),
    part(
        Part::NimSum,
        "The digit sum of the Grundy values: `9`, `0b1001` or `(1, 0, 0, 1)`, lowest digit first.",
    ),
    part(Part::LosingSizes, "For one pile: every losing size from 1 to its size."),
];
const PART_WEIGHTS: [Field; 5] = [
    weight(Part::Status),
    weight(Part::Move),
    weight(Part::WinningMoves),
    weight(Part::NimSum),
    weight(Part::LosingSizes),
];

const ANSWER_OBJECT: Object = Object { name: "Answer", fields: &[&PARTS] };
const WEIGHTS_OBJECT: Object = Object { name: "Weights", fields: &[&PART_WEIGHTS] };

pub const ANSWER: Field =
    Field::new("answer", Shape::Object(&ANSWER_OBJECT), "The parts of the student's answer, as typed.")
        .required();
pub const WEIGHTS: Field = Field::new(
    "weights",
    Shape::Object(&WEIGHTS_OBJECT),
    "Which parts are asked, and what each is worth. Without it, the parts present count equally.",
);
pub const REVEAL: Field<Flag> = Field::flag("reveal", false, "True gives the right answers too.");

pub fn read_answer(raw: Raw<'_>) -> Result<Answer<'_>> {
    let fields = Fields::of(raw, &ANSWER_OBJECT)?;
    Ok(PARTS.each_ref().map(|part| fields.get(part).map(as_typed)))
}

fn as_typed(raw: Raw<'_>) -> Cow<'_, str> {
    if raw.kind() != Kind::List {
        return item_as_typed(raw);
    }
    let mut items = String::new();
    let listed = raw.for_each_item(usize::MAX, |item| {
        items += if items.is_empty() { "" } else { ";" };
        items += &item_as_typed(item);
        Ok(())
    });
    listed.map_or(UNREADABLE.into(), |()| format!("[{items}]").into())
}

fn item_as_typed(raw: Raw<'_>) -> Cow<'_, str> {
    match raw.kind() {
        Kind::String => raw.text().ok(),
        Kind::Number => Some(raw.number().map_or(raw.source().into(), |number| number.to_string().into())),
        Kind::Object => read_move(raw).ok().map(|(pile, take)| move_as_typed(pile, take).into()),
        _ => None,
    }
    .unwrap_or(UNREADABLE.into())
}

pub fn move_as_typed(pile: Option<impl std::fmt::Display>, take: impl std::fmt::Display) -> String {
    pile.map_or_else(|| take.to_string(), |pile| format!("pile {pile}, take {take}"))
}

/// An object, or in a query `status:1,move:2`.
pub fn read_weights(raw: Raw<'_>) -> Result<Weights> {
    let mut fields = Fields::default();
    match raw {
        Raw::Json(_) => fields.add_members(raw, WEIGHTS_OBJECT.fields())?,
        Raw::Text(text) => {
            for pair in text.split([',', ';']) {
                let (name, weight) = pair
                    .split_once(':')
                    .ok_or_else(|| raw.must_be("parts with their weights, such as status:1,move:2"))?;
                fields.add(&name.trim().to_lowercase(), Raw::Text(weight), WEIGHTS_OBJECT.fields())?;
            }
        }
    }
    let mut weights = Weights { of_part: [None; _], stated: true };
    for (weight, field) in weights.of_part.iter_mut().zip(&PART_WEIGHTS) {
        *weight = fields.read(field, |raw| {
            raw.fraction("a positive number", |weight| weight > 0.0 && weight.is_normal())
        })?;
    }
    if weights.of_part.iter().all(Option::is_none) {
        return Err(Error::complaint("names no part. Give at least one a weight, or leave it out."));
    }
    Ok(weights)
}
