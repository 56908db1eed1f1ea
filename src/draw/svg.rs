//! A graph as a picture for a worksheet. Nothing depends on colour alone.

use std::fmt;
use std::io::{self, Write};

use quick_xml::Writer;

use super::Picture;
use super::arrows::{Arrow, Router};
use super::layout::{Layout, Place, Point, VERTEX_HEIGHT};
use super::shapes::{Attributes, document, rectangle, rounded, text, text_width};

use crate::graph::{Size, Vertex};
use crate::text::language::say;

/// A larger picture cannot be read.
pub const LIMIT: Size = Size { vertices: 200, arcs: 1_500 };
pub const KERNEL_FILL: &str = "#ffe9a8";
const MARGIN: f64 = 16.0;
const NARROWEST_VERTEX: f64 = 50.0;
const LEGEND_INDENT: f64 = 48.0;
const GREY: &str = "#777";
const LEGEND_ROW: f64 = 24.0;

const MOVE: Attributes = &[("fill", "none"), ("stroke", GREY), ("marker-end", "url(#move)")];
const BEST_MOVE: Attributes =
    &[("fill", "none"), ("stroke", "#000"), ("stroke-width", "2.5"), ("marker-end", "url(#best)")];

/// XML has no way to hold most control characters, so they are shown by their Unicode pictures.
pub fn printable(sign: char) -> char {
    match sign {
        '\t' | '\n' => sign,
        '\0'..' ' => char::from_u32(0x2400 + u32::from(sign)).unwrap_or(char::REPLACEMENT_CHARACTER),
        '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
        _ => sign,
    }
}

pub fn write(picture: Picture<'_>, out: &mut impl Write) -> io::Result<()> {
    write_with_names_of(14.0, picture, out).map(drop)
}

/// Gives its width and height. Paper shrinks a picture, so names grow where no caption needs the room.
pub fn write_for_paper(picture: Picture<'_>, out: &mut impl Write) -> io::Result<[f64; 2]> {
    write_with_names_of(if picture.solution.is_some() { 14.0 } else { 22.0 }, picture, out)
}

fn write_with_names_of(font_size: f64, picture: Picture<'_>, out: &mut impl Write) -> io::Result<[f64; 2]> {
    let graph = &picture.named.graph;
    let caption_width =
        |vertex| picture.caption(vertex).map_or(0.0, |caption| text_width(&caption, 9.0) + 6.0);
    let layout = Layout::of(graph, |vertex| {
        (text_width(picture.named.name(vertex), font_size) + 18.0)
            .max(caption_width(vertex))
            .max(NARROWEST_VERTEX)
    });
    let mut router = Router::new(&layout);
    let route = |(from, to)| {
        let is_best = picture.is_best_move(from, to);
        (router.arrow(from, to, is_best), is_best)
    };
    let routed: Vec<(Arrow, bool)> = graph.arcs().map(route).collect();
    let edges =
        layout.places.iter().flat_map(|place| [-0.5, 0.5].map(|side| place.centre.y + side * VERTEX_HEIGHT));
    let heights = edges.chain(routed.iter().flat_map(|(arrow, _)| arrow.heights()));
    let (top, bottom) = heights.fold((0.0_f64, 0.0_f64), |(top, bottom), y| (top.min(y), bottom.max(y)));
    let legend = legend_lines(picture);
    let legend_top = bottom + 2.0 * MARGIN;
    let width =
        legend.iter().map(|line| LEGEND_INDENT + text_width(line, 11.0)).fold(layout.width(), f64::max);
    let view = [
        -MARGIN,
        top - MARGIN,
        width + 2.0 * MARGIN,
        legend_top + legend.len() as f64 * LEGEND_ROW - top + MARGIN - 12.0,
    ];
    let title = say!(
        picture.language,
        if picture.solution.is_some() { "picture-title" } else { "picture-title-unsolved" }
    );
    document(out, &title, view, |xml| {
        xml.create_element("defs").write_inner_content(|xml| {
            arrowhead(xml, "move", GREY)?;
            arrowhead(xml, "best", "#000")
        })?;
        for (wanted, style) in [(false, MOVE), (true, BEST_MOVE)] {
            arrows(
                xml,
                routed.iter().filter(|(_, is_best)| *is_best == wanted).map(|(arrow, _)| arrow),
                style,
            )?;
        }
        graph
            .vertices()
            .zip(&layout.places)
            .try_for_each(|(vertex, place)| draw_vertex(xml, picture, vertex, place, font_size))?;
        draw_legend(xml, &legend, picture.solution.is_some(), legend_top)
    })?;
    Ok([view[2], view[3]])
}

