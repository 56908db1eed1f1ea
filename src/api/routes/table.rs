//! `/v1/table`

use std::io::{self, Write};

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::format::Format;
use crate::api::position::{CONVENTION, METHOD, RULES, RulesReply, as_query, read_game, with_commas};
use crate::api::route::{Input, Request, Route};
use crate::api::schema;
use crate::buffer::Buffer;
use crate::error::Result;
use crate::game::limits;
use crate::games::Game;
use crate::request::field::{Field, Integer};
use crate::solve::{SizeRange, Work};

const LINE_WIDTH: usize = 72;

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
    input: Input::Query,
    fields: &[RULES, &[FROM.listed(), COUNT.listed(), METHOD.listed()]],
    takes_lang: false,
    formats: &[Format::Json, Format::Text],
    example: r#"{"takes": "2,5,7"}"#,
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
    /// Null if none is proven.
    #[schema(required)]
    period: Option<PeriodReply>,
}

/// From size `start` on, the values repeat every `length` sizes. Both are the least possible.
#[derive(Serialize, ToSchema)]
#[schema(as = Period)]
struct PeriodReply {
    start: u64,
    length: u64,
}

fn answer(request: &Request<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let fields = &request.fields;
    let (game, convention) = (read_game(fields, 1)?, fields.keyword(&CONVENTION)?);
    let Game::Subtraction(rules) = &game;
    let range = SizeRange::of(
        &rules.takes(0),
        convention,
        fields.integer(&FROM)?,
        fields.integer(&COUNT)?,
        fields.keyword(&METHOD)?,
        work,
    )?;
    let table = TableReply {
        rules: RulesReply::new(&game, convention),
        from: range.from,
        grundy: range.values.iter().map(|value| value.0).collect(),
        losing: range.losing,
        period: range.period.map(|period| PeriodReply { start: period.start, length: period.length }),
    };
    match request.format {
        Format::Text => Buffer::written_by(work.lane, |out| number_line(&table, out)),
        _ => Buffer::json(work.lane, &table),
    }
}

fn number_line(table: &TableReply<'_>, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "Rules: {}", as_query(table.rules.named_values(with_commas)).replace('&', " "))?;
    match table.period {
        Some(PeriodReply { start, length }) => writeln!(out, "Period: {length}, from size {start}")?,
        None => writeln!(out, "Period: none proven")?,
    }
    writeln!(out, "A size in brackets loses for the player to move.")?;

    // No value is larger than its size, so the last size sets the width.
    let width = (table.from + table.grundy.len() as u64 - 1).to_string().len() + 2;
    let per_line = LINE_WIDTH / width;
    for (values, first) in table.grundy.chunks(per_line).zip((table.from..).step_by(per_line)) {
        let (mut sizes, mut labels) = (String::new(), String::new());
        for (size, value) in (first..).zip(values) {
            let marked = if table.losing.binary_search(&size).is_ok() {
                format!("[{size}]")
            } else {
                format!("{size} ")
            };
            sizes += &format!("{marked:>width$}");
            labels += &format!("{:>width$}", format!("{value} "));
        }
        writeln!(out, "\nsize   {}\ngrundy {}", sizes.trim_end(), labels.trim_end())?;
    }
    Ok(())
}
