//! A solved graph in Graphviz's DOT language.

use std::io::{self, Write};

use super::svg::{KERNEL_FILL, caption, printable};
use crate::game::Outcome;
use crate::graph::Solution;
use crate::solve::NamedGraph;

pub fn write(named: &NamedGraph, solution: &Solution, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "// Double outline: in the first kernel. Dashed: a draw. Thick arrow: the best move.")?;
    writeln!(out, "digraph game {{\n  rankdir=LR;")?;
    let ids: Vec<String> = named.names.iter().map(identifier).collect();
    for (vertex, id) in named.graph.vertices().zip(&ids) {
        write!(out, "  {id} [label={}, xlabel=\"{}\"", label(named.name(vertex)), caption(solution, vertex))?;
        let dashed = if solution.outcomes[vertex as usize] == Outcome::Draw { "dashed" } else { "solid" };
        if solution.is_in_first_kernel(vertex) {
            writeln!(out, ", style=\"{dashed},filled\", peripheries=2, fillcolor=\"{KERNEL_FILL}\"];")?;
        } else {
            writeln!(out, ", style={dashed}];")?;
        }
    }
    for (from, to) in named.graph.arcs() {
        let style = if solution.is_best_move(from, to) { " [penwidth=3]" } else { "" };
        writeln!(out, "  {} -> {}{style};", ids[from as usize], ids[to as usize])?;
    }
    writeln!(out, "}}")
}

/// Different names give different identifiers. DOT cannot hold every name as it is, so the label shows it.
fn identifier(name: &str) -> String {
    let escaped = name.chars().map(|sign| match sign {
        '"' | '\\' => format!("\\{sign}"),
        _ if sign.is_control() || printable(sign) != sign => sign.escape_unicode().to_string(),
        _ => sign.to_string(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

/// In a label, Graphviz reads backslash sequences and HTML entities.
fn label(name: &str) -> String {
    let text: String = name.chars().map(printable).collect();
    format!(
        "\"{}\"",
        text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;").replace('\n', "\\n")
    )
}
