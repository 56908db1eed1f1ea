//! A graph typed as lines of `a -> b`.

use serde_json::json;

use crate::error::{Error, Result, excerpt};
use crate::graph::limits;
use crate::text::language::phrase;
use crate::text::numbers::all_digits;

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
            Error::malformed(phrase!("bad-arc", line = number, text = excerpt(line.trim())))
                .hinting(format!("That line {cause}. {FORMS}"))
        };
        let statements = line
            .split([';', '\r'])
            .map(|statement| statement.trim_matches(|sign: char| sign == ',' || sign.is_whitespace()));
        for statement in statements.filter(|statement| !statement.is_empty()).flat_map(apart_at_commas) {
            let names: Vec<&str> = statement.split("->").map(str::trim).collect();
            match names[..] {
                _ if statement.contains(['{', '}', '[', '"']) || statement.starts_with("digraph") => {
                    return Err(refuse("looks like DOT, which is not read"));
                }
                _ if statement.contains("--") || statement.contains(['<', '↔']) => {
                    return Err(refuse("is no arc with one direction"));
                }
                _ if names.contains(&"") => return Err(refuse("lacks a name")),
                _ if has_doubtful_comma(&names) => {
                    let cause = "has a comma, and so may name one vertex or several. Give each arc a line";
                    return Err(refuse(cause).saying(phrase!("comma-in-a-name")));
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
        return Err(Error::malformed(phrase!("need-arcs")).hinting(FORMS));
    }
    Ok(format!(r#"{{"arcs":{},"vertices":{}}}"#, json!(arcs), json!(vertices)))
}

fn is_tuple(name: &str) -> bool {
    name.starts_with('(') && name.ends_with(')')
}

fn commas(name: &str) -> usize {
    if is_tuple(name.trim()) { 0 } else { name.matches(',').count() }
}

/// As in `3,2`.
fn is_sizes(name: &str) -> bool {
    name.trim().split([',', '|']).take(2).all(all_digits)
}

/// `a->b, b->c` is two arcs, since no name at its ends has a comma.
fn apart_at_commas(statement: &str) -> Vec<&str> {
    let names: Vec<&str> = statement.split("->").collect();
    let parts_two_arcs = |name: &&str| commas(name) == 1 && !is_sizes(name) && !name.contains(['(', ')']);
    match names[..] {
        [first, ref between @ .., last]
            if !first.contains(',')
                && !last.contains(',')
                && between.iter().all(|name| !name.contains(',') || parts_two_arcs(name)) =>
        {
            statement.split(',').map(str::trim).collect()
        }
        _ => vec![statement],
    }
}

/// True for `a->b,c` and `1->2,2->3`, but not for `5->3,2`.
fn has_doubtful_comma(names: &[&str]) -> bool {
    let [first, between @ .., last] = names else { return false };
    let is_a_list = |name: &&str| {
        commas(name) > 0 && (name.contains(", ") || !is_sizes(name) && commas(first).min(commas(last)) == 0)
    };
    names.iter().any(is_a_list) || between.iter().any(|name| commas(name) > commas(first) + commas(last))
}
