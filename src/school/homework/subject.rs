//! What a question of a homework is about, as replies and sheets write it.

use serde::Serialize;
use utoipa::ToSchema;

use crate::exercise::homework::Variant;
use crate::wire::position::{MEMORY, PositionReply, in_brackets};
use crate::wire::subject::GRAPH;
use crate::wire::survey::SurveyQuestion;

/// It has one of these, unless the question has only its text.
#[derive(Default, Serialize)]
pub struct SubjectReply<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<PositionReply<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub survey: Option<SurveyQuestion<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub graph: Option<GraphQuestion<'a>>,
}

/// The body of `/v1/kernel`.
#[derive(Serialize, ToSchema)]
pub struct GraphQuestion<'a> {
    #[schema(value_type = Vec<Vec<String>>)]
    arcs: Vec<[&'a str; 2]>,
    vertices: Vec<&'a str>,
    convention: &'static str,
}

impl<'a> SubjectReply<'a> {
    pub fn new(variant: &'a Variant) -> Self {
        match variant {
            Variant::Position(position) => Self { position: Some(position.into()), ..Self::default() },
            Variant::Survey(survey, _) => {
                Self { survey: Some(SurveyQuestion::new(survey)), ..Self::default() }
            }
            Variant::Graph(named, convention) => {
                let arcs = named.graph.arcs().map(|(from, to)| [named.name(from), named.name(to)]).collect();
                let graph = GraphQuestion {
                    arcs,
                    vertices: named.names.iter().collect(),
                    convention: convention.name(),
                };
                Self { graph: Some(graph), ..Self::default() }
            }
            Variant::Text => Self::default(),
        }
    }

    /// As cells. The memory is a new game's, which follows from the rest.
    pub fn named_values(self) -> Vec<(&'static str, String)> {
        let of_position = self
            .position
            .iter()
            .flat_map(|position| position.named_values(in_brackets))
            .filter(|(name, _)| *name != MEMORY.name);
        let of_graph = self.graph.map(|graph| (GRAPH.name, serde_json::json!(graph).to_string()));
        of_position
            .chain(self.survey.into_iter().flat_map(SurveyQuestion::named_values))
            .chain(of_graph)
            .collect()
    }
}
