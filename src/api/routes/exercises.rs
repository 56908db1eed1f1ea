//! `/v1/exercises`

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::route::{Input, Request, Route};
use crate::budget::{JsonList, steps};
use crate::error::Result;
use crate::exercise::Part;
use crate::explain;
use crate::wire::assignment::{DRAW, SEED, SEPARATOR, read_assignment, read_seed};
use crate::wire::format::Format;
use crate::wire::position::{PositionReply, RULES, in_brackets};
use crate::wire::schema;

use crate::games::Position;
use crate::request::field::{Field, Integer};
use crate::text::language::Language;

use crate::sheet::{Cell, CsvWriter, SheetWriter};
use crate::solve::Work;

const COUNT: Field<Integer> = Field::integer(
    "count",
    Integer { min: 1, max: 5_000, default: Some(10) },
    "How many exercises. A larger count only adds to those of a smaller.",
);

pub const ROUTE: Route = Route {
    path: "/v1/exercises",
    operation: "exercises",
    tag: "teach",
    summary: "A different position for each student",
    input: Input::QueryOrJson,
    fields: &[&[SEED], RULES, &[COUNT.listed()], DRAW, &[SEPARATOR.listed()]],
    formats: &[Format::Json, Format::Csv],
    example: r#"{"seed": "class-7b", "m": [3]}"#,
    reply_schema: schema::reply::<Exercises>,
    answer,
};

#[derive(Serialize, ToSchema)]
struct Exercises {
    exercises: Vec<Exercise<'static>>,
}

#[derive(Serialize, ToSchema)]
struct Exercise<'a> {
    /// Counted from 1.
    id: u32,
    position: PositionReply<'a>,
    question: String,
}

fn answer(request: &Request<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let fields = &request.fields;
    let seed = read_seed(fields)?;
    let count = fields.count(&COUNT)?;
    let assignment = read_assignment(fields)?;
    let separator = fields.keyword(&SEPARATOR)?;
    work.exert(count as u64 * steps::SUBMISSION);
    let positions = assignment.exercises(&seed, count, work)?;
    let mut exercises = exercises(&positions, request.language);
    match request.format {
        Format::Csv => as_sheet(exercises, CsvWriter::new(separator, work.lane)),
        _ => {
            let mut list = JsonList::new(work.lane);
            exercises.try_for_each(|exercise| list.push(&exercise))?;
            list.within(&Exercises { exercises: Vec::new() })
        }
    }
}

fn exercises<'a>(positions: &'a [Position], language: &'a Language) -> impl Iterator<Item = Exercise<'a>> {
    (1..).zip(positions).map(|(id, position)| Exercise {
        id,
        position: position.into(),
        question: explain::question(language, position),
    })
}

fn as_sheet<'a>(exercises: impl Iterator<Item = Exercise<'a>>, mut sheet: CsvWriter) -> Result<Vec<u8>> {
    for (exercise, row) in exercises.zip(2..) {
        let position = exercise.position.named_values(in_brackets);
        let rest = [
            ("question", exercise.question),
            (Part::Status.name(), String::new()),
            (Part::Move.name(), String::new()),
        ];
        let cells: Vec<(&str, String)> =
            std::iter::once(("id", exercise.id.to_string())).chain(position).chain(rest).collect();
        if exercise.id == 1 {
            sheet.row(1, &cells.iter().map(|(header, _)| Cell::Text(header)).collect::<Vec<_>>())?;
        }
        sheet.row(row, &cells.iter().map(|(_, cell)| Cell::Text(cell)).collect::<Vec<_>>())?;
    }
    sheet.finish()
}
