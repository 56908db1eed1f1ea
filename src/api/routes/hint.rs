//! `/v1/hint`

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::route::{Input, Request, Route};
use crate::api::told::{ToldMove, why_over};
use crate::budget::Buffer;
use crate::error::Result;
use crate::explain;
use crate::solve::{self, Analysis, Work};
use crate::wire::format::Format;
use crate::wire::position::{FLAT_OR_NESTED, PositionReply, RULES, StatusName, read_position};
use crate::wire::schema;

pub const ROUTE: Route = Route {
    path: "/v1/hint",
    operation: "hint",
    tag: "play",
    summary: "Three hints: the idea, where to look, and the move",
    input: Input::QueryOrJson,
    fields: &[FLAT_OR_NESTED, RULES],
    formats: &[Format::Json],
    example: r#"{"piles": [3, 5, 7]}"#,
    reply_schema: schema::reply::<Hints<'_>>,
    answer,
};

#[derive(Serialize, ToSchema)]
struct Hints<'a> {
    position: PositionReply<'a>,
    status: StatusName,
    /// The idea, where to look, and the move. The first two never give the move away. Empty once the game is over.
    #[schema(max_items = 3)]
    hints: Vec<String>,
    /// The move of the third hint. Null once the game is over.
    #[schema(required)]
    best_move: Option<ToldMove>,
    /// Why the game is over, in `lang`. Only once it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    why_over: Option<String>,
}

fn answer(request: &Request<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let language = request.language;
    let analysis = Analysis::of(read_position(&request.fields)?, None, work)?;
    let Analysis { solved, play } = &analysis;
    let mut reply = Hints {
        position: solved.position().into(),
        status: solved.status().into(),
        hints: Vec::new(),
        best_move: None,
        why_over: why_over(solved.position(), solved.is_over(), language, work)?,
    };
    if let Some(best) = &play.best_move {
        let evidence = solved.evidence(play, work)?;
        let piles = solve::piles_to_look_at(solved, best, work)?;
        reply.hints = explain::hints(language, &analysis, best, &evidence, piles.as_deref());
        reply.best_move = Some(ToldMove::new(solved.position(), best, language, work)?);
    }
    Buffer::json(work.lane, &reply)
}
