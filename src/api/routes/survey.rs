//! `/v1/survey`

use std::io::Write;

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::route::{Input, Request, Route};
use crate::budget::{Buffer, steps};
use crate::draw::chart;
use crate::error::Result;
use crate::explain;
use crate::sheet::CsvWriter;
use crate::solve::{Survey, Verdict, Work};
use crate::wire::explanation::{EXPLAIN, Explanation};
use crate::wire::format::Format;
use crate::wire::position::RulesReply;
use crate::wire::schema;
use crate::wire::survey::{STARTS, SURVEY_FIELDS, read_survey};

pub const ROUTE: Route = Route {
    path: "/v1/survey",
    operation: "survey",
    tag: "solve",
    summary: "For which starting sizes…?",
    input: Input::QueryOrJson,
    fields: &[SURVEY_FIELDS[0], SURVEY_FIELDS[1], SURVEY_FIELDS[2], &[STARTS, EXPLAIN.listed()]],
    formats: &[Format::Json, Format::Text, Format::Svg, Format::Csv],
    example: r#"{"ruleset": "+1, *2; win if total >= 77", "piles": "7,1..69", "outcome": "win", "length": 3}"#,
    reply_schema: schema::reply::<SurveyReply<'_>>,
    answer,
};

#[derive(Serialize, ToSchema)]
#[schema(as = Survey)]
struct SurveyReply<'a> {
    rules: RulesReply<'a>,
    /// The sizes of the varying pile, ascending, as `pick` cuts them; where several vary, lists of their sizes.
    /// For `count` and `sum`, one number.
    #[schema(max_items = 10000)]
    answer: Vec<Start>,
    /// How many starts are kept.
    count: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    explanation: Option<Explanation>,
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
enum Start {
    Size(u128),
    Sizes(Vec<u128>),
}

fn answer(request: &Request<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let survey = read_survey(&request.fields)?;
    let language = request.language;
    let explain = request.fields.flag(&EXPLAIN)?;
    if request.format == Format::Csv {
        return as_csv(&survey, work);
    }
    if request.format == Format::Svg {
        let chart = survey.chart(work)?;
        work.exert(chart.squares.len() as u64 * steps::SHAPE);
        return Buffer::written_by(work.lane, |out| chart::as_svg(&chart, language, out));
    }
    let chart = (request.format == Format::Text).then(|| survey.chart(work)).transpose()?;
    let matches = survey.matches(work)?;
    let grounds = explain.then(|| survey.grounds(&matches, work)).transpose()?;
    let shown = grounds
        .map(|grounds| explain::survey::steps(language, &survey, &matches, &grounds))
        .unwrap_or_default();
    let explanation =
        Explanation::new(language, explain::survey::summary(language, &survey, &matches), shown);
    if let Some(chart) = chart {
        return Buffer::written_by(work.lane, |out| {
            explanation.write(out)?;
            writeln!(out)?;
            chart::as_text(&chart, language, out)
        });
    }
    let start =
        |sizes: Vec<u128>| if let [size] = sizes[..] { Start::Size(size) } else { Start::Sizes(sizes) };
    let reply = SurveyReply {
        rules: RulesReply::new(survey.largest.game(), survey.largest.convention),
        answer: matches.answer(survey.pick).into_iter().map(start).collect(),
        count: matches.count,
        explanation: explain.then_some(explanation),
    };
    Buffer::json(work.lane, &reply)
}

/// Past the horizon the outcome is `unknown`. A length that is not known is left empty.
fn as_csv(survey: &Survey, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let piles = (1..=survey.bounds.len()).map(|number| format!("pile{number}"));
    let header: Vec<String> = piles.chain(["outcome", "length"].map(str::to_owned)).collect();
    let row = |(piles, verdict): (Vec<u64>, Option<Verdict>)| {
        let outcome = verdict.map_or("unknown", |verdict| verdict.status.name()).to_owned();
        let length = verdict.and_then(|verdict| verdict.length).map(|length| length.to_string());
        piles.iter().map(u64::to_string).chain([outcome, length.unwrap_or_default()]).collect()
    };
    CsvWriter::table(&header, survey.rows(work)?.into_iter().map(row), work.lane)
}
