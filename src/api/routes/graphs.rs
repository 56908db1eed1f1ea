//! `/v1/graph`, `/v1/kernel` and `/v1/kernel/sum`, which share one reply.

use std::borrow::Cow;

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::format::Format;
use crate::api::position::{CONVENTION, RULES, STATE, read_position};
use crate::api::route::{Input, Request, Route};
use crate::api::schema::{self, keyword_type};
use crate::buffer::Buffer;
use crate::draw::{dot, svg};
use crate::error::{Error, Result};
use crate::game::Convention;
use crate::graph::{self, Digraph, Names, Size, Solution, limits};
use crate::numbers;
use crate::request::field::{Field, List, Object, Shape};
use crate::request::fields::Fields;
use crate::request::raw::{Kind, Raw};
use crate::solve::{NamedGraph, Work};

const LIMIT: Size = Size { vertices: limits::VERTICES, arcs: limits::ARCS };

#[expect(clippy::cast_possible_truncation, reason = "the limits are small")]
const fn up_to(most: u64) -> [usize; 2] {
    [0, most as usize]
}

const ARCS: Field<List> = Field::list(
    "arcs",
    &Shape::List { of: &Shape::Name, least: 2, most: 2 },
    up_to(LIMIT.arcs),
    "Pairs [from, to] of names of up to 256 bytes. Cycles, loops and repeats are allowed.",
)
.required();
const VERTICES: Field<List> =
    Field::list("vertices", &Shape::Name, up_to(LIMIT.vertices), "Adds vertices that no arc names.");
const COMPONENT: Object = Object { name: "GraphInput", fields: &[&[ARCS.listed(), VERTICES.listed()]] };
const GRAPHS: Field<List> = Field::list(
    "graphs",
    &Shape::Object(&COMPONENT),
    // Each graph after the first adds at least a comma to every name.
    [1, limits::NAME_BYTES + 1],
    "The graphs to add. Their names may not contain a comma.",
)
.required();

pub const OF_POSITION: Route = Route {
    path: "/v1/graph",
    operation: "graph",
    tag: "graphs",
    summary: "A position's game graph and its kernel",
    input: Input::Query,
    fields: &[STATE, RULES],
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
    input: Input::Json,
    fields: &[&[ARCS.listed(), VERTICES.listed(), CONVENTION.listed()]],
    example: r#"{"arcs": [["a", "b"], ["b", "a"], ["c", "a"], ["c", "d"]]}"#,
    answer: |request, work| {
        let convention = request.fields.keyword(&CONVENTION)?;
        reply(&read_graph(&request.fields, limit(request), false)?, convention, request, work)
    },
    ..OF_POSITION
};

pub const SUM: Route = Route {
    path: "/v1/kernel/sum",
    operation: "kernelOfSum",
    summary: "The sum of directed graphs, solved as a whole",
    fields: &[&[GRAPHS.listed(), CONVENTION.listed()]],
    example: r#"{"graphs": [{"arcs": [["a", "b"]]}, {"arcs": [[2, 1], [2, 0], [1, 0]]}]}"#,
    answer: |request, work| {
        let convention = request.fields.keyword(&CONVENTION)?;
        let mut parts = Vec::new();
        request.fields.for_each_item(&GRAPHS, |raw| {
            read_graph(&Fields::of(raw, &COMPONENT)?, limit(request), true).map(|part| parts.push(part))
        })?;
        if parts.is_empty() {
            return Err(Error::invalid(GRAPHS.name, "is empty. Give at least one graph."));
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
    if request.format == Format::Svg { svg::LIMIT } else { LIMIT }
}

fn reply(
    named: &NamedGraph,
    convention: Convention,
    request: &Request<'_>,
    work: &mut Work<'_>,
) -> Result<Vec<u8>> {
    let solution = named.solve(convention, work)?;
    match request.format {
        Format::Dot => Buffer::written_by(work.lane, |out| dot::write(named, &solution, out)),
        Format::Svg => Buffer::written_by(work.lane, |out| svg::write(named, &solution, out)),
        _ => Buffer::json(work.lane, &Graph::new(named, &solution)),
    }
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

/// Numbers the vertices in the order first named: in `arcs`, then in `vertices`.
fn read_graph(fields: &Fields<'_>, limit: Size, in_sum: bool) -> Result<NamedGraph> {
    let mut names = Names::default();
    let mut vertex = |raw| {
        let name = read_name(raw)?;
        NamedGraph::check_name(name.len())?;
        if in_sum && name.contains(',') {
            return Err(raw.must_be("a name without a comma, because commas join the names in a sum"));
        }
        Some(names.vertex(&name))
            .filter(|&vertex| u64::from(vertex) < limit.vertices)
            .ok_or_else(|| NamedGraph::too_large(limit))
    };

    let mut arcs = Vec::new();
    fields.for_each_item(&ARCS, |raw| {
        let mut ends = Vec::with_capacity(2);
        raw.for_each_item(usize::MAX, |end| vertex(end).map(|end| ends.push(end)))?;
        let [from, to] = ends[..] else { return Err(raw.must_be("a pair [from, to]")) };
        arcs.push((from, to));
        Ok(())
    })?;
    fields.for_each_item(&VERTICES, |raw| vertex(raw).map(drop))?;
    let graph = Digraph::from_arcs(names.count(), &arcs);
    if !Size::of(&graph).fits(limit) {
        return Err(NamedGraph::too_large(limit));
    }
    Ok(NamedGraph::new(names, graph))
}

fn read_name(raw: Raw<'_>) -> Result<Cow<'_, str>> {
    let source = raw.source();
    match raw.kind() {
        Kind::String => raw.text(),
        Kind::Number if numbers::all_digits(source.trim_start_matches('-')) => Ok(Cow::Borrowed(source)),
        _ => raw
            .number()
            .map(|number| number.to_string().into())
            .map_err(|_| raw.must_be("a string or an integer")),
    }
}
