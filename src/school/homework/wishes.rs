//! One question of an order, as it is read.

use crate::draw::svg;
use crate::error::{Error, Result};
use crate::exercise::homework::{Source, Wish};
use crate::exercise::{Assignment, Exam, Part};
use crate::request::field::{Field, Keyword, List, Object, Shape};
use crate::request::fields::Fields;
use crate::request::raw::{Raw, too_many};
use crate::text::language::phrase;
use crate::wire::answer::read_points;
use crate::wire::arc_lines::Reading;
use crate::wire::assignment::{DRAW, MIN_SIZE, MOST_DRAWN_PILES, read_assignment};
use crate::wire::position::{CONVENTION, RULES, read_position};
use crate::wire::subject::{GRAPH, read_game_on_a_graph};
use crate::wire::survey::{LENGTH, RANGES, read_length, read_survey};

const ASK: Field<List> = Field::list(
    "ask",
    &Shape::Keyword(&Part::NAMES),
    [1, Part::ALL.len()],
    "The parts to ask. Without it, `status` and `move`. `starts` stands alone: the losing sizes of the last pile.",
);
const POINTS: Field = Field::new(
    "points",
    Shape::Points,
    "What the question is worth; for `exam`, each of the three. Without it, 1. With 0 the question is void.",
);
const EXAM: Field<Keyword<Option<Exam>>> = Field::keyword(
    "exam",
    &[Exam::OnePile.name(), Exam::TwoPiles.name(), Exam::Shrinking.name(), "own"],
    &[Some(Exam::OnePile), Some(Exam::TwoPiles), Some(Exam::Shrinking), None],
    "Tasks 19 to 21 of the Russian state exam, on a game drawn for each pupil. With `own`, on these rules and `piles`, the same for all.",
);
const PILES: Field =
    RANGES.optional("The same piles for every pupil, instead of drawn ones. For the exam `own`, one of them is a range, such as `7,1..69`.");
const WANTED_LENGTH: Field = LENGTH.optional(
    "Draws only positions that last so many moves with best play, both players' counted: `3`, or `2..4`.",
);
const OWN_GRAPH: Field = GRAPH.optional("Instead of rules and sizes, a graph of up to 200 vertices whose kernel is asked: the body of /v1/kernel, or its lines of `a -> b` as a string.");
pub const TEXT: Field = Field::new(
    "text",
    Shape::Text,
    "Your own words in place of the position and the rules, with `{piles}` for the sizes. With no rules, sizes or parts beside it, you mark the answer yourself.",
);
pub(super) const TEXT_SIGNS: usize = 2_000;
const SIZES: &[Field] = &[MIN_SIZE.listed(), WANTED_LENGTH];
const PARTS: &[Field] = &[ASK.listed()];
pub const QUESTION: Object = Object {
    name: "QuestionInput",
    fields: &[RULES, DRAW, SIZES, PARTS, &[POINTS, EXAM.listed(), PILES, OWN_GRAPH, TEXT]],
};

/// `version` is that of the homework's format.
pub fn read_wish(raw: Raw<'_>, version: u64) -> Result<Wish> {
    let fields = Fields::of(raw, &QUESTION)?;
    let text = fields.read(&TEXT, |raw| read_words(raw, TEXT_SIGNS))?;
    let source = match fields.has(&EXAM).then(|| fields.keyword(&EXAM)).transpose()? {
        Some(Some(exam)) => {
            refuse_beside(EXAM.name, &[RULES, DRAW, SIZES, PARTS, &[PILES, OWN_GRAPH]], &fields)?;
            Source::Exam { exam, allows_one: version == 1 }
        }
        Some(None) => read_own_exam(&fields)?,
        None if fields.has(&PILES) => read_fixed(&fields)?,
        None if fields.has(&OWN_GRAPH) => {
            read_own_graph(&fields, if version < 3 { Reading::Literal } else { Reading::Tidied })?
        }
        None if text.is_some() && refuse_beside(TEXT.name, &[RULES, DRAW, SIZES, PARTS], &fields).is_ok() => {
            Source::Text
        }
        None => {
            let assignment = Assignment { length: read_length(&fields)?, ..read_assignment(&fields)? };
            Source::Drawn(assignment, read_parts(&fields)?)
        }
    };
    Ok(Wish { source, text, points: fields.read(&POINTS, read_points)?.unwrap_or(1.0) })
}

