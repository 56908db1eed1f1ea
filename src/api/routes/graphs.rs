//! `/v1/graph`, `/v1/kernel` and `/v1/kernel/sum`, which share one reply.

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::route::{Input, Request, Route};
use crate::budget::{Buffer, steps};
use crate::draw::{Picture, dot, svg};
use crate::error::{Error, Result};
use crate::game::Convention;
use crate::graph::{self, Size, Solution, limits};
use crate::request::field::{Field, Flag, Integer, List, Object, Shape};
use crate::request::fields::Fields;
use crate::solve::{NamedGraph, Work};
use crate::text::language::phrase;
use crate::wire::format::Format;
use crate::wire::graph::{GRAPH_FIELDS, read_graph};
use crate::wire::position::{CONVENTION, FLAT_OR_NESTED, RULES, read_position};
use crate::wire::schema::{self, keyword_type};

const COMPONENT: Object = Object { name: "GraphInput", fields: &[GRAPH_FIELDS] };
const GRAPHS: Field<List> = Field::list(
    "graphs",
    &Shape::Object(&COMPONENT),
    // Each graph after the first adds at least a comma to every name.
    [1, limits::NAME_BYTES + 1],
    "The graphs to add. Their names may not contain a comma.",
)
.required();

const SOLVED: Field<Flag> = Field::flag(
    "solved",
    true,
    "False draws a picture with nothing marked, for an exercise. JSON is always solved.",
);
const MARKED_KERNEL: Field<Integer> = Field::integer(
    "kernel",
    Integer { min: 1, max: 1_000, default: Some(1) },
    "Which kernel a picture marks, by its place in `kernels`.",
);

pub const OF_POSITION: Route = Route {
    path: "/v1/graph",
    operation: "graph",
    tag: "graphs",
    summary: "A position's game graph and its kernel",
    input: Input::QueryOrJson,
    fields: &[FLAT_OR_NESTED, RULES, &[SOLVED.listed(), MARKED_KERNEL.listed()]],
    formats: &[Format::Json, Format::Dot, Format::Svg],
    example: r#"{"piles": [3, 2], "m": [2]}"#,
    reply_schema: schema::reply::<Graph<'_>>,
    answer: |request, work| {
        let position = read_position(&request.fields)?;
        reply(&NamedGraph::of_position(&position, limit(request), work)?, position.convention, request, work)
    },
};

pub const KERNEL: Route = Route {
    path: "/v1/kernel",
    operation: "kernel",
    summary: "Wins, losses, draws and kernels of any directed graph",
    input: Input::Graph,
    fields: &[GRAPH_FIELDS, &[CONVENTION.listed(), SOLVED.listed(), MARKED_KERNEL.listed()]],
    example: r#"{"arcs": [["a", "b"], ["b", "a"], ["c", "a"], ["c", "d"]]}"#,
    answer: |request, work| {
        let convention = request.fields.keyword(&CONVENTION)?;
        work.exert(request.fields.source_bytes() as u64 * steps::GRAPH_BYTE);
        reply(&read_graph(&request.fields, limit(request), false)?, convention, request, work)
    },
    ..OF_POSITION
};

pub const SUM: Route = Route {
    path: "/v1/kernel/sum",
    operation: "kernelOfSum",
    summary: "The sum of directed graphs, solved as a whole",
    input: Input::Json,
    fields: &[&[GRAPHS.listed(), CONVENTION.listed(), SOLVED.listed(), MARKED_KERNEL.listed()]],
    example: r#"{"graphs": [{"arcs": [["a", "b"]]}, {"arcs": [[2, 1], [2, 0], [1, 0]]}]}"#,
    answer: |request, work| {
        let convention = request.fields.keyword(&CONVENTION)?;
        let mut parts = Vec::new();
        request.fields.for_each_item(&GRAPHS, |raw| {
            read_graph(&Fields::of(raw, &COMPONENT)?, limit(request), true).map(|part| parts.push(part))
        })?;
        if parts.is_empty() {
            return Err(Error::invalid(GRAPHS.name, phrase!("give-one")));
        }
        reply(&NamedGraph::sum(parts, limit(request), work)?, convention, request, work)
    },
    ..KERNEL
};

