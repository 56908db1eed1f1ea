//! Positions, as they are read and as they are written.

use std::borrow::Cow;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;
use utoipa::ToSchema;

use super::ruleset::{RulesetReply, read_rulesets};
use super::schema::keyword_type;
use crate::error::{Error, Result, excerpt};
use crate::game::Convention::{Misere, Normal};
use crate::game::{Convention, Status, limits};
use crate::games::subtraction::{Sequence, Subtraction, Takes};
use crate::games::sum::MOST_PILES_OF_A_SUM;
use crate::games::{Game, Meaning, Position, Spelling};
use crate::request::field::{Field, Integer, Integers, Keyword, Object, Shape};
use crate::request::fields::{Fields, missing};
use crate::request::raw::Raw;
use crate::solve::Method;
use crate::text::language::phrase;
use crate::text::numbers;

pub const SIZES: Integers = Integers { min: 0, max: limits::SIZE, most: limits::PILES };
const TAKE_LIST: Integers = Integers { min: 1, ..SIZES };

pub const PILES: Field<Integers> = Field::integers(
    "piles",
    SIZES,
    "The size of each pile, such as [3, 5, 7] or just 20. Each is at most 2^63 − 1; so is their total, unless the piles are independent games.",
)
.required();
pub const M: Field<Integers> = Field::integers(
    "m",
    TAKE_LIST,
    "The largest take: one for all piles, or one for each. Without it there is no limit, as in Nim.",
);
// No declared default: tools would send it beside `takes`, where it is a conflict.
pub const MIN: Field<Integer> = Field::integer(
    "min",
    Integer { min: 1, max: limits::SIZE, default: None },
    "The smallest take. Without it, 1.",
);
pub const TAKES: Field<Integers> = Field::integers("takes", TAKE_LIST, "Instead of `m` and `min`: up to 1,000 different allowed takes, or a list of them for each pile, or one of `squares`, `primes`, `powers_of_two` and `fibonacci`.").shown_as(Shape::Takes(TAKE_LIST));
pub const CONVENTION: Field<Keyword<Convention>> = Field::keyword(
    "convention",
    &["normal", "last_wins", "misere", "misère", "last_loses"],
    &[Normal, Normal, Misere, Misere, Misere],
    "Whether the last move wins (`normal`) or loses (`misere`).",
);
pub const RULESET: Field = Field::new(
    "ruleset",
    Shape::Texts(MOST_PILES_OF_A_SUM),
    "Instead of `m`, `min` and `takes`: a name from /v1/rulesets, an octal code such as `0.137`, or a description such as `+1, *2; win if total >= 77`, whose language this document teaches under \"Describing a game\". For a different game in each pile, give a list of these; in a query, repeat the field.",
);
pub const MEMORY: Field = Field::new(
    "memory",
    Shape::Signed,
    "In mid-game, the numbers that the `ruleset` remembers, in the order declared.",
);
pub const RULES: &[Field] = &[M.listed(), MIN.listed(), TAKES.listed(), RULESET, CONVENTION.listed()];
pub const STATE: &[Field] = &[PILES.listed(), MEMORY];

pub const POSITION_OBJECT: Object = Object { name: "PositionInput", fields: &[STATE, RULES] };
pub const POSITION: Field = Field::new(
    "position",
    Shape::Object(&POSITION_OBJECT),
    "The piles and the rules as one object, as replies write them, in place of their own fields.",
);
/// For a route that takes a position, flat or as an object.
pub const FLAT_OR_NESTED: &[Field] = &[PILES.listed(), MEMORY, POSITION];
/// For a route about a game, which may still be sent a whole position.
pub const ANY_POSITION: &[Field] = &[
    PILES
        .optional("So that a position can be sent as it is. Only the number of the piles can matter.")
        .listed(),
    MEMORY.optional("Ignored, so that a position can be sent as it is."),
    POSITION,
];

pub const METHOD: Field<Keyword<Option<Method>>> = Field::keyword(
    "method",
    &["auto", "congruence", "formula", "graph"],
    &[None, Some(Method::Congruence), Some(Method::Formula), Some(Method::Graph)],
    "`auto` uses congruence or a named game's formula where there is one, and proves a description's formula where a search would not fit. `formula` asks for that proof at any size. `graph` always labels or searches the graph.",
);

pub fn read_game(fields: &Fields<'_>, piles: usize) -> Result<(Game, Convention)> {
    let beside = [M.listed(), MIN.listed(), TAKES.listed()].into_iter().find(|field| fields.has(field));
    let (game, usual) = match (read_rulesets(fields)?, beside) {
        (None, _) => (read_subtraction(fields, piles, None)?.into(), Normal),
        (Some(Meaning::Defaults(m, convention)), _) => {
            (read_subtraction(fields, piles, m)?.into(), convention)
        }
        (Some(Meaning::Game(game)), None) => (game, Normal),
        (_, Some(other)) => {
            return Err(Error::invalid(RULESET.name, phrase!("not-both", other = other.name)));
        }
    };
    Ok((game, if fields.has(&CONVENTION) { fields.keyword(&CONVENTION)? } else { usual }))
}

