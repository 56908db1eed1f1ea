//! A graph in Graphviz's DOT language.

use std::io::{self, Write};

use super::Picture;
use super::svg::{KERNEL_FILL, printable};
use crate::text::language::say;

pub fn write(picture: Picture<'_>, out: &mut impl Write) -> io::Result<()> {
    let named = picture.named;
    if picture.solution.is_some() {
        writeln!(out, "// {}", say!(picture.language, "picture-dot-legend"))?;
    }
    writeln!(out, "digraph game {{\n  rankdir=LR;")?;
    if let Some(note) = picture.misere_note() {
        writeln!(out, "  label={};", label(&note))?;
    }
    let ids: Vec<String> = named.names.iter().map(identifier).collect();
    for (vertex, id) in named.graph.vertices().zip(&ids) {
        let caption = picture.caption(vertex).map(|caption| format!("\n{caption}")).unwrap_or_default();
        write!(out, "  {id} [label={}", label(&[named.name(vertex), &caption].concat()))?;
        let dashed = if picture.is_draw(vertex) { "dashed" } else { "solid" };
        if picture.is_in_kernel(vertex) {
            writeln!(out, ", style=\"{dashed},filled\", peripheries=2, fillcolor=\"{KERNEL_FILL}\"];")?;
        } else {
            writeln!(out, ", style={dashed}];")?;
        }
    }
    for (from, to) in named.graph.arcs() {
        let style = if picture.is_best_move(from, to) { " [penwidth=3]" } else { "" };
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
