//! `/v1/table`

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::route::{Input, Request, Route};
use crate::budget::{Buffer, steps};
use crate::draw::number_line;
use crate::error::Result;
use crate::game::{Nimber, Status, limits};
use crate::request::field::{Field, Integer};
use crate::sheet::CsvWriter;
use crate::solve::{SizeRange, Work, misere_quotient};
use crate::wire::format::Format;
use crate::wire::position::{ANY_POSITION, METHOD, RULES, RulesReply, read_game, with_commas};
use crate::wire::quotient::{PeriodReply, QuotientReply};
use crate::wire::schema;

const FROM: Field<Integer> =
    Field::integer("from", Integer { min: 0, max: limits::SIZE, default: Some(0) }, "The first size.");
const COUNT: Field<Integer> = Field::integer(
    "count",
    Integer { min: 1, max: 100_000, default: Some(50) },
    "How many sizes. The table stops at the largest pile, 2^63 − 1.",
);

pub const ROUTE: Route = Route {
    path: "/v1/table",
    operation: "table",
    tag: "graphs",
    summary: "The Grundy values, losing sizes and period of one pile",
    input: Input::QueryOrJson,
    fields: &[RULES, ANY_POSITION, &[FROM.listed(), COUNT.listed(), METHOD.listed()]],
    formats: &[Format::Json, Format::Text, Format::Svg, Format::Csv],
    example: r#"{"takes": [2, 5, 7]}"#,
    reply_schema: schema::reply::<TableReply<'_>>,
    answer,
};

#[derive(Serialize, ToSchema)]
#[schema(as = Table)]
struct TableReply<'a> {
    rules: RulesReply<'a>,
    from: u64,
    /// The normal-play value of each size, from `from` on.
    grundy: Vec<u64>,
    /// The sizes in that range that lose under the convention.
    losing: Vec<u64>,
    /// That of normal play. Null if none is proven.
    #[schema(required)]
    period: Option<PeriodReply>,
    /// Only for an octal game in misère play.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    quotient: Option<QuotientReply>,
}

fn answer(request: &Request<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let fields = &request.fields;
    let (game, convention) = read_game(fields, 1)?;
    let range = SizeRange::of(
        &game,
        convention,
        fields.integer(&FROM)?,
        fields.integer(&COUNT)?,
        fields.keyword(&METHOD)?,
        work,
    )?;
    if request.format == Format::Csv {
        return as_csv(&range, work);
    }
    let rules = RulesReply::new(&game, convention);
    if request.format != Format::Json {
        work.exert(range.values.len() as u64 * steps::SHAPE);
        let named: Vec<_> =
            rules.named_values(with_commas).map(|(name, value)| format!("{name}={value}")).collect();
        let draw = if request.format == Format::Svg { number_line::svg } else { number_line::text };
        return Buffer::written_by(work.lane, |out| draw(&named.join(" "), &range, request.language, out));
    }
    let table = TableReply {
        rules,
        from: range.from,
        grundy: range.values.iter().map(|value| value.0).collect(),
        losing: range.losing,
        period: range.period.map(PeriodReply::from),
        quotient: misere_quotient(&game, convention, work)?.as_deref().map(QuotientReply::from),
    };
    Buffer::json(work.lane, &table)
}

fn as_csv(range: &SizeRange, work: &mut Work<'_>) -> Result<Vec<u8>> {
    work.exert(range.values.len() as u64 * steps::REPLY_ITEM);
    let row = |(value, size): (&Nimber, u64)| {
        let outcome = if range.losing.binary_search(&size).is_ok() { Status::Loss } else { Status::Win };
        vec![size.to_string(), value.0.to_string(), outcome.name().to_owned()]
    };
    let header = ["size", "grundy", "outcome"].map(str::to_owned);
    CsvWriter::table(&header, range.values.iter().zip(range.from..).map(row), work.lane)
}
