//! `/v1/rulesets`

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::route::{Input, Request, Route};
use crate::budget::Buffer;
use crate::error::Result;
use crate::explain;
use crate::game::Convention;
use crate::games::subtraction::Subtraction;
use crate::games::{Meaning, NAMES, Name, Position};
use crate::solve::Work;
use crate::text::language::say;
use crate::wire::format::Format;
use crate::wire::position::PositionReply;
use crate::wire::schema;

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
    let example = |named: &Name| {
        let piles = named.example_piles.to_vec();
        let (game, convention) = match (named.make)(EXAMPLE_K) {
            Meaning::Game(game) => (game, Convention::Normal),
            Meaning::Defaults(m, convention) => {
                let m = m.or(piles.iter().copied().max());
                (Subtraction::range(1, Vec::from_iter(m), piles.len())?.into(), convention)
            }
        };
        Ok((named.name, Position::new(piles, game, convention)?))
    };
    let examples: Vec<(&str, Position)> = NAMES.iter().map(example).collect::<Result<_>>()?;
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
