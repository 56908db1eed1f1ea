//! What an answer is about, as it is read: a position, a graph or a survey.

use std::sync::Arc;

use super::arc_lines::{self, Reading};
use super::graph::{GAME_ON_A_GRAPH, read_graph};
use super::position::{
    CONVENTION, POSITION, POSITION_OBJECT, in_position, read_position, read_position_object,
};
use super::survey::{SURVEY_FIELDS, read_survey};
use crate::error::{Error, Result};
use crate::exercise::{KernelKey, Key, SurveyKey};
use crate::game::Convention;
use crate::games::Position;
use crate::graph::Size;
use crate::request::field::{Field, Object, Shape};
use crate::request::fields::Fields;
use crate::request::raw::Raw;
use crate::solve::{NamedGraph, Survey, Work};
use crate::text::language::phrase;

const SURVEY_OBJECT: Object = Object {
    name: "SurveyInput",
    fields: &[SURVEY_FIELDS[0], SURVEY_FIELDS[1], SURVEY_FIELDS[2], &[super::explanation::EXPLAIN.listed()]],
};
pub const GRAPH: Field = Field::new(
    "graph",
    Shape::Object(&GAME_ON_A_GRAPH),
    "Instead of a position, for the part `kernel`: the body of /v1/kernel.",
);
const SURVEY: Field = Field::new(
    "survey",
    Shape::Object(&SURVEY_OBJECT),
    "Instead of `position`, for the part `starts`: the body of /v1/survey.",
);
pub const SUBJECTS: &[Field] =
    &[POSITION.optional("The piles and the rules. Give this, `graph` or `survey`."), GRAPH, SURVEY];

pub enum Subject {
    Position(Position),
    Graph(Arc<NamedGraph>, Convention),
    Survey(Box<Survey>),
}

impl Subject {
    pub fn read(fields: &Fields<'_>) -> Result<Option<Self>> {
        let mut given = SUBJECTS.iter().filter(|field| fields.has(field));
        if let (Some(first), Some(second)) = (given.next(), given.next()) {
            return Err(Error::invalid(second.name, phrase!("not-both", other = first.name)));
        }
        let position = match POSITION_OBJECT.fields().find(|field| fields.has(field)) {
            Some(flat) => match [GRAPH, SURVEY].iter().find(|other| fields.has(other)) {
                Some(other) => {
                    return Err(Error::invalid(other.name, phrase!("not-both", other = flat.name)));
                }
                None => Some(read_position(fields)?),
            },
            None => fields.read(&POSITION, read_position_object)?,
        };
        let position = position.map(Self::Position);
        let survey = fields.read(&SURVEY, read_survey_object)?;
        let graph = fields.read(&GRAPH, |raw| Self::of_graph(raw, Convention::Normal))?;
        Ok(position.or(survey.map(|survey| Self::Survey(Box::new(survey)))).or(graph))
    }

    pub fn of_graph(raw: Raw<'_>, convention: Convention) -> Result<Self> {
        read_game_on_a_graph(raw, convention, NamedGraph::LIMIT, Reading::Tidied)
            .map(|(graph, convention)| Self::Graph(graph, convention))
    }

    pub fn position(&self) -> Option<&Position> {
        if let Self::Position(position) = self { Some(position) } else { None }
    }

    pub fn key(self, work: &mut Work<'_>) -> Result<Key> {
        match self {
            Self::Position(position) => Key::of_position(position, work),
            Self::Graph(graph, convention) => KernelKey::new(graph, convention, work).map(Key::Graph),
            Self::Survey(survey) => Ok(Key::Survey(Box::new(SurveyKey::new(*survey, work)?))),
        }
    }

    /// The same, where the subject was an object in the request.
    pub fn nested_key(self, work: &mut Work<'_>) -> Result<Key> {
        let is_survey = matches!(self, Self::Survey(_));
        self.key(work).map_err(|error| {
            if is_survey && error.field.is_some() { error.within(SURVEY.name) } else { in_position(error) }
        })
    }
}

pub fn read_survey_object(raw: Raw<'_>) -> Result<Survey> {
    read_survey(&Fields::of(raw, &SURVEY_OBJECT)?)
}

/// Under its own convention, if it names one.
pub fn read_game_on_a_graph(
    raw: Raw<'_>,
    convention: Convention,
    limit: Size,
    reading: Reading,
) -> Result<(Arc<NamedGraph>, Convention)> {
    let typed = raw.text().ok().filter(|text| text.is_empty() || arc_lines::is_meant(text));
    let json = typed.map(|lines| arc_lines::as_json(&lines, reading)).transpose()?;
    let fields = Fields::of(json.as_deref().map_or(raw, Raw::Text), &GAME_ON_A_GRAPH)?;
    let convention = if fields.has(&CONVENTION) { fields.keyword(&CONVENTION)? } else { convention };
    Ok((Arc::new(read_graph(&fields, limit, false)?), convention))
}