/// True for the name of a field of a position, or for a path that begins with one.
pub fn is_of_a_position(path: &str) -> bool {
    POSITION_OBJECT.fields().any(|field| path.split(['[', '.']).next() == Some(field.name))
}

/// Gives a nested position's members to the request itself, so that a route reads both shapes alike.
pub fn flatten_position(fields: &mut Fields<'_>) -> Result<()> {
    let Some(raw) = fields.get(&POSITION) else { return Ok(()) };
    if let Some(beside) = POSITION_OBJECT.fields().find(|field| fields.has(field)) {
        return Err(Error::invalid(beside.name, phrase!("not-both", other = POSITION.name)));
    }
    let nested = Fields::of(raw, &POSITION_OBJECT).map_err(|error| error.within(POSITION.name))?;
    fields.extend(nested);
    Ok(())
}

/// A fault that solving finds in the rules knows nothing of where the request had them.
pub fn in_position(error: Error) -> Error {
    if error.field.as_deref() == Some(RULESET.name) { error.within(POSITION.name) } else { error }
}

fn read_subtraction(fields: &Fields<'_>, piles: usize, usual_m: Option<u64>) -> Result<Subtraction> {
    let Some(takes) = fields.get(&TAKES) else {
        let min = fields.optional_integer(&MIN)?.unwrap_or(1);
        let m = if fields.has(&M) { fields.integers(&M)? } else { Vec::from_iter(usual_m) };
        return Subtraction::range(min, m, piles);
    };
    if let Some(other) = [M.listed(), MIN.listed()].iter().find(|field| fields.has(field)) {
        return Err(Error::invalid(TAKES.name, phrase!("not-both", other = other.name)));
    }
    if takes.keyword().starts_with(char::is_alphabetic) && fields.all(&TAKES).count() == 1 {
        let sequence =
            fields.require(&TAKES, |raw| raw.one_of(Sequence::ALL.into_iter().map(Sequence::name)))?;
        return Ok(Subtraction::sequence(Sequence::ALL[sequence]));
    }
    match lists_of_takes(fields)? {
        lists if !lists.is_empty() => Subtraction::listed_per_pile(lists, piles),
        _ if piles > 1 && fields.all(&TAKES).count() == piles && fields.all(&TAKES).all(is_typed_list) => {
            let lists: Vec<String> = fields
                .all(&TAKES)
                .map(|raw| format!("[{}]", raw.source().trim_matches(['[', ']'])))
                .collect();
            let hint = format!("For a list for each pile, write takes=[{}].", excerpt(&lists.join(",")));
            Err(Error::invalid(TAKES.name, phrase!("given-twice")).hinting(hint))
        }
        _ => Subtraction::listed(fields.integers(&TAKES)?),
    }
}

fn is_typed_list(raw: Raw<'_>) -> bool {
    numbers::list(raw.source()).nth(1).is_some()
}

/// Empty unless `takes` is a list of lists.
pub fn lists_of_takes(fields: &Fields<'_>) -> Result<Vec<Vec<u64>>> {
    let is_nested = |raw: &Raw<'_>| {
        raw.source().trim_start().strip_prefix('[').is_some_and(|items| items.trim_start().starts_with('['))
    };
    let mut lists = Vec::new();
    for raw in fields.all(&TAKES).filter(is_nested) {
        let read = raw.for_each_item(limits::PILES, |list| {
            let mut takes = Vec::new();
            list.for_each_item(TAKE_LIST.most, |take| {
                take.integer(1, limits::SIZE).map(|take| takes.push(take))
            })?;
            lists.push(takes);
            Ok(())
        });
        read.map_err(|error| error.within(TAKES.name))?;
    }
    if !lists.is_empty() && fields.all(&TAKES).count() > 1 {
        return Err(Error::invalid(TAKES.name, phrase!("given-twice")));
    }
    Ok(lists)
}

/// Rules that differ from pile to pile say how many piles there are. Otherwise 1.
pub fn piles_of_the_takes(fields: &Fields<'_>) -> Result<usize> {
    Ok(fields.integers(&M)?.len().max(lists_of_takes(fields)?.len()).max(1))
}

pub fn read_position(fields: &Fields<'_>) -> Result<Position> {
    let piles = fields.integers(&PILES)?;
    if piles.is_empty() {
        return Err(missing(&PILES));
    }
    let (game, convention) = read_game(fields, piles.len())?;
    Position::remembering(piles, fields.signed(&MEMORY)?, game, convention)
}

pub fn read_position_object(raw: Raw<'_>) -> Result<Position> {
    read_position(&Fields::of(raw, &POSITION_OBJECT)?)
}

keyword_type!(ConventionName, ["normal", "misere"]);
keyword_type!(FamilyName, Sequence::ALL.map(Sequence::name));
keyword_type!(StatusName as "Status", ["win", "loss", "draw"]);

impl From<Status> for StatusName {
    fn from(status: Status) -> Self {
        Self(status.name())
    }
}

