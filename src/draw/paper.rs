//! A document to print. It runs nothing and loads nothing.

use std::io::Write;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::svg::printable;
use crate::budget::{Buffer, Lane};
use crate::error::Result;
use crate::text::language::Language;

const STYLE: &str = include_str!("paper.css");
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

pub struct Paper {
    out: Buffer,
    lane: Lane,
}

/// What says, on every page, which homework it belongs to.
pub struct Caption<'a> {
    pub title: String,
    pub code: &'a str,
}

impl Paper {
    pub fn new(language: &Language, title: &str, lane: Lane) -> Result<Self> {
        let mut paper = Self { out: Buffer::new(lane), lane };
        paper.add(opening(language, title, POLICY, STYLE))?;
        Ok(paper)
    }

    pub fn add(&mut self, markup: Markup) -> Result<()> {
        writeln!(self.out, "{}", markup.0).map_err(|_| Buffer::failure(self.lane))
    }

    pub fn finish(mut self) -> Result<Vec<u8>> {
        self.add(PreEscaped("</body></html>".to_owned()))?;
        Ok(self.out.into_bytes())
    }
}

impl Caption<'_> {
    /// `heading` is a pupil's name, or what the page is for.
    pub fn under(&self, heading: &str) -> Markup {
        html! { header { h1 { (shown(heading)) } p { (shown(&self.title)) " · " code { (self.code) } } } }
    }
}

/// Writes a document as far as the start of its body.
pub(super) fn opening(language: &Language, title: &str, policy: &str, style: &str) -> Markup {
    let head = html! {
        head {
            meta charset="utf-8";
            meta http-equiv="Content-Security-Policy" content=(policy);
            meta name="viewport" content="width=device-width, initial-scale=1";
            title { (shown(title)) }
            style { (PreEscaped(style)) }
        }
    };
    PreEscaped(format!(r#"{}<html lang="{}">{}<body>"#, DOCTYPE.0, language.code, head.0))
}

/// For a user's text.
pub fn shown(text: &str) -> String {
    text.chars().filter(|&sign| sign != '\r').map(printable).collect()
}

/// For the teacher, before printing.
pub fn warnings(warnings: &[String]) -> Markup {
    html! { @for warning in warnings { p.warning { (shown(warning)) } } }
}

/// In type that is small enough for a class to fit a page. The first cell of each row heads it.
pub fn table(headers: &[String], rows: &[Vec<String>]) -> Markup {
    /// For rows of one, two and three lines: the largest type in points of which 30 rows fit a page, and the signs that a row holds at 1 point.
    const FITS: [(f64, f64); 3] = [(10.0, 850.0), (8.3, 1_350.0), (5.5, 1_900.0)];
    let longest = |column: usize| {
        let cells = rows.iter().map(|row| &*row[column]);
        cells.chain(headers[column].split(' ')).map(|text| text.chars().count()).max().unwrap_or(0)
    };
    let signs: usize = (0..headers.len()).map(|column| longest(column) + 2).sum();
    let points = FITS.map(|(most, room)| most.min(room / signs as f64)).into_iter().fold(4.5, f64::max);
    html! {
        table style=(format!("font-size: {points:.1}pt")) {
            thead { tr { @for header in headers { th scope="col" { (header) } } } }
            tbody {
                @for row in rows {
                    tr { th scope="row" { (shown(&row[0])) } @for cell in &row[1..] { td { (shown(cell)) } } }
                }
            }
        }
    }
}
