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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    /// List markers and a final full stop are dropped, and spaces may part arcs.
    Tidied,
    /// All of those belong to the names, as homework formats 1 and 2 specify.
    Literal,
}

/// The same graph as a body with `arcs` and `vertices`.
pub fn as_json(text: &str, reading: Reading) -> Result<String> {
    let text = text.replace('→', "->");
    let mut arcs = Vec::new();
    let mut vertices = Vec::new();
    let has_lines = text.contains(['\n', '\r']);
    let is_numbered = is_numbered(&text);
    let is_tidied = reading == Reading::Tidied;
    for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim_start().starts_with('#')) {
        let refuse = |cause: &str| {
            Error::malformed(phrase!("bad-arc", line = number, text = excerpt(line.trim())))
                .hinting(format!("That line {cause}. {FORMS}"))
        };
        let bare = if is_tidied { without_full_stop(without_marker(line, is_numbered), &text) } else { line };
        let statements = bare
            .split([';', '\r'])
            .map(|statement| statement.trim_matches(|sign: char| sign == ',' || sign.is_whitespace()));
        let statements = statements.filter(|statement| !statement.is_empty());
        let apart = |statement| if is_tidied { apart_at_spaces(statement) } else { vec![statement] };
        for statement in statements.flat_map(apart_at_commas).flat_map(apart) {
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
                [first, ref between @ .., last]
                    if is_tidied
                        && !has_a_space(first)
                        && !has_a_space(last)
                        && between.iter().any(|name| has_a_space(name)) =>
                {
                    return Err(refuse("may be one path or several arcs. Give each arc a line"));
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

/// True if the lines begin with 1, 2, 3… and a space, and no arc ends in a name that begins so.
fn is_numbered(text: &str) -> bool {
    let number_of = |name: &str| name.trim().split_once([' ', '\t'])?.0.parse::<usize>().ok();
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    let fits = |(line, number): (&&str, usize)| {
        let mut names = line.split("->");
        names.next().and_then(number_of) == Some(number) && names.all(|name| number_of(name).is_none())
    };
    lines.len() > 1 && lines.iter().zip(1..).all(fits)
}

/// A line of a list, without its `1.`, its `1)` or its bullet.
fn without_marker(line: &str, is_numbered: bool) -> &str {
    let line = line.trim();
    let after_digits = line.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let rest = match after_digits.strip_prefix(['.', ')']) {
        _ if after_digits.len() == line.len() => {
            line.strip_prefix(['-', '*', '•', '–']).filter(|rest| rest.starts_with([' ', '\t']))
        }
        // As in `1.5 -> 2`.
        Some(rest)
            if rest.starts_with(|sign: char| sign.is_ascii_digit()) && line.contains(&format!(".{rest}")) =>
        {
            None
        }
        None if is_numbered => Some(after_digits),
        rest => rest,
    };
    rest.filter(|rest| !rest.trim().is_empty() && !rest.trim_start().starts_with("->")).unwrap_or(line)
}

/// A full stop ends the sentence, unless some arc begins at a name that has it too.
fn without_full_stop<'a>(line: &'a str, text: &str) -> &'a str {
    /// Each line would search the whole text, and nobody ends so many lines with a full stop.
    const LONGEST_SEARCHED: usize = 20_000;
    let Some(rest) = line.strip_suffix('.').filter(|rest| !rest.ends_with(['.', '>', ' '])) else {
        return line;
    };
    let name = line.rsplit("->").next().unwrap_or(line).trim();
    let begins_an_arc = |other: &str| {
        other.rsplit_once("->").is_some_and(|(before, _)| before.split("->").any(|from| from.trim() == name))
    };
    if text.len() > LONGEST_SEARCHED && !text.trim_end().ends_with(line) || text.lines().any(begins_an_arc) {
        line
    } else {
        rest
    }
}

fn has_a_space(name: &str) -> bool {
    name.trim().contains(char::is_whitespace) && !is_tuple(name.trim())
}

/// `a->b c->d` is two arcs, since its arrows have no spaces. So is `a -> b b -> c`, since a name comes twice.
fn apart_at_spaces(statement: &str) -> Vec<&str> {
    let names: Vec<&str> = statement.split("->").collect();
    let [first, between @ .., last] = &names[..] else { return vec![statement] };
    if has_a_space(first) || has_a_space(last) {
        return vec![statement];
    }
    let mut arcs = Vec::new();
    let mut start = 0;
    let mut place = first.len() + "->".len();
    for name in between {
        if let [one, other] = name.split_whitespace().collect::<Vec<_>>()[..]
            && has_a_space(name)
            && (one == other || name.trim() == *name)
        {
            let end = place + name.trim_end().len() - other.len();
            arcs.push(statement[start..end].trim());
            start = end;
        }
        place += name.len() + "->".len();
    }
    arcs.push(&statement[start..]);
    arcs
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
