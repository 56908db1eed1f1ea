//! A solved graph as a picture for a worksheet. Nothing depends on colour alone.

use std::io::{self, Write};

use quick_xml::Writer;

use super::layout::{Curve, Layout, Place, Point, VERTEX_HEIGHT};
use super::shapes::{Attributes, document, rectangle, rounded, text};
use crate::game::Outcome;
use crate::graph::{Size, Solution, Vertex};
use crate::solve::NamedGraph;

/// A larger picture cannot be read.
pub const LIMIT: Size = Size { vertices: 200, arcs: 1_500 };
pub const KERNEL_FILL: &str = "#ffe9a8";
const MARGIN: f64 = 16.0;
const LEGEND_WIDTH: f64 = 430.0;
const LEGEND_ROW: f64 = 24.0;

const MOVE: Attributes = &[("fill", "none"), ("stroke", "#8a8a8a"), ("marker-end", "url(#move)")];
const BEST_MOVE: Attributes =
    &[("fill", "none"), ("stroke", "#000"), ("stroke-width", "2.5"), ("marker-end", "url(#best)")];

/// "loss g=0"
pub fn caption(solution: &Solution, vertex: Vertex) -> String {
    let status = solution.outcomes[vertex as usize].status().name();
    solution.grundy[vertex as usize].map_or_else(|| status.to_owned(), |value| format!("{status} g={value}"))
}

/// XML has no way to hold most control characters, so they are shown by their Unicode pictures.
pub fn printable(sign: char) -> char {
    match sign {
        '\t' | '\n' => sign,
        '\0'..' ' => char::from_u32(0x2400 + u32::from(sign)).unwrap_or(char::REPLACEMENT_CHARACTER),
        '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
        _ => sign,
    }
}

pub fn write(named: &NamedGraph, solution: &Solution, out: &mut impl Write) -> io::Result<()> {
    let layout = Layout::of(named, solution);
    let legend_top = layout.bottom + 2.0 * MARGIN;
    let (left, top) = (-MARGIN, layout.top - MARGIN);
    let (width, height) =
        (layout.width.max(LEGEND_WIDTH) + 2.0 * MARGIN, legend_top + 5.0 * LEGEND_ROW - top);
    document(out, "A game graph and its kernel", [left, top, width, height], |xml| {
        xml.create_element("defs").write_inner_content(|xml| {
            arrowhead(xml, "move", "#8a8a8a")?;
            arrowhead(xml, "best", "#000")
        })?;
        for (is_best, style) in [(false, MOVE), (true, BEST_MOVE)] {
            arrows(xml, layout.curves.iter().filter(|curve| curve.is_best == is_best), style)?;
        }
        for (vertex, place) in named.graph.vertices().zip(&layout.places) {
            draw_vertex(xml, named, solution, vertex, place)?;
        }
        legend(xml, solution, legend_top)
    })
}

fn draw_vertex(
    xml: &mut Writer<impl Write>,
    named: &NamedGraph,
    solution: &Solution,
    vertex: Vertex,
    place: &Place,
) -> io::Result<()> {
    let Point { x, y } = place.centre;
    let is_draw = solution.outcomes[vertex as usize] == Outcome::Draw;
    outline(xml, place.centre, place.width, VERTEX_HEIGHT, solution.is_in_first_kernel(vertex), is_draw)?;
    let name: String = named.name(vertex).chars().map(printable).collect();
    text(
        xml,
        Point { x, y: y - 1.0 },
        &name,
        &[("class", "name"), ("font-size", "14"), ("text-anchor", "middle"), ("xml:space", "preserve")],
    )?;
    text(
        xml,
        Point { x, y: y + 12.0 },
        &caption(solution, vertex),
        &[("font-size", "9"), ("text-anchor", "middle")],
    )
}

fn legend(xml: &mut Writer<impl Write>, solution: &Solution, top: f64) -> io::Result<()> {
    let kernel = match (solution.kernels.found.len(), solution.kernels_are_complete()) {
        (0, true) => "in a kernel (this graph has none)".to_owned(),
        (0, false) => "in a kernel (none was found before the search stopped)".to_owned(),
        (1, true) => "in the kernel".to_owned(),
        (count, complete) => {
            format!("in the first of {}{count} kernels", if complete { "" } else { "at least " })
        }
    };
    let row = |index: u8, x| Point { x, y: top + f64::from(index) * LEGEND_ROW };
    outline(xml, row(0, 18.0), 30.0, 14.0, true, false)?;
    outline(xml, row(1, 18.0), 30.0, 14.0, false, true)?;
    for (index, style) in [(2, BEST_MOVE), (3, MOVE)] {
        let line = Curve {
            start: row(index, 0.0),
            control: row(index, 18.0),
            end: row(index, 36.0),
            is_best: false,
        };
        arrows(xml, [&line].into_iter(), style)?;
    }
    let lines = [
        &kernel,
        "a draw",
        "the best move: the fastest win, or the longest resistance",
        "another move",
        "win, loss: for the player to move; g: the Grundy value",
    ];
    (0..).zip(lines).try_for_each(|(index, line)| {
        let Point { x, y } = row(index, 48.0);
        text(xml, Point { x, y: y + 4.0 }, line, &[("font-size", "12")])
    })
}

fn outline(
    xml: &mut Writer<impl Write>,
    centre: Point,
    width: f64,
    height: f64,
    in_kernel: bool,
    is_draw: bool,
) -> io::Result<()> {
    let fill = if in_kernel { KERNEL_FILL } else { "#fff" };
    let style = [
        ("rx", "8"),
        ("fill", fill),
        ("stroke", "#000"),
        ("stroke-dasharray", if is_draw { "4 3" } else { "none" }),
    ];
    let grown: &[f64] = if in_kernel { &[3.0, 0.0] } else { &[0.0] };
    grown.iter().try_for_each(|grown| {
        let (width, height) = (width + 2.0 * grown, height + 2.0 * grown);
        rectangle(xml, [centre.x - width / 2.0, centre.y - height / 2.0, width, height], &style)
    })
}

fn arrows<'a>(
    xml: &mut Writer<impl Write>,
    mut curves: impl Iterator<Item = &'a Curve>,
    style: Attributes,
) -> io::Result<()> {
    let group = xml.create_element("g").with_attributes(style.iter().copied());
    let written = group.write_inner_content(|xml| {
        curves.try_for_each(|Curve { start, control, end, .. }| {
            let [x0, y0, x1, y1, x2, y2] =
                [start.x, start.y, control.x, control.y, end.x, end.y].map(rounded);
            xml.create_element("path")
                .with_attribute(("d", &*format!("M{x0} {y0}Q{x1} {y1} {x2} {y2}")))
                .write_empty()
                .map(drop)
        })
    });
    written.map(drop)
}

fn arrowhead(xml: &mut Writer<impl Write>, id: &str, fill: &str) -> io::Result<()> {
    let marker = xml.create_element("marker").with_attributes([
        ("id", id),
        ("orient", "auto"),
        ("markerUnits", "userSpaceOnUse"),
    ]);
    let marker =
        marker.with_attributes([("markerWidth", "10"), ("markerHeight", "10"), ("refX", "7"), ("refY", "5")]);
    let head = [("d", "M0 1L10 5L0 9z"), ("fill", fill)];
    marker
        .write_inner_content(|xml| xml.create_element("path").with_attributes(head).write_empty().map(drop))
        .map(drop)
}
