//! Which column of a sheet holds what, and for which question.

use std::collections::{BTreeMap, BTreeSet};

use super::question::{Layer, Question, Source};
use super::roles::{
    self, MAPPINGS, OF_ANSWER, OF_GRAPH, OF_POSITION, OF_SURVEY, PILE, QUESTIONS, TAKE, WEIGHTS,
};
use crate::error::{Error, Result, excerpt};
use crate::exercise::Part;
use crate::request::fields::Fields;
use crate::request::names::question_prefix;
use crate::sheet::{Header, plain, without_its_letter};
use crate::text::language::phrase;
use crate::wire::answer::read_weights;

/// The query: what is shared, and what has a question's prefix.
pub struct Wishes<'a> {
    shared: &'a Fields<'a>,
    by_question: &'a BTreeMap<usize, Fields<'a>>,
    /// The headers that mappings name, just as they are written.
    as_written: BTreeSet<String>,
    /// The same, with and without a Cloze part.
    mapped: BTreeSet<String>,
    /// The roles that a sheet with one question looks for by name.
    is_sought: [bool; MAPPINGS.len()],
}

impl<'a> Wishes<'a> {
    pub fn new(shared: &'a Fields<'a>, by_question: &'a BTreeMap<usize, Fields<'a>>) -> Result<Self> {
        let named = by_question
            .values()
            .chain([shared])
            .flat_map(|query| MAPPINGS.iter().filter_map(|field| query.get(field)));
        let as_written = named.clone().map(|raw| plain(raw.source())).collect();
        let mapped = named.flat_map(|raw| mapped_headers(raw.source())).collect();
        // Sheets have columns such as `game` and `length` for other ends, so these count only on request.
        let weights = shared.read(&WEIGHTS, read_weights)?;
        let is_asked = |part: Part| {
            shared.has(&MAPPINGS[roles::of_part(part)])
                || weights.is_some_and(|weights| weights.of_part[part as usize].is_some())
        };
        let is_sought = std::array::from_fn(|role| {
            match Part::ALL.into_iter().find(|&part| roles::of_part(part) == role) {
                Some(part) => part as usize <= Part::LosingSizes as usize || is_asked(part),
                None if OF_SURVEY.contains(&role) => is_asked(Part::Starts),
                None => {
                    OF_POSITION.contains(&role) || role >= PILE || role == OF_GRAPH && is_asked(Part::Kernel)
                }
            }
        });
        Ok(Self { shared, by_question, as_written, mapped, is_sought })
    }

    /// The most bytes that a header which is sought can have, however it is spaced and accented.
    pub fn longest_header(&self) -> usize {
        60 + 3 * self.mapped.iter().map(String::len).max().unwrap_or(0)
    }

    /// How much a row looks like the header: whether it has an answer, and how many mappings, roles and cells.
    pub fn fit(&self, names: &[String]) -> Option<(bool, usize, usize, usize)> {
        let mut queries = self.by_question.values().chain([self.shared]);
        let any_answer_mapped = queries.clone().any(maps_an_answer);
        let has = |raw: &str| mapped_headers(raw).iter().any(|name| names.contains(name));
        let named: Vec<usize> =
            names.iter().filter_map(|name| self.role_of(name)).map(|(_, role)| role).collect();
        let count = named.len() + self.mapped.iter().filter(|&name| names.contains(name)).count();
        let mut has_answer = || match any_answer_mapped {
            true => queries.any(|query| {
                MAPPINGS[OF_ANSWER].iter().filter_map(|field| query.get(field)).any(|raw| has(raw.source()))
            }),
            false => named.iter().any(|role| OF_ANSWER.contains(role)),
        };
        // A row of answers may hold `win`, which is `Win #1` without its Cloze part.
        let as_written = self.as_written.iter().filter(|&name| names.contains(name)).count();
        let filled = names.iter().filter(|name| !name.is_empty()).count();
        (count > 0).then(|| (has_answer(), as_written, count, filled))
    }

    fn role_of(&self, name: &str) -> Option<(Option<usize>, usize)> {
        let (number, bare) =
            question_prefix(name).map_or((None, name), |(number, bare)| (Some(number), bare));
        let role = (0..MAPPINGS.len()).find(|&role| roles::name(role) == bare)?;
        ((number.is_some() || self.is_sought[role]) && !self.mapped.contains(name)).then_some((number, role))
    }

