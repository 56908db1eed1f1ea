//! The teacher's sheet again, with every cell kept and the marks added.

use super::marker::Marked;
use crate::api::position::{PositionReply, as_query, with_commas};
use crate::error::{Error, Result};
use crate::exercise::{Mark, Part};
use crate::explain;

use crate::language::Language;
use crate::sheet::{Header, Row, SheetWriter};
use crate::solve::Lane;

const PREFIX: &str = "bachet_";
const SCORE: &str = "score";
const NOTES: [&str; 3] = ["feedback", "position", "error"];

impl Header {
    /// True for a column that an earlier grading added.
    pub fn is_added(&self, column: usize) -> bool {
        let name = self.names.get(column).and_then(|name| name.strip_prefix(PREFIX));
        name.is_some_and(|name| name == SCORE || NOTES.contains(&name) || Part::NAMES.contains(&name))
    }
}

pub struct GradedSheet<'a> {
    writer: SheetWriter,
    header: &'a Header,
    kept_columns: Vec<usize>,
    asked: Vec<Part>,
    language: &'a Language,
    rows_written: usize,
}

impl<'a> GradedSheet<'a> {
    pub fn new(header: &'a Header, asked: Vec<Part>, language: &'a Language, lane: Lane) -> Result<Self> {
        let kept_columns = (0..header.names.len()).filter(|&column| !header.is_added(column)).collect();
        Ok(Self {
            writer: SheetWriter::new(header.separator, lane)?,
            header,
            kept_columns,
            asked,
            language,
            rows_written: 0,
        })
    }

    /// A title, the header, or a blank row.
    pub fn copy(&mut self, row: &Row) -> Result<()> {
        if row.number < self.header.row.number {
            self.fill_up_to(row)?;
            return self.writer.row(&row.cells);
        }
        let names = std::iter::once(SCORE).chain(self.asked.iter().map(|part| part.name())).chain(NOTES);
        let added = names.map(|name| {
            if row.number == self.header.row.number { format!("{PREFIX}{name}") } else { String::new() }
        });
        self.write(row, &added.collect::<Vec<_>>())
    }

    pub fn add(&mut self, row: &Row, marked: &Marked<'_>) -> Result<()> {
        let (position, outcome) = match marked {
            Marked::As(position, grade) => (Some(*position), grade.as_ref()),
            Marked::NoPosition(error) => (None, Err(error)),
        };
        let grade = outcome.ok();
        let marks = grade.map_or(&[][..], |grade| &grade.marks);
        let decimal_mark = if self.header.separator == b';' { "," } else { "." };
        let feedback = |mark: &Mark| {
            let label = explain::part_label(self.language, mark.part);
            Some(format!("{label}: {}", explain::feedback(self.language, mark, position?)))
        };
        let verdict = |&part: &Part| {
            marks.iter().find(|mark| mark.part == part).map_or("", |mark| mark.verdict.name()).to_owned()
        };

        let mut added =
            vec![grade.map_or_else(String::new, |grade| grade.score.to_string().replace('.', decimal_mark))];
        added.extend(self.asked.iter().map(verdict));
        added.push(marks.iter().filter_map(feedback).collect::<Vec<_>>().join(" "));
        added.push(position.map_or_else(String::new, |position| {
            as_query(PositionReply::from(position).named_values(with_commas))
        }));
        added.push(outcome.err().map_or_else(String::new, Error::message));
        self.write(row, &added)
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        self.writer.finish()
    }

    /// Cells past the header's end go last, so that the added columns stay in line.
    fn write(&mut self, row: &Row, added: &[String]) -> Result<()> {
        self.fill_up_to(row)?;
        let kept = self.kept_columns.iter().map(|&column| row.cells.get(column).unwrap_or(""));
        self.writer.row(
            kept.chain(added.iter().map(String::as_str))
                .chain(row.cells.iter().skip(self.header.names.len())),
        )
    }

    /// Writes the empty lines before this row as empty rows, so that every row keeps its number.
    fn fill_up_to(&mut self, row: &Row) -> Result<()> {
        let width = self.kept_columns.len() + 1 + self.asked.len() + NOTES.len();
        (self.rows_written + 1..row.number)
            .try_for_each(|_| self.writer.row(std::iter::repeat_n("", width)))?;
        self.rows_written = row.number;
        Ok(())
    }
}
