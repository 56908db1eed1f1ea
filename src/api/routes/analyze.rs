//! `/v1/analyze`

use std::io::Write;

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::format::Format;
use crate::api::moves::MoveReply;
use crate::api::position::{METHOD, PILES, PositionReply, RULES, StatusName, read_position};
use crate::api::route::{Input, Request, Route};
use crate::api::schema::{self, keyword_type};
use crate::buffer::Buffer;
use crate::error::Result;
use crate::explain;
use crate::request::field::{Field, Flag};
use crate::solve::{Analysis, Method, Work};

const EXPLAIN: Field<Flag> = Field::flag("explain", true, "False leaves the explanation out.");

pub const ROUTE: Route = Route {
    path: "/v1/analyze",
    operation: "analyze",
    tag: "solve",
    summary: "Win or loss, the optimal move, and an explanation",
    input: Input::QueryOrJson,
    fields: &[&[PILES.listed()], RULES, &[METHOD.listed(), EXPLAIN.listed()]],
    takes_lang: true,
    formats: &[Format::Json, Format::Text],
    example: r#"{"piles": [20], "m": [3], "convention": "misere"}"#,
    reply_schema: schema::reply::<AnalysisReply<'_>>,
    answer,
};

keyword_type!(MethodName, ["congruence", "graph"]);

#[derive(Serialize, ToSchema)]
#[schema(as = Analysis)]
struct AnalysisReply<'a> {
    position: PositionReply<'a>,
    /// For the player to move.
    status: StatusName,
    /// True if there is no legal move.
    game_over: bool,
    /// The fastest win, or the longest resistance. Where `length` is null, the first winning move
    /// or else the first legal one. Null only when the game is over.
    #[schema(required)]
    best_move: Option<MoveReply>,
    /// By pile, then take.
    #[schema(max_items = 1000)]
    winning_moves: Vec<MoveReply>,
    winning_move_count: u64,
    /// The moves left with best play. Null if there is no formula and the game graph is too large.
    #[schema(required)]
    length: Option<u64>,
    method: MethodName,
    /// The normal-play value of each pile, under either convention.
    grundy: Vec<u64>,
    nim_sum: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    explanation: Option<Explanation>,
}

/// A worked solution, under 8 KiB.
#[derive(Serialize, ToSchema)]
struct Explanation {
    lang: &'static str,
    summary: String,
    steps: Vec<StepReply>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Step)]
struct StepReply {
    /// `rules`, `theory`, `values`, `period`, `digit_sum`, `misere`, `move` or `strategy`. Later releases may add values.
    kind: &'static str,
    /// Plain text, perhaps of several lines.
    text: String,
}

fn answer(request: &Request<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let (fields, language) = (&request.fields, request.language);
    let (position, method, explain) =
        (read_position(fields)?, fields.keyword(&METHOD)?, fields.flag(&EXPLAIN)?);
    let analysis = Analysis::of(position, method, work)?;
    let summary = || explain::summary(language, &analysis);
    let evidence = explain.then(|| analysis.solved.evidence(&analysis.play, work)).transpose()?;
    let steps = evidence.map(|evidence| explain::steps(language, &analysis, &evidence));

    if request.format == Format::Text {
        return Buffer::written_by(work.lane, |out| {
            writeln!(out, "{}", summary())?;
            let mut numbered = steps.iter().flatten().zip(1..);
            numbered.try_for_each(|(step, number)| {
                writeln!(out, "\n{number}. {}", step.text.replace('\n', "\n   "))
            })
        });
    }
    let (solved, play) = (&analysis.solved, &analysis.play);
    let written = |chosen| MoveReply::new(solved.position(), chosen);
    let explanation = steps.map(|steps| Explanation {
        lang: language.code,
        summary: summary(),
        steps: steps.into_iter().map(|explain::Step { kind, text }| StepReply { kind, text }).collect(),
    });
    let reply = AnalysisReply {
        position: solved.position().into(),
        status: solved.status().into(),
        game_over: play.best_move.is_none(),
        best_move: play.best_move.as_ref().map(written),
        winning_moves: play.winning.listed.iter().map(written).collect(),
        winning_move_count: play.winning.count.unwrap_or(0),
        length: play.length,
        method: MethodName(if solved.method() == Method::Graph { "graph" } else { "congruence" }),
        grundy: solved.values().unwrap_or_default().iter().map(|value| value.0).collect(),
        nim_sum: solved.digit_sum().unwrap_or_default().0,
        explanation,
    };
    Buffer::json(work.lane, &reply)
}
