//! `/v1/rulesets`

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::format::Format;
use crate::api::position::PositionReply;
use crate::api::route::{Input, Request, Route};
use crate::api::schema;
use crate::budget::Buffer;
use crate::error::Result;
use crate::explain;
use crate::game::Convention::{self, Misere, Normal};
use crate::games::subtraction::Subtraction;
use crate::games::{Game, NAMES, Position};
use crate::solve::Work;
use crate::text::language::say;

/// The games that need no ruleset, with piles and the largest take.
const BY_TAKES: [(&str, &[u64], u64, Convention); 3] =
    [("bachet", &[100], 10, Normal), ("fort_boyard", &[20], 3, Misere), ("nim", &[3, 5, 7], 7, Normal)];
const EXAMPLE_K: u64 = 2;

pub const ROUTE: Route = Route {
    path: "/v1/rulesets",
    operation: "rulesets",
    tag: "solve",
    summary: "The games that have a name",
    input: Input::QueryOrJson,
    fields: &[],
    formats: &[Format::Json],
    example: "{}",
    reply_schema: schema::reply::<Rulesets<'_>>,
    answer,
};

#[derive(Serialize, ToSchema)]
struct Rulesets<'a> {
    /// First Bachet's game, Fort Boyard and Nim, which are given by `m`.
    rulesets: Vec<NamedGame<'a>>,
}

#[derive(Serialize, ToSchema)]
struct NamedGame<'a> {
    name: &'static str,
    title: String,
    /// Those of the example.
    rules: String,
    example: PositionReply<'a>,
}

fn answer(request: &Request<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let by_takes = BY_TAKES.into_iter().map(|(name, piles, m, convention)| {
        Ok((
            name,
            Position::new(piles.to_vec(), Subtraction::range(1, vec![m], piles.len())?.into(), convention)?,
        ))
    });
    let named = NAMES.iter().map(|game| {
        Ok((
            game.name,
            Position::new(game.example_piles.to_vec(), Game::Ruleset((game.make)(EXAMPLE_K)), Normal)?,
        ))
    });
    let examples: Vec<(&str, Position)> = by_takes.chain(named).collect::<Result<_>>()?;
    let rulesets = examples.iter().map(|(name, example)| NamedGame {
        name,
        title: say!(request.language, &format!("title-{}", name.trim_end_matches("(k)").replace('_', "-"))),
        rules: match *name {
            // Its example's m is no limit.
            "nim" => say!(request.language, "nim-rules"),
            _ => explain::rules(
                request.language,
                example.game(),
                example.piles(),
                example.convention,
                usize::MAX,
            ),
        },
        example: example.into(),
    });
    Buffer::json(work.lane, &Rulesets { rulesets: rulesets.collect() })
}
