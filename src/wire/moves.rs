//! Moves, as they are read and as they are written.

use serde::Serialize;
use utoipa::ToSchema;

use super::position::{MEMORY, RULESET, SIZES};
use super::ruleset::read_ruleset;
use crate::error::{Error, Result};
use crate::exercise::StatedMove;
use crate::game::{Change, Move, Notation, Proposal};
use crate::games::subtraction::Take;
use crate::games::{Meaning, Position};
use crate::request::field::{Field, Integer, Integers, Object, Shape};
use crate::request::fields::{Fields, missing};
use crate::request::raw::Raw;
use crate::text::language::phrase;

const ANY_COUNT: Integer = Integer { min: 0, max: u64::MAX, default: None };
const PILE: Field<Integer> = Field::integer(
    "pile",
    ANY_COUNT,
    "The pile to take from, counted from 1. Optional if there is only one.",
);
const TAKE: Field<Integer> =
    Field::integer("take", ANY_COUNT, "How many objects to take. Give this or `to`.");
const TO: Field<Integers> = Field::integers("to", SIZES, "The piles after the move, in any game.");
const MEMORY_AFTER: Field = MEMORY.optional("The memory after the move. Optional if only one move fits.");
const RULESET_AFTER: Field =
    RULESET.optional("With a game for each pile, their list after the move. Optional if only one move fits.");
const IGNORED: &str = "Ignored, so that a move from a reply can be sent back.";
pub const MOVE_OBJECT: Object = Object {
    name: "MoveInput",
    fields: &[&[
        PILE.listed(),
        TAKE.listed(),
        TO.listed(),
        MEMORY_AFTER,
        RULESET_AFTER,
        Field::new("leaves", Shape::Anything, IGNORED),
        Field::new("says", Shape::Anything, IGNORED),
        Field::new("changes", Shape::Anything, IGNORED),
        Field::new("wins", Shape::Anything, IGNORED),
        Field::new("outcome", Shape::Anything, IGNORED),
        Field::new("length", Shape::Anything, IGNORED),
    ]],
};

pub fn read_stated_move(raw: Raw<'_>) -> Result<StatedMove> {
    let fields = Fields::of(raw, &MOVE_OBJECT)?;
    let pile = fields.optional_integer(&PILE)?;
    let memory = fields.signed(&MEMORY_AFTER)?;
    let memory = fields.read(&RULESET_AFTER, memory_of_a_sum)?.or(memory);
    let change = match fields.has(&TO) {
        false => Change::Take { pile: pile.unwrap_or(1), take: fields.integer(&TAKE)? },
        true if pile.is_some() || fields.has(&TAKE) => {
            return Err(Error::invalid(TO.name, phrase!("not-both", other = TAKE.name)));
        }
        true => Change::To(fields.integers(&TO)?),
    };
    Ok(StatedMove {
        proposal: Proposal { change, memory },
        names_no_pile: pile.is_none() && !fields.has(&TO),
    })
}

fn memory_of_a_sum(raw: Raw<'_>) -> Result<Vec<i64>> {
    let lengths = match read_ruleset(raw)? {
        Meaning::Game(game) => game.as_sum().map(|sum| sum.lengths().to_vec()),
        Meaning::Defaults(..) => None,
    };
    lengths.ok_or_else(|| raw.unfit(phrase!("need-list")))
}

pub fn read_proposal(raw: Raw<'_>, position: &Position) -> Result<Proposal> {
    let stated = read_stated_move(raw)?;
    if stated.names_no_pile && position.piles().len() > 1 { Err(missing(&PILE)) } else { Ok(stated.proposal) }
}

/// With a `ruleset` a move has `to`, and perhaps `memory`. Without one it has `pile`, `take` and `leaves`.
#[derive(Default, Serialize, ToSchema)]
#[schema(as = Move)]
pub struct MoveReply {
    /// Counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pile: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    take: Option<u64>,
    /// The pile's new size.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    leaves: Option<u64>,
    /// All the piles after the move.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    to: Vec<u64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    memory: Vec<i64>,
    /// With a game for each pile, their list after the move.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    ruleset: Vec<String>,
}

impl MoveReply {
    /// `before` is the position in which the move is made.
    pub fn new(before: &Position, chosen: &Move) -> Self {
        if before.notation() == Notation::Piles {
            let to = chosen.piles_after(before.piles()).collect();
            return match before.game().as_sum() {
                Some(sum) => Self {
                    to,
                    ruleset: sum.texts(&chosen.memory).into_iter().map(str::to_owned).collect(),
                    ..Self::default()
                },
                None => Self { to, memory: chosen.memory.clone(), ..Self::default() },
            };
        }
        let take = Take::of(chosen, before.piles());
        Self {
            pile: Some(take.pile_number()),
            take: Some(take.take),
            leaves: Some(take.leaves),
            ..Self::default()
        }
    }
}
