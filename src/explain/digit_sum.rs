//! The binary columns of the digit sum.

use super::phrases::numbers;
use crate::game::{Convention, Nimber};
use crate::text::language::{Argument, Language, say};

const PILES_SHOWN: usize = 6;

/// The piles that are written out, ascending: the focus and the first ones that count.
pub fn shown_piles(values: &[Nimber], focus: usize) -> Vec<usize> {
    let counts = |pile: usize| values.len() <= PILES_SHOWN || values[pile].0 != 0;
    let others = (0..values.len()).filter(|&pile| pile != focus && counts(pile));
    let mut shown: Vec<usize> = others.take(PILES_SHOWN - 1).chain([focus]).collect();
    shown.sort_unstable();
    shown
}

pub fn columns(language: &Language, values: &[Nimber], shown: &[usize], convention: Convention) -> String {
    let sum = values.iter().fold(0, |sum, value| sum ^ value.0);
    let mut rows: Vec<(u64, String)> = shown
        .iter()
        .map(|&pile| (values[pile].0, say!(language, "row-pile", pile = pile as u64 + 1)))
        .collect();
    let hidden = (values.len() - shown.len()) as u64;
    if hidden > 0 {
        let others = rows.iter().fold(sum, |others, (value, _)| others ^ value);
        rows.push((others, say!(language, "row-other-piles", count = hidden)));
    }
    rows.push((sum, say!(language, "row-sum")));
    let width = rows.iter().fold(1, |all, (value, _)| all | value).ilog2() + 1;

    let mut text = say!(language, "digit-sum-how");
    let terms: Vec<String> = rows[..rows.len() - 1].iter().map(|(value, _)| value.to_string()).collect();
    for (value, label) in rows {
        text.push('\n');
        text.extend((0..width).rev().map(|digit| if value >> digit & 1 == 1 { '1' } else { '0' }));
        text.push_str(" = ");
        value.push_to(&mut text);
        text.extend([" (", &label, ")"]);
    }
    let lowest_first = numbers((0..width).map(|digit| sum >> digit & 1), usize::MAX);
    let equation = format!("{} = {sum}", terms.join(" ⊕ "));
    text.extend(["\n", &say!(language, "digit-sum-written", equation = equation, digits = lowest_first)]);
    text.extend(["\n", &say!(language, "idea-digit-sum")]);
    if convention == Convention::Normal {
        text.extend([
            "\n",
            &say!(language, if sum == 0 { "digit-sum-loss" } else { "digit-sum-win" }, sum = sum),
        ]);
    }
    text
}
