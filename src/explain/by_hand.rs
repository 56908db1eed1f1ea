//! Grundy values and a kernel, worked out as a pupil would on paper.

use std::collections::BTreeMap;

use super::phrases::{a_vertex, listed, numbers};
use super::values;
use crate::game::Outcome;
use crate::graph::Solution;
use crate::solve::{NamedGraph, WorkedValue};
use crate::text::language::{Language, say};

const ROUNDS_SHOWN: usize = 12;

/// `last` is the largest size that was asked about.
pub fn grundy_values(language: &Language, worked: &[WorkedValue], last: u64) -> String {
    let a_move = |parts: &Vec<(u64, u64)>| match parts[..] {
        [(size, value)] => (size.to_string(), value.to_string()),
        _ => {
            let terms: Vec<String> = parts.iter().map(|(_, value)| value.to_string()).collect();
            let sum = parts.iter().fold(0, |sum, (_, value)| sum ^ value);
            (
                format!("({})", numbers(parts.iter().map(|part| part.0), usize::MAX)),
                format!("{} = {sum}", terms.join(" ⊕ ")),
            )
        }
    };
    let line = |WorkedValue { size, value, moves }: &WorkedValue| {
        values::by_hand(language, *size, moves.iter().map(a_move).collect(), false, *value)
    };
    let splits = worked.iter().flat_map(|worked| &worked.moves).any(|parts| parts.len() > 1);
    let mut lines = vec![say!(language, "mex-how")];
    if splits {
        lines.push(say!(language, "mex-of-parts"));
    }
    lines.extend(worked.iter().map(line));
    if worked.last().is_none_or(|worked| worked.size < last) {
        lines.push(say!(language, "mex-go-on", last = last));
    }
    lines.join("\n")
}

/// From the dead ends back, one round for each length of game.
pub fn kernel(language: &Language, named: &NamedGraph, solution: &Solution) -> String {
    let mut rounds = BTreeMap::<_, Vec<&str>>::new();
    let mut left_out = Vec::new();
    let mut undecided = Vec::new();
    for (name, outcome) in named.names.iter().zip(&solution.outcomes) {
        match outcome {
            Outcome::Draw => undecided.push(name),
            Outcome::Win(0) => left_out.push(name),
            // With the won ends left out, a vertex whose moves all lead to one is a dead end too.
            Outcome::Loss(length) => rounds.entry((length / 2, false)).or_default().push(name),
            Outcome::Win(length) => rounds.entry(((length - 1) / 2, true)).or_default().push(name),
        }
    }
    let names = |names: &[&str]| listed(names.iter().copied().map(a_vertex));
    let round = |(&(round, is_outside), vertices): (&(u32, bool), &Vec<&str>)| {
        let id = match (round, is_outside) {
            (0, false) => "kernel-dead-ends",
            (_, false) => "kernel-inside",
            (_, true) => "kernel-outside",
        };
        say!(language, id, vertices = names(vertices))
    };
    let mut lines = vec![say!(language, "kernel-how")];
    if !left_out.is_empty() {
        lines.push(say!(language, "kernel-left-out", vertices = names(&left_out)));
    }
    lines.extend(rounds.iter().take(ROUNDS_SHOWN).map(round));
    if rounds.len() > ROUNDS_SHOWN {
        lines.push(say!(language, "kernel-go-on"));
    }
    if !undecided.is_empty() {
        lines.push(say!(language, "kernel-undecided", vertices = names(&undecided)));
    }
    lines.join("\n")
}
