//! A pupil's page of a homework, or of its key.

use std::io;

use maud::{Markup, PreEscaped, html};

use super::paper::{Caption, shown};
use super::{Picture, svg};
use crate::games::Position;

const DRAWN_PILES: usize = 8;
const DRAWN_OBJECTS: u64 = 40;
/// In pixels: what a figure takes if it can, and at most.
const USUAL_FIGURE: [f64; 2] = [680.0, 415.0];
const LARGEST_FIGURE: [f64; 2] = [680.0, 800.0];
/// A picture that is shrunk more has names that cannot be read.
const LEAST_SCALE: f64 = 0.42;

/// One question on a page.
pub struct Item<'a> {
    pub heading: String,
    /// "points: 2"
    pub points: String,
    pub question: String,
    pub position: Option<&'a Position>,
    pub figure: Option<Markup>,
    /// The label of each part, and in a key its answer.
    pub blanks: Vec<(String, String)>,
    /// None but in a key. Without it there is room for working.
    pub solution: Option<Vec<String>>,
}

/// `link` is a QR code, with the words under it.
pub fn page(caption: &Caption<'_>, name: &str, link: Option<(Markup, String)>, items: &[Item<'_>]) -> Markup {
    html! {
        section {
            (caption.under(name))
            @if let Some((code, words)) = link { aside { (code) (words) } }
            @for item in items { (question(item)) }
        }
    }
}

/// None if it does not fit a page legibly.
pub fn figure(picture: Picture<'_>) -> io::Result<Option<Markup>> {
    let mut drawn = Vec::new();
    let [width, height] = svg::write_for_paper(picture, &mut drawn)?;
    let to_fit = |[wide, high]: [f64; 2]| (wide / width).min(high / height);
    let scale = to_fit(USUAL_FIGURE).clamp(LEAST_SCALE, 0.8);
    let style = format!("width: {:.0}px", width * scale);
    Ok((scale <= to_fit(LARGEST_FIGURE))
        .then(|| html! { figure style=(style) { (PreEscaped(String::from_utf8_lossy(&drawn))) } }))
}

fn question(item: &Item<'_>) -> Markup {
    let is_small = |position: &&Position| {
        position.piles().len() <= DRAWN_PILES && position.piles().iter().all(|&size| size <= DRAWN_OBJECTS)
    };
    html! {
        article {
            h2 { (item.heading) " " small { "(" (item.points) ")" } }
            p { (shown(&item.question)) }
            @if let Some(figure) = &item.figure {
                (figure)
            } @else if let Some(position) = item.position.filter(is_small) {
                @for &size in position.piles() { (pile(size, position.game().rules().traits().splits)) }
            }
            @if item.solution.is_none() { div.working {} }
            @for (label, answer) in &item.blanks { p.blank { (label) ": " b { (shown(answer)) } } }
            @if let Some(steps) = item.solution.as_ref().filter(|steps| !steps.is_empty()) {
                ol { @for step in steps { li { (shown(step)) } } }
            }
        }
    }
}

/// Sticks, in fives unless a gap would look like a split.
fn pile(size: u64, is_a_row: bool) -> Markup {
    let place = |stick: u64| 30 + 9 * stick + if is_a_row { 0 } else { 7 * (stick / 5) };
    let sticks: String = (0..size).map(|stick| format!("M{} 3v16", place(stick))).collect();
    html! {
        svg.pile width=(place(size) + 4) height="22" aria-hidden="true" {
            text x="18" y="16" text-anchor="end" font-size="12" { (size) }
            path d=(sticks) stroke="#000" stroke-width="3" stroke-linecap="round" {}
        }
    }
}
