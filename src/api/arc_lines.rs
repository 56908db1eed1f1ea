//! A graph typed as lines of `a -> b`.

use serde_json::json;

use crate::error::{Error, Result, excerpt};
use crate::graph::limits;
use crate::text::language::phrase;

pub const FORMS: &str = r#"Send {"arcs": [["a", "b"]]}, {"successors": {"a": ["b"]}}, networkx's node-link JSON of a directed graph, or lines of text such as a -> b."#;

/// False for what was meant to be JSON.
pub fn is_meant(text: &str) -> bool {
    !text.is_empty() && !text.starts_with(['{', '[', '"'])
}

/// The same graph as a body with `arcs` and `vertices`.
pub fn as_json(text: &str) -> Result<String> {
    let text = text.replace('→', "->");
    let (mut arcs, mut vertices) = (Vec::new(), Vec::new());
    let has_lines = text.contains(['\n', '\r']);
    for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim_start().starts_with('#')) {
        let refuse = |cause: &str| {
            Error::malformed(format!("Line {number}, “{}”, {cause}. {FORMS}", excerpt(line.trim())))
                .saying(phrase!("bad-arc", line = number, text = excerpt(line.trim())))
        };
        for statement in line.split([';', '\r']).map(str::trim).filter(|statement| !statement.is_empty()) {
            let names: Vec<&str> = statement.split("->").map(str::trim).collect();
            let is_tuple = |name: &str| name.starts_with('(') && name.ends_with(')');
            match names[..] {
                _ if statement.contains(['{', '}', '[', '"']) || statement.starts_with("digraph") => {
                    return Err(refuse("looks like DOT, which is not read"));
                }
                _ if statement.contains("--") || statement.contains(['<', '↔']) => {
                    return Err(refuse("is no arc with one direction"));
                }
                _ if names.contains(&"") => return Err(refuse("lacks a name")),
                _ if names.iter().any(|name| name.contains(", ") && !is_tuple(name)) => {
                    return Err(refuse("may name one vertex or several. Give each arc a line"));
                }
                [name] if name.contains([' ', '\t', ',', ':', '-', '>']) && !is_tuple(name) => {
                    return Err(refuse("has no arrow"));
                }
                [name] => vertices.push(name),
                [_, _, _, ..] if !has_lines => {
                    return Err(refuse(
                        "may be several lines run together. With curl, send a file by --data-binary",
                    ));
                }
                _ => arcs.extend(names.windows(2).map(|ends| [ends[0], ends[1]])),
            }
        }
        if (arcs.len() + vertices.len()) as u64 > limits::ARCS + limits::VERTICES {
            return Err(crate::solve::NamedGraph::too_large(crate::solve::NamedGraph::LIMIT));
        }
    }
    if arcs.is_empty() {
        return Err(Error::malformed(format!("The body is not JSON, and has no arc. {FORMS}"))
            .saying(phrase!("need-arcs")));
    }
    Ok(format!(r#"{{"arcs":{},"vertices":{}}}"#, json!(arcs), json!(vertices)))
}