/// A position in canonical form. It can be sent back as it is.
#[derive(Serialize, ToSchema)]
#[schema(as = Position)]
pub struct PositionReply<'a> {
    piles: &'a [u64],
    /// Only in a game that remembers something.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    #[schema(required = false)]
    memory: &'a [i64],
    #[serde(flatten)]
    rules: RulesReply<'a>,
}

/// The rules in canonical form.
#[derive(Serialize, ToSchema)]
#[schema(as = Rules)]
pub struct RulesReply<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    m: Option<LargestTake<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    min: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    takes: Option<AllowedTakes<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    ruleset: Option<RulesetReply<'a>>,
    convention: ConventionName,
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
enum LargestTake<'a> {
    Shared(u64),
    PerPile(&'a [u64]),
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
enum AllowedTakes<'a> {
    #[schema(value_type = Vec<u64>)]
    Listed(Cow<'a, [u64]>),
    Sequence(FamilyName),
    PerPile(Vec<Vec<u64>>),
}

impl<'a> From<&'a Position> for PositionReply<'a> {
    fn from(position: &'a Position) -> Self {
        Self {
            piles: position.piles(),
            memory: if position.game().as_sum().is_some() { &[] } else { &position.state().memory },
            rules: RulesReply::new(position.game(), position.convention),
        }
    }
}

impl PositionReply<'_> {
    pub fn named_values(
        &self,
        write_list: impl Fn(&[u64]) -> String,
    ) -> impl Iterator<Item = (&'static str, String)> {
        let memory = (!self.memory.is_empty()).then(|| (MEMORY.name, joined(self.memory, ",")));
        std::iter::once((PILES.name, write_list(self.piles)))
            .chain(self.rules.named_values(write_list))
            .chain(memory)
    }
}

impl<'a> RulesReply<'a> {
    pub fn new(game: &'a Game, convention: Convention) -> Self {
        let convention = ConventionName(convention.name());
        let Spelling::Takes(rules) = &game.spelling else {
            return Self { m: None, min: None, takes: None, ruleset: RulesetReply::of(game), convention };
        };
        let (min, m, takes) = match &**rules {
            Subtraction::Shared(Takes::Range { min, max }) => (*min, max.map(LargestTake::Shared), None),
            Subtraction::PerPile { min, max } => (*min, Some(LargestTake::PerPile(max)), None),
            Subtraction::Lists(each) => (
                1,
                None,
                Some(AllowedTakes::PerPile(
                    each.iter().map(|takes| takes.up_to(limits::SIZE).collect()).collect(),
                )),
            ),
            Subtraction::Run { min, max } => (1, None, Some(AllowedTakes::Listed((*min..=*max).collect()))),
            Subtraction::Shared(Takes::Set(takes)) => {
                (1, None, Some(AllowedTakes::Listed(Cow::Borrowed(takes))))
            }
            Subtraction::Shared(Takes::Sequence(sequence)) => {
                (1, None, Some(AllowedTakes::Sequence(FamilyName(sequence.name()))))
            }
        };
        Self { m, min: (min > 1).then_some(min), takes, ruleset: None, convention }
    }

    /// The fields that are stated, as text.
    pub fn named_values<F: Fn(&[u64]) -> String>(
        &self,
        write_list: F,
    ) -> impl Iterator<Item = (&'static str, String)> + use<F> {
        let m = self.m.as_ref().map(|m| match m {
            LargestTake::Shared(m) => m.to_string(),
            LargestTake::PerPile(each) => write_list(each),
        });
        let takes = self.takes.as_ref().map(|takes| match takes {
            AllowedTakes::Listed(takes) => write_list(takes),
            AllowedTakes::Sequence(sequence) => sequence.0.to_owned(),
            AllowedTakes::PerPile(lists) => serde_json::json!(lists).to_string(),
        });
        let values = [
            m,
            self.min.map(|min| min.to_string()),
            takes,
            self.ruleset.as_ref().map(RulesetReply::as_text),
            Some(self.convention.0.to_owned()),
        ];
        RULES.iter().zip(values).filter_map(|(field, value)| Some((field.name, value?)))
    }
}

pub fn joined(numbers: &[impl ToString], separator: &str) -> String {
    numbers.iter().map(ToString::to_string).collect::<Vec<_>>().join(separator)
}

/// So no spreadsheet takes a list for a decimal, or rounds a long number.
pub fn in_brackets(numbers: &[u64]) -> String {
    format!("[{}]", joined(numbers, ", "))
}

pub fn with_commas(numbers: &[u64]) -> String {
    joined(numbers, ",")
}

/// `piles=3,5&m=2&convention=normal`, which the GET routes read.
pub fn as_query(named_values: impl Iterator<Item = (&'static str, String)>) -> String {
    const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b',').remove(b'.').remove(b'_').remove(b'-');
    named_values
        .map(|(name, value)| format!("{name}={}", utf8_percent_encode(&value, RESERVED)))
        .collect::<Vec<_>>()
        .join("&")
}
