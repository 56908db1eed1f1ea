//! A homework as a sheet that goes to `/v1/grade/sheet` once it is filled in.

use super::Order;
use super::subject::SubjectReply;
use crate::error::Result;
use crate::exercise::homework::{Question, Variant};
use crate::explain::shortened;
use crate::sheet::{Cell, SheetWriter};
use crate::solve::Work;
use crate::text::numbers::all_digits;
use crate::wire::format::Format;

/// Holds the homework's code and the pupil's variant, as in `7KQ2ZD-3`.
pub const CODE_COLUMN: &str = "homework_code";
/// Past this much text in all, the questions' words are left out, so that the filled sheet still fits a request.
const WORDS_BYTES: usize = 4 << 20;
const CELL_BYTES: usize = 32_000;
/// A spreadsheet rounds a number with more.
const EXACT_DIGITS: usize = 15;

pub fn as_sheet(
    order: &Order<'_>,
    format: Format,
    out: &mut dyn SheetWriter,
    work: &mut Work<'_>,
) -> Result<Vec<u8>> {
    let first_row: usize =
        order.questions_for(0).map(|(question, variant)| order.text(question, variant).len()).sum();
    let has_words = format == Format::Xlsx || first_row * order.names.len() <= WORDS_BYTES;
    let guarded = |text: String| {
        if format == Format::Csv && would_be_changed(&text) { format!("'{text}") } else { text }
    };
    let mut headers = vec!["name".to_owned()];
    for ((question, variant), number) in order.questions_for(0).zip(1..) {
        let fields = SubjectReply::new(variant)
            .named_values()
            .into_iter()
            .map(|(name, _)| name)
            .chain(["points"])
            .chain(has_words.then_some("question"));
        headers.extend(fields.map(|name| format!("q{number}_{name}")));
        for blank in question.blanks() {
            out.keep_as_text(headers.len())?;
            headers.push(format!("q{number}_{blank}"));
        }
    }
    headers.push(CODE_COLUMN.to_owned());
    out.freeze_header_and_names()?;
    out.row(1, &headers.iter().map(|header| Cell::Text(header)).collect::<Vec<_>>())?;
    for (pupil, name) in order.names.iter().enumerate() {
        let texts = |(question, variant): (&Question, &Variant)| {
            let fields: Vec<String> = SubjectReply::new(variant)
                .named_values()
                .into_iter()
                .map(|(_, value)| guarded(value))
                .collect();
            let words = has_words.then(|| shortened(order.text(question, variant), CELL_BYTES));
            let answers = order.typed_answers(question, variant, work)?.into_iter().map(guarded);
            Ok((fields, question.points, words.into_iter().chain(answers).collect::<Vec<_>>()))
        };
        let questions: Vec<_> = order.questions_for(pupil).map(texts).collect::<Result<_>>()?;
        let mut cells = vec![Cell::Text(name)];
        for (fields, points, rest) in &questions {
            cells.extend(
                fields
                    .iter()
                    .map(|text| Cell::Text(text))
                    .chain([Cell::Number(*points)])
                    .chain(rest.iter().map(|text| Cell::Text(text))),
            );
        }
        let code = format!("{}-{}", order.code, order.variant_of(pupil));
        cells.push(Cell::Text(&code));
        out.row(pupil + 2, &cells)?;
    }
    out.finish()
}

/// True for a long number, and for an octal code, which a spreadsheet may take for a decimal or a date.
fn would_be_changed(text: &str) -> bool {
    text.splitn(2, '.').all(all_digits) && (text.contains('.') || text.len() > EXACT_DIGITS)
}
