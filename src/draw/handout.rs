//! Handouts to print, a page for each pupil.

use std::io::{self, Write};

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::svg::printable;
use crate::text::language::{Language, say};

const STYLE: &str = include_str!("handout.css");
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";
const DRAWN_PILES: usize = 8;
const DRAWN_OBJECTS: u64 = 40;

/// One question on a page.
pub struct Item<'a> {
    pub points: f64,
    pub question: String,
    /// Empty for a survey.
    pub piles: &'a [u64],
    /// As `svg::write` gives it.
    pub graph: Option<String>,
    /// The label of each part, and in a key its answer.
    pub blanks: Vec<(String, String)>,
    /// Empty but in a key.
    pub solution: Vec<String>,
}

pub fn begin(language: &Language, title: &str, warnings: &[String], out: &mut impl Write) -> io::Result<()> {
    let head = html! {
        head {
            meta charset="utf-8";
            meta http-equiv="Content-Security-Policy" content=(POLICY);
            meta name="viewport" content="width=device-width, initial-scale=1";
            title { (title) }
            style { (PreEscaped(STYLE)) }
        }
    };
    let notes = html! { @for warning in warnings { p.warning { (warning) } } };
    writeln!(out, "{}<html lang=\"{}\">{}<body>{}", DOCTYPE.0, language.code, head.0, notes.0)
}

pub fn page(
    language: &Language,
    title: &str,
    name: &str,
    items: &[Item<'_>],
    out: &mut impl Write,
) -> io::Result<()> {
    let page = html! {
        section {
            header { h1 { (name.chars().map(printable).collect::<String>()) } p { (title) } }
            @for (item, number) in items.iter().zip(1_u64..) { (question(language, number, item)) }
        }
    };
    writeln!(out, "{}", page.0)
}

pub fn end(out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "</body></html>")
}

fn question(language: &Language, number: u64, item: &Item<'_>) -> Markup {
    let is_small = item.piles.len() <= DRAWN_PILES && item.piles.iter().all(|&size| size <= DRAWN_OBJECTS);
    html! {
        article {
            h2 {
                (say!(language, "homework-question", number = number)) " "
                small { "(" (say!(language, "homework-points", points = item.points.to_string())) ")" }
            }
            p { (item.question) }
            @if let Some(graph) = &item.graph {
                figure { (PreEscaped(graph)) }
            } @else if is_small {
                @for &size in item.piles { (pile(size)) }
            }
            @for (label, answer) in &item.blanks { p.blank { (label) ": " b { (answer) } } }
            @if !item.solution.is_empty() { ol { @for step in &item.solution { li { (step) } } } }
        }
    }
}

/// Sticks, in fives.
fn pile(size: u64) -> Markup {
    let place = |stick: u64| 30 + 9 * stick + 7 * (stick / 5);
    let sticks: String = (0..size).map(|stick| format!("M{} 3v16", place(stick))).collect();
    html! {
        svg.pile width=(place(size) + 4) height="22" aria-hidden="true" {
            text x="18" y="16" text-anchor="end" font-size="12" { (size) }
            path d=(sticks) stroke="#000" stroke-width="3" stroke-linecap="round" {}
        }
    }
}
