//! `/v1/line`

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::route::{Input, Request, Route};
use crate::budget::{Buffer, steps};
use crate::error::Result;
use crate::game::{Move, Notation};
use crate::games::Position;
use crate::request::field::{Field, Integer};
use crate::solve::{Line, Work};
use crate::wire::format::Format;
use crate::wire::moves::MoveReply;
use crate::wire::position::{PositionReply, RULES, STATE, StatusName, read_position};
use crate::wire::schema;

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
    #[schema(value_type = Vec<MoveReply>)]
    #[serde(serialize_with = "one_at_a_time")]
    moves: (&'a Position, &'a [Move]),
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
        moves: (&start, &line.moves),
        complete: line.is_complete,
    };
    let mut piles = start.piles().len();
    for chosen in line.moves.iter().filter(|_| start.notation() == Notation::Piles) {
        piles = piles + chosen.parts.len() - chosen.replaced;
        work.exert(piles as u64 * steps::BODY_BYTE);
    }
    Buffer::json(work.lane, &reply)
}

/// A move lists all the piles, and they may grow in number with every move.
fn one_at_a_time<S: serde::Serializer>(
    (start, moves): &(&Position, &[Move]),
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(start.along(moves).map(|(before, chosen)| MoveReply::new(&before, chosen)))
}