fn draw_vertex(
    xml: &mut Writer<impl Write>,
    picture: Picture<'_>,
    vertex: Vertex,
    place: &Place,
    font_size: f64,
) -> io::Result<()> {
    let size = font_size.to_string();
    let style =
        [("class", "name"), ("font-size", &size), ("text-anchor", "middle"), ("xml:space", "preserve")];
    let Point { x, y } = place.centre;
    let caption = picture.caption(vertex);
    outline(
        xml,
        place.centre,
        place.width,
        VERTEX_HEIGHT,
        picture.is_in_kernel(vertex),
        picture.is_draw(vertex),
    )?;
    let name: String = picture.named.name(vertex).chars().map(printable).collect();
    text(xml, Point { x, y: y + if caption.is_some() { -1.0 } else { 0.36 * font_size } }, &name, &style)?;
    caption.map_or(Ok(()), |caption| {
        text(xml, Point { x, y: y + 12.0 }, &caption, &[("font-size", "9"), ("text-anchor", "middle")])
    })
}

fn legend_lines(picture: Picture<'_>) -> Vec<String> {
    let language = picture.language;
    let marks = picture.solution.map(|solution| {
        let kernel = match (solution.kernels.found.len() as u64, solution.kernels_are_complete()) {
            (0, true) => say!(language, "picture-no-kernel"),
            (0, false) => say!(language, "picture-no-kernel-found"),
            (1, true) => say!(language, "picture-kernel"),
            (count, true) => {
                say!(language, "picture-kernel-of", number = picture.kernel as u64 + 1, count = count)
            }
            (count, false) => {
                say!(language, "picture-kernel-of-found", number = picture.kernel as u64 + 1, count = count)
            }
        };
        std::iter::once(kernel).chain(
            ["picture-draw", "picture-best-move", "picture-move", "picture-captions"]
                .map(|id| say!(language, id)),
        )
    });
    marks.into_iter().flatten().chain(picture.misere_note()).collect()
}

fn draw_legend(xml: &mut Writer<impl Write>, lines: &[String], has_marks: bool, top: f64) -> io::Result<()> {
    let row = |index: u8, x| Point { x, y: top + f64::from(index) * LEGEND_ROW };
    if has_marks {
        outline(xml, row(0, 18.0), 30.0, 14.0, true, false)?;
        outline(xml, row(1, 18.0), 30.0, 14.0, false, true)?;
        for (index, style) in [(2, BEST_MOVE), (3, MOVE)] {
            arrows(xml, [&Arrow::straight(row(index, 0.0), row(index, 36.0))].into_iter(), style)?;
        }
    }
    (0..).zip(lines).try_for_each(|(index, line)| {
        let Point { x, y } = row(index, if has_marks { LEGEND_INDENT } else { 0.0 });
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
        let width = width + 2.0 * grown;
        let height = height + 2.0 * grown;
        rectangle(xml, [centre.x - width / 2.0, centre.y - height / 2.0, width, height], &style)
    })
}

fn arrows<'a>(
    xml: &mut Writer<impl Write>,
    mut arrows: impl Iterator<Item = &'a Arrow>,
    style: Attributes,
) -> io::Result<()> {
    let pair =
        |point: Point| fmt::from_fn(move |out| write!(out, "{} {}", rounded(point.x), rounded(point.y)));
    let group = xml.create_element("g").with_attributes(style.iter().copied());
    let written = group.write_inner_content(|xml| {
        arrows.try_for_each(|Arrow { start, curves }| {
            let curves = fmt::from_fn(|out| {
                curves.iter().try_for_each(|&[control, end]| write!(out, "Q{} {}", pair(control), pair(end)))
            });
            let path = format!("M{}{curves}", pair(*start));
            xml.create_element("path").with_attribute(("d", &*path)).write_empty().map(drop)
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
