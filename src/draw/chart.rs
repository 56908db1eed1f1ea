//! The starts of a survey as a strip or a grid, in text and in SVG.

use std::io::{self, Write};

use super::layout::Point;
use super::shapes::{Attributes, document, rectangle, text};
use super::svg::KERNEL_FILL;
use crate::game::Status;
use crate::solve::{Chart, Square, Verdict};
use crate::text::language::{Language, say};

const LINE_WIDTH: usize = 100;
const STRIP_SQUARES: usize = 20;
const HEIGHT: f64 = 24.0;
const LETTER_WIDTH: f64 = 7.5;
const CENTRED: Attributes = &[("font-size", "11"), ("text-anchor", "middle")];

enum Cell {
    Heading(String),
    Square(String, Square),
}

impl Cell {
    fn label(&self) -> &str {
        let (Self::Heading(label) | Self::Square(label, _)) = self;
        label
    }
}

pub fn as_text(chart: &Chart, language: &Language, out: &mut impl Write) -> io::Result<()> {
    let width = widest(&rows(chart, language, usize::MAX)) + 2;
    writeln!(out, "{} {}", legend(chart, language).join("\n"), say!(language, "chart-brackets"))?;
    for row in rows(chart, language, (LINE_WIDTH / width).max(1)) {
        let cells = row.iter().map(|cell| match cell {
            Cell::Square(label, Square::Start { matches: true, .. }) => {
                format!("{:>width$}", format!("[{label}]"))
            }
            _ => format!("{:>width$}", format!("{} ", cell.label())),
        });
        let gap = if row.iter().all(|cell| matches!(cell, Cell::Heading(_))) { "\n" } else { "" };
        writeln!(out, "{gap}{}", cells.collect::<String>().trim_end())?;
    }
    Ok(())
}

pub fn as_svg(chart: &Chart, language: &Language, out: &mut impl Write) -> io::Result<()> {
    let rows = rows(chart, language, STRIP_SQUARES);
    let mut legend = legend(chart, language);
    legend.push(say!(language, "chart-frames"));
    let width = LETTER_WIDTH * widest(&rows).max(3) as f64 + 8.0;
    let longest = legend.iter().map(|line| line.chars().count()).max().unwrap_or(0);
    let across = (width * rows[0].len() as f64).max(7.0 * longest as f64);
    let view = [-8.0, -8.0, across + 16.0, HEIGHT * (rows.len() + legend.len()) as f64 + 24.0];
    document(out, &say!(language, "chart-title"), view, |xml| {
        for (row, cells) in rows.iter().enumerate() {
            for (column, cell) in cells.iter().enumerate() {
                let x = width * column as f64;
                let y = HEIGHT * row as f64;
                if let Cell::Square(_, Square::Start { verdict, matches }) = cell {
                    let is_loss = verdict.is_some_and(|verdict| verdict.status == Status::Loss);
                    let (stroke, thickness) = if *matches { ("#000", "2") } else { ("#bbb", "1") };
                    let style = [
                        ("fill", if is_loss { KERNEL_FILL } else { "#fff" }),
                        ("stroke", stroke),
                        ("stroke-width", thickness),
                    ];
                    rectangle(xml, [x + 1.0, y + 1.0, width - 3.0, HEIGHT - 3.0], &style)?;
                }
                text(xml, Point { x: x + width / 2.0, y: y + 16.0 }, cell.label(), CENTRED)?;
            }
        }
        legend.iter().zip(rows.len() + 1..).try_for_each(|(line, row)| {
            text(xml, Point { x: 0.0, y: HEIGHT * row as f64 }, line, &[("font-size", "12")])
        })
    })
}

/// A grid has one row of headings. A strip is broken after so many squares, each piece under its own.
fn rows(chart: &Chart, language: &Language, strip: usize) -> Vec<Vec<Cell>> {
    let letters = ["chart-win", "chart-loss", "chart-draw"].map(|id| say!(language, id));
    let square = |&square: &Square| {
        let label = match square {
            Square::Skipped => "·".to_owned(),
            Square::Start { verdict: None, .. } => "?".to_owned(),
            Square::Start { verdict: Some(Verdict { status, length }), .. } => {
                letters[status as usize].clone()
                    + &length.map(|length| length.to_string()).unwrap_or_default()
            }
        };
        Cell::Square(label, square)
    };
    let heading = |size: u64| Cell::Heading(size.to_string());
    let sizes: Vec<u64> = (chart.across.1.0..=chart.across.1.1).collect();
    let Some((_, (least, _))) = chart.down else {
        let pieces = sizes.chunks(strip).zip(chart.squares.chunks(strip));
        return pieces
            .flat_map(|(sizes, squares)| {
                [sizes.iter().copied().map(heading).collect(), squares.iter().map(square).collect()]
            })
            .collect();
    };
    let top =
        std::iter::once(Cell::Heading(String::new())).chain(sizes.iter().copied().map(heading)).collect();
    let row = |(squares, size): (&[Square], u64)| {
        std::iter::once(heading(size)).chain(squares.iter().map(square)).collect()
    };
    std::iter::once(top).chain(chart.squares.chunks(sizes.len()).zip(least..).map(row)).collect()
}

fn widest(rows: &[Vec<Cell>]) -> usize {
    rows.iter().flatten().map(|cell| cell.label().chars().count()).max().unwrap_or(0)
}

fn legend(chart: &Chart, language: &Language) -> Vec<String> {
    let across = chart.across.0 as u64 + 1;
    let axes = match chart.down {
        Some((down, _)) => say!(language, "chart-grid", down = down as u64 + 1, across = across),
        None => say!(language, "chart-strip", across = across),
    };
    vec![axes, say!(language, "chart-letters"), say!(language, "chart-signs")]
}
