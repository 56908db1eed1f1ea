//! A homework's marks as a sheet for the register, a row for each pupil of the class.

use super::marking::{Marking, Marks};
use crate::error::Result;
use crate::school::class::Summary;
use crate::school::marked::Marked;
use crate::sheet::{Cell, SheetWriter};
use crate::solve::Work;
use crate::text::language::{Language, say};

pub fn write_table(marking: &Marking<'_>, out: &mut dyn SheetWriter, work: &mut Work<'_>) -> Result<Summary> {
    let order = marking.returns.order;
    let scores = (1..=order.homework.questions.len()).map(|number| format!("q{number}_score"));
    let headers: Vec<String> = ["name", "total"]
        .map(str::to_owned)
        .into_iter()
        .chain(scores)
        .chain(["score", "review", "feedback"].map(str::to_owned))
        .collect();
    out.freeze_header_and_names()?;
    out.row(1, &headers.iter().map(|header| Cell::Text(header)).collect::<Vec<_>>())?;
    let note = |out: &mut dyn SheetWriter, number: usize, name: &str, note: &str| {
        let mut cells = vec![Cell::Text(""); headers.len()];
        (cells[0], cells[headers.len() - 2]) = (Cell::Text(name), Cell::Text(note));
        out.row(number, &cells)
    };
    let summary = marking.each(work, |pupil, marks| match marks {
        Some(marks) => write_marks(pupil + 2, &order.names[pupil], marks, order.language, out),
        None => note(out, pupil + 2, &order.names[pupil], &say!(order.language, "marks-missing")),
    })?;
    marking
        .returns
        .notes()
        .zip(order.names.len() + 2..)
        .try_for_each(|((name, text), number)| note(out, number, name, &text))?;
    Ok(summary)
}

fn write_marks(
    number: usize,
    name: &str,
    marks: &Marks<'_>,
    language: &'static Language,
    out: &mut dyn SheetWriter,
) -> Result<()> {
    let (mut review, mut feedback) = (Vec::new(), Vec::new());
    for (answered, number) in marks.questions().zip(1..) {
        review.extend(
            answered.to_review().into_iter().map(|(blank, text)| format!("q{number}_{blank}: {text}")),
        );
        feedback.extend(
            answered.marked.map(|marked| format!("({number}) {}", marked.feedback(language).join(" "))),
        );
    }
    let (review, feedback) = (review.join("; "), feedback.join(" "));
    let scores = marks.questions().map(|answered| answered.marked.and_then(Marked::score));
    let numbers = [marks.row.total()].into_iter().chain(scores).chain([marks.row.score()]);
    let numbers = numbers.map(|number| number.map_or(Cell::Text(""), Cell::Number));
    out.row(
        number,
        &[Cell::Text(name)]
            .into_iter()
            .chain(numbers)
            .chain([Cell::Text(&review), Cell::Text(&feedback)])
            .collect::<Vec<_>>(),
    )
}