    /// One with no number, or several.
    pub fn questions(&self, header: &Header) -> Result<Vec<Question<'a>>> {
        let numbers = self.numbers(header);
        if numbers.last().is_some_and(|&number| number > QUESTIONS) {
            return Err(Error::beyond_limits(phrase!("too-many-questions", most = QUESTIONS)));
        }
        if let Some(number) = self.by_question.keys().find(|number| !numbers.contains(number)) {
            return Err(Error::invalid(
                format!("q{number}_status_column"),
                phrase!("question-without-column", number = number),
            )
            .hinting(format!(
                "Name it as in q{number}_status_column=Response 1, and give every answer column a prefix."
            )));
        }
        let shared = self.layer(header, None, !numbers.is_empty())?;
        let numbered = numbers.iter().map(|&number| {
            Ok(Question {
                number: Some(number),
                layers: vec![self.layer(header, Some(number), true)?, shared.clone()],
            })
        });
        let questions = if numbers.is_empty() {
            vec![Question { number: None, layers: vec![shared] }]
        } else {
            numbered.collect::<Result<_>>()?
        };
        questions.iter().try_for_each(|question| check_answers(question, header))?;
        Ok(questions)
    }

    fn numbers(&self, header: &Header) -> BTreeSet<usize> {
        let mut numbers: BTreeSet<usize> = self
            .by_question
            .iter()
            .filter(|(_, query)| maps_an_answer(query))
            .map(|(&number, _)| number)
            .collect();
        let answers = header
            .names
            .iter()
            .filter_map(|name| self.role_of(name))
            .filter(|(_, role)| OF_ANSWER.contains(role));
        let is_old_part = |role| role <= roles::of_part(Part::LosingSizes) || role == TAKE;
        let has_unprefixed = maps_an_answer(self.shared)
            || answers.clone().any(|(number, role)| number.is_none() && is_old_part(role));
        if !has_unprefixed || !numbers.is_empty() {
            numbers.extend(answers.filter_map(|(number, _)| number));
        }
        numbers
    }

    fn layer(&self, header: &Header, number: Option<usize>, of_several: bool) -> Result<Layer<'a>> {
        let query = number
            .map_or(Some(self.shared), |number| self.by_question.get(&number))
            .cloned()
            .unwrap_or_default();
        let prefix = number.map(|number| format!("q{number}_")).unwrap_or_default();
        let finds_answers = !maps_an_answer(&query) && number.is_some() == of_several;
        let mut of_role = [None; MAPPINGS.len()];
        for (role, mapping) in MAPPINGS.iter().enumerate() {
            let name = format!("{prefix}{}", roles::name(role));
            let is_sought =
                (of_several || self.is_sought[role]) && (finds_answers || !OF_ANSWER.contains(&role));
            of_role[role] = match query.get(mapping) {
                Some(raw) => Some(named_source(header, raw.source(), &format!("{name}_column"))?),
                None if is_sought && !self.mapped.contains(&name) => {
                    header.column(&name)?.map(|column| Source { column, part: None })
                }
                None => None,
            };
        }
        Ok(Layer { query, of_role })
    }
}

fn maps_an_answer(query: &Fields<'_>) -> bool {
    MAPPINGS[OF_ANSWER].iter().any(|field| query.has(field))
}

/// Splits `Response 1#2`.
fn cloze_part(mapping: &str) -> (&str, Option<usize>) {
    let split =
        mapping.rsplit_once('#').and_then(|(header, part)| Some((header, Some(part.trim().parse().ok()?))));
    split.unwrap_or((mapping, None))
}

/// The headers that a mapping may stand for: itself, and then what is left without a Cloze part and a letter.
pub fn mapped_headers(mapping: &str) -> [String; 3] {
    let whole_cell = cloze_part(mapping).0;
    [mapping, whole_cell, without_its_letter(whole_cell)].map(plain)
}

/// A header that itself ends in `#2` comes first. `field` is the mapping's name.
pub fn named_source(header: &Header, mapping: &str, field: &str) -> Result<Source> {
    if let Some(column) = header.chosen(mapping)? {
        return Ok(Source { column, part: None });
    }
    let (name, part) = cloze_part(mapping);
    header.chosen(name)?.map(|column| Source { column, part }).ok_or_else(|| no_such_column(field, mapping))
}

pub fn no_such_column(field: &str, mapping: &str) -> Error {
    let mapping = excerpt(mapping);
    Error::invalid(field, phrase!("no-such-column", header = mapping))
}

fn check_answers(question: &Question<'_>, header: &Header) -> Result<()> {
    let column = |role| question.source(role).map(|source| source.column);
    match (column(roles::of_part(Part::Move)), column(PILE), column(TAKE)) {
        (_, Some(pile), None) => Err(header.refuse(pile, phrase!("column-meant-piles"))),
        (Some(_), _, Some(take)) => Err(header.refuse(take, phrase!("column-meant-takes"))),
        _ if Part::ALL.iter().all(|&part| question.of_part(part).is_none()) => Err(no_answers()),
        _ => Ok(()),
    }
}

pub fn no_answers() -> Error {
    let (always, on_request) = Part::NAMES.split_at(Part::LosingSizes as usize + 1);
    Error::malformed(phrase!("no-answer-column")).hinting(format!("Call a column {}, or name yours as in status_column=Response 1. Without a prefix such as q1_, the columns {} count only if `weights` or a mapping names them.", always.join(", "), on_request.join(", ")))
}
