//! A survey, as it is read and as it is written.

use serde::Serialize;
use utoipa::ToSchema;

use super::position::{MEMORY, PILES, POSITION, RULES, RulesReply, StatusName, in_brackets, read_game};
use crate::error::{Error, Result};
use crate::game::{Status, limits};
use crate::games::Position;
use crate::request::field::{Field, Flag, Keyword, Object, Shape};
use crate::request::fields::{Fields, missing};
use crate::request::raw::{Kind, Raw, too_many};
use crate::solve::{Filter, Pick, Survey};
use crate::text::language::phrase;
use crate::text::numbers;

pub const RANGES: Field = Field::new(
    PILES.name,
    Shape::Ranges,
    "The piles, with one or more of them written as a range, such as `7,1..69` or [7, \"1..69\"].",
)
.required();
const OUTCOME: Field<Keyword<Status>> = Field::keyword(
    "outcome",
    &["win", "loss", "draw"],
    &[Status::Win, Status::Loss, Status::Draw],
    "Keeps the starts that have this outcome for the first player.",
);
pub const LENGTH: Field = Field::new(
    "length",
    Shape::Name,
    "Keeps the starts that last so many moves with best play: `3`, or `2..4`.",
);
const POOR_MOVE: Field<Flag> = Field::flag(
    "poor_move",
    false,
    "True keeps the starts where the first player has a move after which the second can win with one move.",
);
const SORTED: Field<Flag> =
    Field::flag("sorted", false, "True keeps the starts whose piles are in ascending order.");
const PICK: Field<Keyword<Pick>> = Field::keyword(
    "pick",
    &["all", "any", "least", "greatest", "two_least", "two_greatest", "least_and_greatest", "count", "sum"],
    &[
        Pick::All,
        Pick::Any,
        Pick::Least,
        Pick::Greatest,
        Pick::TwoLeast,
        Pick::TwoGreatest,
        Pick::LeastAndGreatest,
        Pick::Count,
        Pick::Sum,
    ],
    "What to answer about the starts that are kept. Without it, all of them.",
);
pub const QUESTION: &[Field] =
    &[OUTCOME.listed(), LENGTH, POOR_MOVE.listed(), SORTED.listed(), PICK.listed()];
pub const SURVEY_FIELDS: [&[Field]; 3] = [&[RANGES, MEMORY], RULES, QUESTION];

const STARTS_OBJECT: Object = Object { name: "StartsInput", fields: &[&[RANGES, MEMORY], RULES] };
pub const STARTS: Field = POSITION.shown_as(Shape::Object(&STARTS_OBJECT));

pub fn read_survey(fields: &Fields<'_>) -> Result<Survey> {
    let mut piles = Vec::new();
    fields
        .all(&RANGES)
        .try_for_each(|raw| add_ranges(raw, &mut piles))
        .map_err(|error| error.within(RANGES.name))?;
    let varying: Vec<usize> = (0..piles.len()).filter(|&pile| piles[pile].is_range).collect();
    if varying.is_empty() {
        let no_range = Error::invalid(RANGES.name, phrase!("need-one-range"));
        return Err(if fields.has(&RANGES) { no_range } else { missing(&RANGES) });
    }
    let bounds: Vec<(u64, u64)> = piles.iter().map(|pile| pile.bounds).collect();
    let (game, convention) = read_game(fields, bounds.len())?;
    let memory = fields.signed(&MEMORY)?;
    let largest = bounds.iter().map(|&(_, greatest)| greatest).collect();
    Ok(Survey {
        largest: Position::remembering(largest, memory.clone(), game, convention)?,
        memory,
        bounds,
        varying,
        sorted: fields.flag(&SORTED)?,
        filter: Filter {
            outcome: fields.has(&OUTCOME).then(|| fields.keyword(&OUTCOME)).transpose()?,
            length: read_length(fields)?,
            poor_move: fields.flag(&POOR_MOVE)?,
        },
        pick: fields.keyword(&PICK)?,
    })
}

/// The least and the greatest.
pub fn read_length(fields: &Fields<'_>) -> Result<Option<(u64, u64)>> {
    Ok(fields.read(&LENGTH, read_range)?.map(|length| length.bounds))
}

