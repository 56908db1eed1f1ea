//! `/v1/analyze`

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::route::{Input, Request, Route};
use crate::budget::Buffer;
use crate::error::Result;
use crate::explain;
use crate::solve::{Analysis, Method, Work};
use crate::text::language::Language;
use crate::wire::explanation::{EXPLAIN, Explanation};
use crate::wire::format::Format;
use crate::wire::moves::MoveReply;
use crate::wire::position::{FLAT_OR_NESTED, METHOD, PositionReply, RULES, StatusName, read_position};
use crate::wire::schema::{self, keyword_type};

pub const ROUTE: Route = Route {
    path: "/v1/analyze",
    operation: "analyze",
    tag: "solve",
    summary: "Win or loss, the optimal move, and an explanation",
    input: Input::QueryOrJson,
    fields: &[FLAT_OR_NESTED, RULES, &[METHOD.listed(), EXPLAIN.listed()]],
    formats: &[Format::Json, Format::Text],
    example: r#"{"piles": [20], "m": [3], "convention": "misere"}"#,
    reply_schema: schema::reply::<AnalysisReply<'_>>,
    answer,
};

keyword_type!(MethodName, ["congruence", "formula", "graph"]);

#[derive(Serialize, ToSchema)]
#[schema(as = Analysis)]
pub(super) struct AnalysisReply<'a> {
    position: PositionReply<'a>,
    /// For the player to move.
    status: StatusName,
    /// True if an end clause holds, or there is no legal move.
    game_over: bool,
    /// The fastest win, the first move that keeps a draw, or the longest resistance. Where the length is not known,
    /// a winning move or else a legal one. Null only when the game is over.
    #[schema(required)]
    best_move: Option<MoveReply>,
    /// By pile, then take; with a `ruleset`, by `to`, then `memory`.
    #[schema(max_items = 1000)]
    winning_moves: Vec<MoveReply>,
    /// Null if they are too many to count, or some may lie past the horizon.
    #[schema(required)]
    winning_move_count: Option<u64>,
    /// True if `winning_moves` lists them all.
    winning_moves_complete: bool,
    /// The moves left with best play. Null for a draw, past 2^64, or if there is no formula and the game graph is too large.
    #[schema(required)]
    length: Option<u64>,
    method: MethodName,
    /// The normal-play value of each pile, under either convention. Null unless the piles are independent games.
    #[schema(required)]
    grundy: Option<Vec<u64>>,
    #[schema(required)]
    nim_sum: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    explanation: Option<Explanation>,
}

fn answer(request: &Request<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let fields = &request.fields;
    let language = request.language;
    let position = read_position(fields)?;
    let method = fields.keyword(&METHOD)?;
    let explain = fields.flag(&EXPLAIN)?;
    let analysis = Analysis::of(position, method, work)?;
    let explanation = explain.then(|| explained(&analysis, language, work)).transpose()?;
    if request.format == Format::Text {
        let only_summary = || Explanation::new(language, explain::summary(language, &analysis), Vec::new());
        return Buffer::written_by(work.lane, |out| explanation.unwrap_or_else(only_summary).write(out));
    }
    let mut reply = Buffer::json(work.lane, &AnalysisReply::new(&analysis, None))?;
    explanation.iter().for_each(|explanation| explanation.add_to(&mut reply));
    Ok(reply)
}

pub(super) fn explained(
    analysis: &Analysis,
    language: &Language,
    work: &mut Work<'_>,
) -> Result<Explanation> {
    let steps = explain::steps(language, analysis, &analysis.solved.evidence(&analysis.play, work)?);
    Ok(Explanation::new(language, explain::summary(language, analysis), steps))
}

impl<'a> AnalysisReply<'a> {
    pub(super) fn new(Analysis { solved, play }: &'a Analysis, explanation: Option<Explanation>) -> Self {
        let written = |chosen| MoveReply::new(solved.position(), chosen);
        Self {
            position: solved.position().into(),
            status: solved.status().into(),
            game_over: play.best_move.is_none(),
            best_move: play.best_move.as_ref().map(written),
            winning_moves: play.winning.listed.iter().map(written).collect(),
            winning_move_count: play.winning.count,
            winning_moves_complete: play.winning.complete,
            length: play.length,
            method: MethodName(match solved.method() {
                Method::Congruence => "congruence",
                Method::Formula => "formula",
                Method::Graph => "graph",
            }),
            grundy: solved.values().map(|values| values.iter().map(|value| value.0).collect()),
            nim_sum: solved.digit_sum().map(|sum| sum.0),
            explanation,
        }
    }
}
