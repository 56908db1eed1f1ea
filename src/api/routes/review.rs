//! `/v1/review`

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::referee;
use crate::api::route::{Input, Request, Route};
use crate::api::told::{ToldMove, why_over};
use crate::budget::{JsonList, steps};
use crate::error::{Code, Error, Result};
use crate::explain;
use crate::game::{Player, Status};
use crate::request::field::{Field, List, Shape};
use crate::solve::{self, JudgedMove, Line, Work};
use crate::text::language::Language;
use crate::wire::format::Format;
use crate::wire::moves::{MOVE_OBJECT, read_proposal};
use crate::wire::position::{FLAT_OR_NESTED, PositionReply, RULES, StatusName, read_position};
use crate::wire::schema::{self, keyword_type};

const MOVES: Field<List> = Field::list(
    "moves",
    &Shape::Object(&MOVE_OBJECT),
    [0, Line::LONGEST],
    "The moves of both sides in turn. The game need not be over.",
)
.required();

pub const ROUTE: Route = Route {
    path: "/v1/review",
    operation: "review",
    tag: "play",
    summary: "Referee a game between two sides, and find its blunders",
    input: Input::Json,
    fields: &[FLAT_OR_NESTED, RULES, &[MOVES.listed()]],
    formats: &[Format::Json],
    example: r#"{"position": {"piles": [7], "m": 3}, "moves": [{"take": 2}, {"take": 1}]}"#,
    reply_schema: schema::reply::<ReviewReply<'_>>,
    answer,
};

keyword_type!(Side, ["first", "second"]);

#[derive(Serialize, ToSchema)]
#[schema(as = Review)]
struct ReviewReply<'a> {
    moves: Vec<ReviewedMove>,
    /// Counted from 1.
    #[schema(required)]
    first_blunder: Option<usize>,
    /// After all the moves.
    position: PositionReply<'a>,
    /// For the player to move there.
    status: StatusName,
    game_over: bool,
    /// Null until the game is over, and after a draw.
    #[schema(required)]
    winner: Option<Side>,
    /// Why the game is over, in `lang`. Only once it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    why_over: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct ReviewedMove {
    #[serde(rename = "move")]
    chosen: ToldMove,
    /// For the player who made the move.
    status_before: StatusName,
    /// True if it gave up a win or a draw.
    blunder: bool,
    best_move: ToldMove,
    comment: String,
}

fn answer(request: &Request<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let start = read_position(&request.fields)?;
    let mut stated = Vec::new();
    request.fields.for_each_item(&MOVES, |raw| {
        stated.push(raw);
        Ok(())
    })?;
    let mut now = solve::solve(start.clone(), None, work)?;
    let mut moves = Vec::new();
    for (index, &raw) in stated.iter().enumerate() {
        work.spend(steps::POSITION)?;
        let in_move = |error: Error| error.within_item(index).within(MOVES.name);
        let proposal = read_proposal(raw, now.position()).map_err(in_move)?;
        let chosen = referee::check(&now, &proposal, work).map_err(|error| match error.code {
            Code::IllegalMove => in_move(Error { field: None, ..error }),
            _ => error,
        })?;
        now = solve::solve(now.position().after(&chosen), None, work)?;
        moves.push(chosen);
    }
    let mut reviewed = JsonList::new(work.lane);
    let mut blunders = Vec::new();
    solve::review(start, moves, work, |judged, work| {
        blunders.push(judged.is_blunder());
        reviewed.push(&ReviewedMove::new(&judged, request.language, work)?)
    })?;
    let first_wins = (now.status() == Status::Win)
        == now.position().player().map_or(stated.len().is_multiple_of(2), |player| player == Player::First);
    reviewed.within(&ReviewReply {
        moves: Vec::new(),
        first_blunder: blunders.iter().position(|&is_blunder| is_blunder).map(|index| index + 1),
        position: now.position().into(),
        status: now.status().into(),
        game_over: now.is_over(),
        why_over: why_over(now.position(), now.is_over(), request.language, work)?,
        winner: (now.is_over() && now.status() != Status::Draw).then_some(Side(if first_wins {
            "first"
        } else {
            "second"
        })),
    })
}

impl ReviewedMove {
    fn new(judged: &JudgedMove, language: &Language, work: &mut Work<'_>) -> Result<Self> {
        let mut told = |chosen| ToldMove::new(judged.before.solved.position(), chosen, language, work);
        Ok(Self {
            chosen: told(&judged.chosen)?,
            status_before: judged.before.solved.status().into(),
            blunder: judged.is_blunder(),
            best_move: told(judged.before.play.best_move.as_ref().unwrap_or(&judged.chosen))?,
            comment: explain::comment(language, judged),
        })
    }
}
