//! Moves, as they are read and as they are written.

use serde::Serialize;
use utoipa::ToSchema;

use crate::error::Result;
use crate::exercise::StatedMove;
use crate::game::{Change, Move, Proposal};
use crate::games::Position;
use crate::games::subtraction::Take;
use crate::request::field::{Field, Integer, Object, Shape};
use crate::request::fields::{Fields, missing};
use crate::request::raw::Raw;

const ANY_COUNT: Integer = Integer { min: 0, max: u64::MAX, default: None };
const PILE: Field<Integer> = Field::integer(
    "pile",
    ANY_COUNT,
    "The pile to take from, counted from 1. Optional if there is only one.",
);
const TAKE: Field<Integer> = Field::integer("take", ANY_COUNT, "How many objects to take.").required();
const IGNORED: &str = "Ignored, so that a move from a reply can be sent back.";
pub const MOVE_OBJECT: Object = Object {
    name: "MoveInput",
    fields: &[&[
        PILE.listed(),
        TAKE.listed(),
        Field::new("leaves", Shape::Anything, IGNORED),
        Field::new("wins", Shape::Anything, IGNORED),
        Field::new("length", Shape::Anything, IGNORED),
    ]],
};

pub fn read_stated_move(raw: Raw<'_>) -> Result<StatedMove> {
    let fields = Fields::of(raw, &MOVE_OBJECT)?;
    let (pile, take) = (fields.optional_integer(&PILE)?, fields.integer(&TAKE)?);
    Ok(StatedMove {
        proposal: Change::Take { pile: pile.unwrap_or(1), take }.into(),
        names_no_pile: pile.is_none(),
    })
}

pub fn read_proposal(raw: Raw<'_>, position: &Position) -> Result<Proposal> {
    let stated = read_stated_move(raw)?;
    if stated.names_no_pile && position.piles().len() > 1 { Err(missing(&PILE)) } else { Ok(stated.proposal) }
}

#[derive(Serialize, ToSchema)]
#[schema(as = Move)]
pub struct MoveReply {
    /// Counted from 1.
    pile: u64,
    take: u64,
    /// The pile's new size.
    leaves: u64,
}

impl MoveReply {
    /// `before` is the position in which the move is made.
    pub fn new(before: &Position, chosen: &Move) -> Self {
        let take = Take::of(chosen, before.piles());
        Self { pile: take.pile_number(), take: take.take, leaves: take.leaves }
    }
}
