//! `/v1/exercises`

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::format::Format;
use crate::api::position::{CONVENTION, PositionReply, RULES, joined, read_game};
use crate::api::route::{Input, Request, Route};
use crate::api::schema;
use crate::buffer::JsonList;
use crate::error::{Error, Result};
use crate::exercise::{Assignment, Part};
use crate::explain;
use crate::game::{Status, limits};
use crate::games::Position;
use crate::language::Language;
use crate::request::field::{Field, Integer, Keyword, Shape};
use crate::request::raw::Raw;
use crate::sheet::SheetWriter;
use crate::solve::{Lane, Work, steps};

const SEED: Field = Field::new(
    "seed",
    Shape::Text,
    "Any text. The same seed and options give the same positions in every release.",
)
.required();
const COUNT: Field<Integer> = Field::integer(
    "count",
    Integer { min: 1, max: 5_000, default: Some(10) },
    "How many exercises. A larger count only adds to those of a smaller.",
);
const PILE_COUNT: Field<Integer> = Field::integer(
    "pile_count",
    Integer { min: 1, max: 20, default: Some(1) },
    "Piles in each position. A game with a fixed number has that by default.",
);
const MAX_SIZE: Field<Integer> = Field::integer(
    "max_size",
    Integer { min: 1, max: limits::SIZE, default: Some(100) },
    "Each pile has from 1 to this many objects.",
);
const STATUS: Field<Keyword<Option<Status>>> = Field::keyword(
    "status",
    &["mixed", "win", "loss"],
    &[None, Some(Status::Win), Some(Status::Loss)],
    "Only wins, only losses, or by default as many of each.",
);

pub const ROUTE: Route = Route {
    path: "/v1/exercises",
    operation: "exercises",
    tag: "teach",
    summary: "A different position for each student",
    input: Input::Query,
    fields: &[&[SEED], RULES, &[COUNT.listed(), PILE_COUNT.listed(), MAX_SIZE.listed(), STATUS.listed()]],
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
    let seed = fields.require(&SEED, Raw::text)?;
    if seed.is_empty() {
        return Err(Error::invalid(
            SEED.name,
            "is empty. Give any text, and keep it to get the same exercises again.",
        ));
    }
    let (count, mut pile_count, max_size) =
        (fields.count(&COUNT)?, fields.count(&PILE_COUNT)?, fields.integer(&MAX_SIZE)?);
    let (game, convention) = (read_game(fields, pile_count)?, fields.keyword(&CONVENTION)?);
    match game.other_pile_count(pile_count) {
        Some(wanted) if fields.has(&PILE_COUNT) => {
            return Err(Error::invalid(PILE_COUNT.name, format!("must be {wanted} in this game.")));
        }
        wanted => pile_count = wanted.unwrap_or(pile_count),
    }
    let most = limits::SIZE / pile_count as u64;
    if max_size > most {
        return Err(Error::invalid(
            MAX_SIZE.name,
            format!("must be at most {most}, so that {pile_count} piles total at most 2^63 − 1."),
        ));
    }
    let status = fields.keyword(&STATUS)?;

    work.exert(count as u64 * steps::SUBMISSION)?;
    let assignment = Assignment { game, convention, pile_count, min_size: 1, max_size, status };
    let positions = assignment.exercises(&seed, count, work)?;
    let mut exercises = exercises(&positions, request.language);
    match request.format {
        Format::Csv => as_sheet(exercises, work.lane),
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

fn as_sheet<'a>(exercises: impl Iterator<Item = Exercise<'a>>, lane: Lane) -> Result<Vec<u8>> {
    let mut sheet = SheetWriter::new(b',', lane)?;
    for exercise in exercises {
        // In brackets, no spreadsheet takes a list for a decimal, or rounds a long number.
        let position = exercise.position.named_values(|list| format!("[{}]", joined(list, ", ")));
        let rest = [
            ("question", exercise.question),
            (Part::Status.name(), String::new()),
            (Part::Move.name(), String::new()),
        ];
        let cells: Vec<(&str, String)> =
            std::iter::once(("id", exercise.id.to_string())).chain(position).chain(rest).collect();
        if exercise.id == 1 {
            sheet.row(cells.iter().map(|(header, _)| *header))?;
        }
        sheet.row(cells.iter().map(|(_, cell)| cell.as_str()))?;
    }
    sheet.finish()
}
