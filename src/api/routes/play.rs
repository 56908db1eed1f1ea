//! `/v1/play`

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::referee;
use crate::api::route::{Input, Request, Route};
use crate::api::told::{ToldMove, why_over};
use crate::budget::Buffer;
use crate::error::{Code, Result};
use crate::game::Status;
use crate::text::language::phrase;
use crate::wire::format::Format;
use crate::wire::moves::{MOVE_OBJECT, read_proposal};
use crate::wire::position::{FLAT_OR_NESTED, PositionReply, RULES, StatusName, read_position};
use crate::wire::schema::{self, keyword_type};

use crate::request::field::{Field, Shape};
use crate::request::raw::Raw;
use crate::solve::{self, Opponent, Turn, Work};

const MOVE: Field =
    Field::new("move", Shape::Object(&MOVE_OBJECT), "The caller's move. Without it the service begins.");
const STRENGTH: Field =
    Field::new("strength", Shape::Chance, "The chance of the best move rather than a random legal one.");
const SEED: Field =
    Field::new("seed", Shape::Name, "The same seed in the same position gives the same reply.");

pub const ROUTE: Route = Route {
    path: "/v1/play",
    operation: "play",
    tag: "play",
    summary: "One turn: the caller's move, then the service's",
    input: Input::Json,
    fields: &[FLAT_OR_NESTED, RULES, &[MOVE, STRENGTH, SEED]],
    formats: &[Format::Json],
    example: r#"{"position": {"piles": [20], "m": 3, "convention": "misere"}, "move": {"pile": 1, "take": 3}}"#,
    reply_schema: schema::reply::<TurnReply<'_>>,
    answer,
};

keyword_type!(Winner, ["you", "service"]);

#[derive(Serialize, ToSchema)]
#[schema(as = Turn)]
struct TurnReply<'a> {
    /// Null if no move was sent.
    #[schema(required)]
    your_move: Option<CallersMove>,
    /// Null if the service had no move.
    #[schema(required)]
    reply: Option<ToldMove>,
    /// After both moves.
    position: PositionReply<'a>,
    /// For the caller. Once the game is over it follows `winner`.
    status: StatusName,
    game_over: bool,
    /// Null until the game is over, and after a draw.
    #[schema(required)]
    winner: Option<Winner>,
    /// Why the game is over, in `lang`. Only once it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    why_over: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct CallersMove {
    #[serde(flatten)]
    chosen: ToldMove,
    /// True if it was a winning move.
    wins: bool,
}

fn answer(request: &Request<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let fields = &request.fields;
    let position = read_position(fields)?;
    let proposal = fields.read(&MOVE, |raw| read_proposal(raw, &position))?;
    let strength = fields.read(&STRENGTH, |raw| {
        raw.fraction(phrase!("need-between", least = 0, most = 1), |chance| (0.0..=1.0).contains(&chance))
    })?;
    let seed = fields.read(&SEED, Raw::name)?.unwrap_or_default();

    // Solved first: a pile too large to solve may be beyond the takes that are listed.
    let start = solve::solve(position.clone(), None, work)?;
    let callers_move = proposal
        .map(|proposal| referee::check(&start, &proposal, work))
        .transpose()
        .map_err(|error| if error.code == Code::IllegalMove { error.within(MOVE.name) } else { error })?;
    let opponent = Opponent { strength: strength.unwrap_or(1.0), seed: &seed };
    let turn = Turn::play(start, callers_move.as_ref(), &opponent, work)?;

    let status = turn.status();
    let game_over = turn.after().is_over();
    let language = request.language;
    let callers_move =
        callers_move.map(|chosen| ToldMove::new(&position, &chosen, language, work)).transpose()?;
    let own_move =
        turn.reply.as_ref().map(|(chosen, _)| ToldMove::new(turn.between.position(), chosen, language, work));
    let reply = TurnReply {
        your_move: callers_move
            .map(|chosen| CallersMove { chosen, wins: turn.between.status() == Status::Loss }),
        reply: own_move.transpose()?,
        why_over: why_over(turn.after().position(), game_over, language, work)?,
        position: turn.after().position().into(),
        status: status.into(),
        game_over,
        winner: (game_over && status != Status::Draw).then_some(Winner(if status == Status::Win {
            "you"
        } else {
            "service"
        })),
    };
    Buffer::json(work.lane, &reply)
}
