//! `/v1/play`

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::format::Format;
use crate::api::position::{
    MOVE_OBJECT, Move, POSITION, Position, Status, read_position_object, read_proposal,
};
use crate::api::route::{Input, Request, Route};
use crate::api::schema::{self, keyword_type};
use crate::buffer::Buffer;
use crate::error::{Code, Error, Result};
use crate::explain;
use crate::game::{self};
use crate::games::subtraction;
use crate::games::subtraction::{Illegal, Proposal};
use crate::request::field::{Field, Shape};
use crate::request::raw::Raw;
use crate::solve::{self, Opponent, Solved, Work};

const MOVE: Field =
    Field::new("move", Shape::Object(&MOVE_OBJECT), "The caller's move. Without it the service begins.");
const STRENGTH: Field =
    Field::new("strength", Shape::Chance, "The chance of the best move rather than a random legal one.");
const SEED: Field =
    Field::new("seed", Shape::Text, "The same seed in the same position gives the same reply.");

pub const ROUTE: Route = Route {
    path: "/v1/play",
    operation: "play",
    tag: "play",
    summary: "One turn: the caller's move, then the service's",
    input: Input::Json,
    fields: &[&[POSITION, MOVE, STRENGTH, SEED]],
    takes_lang: false,
    formats: &[Format::Json],
    example: r#"{"position": {"piles": [20], "m": 3, "convention": "misere"}, "move": {"pile": 1, "take": 3}}"#,
    reply_schema: schema::reply::<Turn<'_>>,
    answer,
};

keyword_type!(Winner, ["you", "service"]);

#[derive(Serialize, ToSchema)]
struct Turn<'a> {
    /// Null if no move was sent.
    #[schema(required)]
    your_move: Option<CallersMove>,
    /// Null if the service had no move.
    #[schema(required)]
    reply: Option<Move>,
    /// After both moves.
    position: Position<'a>,
    /// For the caller. Once the game is over it follows `winner`.
    status: Status,
    game_over: bool,
    #[schema(required)]
    winner: Option<Winner>,
}

#[derive(Serialize, ToSchema)]
struct CallersMove {
    #[serde(flatten)]
    chosen: Move,
    /// True if it was a winning move.
    wins: bool,
}

fn answer(request: &Request<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let fields = &request.fields;
    let position = fields.require(&POSITION, read_position_object)?;
    let proposal = fields.read(&MOVE, |raw| read_proposal(raw, &position))?;
    let strength = fields.read(&STRENGTH, |raw| {
        raw.fraction("a number from 0 to 1", |chance| (0.0..=1.0).contains(&chance))
    })?;
    let seed = fields.read(&SEED, Raw::text)?.unwrap_or_default();

    // Solved first: a pile too large to solve may be beyond the takes that are listed.
    let solved = Solved::new(position, None, work)?;
    let callers_move = proposal.map(|proposal| check(solved.position(), proposal)).transpose()?;
    let turn = solve::Turn::play(
        solved,
        callers_move,
        &Opponent { strength: strength.unwrap_or(1.0), seed: &seed },
        work,
    )?;

    let game_over = turn.after.position().is_over();
    let reply = Turn {
        your_move: turn.callers_move.map(|(chosen, wins)| CallersMove { chosen: chosen.into(), wins }),
        reply: turn.reply.map(Move::from),
        position: turn.after.position().into(),
        status: turn.status.into(),
        game_over,
        winner: game_over.then_some(Winner(if turn.status == game::Status::Win { "you" } else { "service" })),
    };
    Buffer::json(work.lane, &reply)
}

fn check(position: &subtraction::Position, proposal: Proposal) -> Result<subtraction::Move> {
    position.check(proposal).map_err(|illegal| {
        let (field, detail) = match illegal {
            _ if position.is_over() => ("move", "The game is over: no pile allows a move.".to_owned()),
            Illegal::NoSuchPile => (
                "move.pile",
                format!(
                    "There is no pile {}. The piles count from 1 to {}.",
                    proposal.pile,
                    position.piles().len()
                ),
            ),
            Illegal::Take { pile } => {
                let allowed = explain::allowed_takes(&position.takes(pile), position.piles()[pile]);
                (
                    "move.take",
                    format!(
                        "Taking {} from pile {}, which has {}, is not allowed. {allowed}",
                        proposal.take,
                        proposal.pile,
                        position.piles()[pile]
                    ),
                )
            }
        };
        Error::new(Code::IllegalMove, detail).at(field)
    })
}
