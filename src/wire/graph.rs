//! A graph, as it is read.

use std::borrow::Cow;

use super::arc_lines::FORMS;
use super::position::CONVENTION;
use crate::error::{Error, Result};
use crate::graph::{Digraph, Names, Size, Vertex, limits};
use crate::request::field::{Field, Flag, List, Object, Shape};
use crate::request::fields::Fields;
use crate::request::raw::{Kind, Raw};
use crate::solve::NamedGraph;
use crate::text::language::phrase;

#[expect(clippy::cast_possible_truncation, reason = "the limits are small")]
const fn up_to(most: u64) -> [usize; 2] {
    [0, most as usize]
}

const ARCS: Field<List> = Field::list(
    "arcs",
    &Shape::List { of: &Shape::Name, least: 2, most: 2 },
    up_to(limits::ARCS),
    "Pairs [from, to] of names of up to 256 bytes. Cycles, loops and repeats are allowed.",
);
const VERTICES: Field<List> =
    Field::list("vertices", &Shape::Name, up_to(limits::VERTICES), "Adds vertices that no arc names.");
const SUCCESSORS: Field = Field::new(
    "successors",
    Shape::Anything,
    "Instead of `arcs`: an object that gives each vertex the list of its successors.",
);
const EDGES: Field<List> = Field::list(
    "edges",
    &Shape::Anything,
    up_to(limits::ARCS),
    "Instead of `arcs`, as in networkx's node-link JSON: objects with `source` and `target`.",
);
const LINKS: Field<List> =
    Field::list("links", &Shape::Anything, up_to(limits::ARCS), "Another name for `edges`.");
const NODES: Field<List> =
    Field::list("nodes", &Shape::Anything, up_to(limits::VERTICES), "Beside `edges`: objects with an `id`.");
const DIRECTED: Field<Flag> =
    Field::flag("directed", true, "False is refused, since a move has a direction.");
const IGNORED: &str = "Ignored, so that networkx's JSON can be sent as it is.";

pub const GRAPH_FIELDS: &[Field] = &[
    ARCS.listed(),
    VERTICES.listed(),
    SUCCESSORS,
    EDGES.listed(),
    LINKS.listed(),
    NODES.listed(),
    DIRECTED.listed(),
    Field::new("multigraph", Shape::Anything, IGNORED),
    Field::new("graph", Shape::Anything, IGNORED),
];
pub const GAME_ON_A_GRAPH: Object =
    Object { name: "KernelInput", fields: &[GRAPH_FIELDS, &[CONVENTION.listed()]] };

/// Numbers the vertices in the order first named: in the arcs, then on their own.
pub fn read_graph(fields: &Fields<'_>, limit: Size, in_sum: bool) -> Result<NamedGraph> {
    check_form(fields)?;
    let mut names = Names::default();
    let mut vertex = |raw: Raw<'_>| -> Result<Vertex> {
        let name = read_name(raw)?;
        NamedGraph::check_name(name.len())?;
        if in_sum && name.contains(',') {
            return Err(raw.unfit(phrase!("name-without-comma")));
        }
        Some(names.vertex(&name))
            .filter(|&vertex| u64::from(vertex) < limit.vertices)
            .ok_or_else(|| NamedGraph::too_large(limit))
    };
    let mut arcs = Vec::new();
    for field in [&ARCS, &EDGES, &LINKS] {
        fields.for_each_item(field, |raw| {
            let mut ends = Vec::with_capacity(2);
            match raw.kind() {
                Kind::Object if field.name != ARCS.name => {
                    ends.extend([vertex(member(raw, "source")?)?, vertex(member(raw, "target")?)?])
                }
                _ => raw.for_each_item(usize::MAX, |end| vertex(end).map(|end| ends.push(end)))?,
            }
            let [from, to] = ends[..] else {
                return Err(raw.unfit(phrase!("need-pair")));
            };
            arcs.push((from, to));
            Ok(())
        })?;
    }
    fields.read(&SUCCESSORS, |raw| {
        raw.for_each_member(|name, successors| {
            let from = vertex(Raw::Text(name))?;
            let listed =
                successors.for_each_item(usize::MAX, |to| vertex(to).map(|to| arcs.push((from, to))));
            listed.map_err(|error| error.within(&crate::error::excerpt(name)))
        })
    })?;
    fields.for_each_item(&VERTICES, |raw| vertex(raw).map(drop))?;
    fields.for_each_item(&NODES, |raw| {
        vertex(if raw.kind() == Kind::Object { member(raw, "id")? } else { raw }).map(drop)
    })?;
    let graph = Digraph::from_arcs(names.count(), &arcs);
    if !Size::of(&graph).fits(limit) {
        return Err(NamedGraph::too_large(limit));
    }
    Ok(NamedGraph::new(names, graph))
}

fn check_form(fields: &Fields<'_>) -> Result<()> {
    if !fields.flag(&DIRECTED)? {
        return Err(Error::invalid(DIRECTED.name, phrase!("need-arcs")).hinting(FORMS));
    }
    let forms = [ARCS.listed(), SUCCESSORS, EDGES.listed(), LINKS.listed()];
    match forms.iter().filter(|form| fields.has(form)).collect::<Vec<_>>()[..] {
        [] => Err(Error::invalid(ARCS.name, phrase!("need-arcs")).hinting(FORMS)),
        [_] => Ok(()),
        [first, second, ..] => Err(Error::invalid(second.name, phrase!("not-both", other = first.name))),
    }
}

/// networkx writes a tuple as a list.
fn read_name(raw: Raw<'_>) -> Result<Cow<'_, str>> {
    if raw.kind() != Kind::List {
        return raw.name();
    }
    let mut parts = Vec::new();
    raw.for_each_item(limits::NAME_BYTES, |part| part.name().map(|part| parts.push(part)))?;
    Ok(parts.join(",").into())
}

/// Whatever else the object holds is ignored.
fn member<'a>(object: Raw<'a>, wanted: &str) -> Result<Raw<'a>> {
    let mut found = None;
    object.for_each_member(|name, value| {
        found = found.or((name == wanted).then_some(value));
        Ok(())
    })?;
    found.ok_or_else(|| object.unfit(phrase!("need-object")))
}