struct Written {
    bounds: (u64, u64),
    is_range: bool,
}

fn add_ranges(raw: Raw<'_>, piles: &mut Vec<Written>) -> Result<()> {
    if raw.kind() == Kind::List {
        return raw.for_each_item(limits::PILES, |item| read_range(item).map(|pile| piles.push(pile)));
    }
    let text = if raw.kind() == Kind::Number { raw.source().into() } else { raw.text()? };
    let joined = with_dots(&text).split("..").map(str::trim).collect::<Vec<_>>().join("..");
    numbers::list(&joined).try_for_each(|item| {
        let item = item.map_err(|flaw| raw.flawed(flaw, limits::SIZE))?;
        piles.push(read_range(Raw::Text(item)).map_err(|error| error.within_item(piles.len()))?);
        if piles.len() > limits::PILES { Err(too_many(limits::PILES)) } else { Ok(()) }
    })
}

/// A range may be typed as we print it, or with a hyphen where that is no minus after a power.
fn with_dots(text: &str) -> String {
    let text = text.replace(['–', '—', '…'], "..");
    let is_a_range = |item: &str| {
        item.trim_matches([',', ';', ' ', '[', ']'])
            .split_once('-')
            .is_some_and(|(least, greatest)| numbers::all_digits(least) && numbers::all_digits(greatest))
    };
    text.split_inclusive([',', ';', ' '])
        .map(|item| if is_a_range(item) { item.replace('-', "..") } else { item.to_owned() })
        .collect()
}

fn read_range(raw: Raw<'_>) -> Result<Written> {
    let text = with_dots(&raw.text().unwrap_or_default());
    let number = |raw: Raw<'_>| raw.integer(0, limits::SIZE);
    let Some((least, greatest)) = text.split_once("..") else {
        let only = match raw.number() {
            Err(numbers::Flaw::NotANumber) => Err(raw.unfit(phrase!("need-range"))),
            _ => number(raw),
        };
        return only.map(|only| Written { bounds: (only, only), is_range: false });
    };
    let bounds = (number(Raw::Text(least))?, number(Raw::Text(greatest))?);
    if bounds.0 > bounds.1 {
        return Err(raw.unfit(phrase!("range-backwards")));
    }
    Ok(Written { bounds, is_range: true })
}

/// The body of `/v1/survey`.
#[derive(Serialize, ToSchema)]
pub struct SurveyQuestion<'a> {
    piles: String,
    #[serde(flatten)]
    rules: RulesReply<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    outcome: Option<StatusName>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    length: Option<u64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    poor_move: bool,
    pick: &'static str,
}

impl<'a> SurveyQuestion<'a> {
    /// Of a survey that a homework sets: unsorted, with a new game's memory, and of one length at most.
    pub fn new(survey: &'a Survey) -> Self {
        let range = |(pile, (least, greatest)): (usize, &(u64, u64))| {
            if survey.varying.contains(&pile) { format!("{least}..{greatest}") } else { least.to_string() }
        };
        Self {
            piles: survey.bounds.iter().enumerate().map(range).collect::<Vec<_>>().join(", "),
            rules: RulesReply::new(survey.largest.game(), survey.largest.convention),
            outcome: survey.filter.outcome.map(Into::into),
            length: survey.filter.length.map(|(only, _)| only),
            poor_move: survey.filter.poor_move,
            pick: PICK.name_of(survey.pick),
        }
    }

    /// The fields that are stated, as cells.
    pub fn named_values(self) -> impl Iterator<Item = (&'static str, String)> + use<> {
        let asked = [
            (OUTCOME.name, self.outcome.map(|outcome| outcome.0.to_owned())),
            (LENGTH.name, self.length.map(|length| length.to_string())),
            // A spreadsheet would translate `true`.
            (POOR_MOVE.name, self.poor_move.then(|| "1".to_owned())),
            (PICK.name, Some(self.pick.to_owned())),
        ];
        let rules: Vec<_> = self.rules.named_values(in_brackets).collect();
        std::iter::once((RANGES.name, self.piles))
            .chain(rules)
            .chain(asked.into_iter().filter_map(|(name, value)| Some((name, value?))))
    }
}
