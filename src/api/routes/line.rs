//! `/v1/line`

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::format::Format;
use crate::api::moves::MoveReply;
use crate::api::position::{PositionReply, RULES, STATE, StatusName, read_position};
use crate::api::route::{Input, Request, Route};
use crate::api::schema;
use crate::budget::Buffer;
use crate::error::Result;
use crate::request::field::{Field, Integer};
use crate::solve::{Line, Work};

const LIMIT: Field<Integer> = Field::integer(
    "limit",
    Integer { min: 0, max: Line::LONGEST as u64, default: Some(200) },
    "How many moves to play at most.",
);

pub const ROUTE: Route = Route {
    path: "/v1/line",
    operation: "line",
    tag: "play",
    summary: "The game played on with the best moves of both sides",
    input: Input::QueryOrJson,
    fields: &[STATE, RULES, &[LIMIT.listed()]],
    formats: &[Format::Json],
    example: r#"{"piles": [20], "m": [3], "convention": "misere"}"#,
    reply_schema: schema::reply::<LineReply<'_>>,
    answer,
};

#[derive(Serialize, ToSchema)]
#[schema(as = Line)]
struct LineReply<'a> {
    position: PositionReply<'a>,
    status: StatusName,
    /// As in an analysis.
    #[schema(required)]
    length: Option<u64>,
    /// Each is the `best_move` of the position before it. Cut where it would hold over 10^6 numbers.
    moves: Vec<MoveReply>,
    /// True if the moves reach the end of the game.
    complete: bool,
}

fn answer(request: &Request<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let start = read_position(&request.fields)?;
    let line = Line::of(&start, request.fields.count(&LIMIT)?, work)?;
    let reply = LineReply {
        position: (&start).into(),
        status: line.status.into(),
        length: line.length,
        moves: start.along(&line.moves).map(|(before, chosen)| MoveReply::new(&before, chosen)).collect(),
        complete: line.is_complete,
    };
    Buffer::json(work.lane, &reply)
}
