//! A homework's marks as a sheet for the register, a row for each pupil of the class.

use super::marking::Marking;
use super::marks::{Answered, Marks};
use crate::error::Result;
use crate::explain::labelled_feedback;
use crate::school::class::Summary;
use crate::sheet::{Cell, SheetWriter};
use crate::solve::Work;
use crate::text::language::{Language, say};
use crate::wire::problem::Problem;

/// The cells of one row.
#[derive(Default)]
struct Line<'a> {
    name: &'a str,
    /// The total, each question's score and the whole score; or none of them.
    numbers: Vec<Option<f64>>,
    review: String,
    feedback: String,
    identity: [Option<&'a str>; 2],
}

pub fn write_table(marking: &Marking<'_>, out: &mut dyn SheetWriter, work: &mut Work<'_>) -> Result<Summary> {
    let order = marking.order;
    let count = order.homework.questions.len();
    let has_identities = order.class.pupils.iter().any(|pupil| pupil.id.is_some() || pupil.email.is_some());
    let identity_columns = if has_identities { &["pupil_id", "email"][..] } else { &[] };
    let scores: Vec<String> = (1..=count).map(|number| format!("q{number}_score")).collect();
    let scores: Vec<&str> = scores.iter().map(String::as_str).collect();
    let headers =
        [&["name", "total"][..], &scores, &["score", "review", "feedback"], identity_columns].concat();
    out.freeze_header_and_names()?;
    out.row(1, &headers.into_iter().map(Cell::Text).collect::<Vec<_>>())?;

    let mut rows_written = 1;
    let mut write = |mut line: Line<'_>| {
        line.numbers.resize(count + 2, None);
        let mut cells = vec![Cell::Text(line.name)];
        cells.extend(line.numbers.iter().map(|number| number.map_or(Cell::Text(""), Cell::Number)));
        cells.extend([Cell::Text(&line.review), Cell::Text(&line.feedback)]);
        cells.extend(
            line.identity.iter().take(identity_columns.len()).map(|text| Cell::Text(text.unwrap_or(""))),
        );
        rows_written += 1;
        out.row(rows_written, &cells)
    };
    let report = marking.each(work, |place, marks| {
        let pupil = &order.class.pupils[place];
        let line = match marks {
            Some(marks) => of_marks(marks, order.language),
            None => Line { review: marking.why_unmarked(place), ..Line::default() },
        };
        write(Line {
            name: &order.names[place],
            identity: [pupil.id.as_deref(), pupil.email.as_deref()],
            ..line
        })
    })?;
    for (name, review) in marking.notes(&report) {
        write(Line { name, review, ..Line::default() })?;
    }
    Ok(report.summary)
}

fn of_marks(marks: &Marks<'_>, language: &'static Language) -> Line<'static> {
    let mut review = Vec::new();
    let mut feedback = Vec::new();
    for answered in &marks.0 {
        let number = answered.number;
        review.extend(
            answered.to_review().into_iter().map(|(name, blank)| format!("q{number}_{name}: {}", blank.text)),
        );
        let sentences = feedback_on(answered, language);
        if !sentences.is_empty() {
            feedback.push(format!("({number}) {}", sentences.join(" ")));
        }
    }
    let scores = marks.0.iter().map(Answered::score);
    Line {
        numbers: [marks.total()].into_iter().chain(scores).chain([marks.score()]).collect(),
        review: review.join("; "),
        feedback: feedback.join(" "),
        ..Line::default()
    }
}

fn feedback_on(answered: &Answered<'_>, language: &'static Language) -> Vec<String> {
    match (&answered.award, answered.error()) {
        (Some(award), _) => vec![award.comment.clone().unwrap_or_else(|| say!(language, "marks-awarded"))],
        (None, Some(error)) => vec![Problem::told_in(language, error).message],
        (None, None) => {
            answered.marks().map(|(mark, position)| labelled_feedback(language, mark, position)).collect()
        }
    }
}
