//! The sizes of one pile in a row, with their values.

use std::io::{self, Write};

use super::layout::Point;
use super::shapes::{self, Attributes, document, rectangle, text_width};
use super::svg::{KERNEL_FILL, printable};
use crate::explain::shortened;
use crate::game::Period;
use crate::solve::SizeRange;
use crate::text::language::{Language, say};

const LINE_WIDTH: usize = 72;

fn heading(rules: &str, table: &SizeRange, language: &Language) -> [String; 2] {
    let period = match table.period {
        Some(Period { start, length }) => say!(language, "table-period", length = length, start = start),
        None => say!(language, "table-no-period"),
    };
    [say!(language, "table-rules", rules = rules.to_owned()), period]
}

pub fn text(rules: &str, table: &SizeRange, language: &Language, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}\n{}", heading(rules, table, language).join("\n"), say!(language, "table-brackets"))?;
    let [size_label, value_label] = ["table-size", "table-value"].map(|id| say!(language, id));
    let indent = size_label.chars().count().max(value_label.chars().count());
    // No value is larger than its size, so the last size sets the width.
    let width = (table.from + table.values.len() as u64 - 1).to_string().len() + 2;
    let per_line = LINE_WIDTH / width;
    for (values, first) in table.values.chunks(per_line).zip((table.from..).step_by(per_line)) {
        let mut sizes = String::new();
        let mut labels = String::new();
        for (size, value) in (first..).zip(values) {
            let marked = if table.losing.binary_search(&size).is_ok() {
                format!("[{size}]")
            } else {
                format!("{size} ")
            };
            sizes += &format!("{marked:>width$}");
            labels += &format!("{:>width$}", format!("{} ", value.0));
        }
        writeln!(
            out,
            "\n{size_label:indent$} {}\n{value_label:indent$} {}",
            sizes.trim_end(),
            labels.trim_end()
        )?;
    }
    Ok(())
}

pub fn svg(rules: &str, table: &SizeRange, language: &Language, out: &mut impl Write) -> io::Result<()> {
    const ROW_HEIGHT: f64 = 56.0;
    const NOTE_HEIGHT: f64 = 20.0;
    const SIZE: Attributes = &[("font-size", "13"), ("text-anchor", "middle")];
    const VALUE: Attributes = &[("font-size", "10"), ("text-anchor", "middle"), ("fill", "#555")];
    let last = table.from + table.values.len() as u64 - 1;
    let pitch = text_width(&last.to_string(), 13.0).max(16.0) + 18.0;
    let per_row = if last < 100_000 { 20 } else { 5 };
    let rules = shortened(rules.chars().map(printable).collect(), 150);
    let notes: Vec<String> =
        heading(&rules, table, language).into_iter().chain([say!(language, "table-frames")]).collect();
    let width = notes
        .iter()
        .map(|note| text_width(note, 11.0))
        .fold(pitch * table.values.len().min(per_row) as f64, f64::max);
    let notes_top = ROW_HEIGHT * table.values.len().div_ceil(per_row) as f64 + 8.0;
    let view = [-8.0, -8.0, width + 16.0, notes_top + NOTE_HEIGHT * notes.len() as f64 + 8.0];
    document(out, &say!(language, "table-title"), view, |xml| {
        for (index, (size, value)) in (table.from..=last).zip(&table.values).enumerate() {
            let x = pitch * (index % per_row) as f64;
            let y = ROW_HEIGHT * (index / per_row) as f64;
            let (fill, stroke, thickness) = if table.losing.binary_search(&size).is_ok() {
                (KERNEL_FILL, "#000", "2")
            } else {
                ("#fff", "#bbb", "1")
            };
            rectangle(xml, [x, y + 13.0, pitch, 1.0], &[("fill", "#777")])?;
            rectangle(
                xml,
                [x + 4.0, y, pitch - 8.0, 26.0],
                &[("rx", "6"), ("fill", fill), ("stroke", stroke), ("stroke-width", thickness)],
            )?;
            shapes::text(xml, Point { x: x + pitch / 2.0, y: y + 18.0 }, &size.to_string(), SIZE)?;
            shapes::text(xml, Point { x: x + pitch / 2.0, y: y + 40.0 }, &value.0.to_string(), VALUE)?;
        }
        notes.iter().zip(0_u8..).try_for_each(|(note, row)| {
            shapes::text(
                xml,
                Point { x: 0.0, y: notes_top + NOTE_HEIGHT * f64::from(row) },
                note,
                &[("font-size", "12")],
            )
        })
    })
}
