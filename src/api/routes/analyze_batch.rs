//! `/v1/analyze/batch`

use serde::Serialize;
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::analyze::{AnalysisReply, explained};
use crate::api::route::{Input, Request, Route};
use crate::budget::{JsonList, steps};
use crate::error::Result;
use crate::request::field::{Field, Flag, List, Shape};
use crate::solve::{self, Analysis, Work};
use crate::wire::format::Format;
use crate::wire::position::{METHOD, POSITION_OBJECT, read_position_object};
use crate::wire::problem::Problem;
use crate::wire::schema::{self, Components};

const POSITIONS: Field<List> =
    Field::list("positions", &Shape::Object(&POSITION_OBJECT), [0, 20_000], "The positions to solve.")
        .required();
const EXPLAIN: Field<Flag> = Field::flag("explain", false, "True adds an explanation to each.");

pub const ROUTE: Route = Route {
    path: "/v1/analyze/batch",
    operation: "analyzeBatch",
    tag: "solve",
    summary: "Solve many positions; a bad one spoils no other",
    input: Input::Json,
    fields: &[&[POSITIONS.listed(), METHOD.listed(), EXPLAIN.listed()]],
    formats: &[Format::Json],
    example: r#"{"positions": [{"piles": [20], "m": 3}, {"piles": [9, 12], "ruleset": "wythoff"}]}"#,
    reply_schema: schema::reply::<Analyses>,
    answer,
};

#[derive(Serialize, ToSchema)]
struct Analyses {
    /// In the order of the positions.
    results: Vec<AnalysisOrError>,
}

/// An analysis is written as it is, so only an error needs a type.
#[derive(Serialize)]
struct AnalysisOrError {
    error: Problem,
}

impl PartialSchema for AnalysisOrError {
    /// One flat object, since client generators stumble over a choice of two.
    fn schema() -> RefOr<Schema> {
        let mut either = AnalysisReply::schema();
        if let RefOr::T(Schema::Object(object)) = &mut either {
            object.required.clear();
            object.description = Some("A whole analysis, or else only `error`.".to_owned());
            object.properties.insert("error".to_owned(), schema::reply::<Problem>(&mut Vec::new()).into());
        }
        either
    }
}

impl ToSchema for AnalysisOrError {
    fn schemas(components: &mut Components) {
        AnalysisReply::schemas(components);
    }
}

fn answer(request: &Request<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let fields = &request.fields;
    let language = request.language;
    let method = fields.keyword(&METHOD)?;
    let explain = fields.flag(&EXPLAIN)?;
    let mut positions = Vec::new();
    fields.for_each_item(&POSITIONS, |raw| {
        positions.push(read_position_object(raw));
        work.spend(if explain { steps::EXPLANATION } else { steps::POSITION })
    })?;
    solve::prepare(positions.iter().flatten(), work)?;
    let mut results = JsonList::new(work.lane);
    for (index, position) in positions.into_iter().enumerate() {
        let solved = position.and_then(|position| {
            let analysis = Analysis::of(position, method, work)?;
            Ok((explain.then(|| explained(&analysis, language, work)).transpose()?, analysis))
        });
        match solved {
            Ok((explanation, analysis)) => results.push(&AnalysisReply::new(&analysis, explanation))?,
            Err(error) if error.ends_request => return Err(error),
            Err(error) => {
                let error = error.within_item(index).within(POSITIONS.name).told_in(language);
                results.push(&AnalysisOrError { error: Problem::from(&error) })?;
            }
        }
    }
    results.within(&Analyses { results: Vec::new() })
}
