//! `/v1/moves`

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::route::{Input, Request, Route};
use crate::api::told::{ToldMove, why_over};
use crate::budget::Buffer;
use crate::error::Result;
use crate::game::{Move, Status, limits};
use crate::request::field::{Field, Integer};
use crate::solve::{self, RatedMove, Work};
use crate::wire::format::Format;
use crate::wire::position::{FLAT_OR_NESTED, PositionReply, RULES, StatusName, read_position};
use crate::wire::schema::{self, keyword_type};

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
    input: Input::QueryOrJson,
    fields: &[FLAT_OR_NESTED, RULES, &[OFFSET.listed(), LIMIT.listed()]],
    formats: &[Format::Json],
    example: r#"{"piles": [4, 2], "m": [3]}"#,
    reply_schema: schema::reply::<Moves<'_>>,
    answer,
};

keyword_type!(MoveOutcome, ["win", "loss", "draw", "unknown"]);

#[derive(Serialize, ToSchema)]
struct Moves<'a> {
    position: PositionReply<'a>,
    status: StatusName,
    /// All legal moves, listed or not. Null only past 2^64.
    #[schema(required)]
    total: Option<u64>,
    /// By pile, then take; with a `ruleset`, by `to`, then `memory`. Cut where it would hold over 10^6 numbers.
    moves: Vec<RatedMoveReply>,
    /// Why the game is over, in `lang`. Only once it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    why_over: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = RatedMove)]
struct RatedMoveReply {
    #[serde(flatten)]
    chosen: ToldMove,
    /// For the player who makes the move.
    wins: bool,
    /// For that player too. `unknown` lies past the horizon of a game that is too large to search.
    outcome: MoveOutcome,
    /// The moves left with best play, this one included. Null for a draw, and where it is not known.
    #[schema(required)]
    length: Option<u64>,
}

fn answer(request: &Request<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let fields = &request.fields;
    let position = read_position(fields)?;
    let offset = fields.integer(&OFFSET)?;
    let limit = fields.count(&LIMIT)?;
    let solved = solve::solve(position, None, work)?;
    let rated = solve::rate_moves(&solved, offset, limit, work)?;
    let moves: Vec<Move> = rated.iter().map(|rated| rated.chosen.clone()).collect();
    let told = ToldMove::all(solved.position(), &moves, request.language, work)?;
    let written = |(RatedMove { status, length, .. }, chosen)| RatedMoveReply {
        chosen,
        wins: status == Some(Status::Win),
        outcome: MoveOutcome(status.map_or("unknown", Status::name)),
        length,
    };
    let reply = Moves {
        position: solved.position().into(),
        status: solved.status().into(),
        total: solved.move_count(work)?,
        moves: rated.into_iter().zip(told).map(written).collect(),
        why_over: why_over(solved.position(), solved.is_over(), request.language, work)?,
    };
    Buffer::json(work.lane, &reply)
}
