//! The binary columns of the digit sum.

use super::phrases::{add_numbers, paragraph};
use crate::game::{Convention, Nimber};
use crate::text::language::{Argument, Language, add, said};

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
    let hidden = (values.len() - shown.len()) as u64;
    let own = || shown.iter().map(|&pile| values[pile].0);
    let others = (hidden > 0).then(|| own().fold(sum, |others, value| others ^ value));
    let width = own().fold(sum | 1, |all, value| all | value).ilog2() + 1;

    let mut text = paragraph();
    add!(text, said!(language, "digit-sum-how"));
    let mut add_row = |value: u64, label: &dyn Argument| {
        text.push('\n');
        text.extend((0..width).rev().map(|digit| if value >> digit & 1 == 1 { '1' } else { '0' }));
        add!(text, " = ", value, " (");
        label.push_to(&mut text);
        text.push(')');
    };
    for &pile in shown {
        add_row(values[pile].0, &said!(language, "row-pile", pile = pile as u64 + 1));
    }
    others.inspect(|&others| add_row(others, &said!(language, "row-other-piles", count = hidden)));
    add_row(sum, &said!(language, "row-sum"));

    let equation = |text: &mut String| {
        for (index, term) in own().chain(others).enumerate() {
            add!(*text, if index == 0 { "" } else { " ⊕ " }, term);
        }
        add!(*text, " = ", sum);
    };
    let lowest_first =
        |text: &mut String| add_numbers((0..width).map(|digit| sum >> digit & 1), usize::MAX, text);
    add!(text, "\n", said!(language, "digit-sum-written", equation = equation, digits = lowest_first));
    add!(text, "\n", said!(language, "idea-digit-sum"));
    if convention == Convention::Normal {
        add!(
            text,
            "\n",
            said!(language, if sum == 0 { "digit-sum-loss" } else { "digit-sum-win" }, sum = sum)
        );
    }
    text
}
