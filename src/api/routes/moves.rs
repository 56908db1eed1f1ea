//! `/v1/moves`

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::format::Format;
use crate::api::moves::MoveReply;
use crate::api::position::{PILES, PositionReply, RULES, StatusName, read_position};
use crate::api::route::{Input, Request, Route};
use crate::api::schema;
use crate::buffer::Buffer;
use crate::error::Result;
use crate::game::{Status, limits};
use crate::request::field::{Field, Integer};
use crate::solve::{self, RatedMove, Work};

const OFFSET: Field<Integer> = Field::integer(
    "offset",
    Integer { min: 0, max: limits::SIZE, default: Some(0) },
    "How many moves to skip.",
);
const LIMIT: Field<Integer> =
    Field::integer("limit", Integer { min: 0, max: 10_000, default: Some(100) }, "How many moves to list.");

pub const ROUTE: Route = Route {
    path: "/v1/moves",
    operation: "moves",
    tag: "play",
    summary: "Every legal move with its value",
    input: Input::Query,
    fields: &[&[PILES.listed()], RULES, &[OFFSET.listed(), LIMIT.listed()]],
    takes_lang: false,
    formats: &[Format::Json],
    example: r#"{"piles": [4, 2], "m": [3]}"#,
    reply_schema: schema::reply::<Moves<'_>>,
    answer,
};

#[derive(Serialize, ToSchema)]
struct Moves<'a> {
    position: PositionReply<'a>,
    status: StatusName,
    /// All legal moves, listed or not.
    total: u64,
    /// By pile, then take.
    moves: Vec<RatedMoveReply>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = RatedMove)]
struct RatedMoveReply {
    #[serde(flatten)]
    chosen: MoveReply,
    /// For the player who makes the move.
    wins: bool,
    /// The moves left with best play, this one included. Null whenever the position's length is.
    #[schema(required)]
    length: Option<u64>,
}

fn answer(request: &Request<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let fields = &request.fields;
    let (position, offset, limit) = (read_position(fields)?, fields.integer(&OFFSET)?, fields.count(&LIMIT)?);
    let solved = solve::solve(position, None, work)?;
    let rated = solve::rate_moves(&*solved, offset, limit, work)?.into_iter();
    let reply = Moves {
        position: solved.position().into(),
        status: solved.status().into(),
        total: solved.move_count(work)?.unwrap_or(0),
        moves: rated
            .map(|RatedMove { chosen, status, length }| RatedMoveReply {
                chosen: MoveReply::new(solved.position(), &chosen),
                wins: status == Some(Status::Win),
                length,
            })
            .collect(),
    };
    Buffer::json(work.lane, &reply)
}
