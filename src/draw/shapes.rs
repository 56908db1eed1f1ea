//! What every SVG picture is made of.

use std::io::{self, Write};

use quick_xml::Writer;
use quick_xml::events::BytesText;

use super::layout::Point;

/// Attributes rather than a style sheet, so that word processors draw the same as browsers.
pub type Attributes = &'static [(&'static str, &'static str)];

/// `view` is the left, top, width and height. The ground is white, so that the picture reads on a dark page too.
pub fn document<W: Write>(
    out: W,
    title: &str,
    view: [f64; 4],
    draw: impl FnOnce(&mut Writer<W>) -> io::Result<()>,
) -> io::Result<()> {
    let mut xml = Writer::new_with_indent(out, ' ', 1);
    let bounds = view.map(whole);
    let root = xml
        .create_element("svg")
        .with_attributes([
            ("xmlns", "http://www.w3.org/2000/svg"),
            ("font-family", "sans-serif"),
            ("role", "img"),
        ])
        .with_attributes([("viewBox", &*bounds.join(" ")), ("width", &bounds[2]), ("height", &bounds[3])]);
    let written = root.write_inner_content(|xml| {
        xml.create_element("title").write_text_content(BytesText::new(title))?;
        rectangle(xml, view, &[("fill", "#fff")])?;
        draw(xml)
    });
    written.map(drop)
}

pub fn rectangle(xml: &mut Writer<impl Write>, bounds: [f64; 4], style: &[(&str, &str)]) -> io::Result<()> {
    let bounds = bounds.map(whole);
    let bounds = ["x", "y", "width", "height"].into_iter().zip(bounds.iter().map(String::as_str));
    xml.create_element("rect")
        .with_attributes(bounds)
        .with_attributes(style.iter().copied())
        .write_empty()
        .map(drop)
}

pub fn text(
    xml: &mut Writer<impl Write>,
    at: Point,
    content: &str,
    style: &[(&str, &str)],
) -> io::Result<()> {
    let element = xml.create_element("text").with_attributes([("x", &*whole(at.x)), ("y", &*whole(at.y))]);
    element.with_attributes(style.iter().copied()).write_text_content(BytesText::new(content)).map(drop)
}

#[expect(clippy::cast_possible_truncation, reason = "a picture is far smaller than 2^31 pixels")]
pub fn rounded(coordinate: f64) -> i32 {
    coordinate.round() as i32
}

fn whole(coordinate: f64) -> String {
    rounded(coordinate).to_string()
}

/// No font is at hand, so this is generous: scripts from CJK on are twice as wide.
pub fn text_width(text: &str, font_size: f64) -> f64 {
    text.chars().map(|sign| if sign < '\u{2e80}' { 0.65 } else { 1.15 }).sum::<f64>() * font_size
}
