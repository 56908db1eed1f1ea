//! The binary columns of the digit sum.

use super::writer::Writer;
use crate::explain::phrases::numbers;
use crate::game::Status;
use crate::language::{Argument, say};

pub fn columns(writer: &Writer<'_>) -> String {
    let (language, solved) = (writer.language, &writer.analysis.solved);
    let sum = solved.tally().digit_sum.0;
    let mut rows: Vec<(u64, String)> = writer
        .shown
        .iter()
        .map(|&pile| (solved.values()[pile].0, say!(language, "row-pile", pile = pile as u64 + 1)))
        .collect();
    if writer.hidden_piles() > 0 {
        let others = rows.iter().fold(sum, |others, (value, _)| others ^ value);
        rows.push((others, say!(language, "row-other-piles", count = writer.hidden_piles())));
    }
    rows.push((sum, say!(language, "row-sum")));
    let width = rows.iter().fold(1, |all, (value, _)| all | value).ilog2() + 1;

    let mut text = say!(language, "digit-sum-how");
    for (value, label) in rows {
        text.push('\n');
        text.extend((0..width).rev().map(|digit| if value >> digit & 1 == 1 { '1' } else { '0' }));
        text.push_str(" = ");
        value.push_to(&mut text);
        text.extend([" (", &label, ")"]);
    }
    let lowest_first = numbers((0..width).map(|digit| sum >> digit & 1), usize::MAX);
    let id = match (writer.is_misere(), solved.status()) {
        (true, _) => "digit-sum-misere",
        (false, Status::Win) => "digit-sum-win",
        (false, Status::Loss) => "digit-sum-loss",
    };
    text.push('\n');
    text + &say!(language, id, sum = sum, digits = lowest_first)
}
