//! The teacher's sheet again, with every cell kept and the marks added.

use super::Upload;
use super::question::Question;
use super::roles::{PREFIX, is_added};
use crate::error::Result;
use crate::exercise::{Grade, Part};
use crate::explain;
use crate::school::marked::{Marked, MarkedRow};
use crate::sheet::{Cell, Row, SheetWriter};
use crate::text::language::Language;
use crate::wire::position::{PositionReply, as_query, with_commas};
use crate::wire::problem::Problem;

/// A workbook's cell holds no more.
const NOTE_BYTES: usize = 32_000;

/// A column that marking adds. A number is the index of a question.
#[derive(Clone, Copy)]
enum Added {
    Score,
    Total,
    QuestionScore(usize),
    Verdict(usize, Part),
    Feedback,
    Position,
    Error,
    Review,
}

impl Added {
    fn name(self, questions: &[Question<'_>]) -> String {
        let (question, name) = match self {
            Self::Score => (None, "score"),
            Self::Total => (None, "total"),
            Self::QuestionScore(question) => (Some(question), "score"),
            Self::Verdict(question, part) => (Some(question), part.name()),
            Self::Feedback => (None, "feedback"),
            Self::Position => (None, "position"),
            Self::Error => (None, "error"),
            Self::Review => (None, "review"),
        };
        format!("{PREFIX}{}{name}", question.map(|question| questions[question].prefix()).unwrap_or_default())
    }
}

pub struct GradedSheet<'a> {
    upload: &'a Upload<'a>,
    kept: Vec<usize>,
    added: Vec<Added>,
    language: &'static Language,
}

impl<'a> GradedSheet<'a> {
    /// `asked` has the parts of each question.
    pub fn new(upload: &'a Upload<'a>, asked: &[Vec<Part>], language: &'static Language) -> Self {
        let is_one = upload.question_numbers().next().is_none();
        let mut added = if is_one { vec![Added::Score] } else { vec![Added::Score, Added::Total] };
        for (question, parts) in asked.iter().enumerate() {
            if !is_one {
                added.push(Added::QuestionScore(question));
            }
            added.extend(parts.iter().map(|&part| Added::Verdict(question, part)));
        }
        added.extend(
            [
                Some(Added::Feedback),
                is_one.then_some(Added::Position),
                Some(Added::Error),
                Some(Added::Review),
            ]
            .into_iter()
            .flatten(),
        );
        let names = &upload.header.names;
        Self {
            upload,
            kept: (0..names.len()).filter(|&column| !is_added(&names[column])).collect(),
            added,
            language,
        }
    }

    /// Hides what the teacher had hidden, wherever it now stands.
    pub fn hide(&self, out: &mut dyn SheetWriter) -> Result<()> {
        let worksheet = &self.upload.worksheets[self.upload.marked_worksheet];
        let moved = |column: usize| match column.checked_sub(self.upload.header.names.len()) {
            Some(past_the_header) => Some(self.kept.len() + self.added.len() + past_the_header),
            None => self.kept.binary_search(&column).ok(),
        };
        let columns: Vec<usize> = worksheet.hidden_columns().into_iter().filter_map(moved).collect();
        out.hide(&worksheet.hidden_rows(), &columns)
    }

    /// A title, the header, or a row that is no pupil's.
    pub fn copy(&self, row: &Row, out: &mut dyn SheetWriter) -> Result<()> {
        let header = &self.upload.header.row;
        let questions = &self.upload.questions;
        if row.number < header.number {
            return out.row(row.number, &row.without_repeats().cells().collect::<Vec<_>>());
        }
        if row.number > header.number {
            return self.write(row, self.added.iter().map(|_| Cell::Text("")), out);
        }
        let answers = questions.iter().flat_map(Question::answer_columns);
        answers
            .filter_map(|column| self.kept.binary_search(&column).ok())
            .try_for_each(|column| out.keep_as_text(column))?;
        let names: Vec<String> = self.added.iter().map(|added| added.name(questions)).collect();
        self.write(header, names.iter().map(|name| Cell::Text(name)), out)
    }

    pub fn add(&self, row: &Row, marked: &MarkedRow, out: &mut dyn SheetWriter) -> Result<()> {
        let each = || self.upload.questions.iter().zip(&marked.0);
        let feedback = explain::shortened(
            each()
                .filter_map(|(question, marked)| self.feedback(question, marked))
                .collect::<Vec<_>>()
                .join(" "),
            NOTE_BYTES,
        );
        let is_numbered = self.upload.questions[0].number.is_some();
        let position = if is_numbered { None } else { marked.0[0].position.as_ref() };
        let position = position
            .map(|position| as_query(PositionReply::from(position).named_values(with_commas)))
            .unwrap_or_default();
        let mut errors: Vec<String> = marked
            .0
            .iter()
            .filter_map(|marked| Some(Problem::told_in(self.language, marked.grade.as_ref().err()?).message))
            .collect();
        errors.dedup();
        let unreadable = each().flat_map(|(question, marked)| {
            marked.grade.iter().flat_map(Grade::unreadable).map(|part| question.prefix() + part.name())
        });
        let errors = errors.join(" ");
        let review = unreadable.collect::<Vec<_>>().join(" ");

        let grade = |question: usize| marked.0[question].grade.as_ref().ok();
        let number = |number: Option<f64>| number.map_or(Cell::Text(""), Cell::Number);
        let cell = |added: &Added| match *added {
            Added::Score => number(marked.score()),
            Added::Total => number(marked.total()),
            Added::QuestionScore(question) => number(grade(question).map(|grade| grade.score)),
            Added::Verdict(question, part) => {
                let mark =
                    grade(question).and_then(|grade| grade.marks.iter().find(|mark| mark.part == part));
                Cell::Text(mark.map_or("", |mark| mark.verdict.name()))
            }
            Added::Feedback => Cell::Text(&feedback),
            Added::Position => Cell::Text(&position),
            Added::Error => Cell::Text(&errors),
            Added::Review => Cell::Text(&review),
        };
        self.write(row, self.added.iter().map(cell), out)
    }

    fn feedback(&self, question: &Question<'_>, marked: &Marked) -> Option<String> {
        let sentences = marked.grade.is_ok().then(|| marked.feedback(self.language))?;
        Some(
            question
                .number
                .map(|number| format!("({number})"))
                .into_iter()
                .chain(sentences)
                .collect::<Vec<_>>()
                .join(" "),
        )
    }

    /// Cells past the header's end go last, so that the added columns stay in line.
    fn write<'c>(
        &self,
        row: &'c Row,
        added: impl Iterator<Item = Cell<'c>>,
        out: &mut dyn SheetWriter,
    ) -> Result<()> {
        let kept = self.kept.iter().map(|&column| row.cell(column));
        out.row(
            row.number,
            &kept.chain(added).chain(row.cells().skip(self.upload.header.names.len())).collect::<Vec<_>>(),
        )
    }
}
