//! `/v1/line`

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::route::{Input, Request, Route};
use crate::api::told::{ToldMove, why_over};
use crate::budget::{JsonList, steps};
use crate::error::Result;
use crate::game::Notation;
use crate::request::field::{Field, Integer};
use crate::solve::{Line, Work};
use crate::wire::format::Format;
use crate::wire::position::{FLAT_OR_NESTED, PositionReply, RULES, StatusName, read_position};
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
    fields: &[FLAT_OR_NESTED, RULES, &[LIMIT.listed()]],
    formats: &[Format::Json],
    example: r#"{"piles": [20], "m": [3], "convention": "misere"}"#,
    reply_schema: schema::reply::<LineReply<'_>>,
    answer,
};

#[derive(Serialize, ToSchema)]
#[schema(as = Line)]
struct LineReply<'a> {
    /// Each is the `best_move` of the position before it. Cut where it would hold over 10^6 numbers.
    moves: Vec<ToldMove>,
    position: PositionReply<'a>,
    status: StatusName,
    /// As in an analysis.
    #[schema(required)]
    length: Option<u64>,
    /// True if the moves reach the end of the game.
    complete: bool,
    /// Why the game is over, in `lang`. Only once it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    why_over: Option<String>,
}

fn answer(request: &Request<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let start = read_position(&request.fields)?;
    let line = Line::of(&start, request.fields.count(&LIMIT)?, work)?;
    // A move lists all the piles, and they may grow in number with every move. So each is written at once.
    let mut moves = JsonList::new(work.lane);
    let mut position = start.clone();
    for chosen in &line.moves {
        if start.notation() == Notation::Piles {
            work.exert(position.piles().len() as u64 * steps::BODY_BYTE);
        }
        moves.push(&ToldMove::new(&position, chosen, request.language, work)?)?;
        position = position.after(chosen);
    }
    moves.within(&LineReply {
        moves: Vec::new(),
        position: (&start).into(),
        status: line.status.into(),
        length: line.length,
        complete: line.is_complete,
        why_over: why_over(&position, line.is_complete, request.language, work)?,
    })
}
