//! `/v1/describe`

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::route::{Input, Request, Route};
use crate::api::told::why_over;
use crate::budget::Buffer;
use crate::error::Result;
use crate::explain;
use crate::games::described::model::Model;
use crate::games::{Position, Spelling};
use crate::solve::{self, LiveSizes, RangeEnd, Work};
use crate::text::language::{Language, say};
use crate::wire::format::Format;
use crate::wire::position::{
    MEMORY, PILES, POSITION, PositionReply, RULES, RulesReply, piles_of_the_takes, read_game, read_position,
};
use crate::wire::schema;

pub const ROUTE: Route = Route {
    path: "/v1/describe",
    operation: "describe",
    tag: "play",
    summary: "What an app must know of a game before it is played",
    input: Input::QueryOrJson,
    fields: &[
        &[
            PILES.optional("The size of each pile. Without it, the game alone is described.").listed(),
            MEMORY,
            POSITION,
        ],
        RULES,
    ],
    formats: &[Format::Json],
    example: r#"{"ruleset": "+1, *2; win if total >= 231", "piles": [17, 5]}"#,
    reply_schema: schema::reply::<DescriptionReply<'_>>,
    answer,
};

#[derive(Serialize, ToSchema)]
#[schema(as = Description)]
struct DescriptionReply<'a> {
    game: RulesReply<'a>,
    /// Only if piles were given.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    position: Option<PositionReply<'a>>,
    /// In words, in `lang`.
    rules: String,
    /// The number of piles that the rules need. Null if any will do.
    #[schema(required)]
    pile_count: Option<usize>,
    /// With fewer, no rule applies.
    fewest_piles: usize,
    /// False if nothing in the rules can tell the piles apart.
    order_matters: bool,
    /// False if an end clause always comes before a player is left with no move.
    convention_matters: bool,
    /// True if the players have different rules. The turn is then the last number of a position's `memory`.
    roles: bool,
    /// The name of each number that is remembered, in order and without the turn.
    memory: Vec<&'a str>,
    /// True if a move may take from the middle of a pile, as in Kayles.
    rows: bool,
    /// True if the rules speak of the total of the piles.
    uses_total: bool,
    has_end_clause: bool,
    /// The starts that no end clause has ended, as a `where` for /v1/formula. Null if no clause speaks of the piles alone.
    #[schema(required)]
    in_play: Option<String>,
    /// The piles with the last as the range in which the game is not yet over, as `piles` for /v1/survey. Null if there is
    /// no such range, or if the game needs several piles and none was given.
    #[schema(required)]
    starts: Option<String>,
    /// Only where that range has no end of its own: how far it was made to go, in `lang`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    starts_note: Option<String>,
    /// Only if the game is already over at the given piles.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    why_over: Option<String>,
}

fn answer(request: &Request<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let fields = &request.fields;
    let language = request.language;
    let given = fields.has(&PILES).then(|| read_position(fields)).transpose()?;
    let (game, convention) = match &given {
        Some(position) => (position.game().clone(), position.convention),
        None => read_game(fields, piles_of_the_takes(fields)?)?,
    };
    let model = game.description.as_ref().map(|description| &description.model);
    let pile_count = match &game.spelling {
        Spelling::Takes(rules) if rules.differ_by_pile() => Some(piles_of_the_takes(fields)?),
        // No game is played on no piles, so the rules say how many they want.
        _ => game.rules().check_pile_count(0).err(),
    };
    let fewest_piles = pile_count.or(model.map(Model::fewest_piles)).unwrap_or(1);
    let piles = given.as_ref().map_or_else(|| vec![1; fewest_piles], |position| position.piles().to_vec());

    let start = match &given {
        None if fewest_piles == 1 => Position::new(piles.clone(), game.clone(), convention).ok(),
        _ => given.clone(),
    };
    let live = start.map(|start| LiveSizes::of(&start, work)).transpose()?.flatten();
    let over =
        given.as_ref().map(|position| why_over(position, solve::is_over(position, work)?, language, work));
    let why_over = over.transpose()?.flatten();
    let traits = game.rules().traits();
    let reply = DescriptionReply {
        game: RulesReply::new(&game, convention),
        position: given.as_ref().map(Into::into),
        rules: explain::rules_with_their_story(language, &game, &piles, convention),
        pile_count,
        fewest_piles,
        order_matters: !traits.symmetric || model.is_some_and(Model::begins_by_order),
        convention_matters: model
            .is_none_or(|model| model.ends.is_empty() || !model.always_has_a_move(piles.len())),
        roles: traits.roles,
        memory: game.memory_names(),
        rows: solve::takes_from_the_middle(&game, work)?,
        uses_total: model.is_some_and(Model::uses_the_total),
        has_end_clause: model.is_some_and(|model| !model.ends.is_empty()),
        in_play: model.and_then(Model::in_play),
        starts: live.as_ref().map(|live| as_range(&piles, live)),
        starts_note: live.and_then(|live| note(language, live.end)),
        why_over,
    };
    Buffer::json(work.lane, &reply)
}

fn as_range(piles: &[u64], live: &LiveSizes) -> String {
    let others = piles[..piles.len() - 1].iter().map(u64::to_string);
    others.chain([format!("{}..{}", live.least, live.greatest)]).collect::<Vec<_>>().join(",")
}

fn note(language: &Language, end: RangeEnd) -> Option<String> {
    match end {
        RangeEnd::Exact => None,
        RangeEnd::ShortGames => Some(say!(language, "starts-of-short-games")),
        RangeEnd::Arbitrary => Some(say!(language, "starts-only-the-first")),
    }
}