pub fn read_words(raw: Raw<'_>, most: usize) -> Result<String> {
    let words =
        Some(raw.text()?.trim().to_owned()).filter(|words| (1..=most).contains(&words.chars().count()));
    words.ok_or_else(|| raw.unfit(phrase!("need-short-text", most = most)))
}

fn refuse_beside(name: &str, others: &[&[Field]], fields: &Fields<'_>) -> Result<()> {
    // Generated clients fill in the declared defaults, which change nothing.
    let is_default = |field: &Field, raw: Raw<'_>| matches!(field.shape, Shape::Integer(kind) if raw.number().ok() == kind.default && kind.default.is_some());
    let stated = others
        .iter()
        .copied()
        .flatten()
        .find(|field| fields.get(field).is_some_and(|raw| !is_default(field, raw)));
    stated.map_or(Ok(()), |other| Err(Error::invalid(other.name, phrase!("not-both", other = name))))
}

fn read_fixed(fields: &Fields<'_>) -> Result<Source> {
    refuse_beside(PILES.name, &[DRAW, SIZES, &[OWN_GRAPH]], fields)?;
    if fields.get(&PILES).is_some_and(|raw| raw.source().contains("..")) {
        return Err(Error::invalid(PILES.name, phrase!("only-own-exam")));
    }
    let position = read_position(fields)?;
    if position.piles().len() > MOST_DRAWN_PILES {
        return Err(too_many(MOST_DRAWN_PILES).at(PILES.name));
    }
    Ok(Source::Fixed(position, read_parts(fields)?))
}

fn read_own_exam(fields: &Fields<'_>) -> Result<Source> {
    refuse_beside(EXAM.name, &[DRAW, SIZES, PARTS, &[OWN_GRAPH]], fields)?;
    let starts = read_survey(fields)?;
    if starts.varying.len() > 1 {
        return Err(Error::invalid(PILES.name, phrase!("need-one-varying-pile")));
    }
    Ok(Source::OwnExam(Box::new(starts)))
}

fn read_own_graph(fields: &Fields<'_>, reading: Reading) -> Result<Source> {
    let of_piles: Vec<Field> =
        RULES.iter().filter(|field| field.name != CONVENTION.name).map(Field::listed).collect();
    refuse_beside(OWN_GRAPH.name, &[&of_piles, DRAW, SIZES], fields)?;
    if fields.has(&ASK) && read_parts(fields)? != [Part::Kernel] {
        return Err(Error::invalid(ASK.name, phrase!("graph-only-kernel")));
    }
    let convention = fields.keyword(&CONVENTION)?;
    let (graph, convention) =
        fields.require(&OWN_GRAPH, |raw| read_game_on_a_graph(raw, convention, svg::LIMIT, reading))?;
    Ok(Source::Graph(graph, convention))
}

fn read_parts(fields: &Fields<'_>) -> Result<Vec<Part>> {
    let mut parts = Vec::new();
    fields.for_each_item(&ASK, |raw| {
        let part = Part::ALL[raw.one_of(Part::NAMES.into_iter())?];
        if !parts.contains(&part) {
            parts.push(part);
        }
        Ok(())
    })?;
    match parts.len() {
        0 if fields.has(&ASK) => Err(Error::invalid(ASK.name, phrase!("give-one"))),
        0 => Ok(vec![Part::Status, Part::Move]),
        2.. if parts.contains(&Part::Starts) => Err(Error::invalid(ASK.name, phrase!("starts-alone"))),
        _ => Ok(parts),
    }
}
