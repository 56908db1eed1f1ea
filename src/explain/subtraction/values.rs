//! Where each pile's Grundy value comes from: a division, or the labels and their period.

use super::writer::{NUMBERS_SHOWN, Writer};
use crate::explain::phrases::{numbers, paragraph};
use crate::explain::values;
use crate::games::subtraction::{Subtraction, Takes};
use crate::solve::Method;
use crate::text::language::{Argument, Language, add, said, say};

const MOVES_SHOWN: usize = 6;
/// How far the first members of the kernel are looked for.
const KERNEL_REACH: u64 = 1_000;

/// "20 = 4 × 4 + 4". What is left need not be the least remainder.
pub fn division(size: u64, modulus: u64, left: u64, text: &mut String) {
    add!(*text, size, " = ", (size - left) / modulus, " × ", modulus, " + ", left);
}

/// "20 = 5 × 4 + 0"
pub fn divided(size: u64, modulus: u64) -> impl Argument {
    move |text: &mut String| division(size, modulus, size % modulus, text)
}

/// "20 ≡ 0 (mod 4)"
pub fn congruence(size: u64, modulus: u64) -> impl Argument {
    move |text: &mut String| add!(*text, size, " ≡ ", size % modulus, " (mod ", modulus, ")")
}

/// How a division gives the values of these rules, and why.
pub fn why_congruent(language: &Language, rules: &Subtraction) -> String {
    match (rules.differ_by_pile(), &*rules.takes(0)) {
        (true, _) if rules.take_from_one_up() => say!(language, "theory-remainders-per-pile"),
        (true, _) if rules.smallest_take().is_none() => say!(language, "theory-runs-of-lists"),
        (true, takes) => say!(language, "theory-runs-per-pile", min = takes.smallest()),
        (_, Takes::Range { min: 1, max: None }) => say!(language, "theory-nim"),
        (_, &Takes::Range { min: 1, max: Some(max) }) => {
            say!(language, "theory-remainders", modulus = max + 1)
        }
        (_, &Takes::Range { min, max: None }) => say!(language, "theory-runs-unlimited", min = min),
        (_, &Takes::Range { min, max: Some(max) }) => {
            say!(language, "theory-runs", min = min, max = max, modulus = min + max)
        }
        _ => say!(language, "theory-powers-of-two"),
    }
}

pub fn of_the_piles(writer: &Writer<'_>) -> String {
    let language = writer.language;
    let mut text = paragraph();
    for &pile in &writer.shown {
        let working = |text: &mut String| add_working(writer, pile, text);
        let before = if text.is_empty() { "" } else { "\n" };
        add!(text, before, said!(language, "values-pile", pile = pile as u64 + 1, working = working));
    }
    if writer.hidden_piles() > 0 {
        add!(text, "\n", said!(language, "values-other-piles", count = writer.hidden_piles()));
    }
    text
}

pub fn period(writer: &Writer<'_>) -> Option<String> {
    if writer.solved.method != Method::Graph {
        return None;
    }
    let period = writer.solved.table(writer.focus).period?;
    let longest = writer.board.takes(writer.focus).largest()?;
    Some(values::why_periodic(writer.language, period, Some(longest)))
}

/// Two values worked by hand, the first labels, and the start of the kernel, under the rules of the pile in focus.
pub fn labels(writer: &Writer<'_>) -> Option<String> {
    if writer.solved.method != Method::Graph {
        return None;
    }
    let language = writer.language;
    let table = writer.solved.table(writer.focus);
    let known = table.known_to.unwrap_or(0);
    let takes = writer.board.takes(writer.focus);
    let mut text = paragraph();
    let min = takes.smallest();
    if writer.board.rules.differ_by_pile() {
        add!(text, said!(language, "values-rules-of", pile = writer.focus as u64 + 1), "\n");
    }
    add!(text, said!(language, if min == 1 { "by-hand-empty" } else { "by-hand-no-move" }, min = min));
    // Every move from these two leads to a size whose value has been given.
    for size in [min, 2 * min].into_iter().filter(|&size| size <= known) {
        let left = takes.up_to(size).take(MOVES_SHOWN).map(|take| size - take);
        let moves = left.map(|left| (left.to_string(), table.value(left).0.to_string())).collect();
        let has_more = takes.count_up_to(size) > MOVES_SHOWN as u64;
        add!(text, "\n", values::by_hand(language, size, moves, has_more, table.value(size).0));
    }

    let shown = 0..=known.min(values::VALUES_SHOWN - 1);
    add!(text, "\n", values::first(language, shown.map(|size| table.value(size).0)));
    let kernel =
        numbers((0..=known.min(KERNEL_REACH)).filter(|&size| table.value(size).0 == 0), NUMBERS_SHOWN);
    add!(text, "\n", said!(language, "values-kernel", sizes = kernel));
    Some(text)
}

fn add_working(writer: &Writer<'_>, pile: usize, text: &mut String) {
    let language = writer.language;
    let table = writer.solved.table(pile);
    let size = writer.board.piles[pile];
    let value = writer.solved.values[pile].0;
    let min = writer.board.takes(pile).smallest();
    match (table.congruence().map(|formula| formula.modulus()), table.period) {
        (Some(None), _) if min > 1 => {
            add!(*text, said!(language, "working-division", division = divided(size, min), value = value));
        }
        (Some(Some(modulus)), _) => {
            let first = divided(size, modulus);
            let second = divided(size % modulus, min);
            let congruence = congruence(size, modulus);
            match min {
                1 => add!(
                    *text,
                    said!(
                        language,
                        "working-remainder",
                        division = first,
                        congruence = congruence,
                        value = value
                    )
                ),
                _ => add!(
                    *text,
                    said!(
                        language,
                        "working-two-divisions",
                        first = first,
                        congruence = congruence,
                        second = second,
                        value = value
                    )
                ),
            }
        }
        (_, period) => values::working(language, size, value, period, text),
    }
}