keyword_type!(OutcomeName as "Outcome", ["win", "loss", "draw"]);

#[derive(Serialize, ToSchema)]
struct Graph<'a> {
    vertices: Vec<VertexReply<'a>>,
    /// Pairs [from, to], without repeats, in the order of their vertices.
    #[schema(value_type = Vec<Vec<String>>)]
    arcs: Arcs<'a>,
    /// In misère play, of the graph without its dead ends.
    #[schema(value_type = Vec<Vec<String>>, max_items = 100)]
    kernels: Vec<Kernel<'a>>,
    /// False if there are more than 100 kernels, or the search ran out of steps.
    kernels_complete: bool,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Vertex)]
struct VertexReply<'a> {
    name: &'a str,
    status: OutcomeName,
    /// The normal-play value. Null where a cycle, or an end by `lose if`, can be reached.
    #[schema(required)]
    grundy: Option<u32>,
    /// The moves left with best play. Null for a draw.
    #[schema(required)]
    length: Option<u32>,
    /// The fastest win, a move that keeps the draw, or the longest resistance. Null at a dead end.
    #[schema(required)]
    best_move: Option<&'a str>,
}

/// This and `Kernel` look their names up as they are written, since there may be millions.
struct Arcs<'a>(&'a NamedGraph);

impl Serialize for Arcs<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.graph.arcs().map(|(from, to)| [self.0.name(from), self.0.name(to)]))
    }
}

struct Kernel<'a>(&'a [graph::Vertex], &'a NamedGraph);

impl Serialize for Kernel<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|&vertex| self.1.name(vertex)))
    }
}

fn limit(request: &Request<'_>) -> Size {
    if request.format == Format::Svg { svg::LIMIT } else { NamedGraph::LIMIT }
}

fn reply(
    named: &NamedGraph,
    convention: Convention,
    request: &Request<'_>,
    work: &mut Work<'_>,
) -> Result<Vec<u8>> {
    let is_solved = request.fields.flag(&SOLVED)?;
    let kernel = request.fields.count(&MARKED_KERNEL)?;
    if request.format == Format::Json {
        let solution = named.solve(convention, work)?;
        return Buffer::json(work.lane, &Graph::new(named, &solution));
    }
    let Size { vertices, arcs } = Size::of(&named.graph);
    work.exert(
        vertices * steps::SHAPE
            + arcs * if request.format == Format::Svg { steps::ARROW } else { steps::REPLY_ITEM },
    );
    let solution = is_solved.then(|| named.solve(convention, work)).transpose()?;
    if let Some(found) =
        solution.as_ref().map(|solution| solution.kernels.found.len().max(1)).filter(|&found| kernel > found)
    {
        return Err(Error::invalid(MARKED_KERNEL.name, phrase!("at-most", most = found))
            .hinting("No more kernels were found."));
    }
    let picture = Picture {
        named,
        solution: solution.as_deref(),
        kernel: kernel - 1,
        convention,
        language: request.language,
    };
    let draw = if request.format == Format::Svg { svg::write } else { dot::write };
    Buffer::written_by(work.lane, |out| draw(picture, out))
}

impl<'a> Graph<'a> {
    fn new(named: &'a NamedGraph, solution: &'a Solution) -> Self {
        let vertex = |vertex: graph::Vertex| VertexReply {
            name: named.name(vertex),
            status: OutcomeName(solution.outcomes[vertex as usize].status().name()),
            grundy: solution.grundy[vertex as usize],
            length: solution.outcomes[vertex as usize].length(),
            best_move: solution.best_moves[vertex as usize].map(|next| named.name(next)),
        };
        Self {
            vertices: named.graph.vertices().map(vertex).collect(),
            arcs: Arcs(named),
            kernels: solution.kernels.found.iter().map(|kernel| Kernel(kernel, named)).collect(),
            kernels_complete: solution.kernels_are_complete(),
        }
    }
}
