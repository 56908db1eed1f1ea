//! What a row says for one question: its fields, and the answer.

use super::roles::{self, M, MAPPINGS, MEMORY, MIN, OF_ANSWER, OWN_FIELDS, PILE, RULESET, TAKE, TAKES};
use crate::exercise::{Answer, Given, Part, is_blank, is_foreign_to_moves};
use crate::games::Meaning;
use crate::request::fields::Fields;
use crate::request::raw::Raw;
use crate::sheet::{Cell, Row};
use crate::wire::ruleset::read_ruleset;

pub struct Question<'a> {
    /// None in a sheet with no prefixes.
    pub number: Option<usize>,
    /// The question's own, and then what is shared.
    pub layers: Vec<Layer<'a>>,
}

#[derive(Clone)]
pub struct Layer<'a> {
    pub query: Fields<'a>,
    pub of_role: [Option<Source>; MAPPINGS.len()],
}

#[derive(Clone, Copy)]
pub struct Source {
    pub column: usize,
    /// Of a Moodle Cloze cell, from 1.
    pub part: Option<usize>,
}

impl Source {
    pub fn given(self, row: &Row) -> Given<'_> {
        match (row.cell(self.column), row.text(self.column)) {
            _ if row.is_date(self.column) => Given::Date,
            (Cell::Number(_), text) if text.contains('.') && !text.contains('e') => Given::Fraction,
            _ => Given::Text(self.text(row).into()),
        }
    }

    pub fn text(self, row: &Row) -> &str {
        let cell = row.text(self.column);
        match (self.part, cloze_parts(cell)) {
            (Some(wanted), Some((_, parts))) => {
                wanted.checked_sub(1).and_then(|index| parts.get(index)).unwrap_or(&"")
            }
            // A pupil's own "pile 1: take 2" looks the same.
            (None, Some((word, parts))) if parts.len() == 1 && is_foreign_to_moves(word) => parts[0],
            _ => cell,
        }
    }
}

impl<'a> Question<'a> {
    pub fn prefix(&self) -> String {
        self.number.map(|number| format!("q{number}_")).unwrap_or_default()
    }

    pub fn source(&self, role: usize) -> Option<Source> {
        self.layers.iter().find_map(|layer| layer.of_role[role])
    }

    pub fn of_part(&self, part: Part) -> Option<Source> {
        match self.source(roles::of_part(part)) {
            None if part == Part::Move => self.source(TAKE),
            own => own,
        }
    }

    pub fn columns(&self) -> impl Iterator<Item = usize> {
        self.layers.iter().flat_map(|layer| layer.of_role.iter().flatten()).map(|source| source.column)
    }

    pub fn answer_columns(&self) -> impl Iterator<Item = usize> {
        OF_ANSWER.filter_map(|role| self.source(role)).map(|source| source.column)
    }

    /// A row comes before the query, and the question's own before what is shared.
    /// Also tells whether the row had a say in the position, graph or survey.
    pub fn fields<'r>(&self, row: Option<&'r Row>) -> (Fields<'r>, bool)
    where
        'a: 'r,
    {
        let mut fields = Fields::default();
        let mut is_settled = [false; OWN_FIELDS.len()];
        let mut is_own = false;
        for layer in &self.layers {
            let cells = row.map(|row| self.cells(layer, row)).unwrap_or_default();
            is_own |= cells[..=roles::OF_GRAPH].iter().any(Option::is_some);
            inherit(&mut fields, &mut is_settled, |role| cells[role].map(Raw::Text).into_iter());
            inherit(&mut fields, &mut is_settled, |role| layer.query.all(&OWN_FIELDS[role]));
        }
        (fields, is_own)
    }

    fn cells<'r>(&self, layer: &Layer<'_>, row: &'r Row) -> [Option<&'r str>; OWN_FIELDS.len()] {
        let mut cells: [_; OWN_FIELDS.len()] = std::array::from_fn(|role| {
            layer.of_role[role].map(|source| source.text(row)).filter(|text| !is_blank(text))
        });
        let [_, m, min, takes, _, ruleset, memory, ..] = &mut cells;
        let in_query = |role: usize| self.layers.iter().any(|layer| layer.query.has(&OWN_FIELDS[role]));
        // Beside takes, these columns may be a teacher's own notes.
        let has_takes = m.or(*min).or(*takes).is_some();
        ruleset.take_if(|text| {
            (has_takes || [M, MIN, TAKES].into_iter().any(in_query))
                && !matches!(read_ruleset(Raw::Text(text)), Ok(Meaning::Game(_)))
        });
        let is_by_takes = |text| matches!(read_ruleset(Raw::Text(text)), Ok(Meaning::Defaults(..)));
        memory.take_if(|_| {
            self.number.is_none() && ruleset.map_or(has_takes || !in_query(RULESET), is_by_takes)
        });
        cells
    }

    pub fn answer<'r>(&self, row: &'r Row) -> Answer<'r> {
        let mut answer = Part::ALL.map(|part| self.of_part(part).map(|source| source.given(row)));
        let filled = |role| self.source(role).map(|source| source.text(row)).filter(|text| !is_blank(text));
        if let Some((pile, take)) = filled(PILE).zip(filled(TAKE)) {
            answer[Part::Move as usize] = Some(Given::Text(format!("pile {pile}, take {take}").into()));
        }
        answer
    }
}

/// Takes what is not yet settled. Rules that are stated in one way do not inherit another way.
fn inherit<'a, Values: Iterator<Item = Raw<'a>>>(
    fields: &mut Fields<'a>,
    is_settled: &mut [bool; OWN_FIELDS.len()],
    values: impl Fn(usize) -> Values,
) {
    for role in 0..OWN_FIELDS.len() {
        if is_settled[role] {
            continue;
        }
        for value in values(role) {
            fields.push(&OWN_FIELDS[role], value);
            is_settled[role] = true;
        }
    }
    let [m, min, takes, ruleset] = [M, MIN, TAKES, RULESET].map(|role| fields.has(&OWN_FIELDS[role]));
    let no_range = takes || ruleset;
    let any = m || min || takes || ruleset;
    for (role, is_replaced) in [(M, no_range), (MIN, no_range), (TAKES, any), (RULESET, any), (MEMORY, any)] {
        is_settled[role] |= is_replaced;
    }
}

/// Moodle writes `part 1: win; part 2: 2`, with "part" in the site's language, and in French a space before the colon.
/// Gives that word and the answers, which may hold semicolons themselves.
fn cloze_parts(cell: &str) -> Option<(&str, Vec<&str>)> {
    let (label, mut rest) = cell.split_once(':')?;
    let (word, space) = label.split_once('1').filter(|(word, space)| {
        !word.contains(|sign: char| sign.is_ascii_digit()) && space.trim().is_empty()
    })?;
    let mut parts = Vec::new();
    while let Some((part, later)) = rest.split_once(&format!("; {word}{}{space}:", parts.len() + 2)) {
        parts.push(part.trim());
        rest = later;
    }
    parts.push(rest.trim());
    Some((word, parts))
}

/// True for a cell that Moodle has written for a Cloze question.
pub fn is_cloze(cell: &str) -> bool {
    cloze_parts(cell).is_some_and(|(word, _)| is_foreign_to_moves(word))
}
