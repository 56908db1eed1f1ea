//! Where each pile's Grundy value comes from: a division, or the labels and their period.

use super::writer::{NUMBERS_SHOWN, Writer};
use crate::explain::phrases::numbers;
use crate::game::Status;
use crate::solve::Method;
use crate::text::language::say;

const LABELS_SHOWN: u64 = 24;
const MOVES_SHOWN: usize = 6;
/// How far the first members of the kernel are looked for.
const KERNEL_REACH: u64 = 1_000;

/// "20 = 5 × 4 + 0"
pub fn division(size: u64, modulus: u64) -> String {
    format!("{size} = {} × {modulus} + {}", size / modulus, size % modulus)
}

/// "20 ≡ 0 (mod 4)"
fn congruence(size: u64, modulus: u64) -> String {
    format!("{size} ≡ {} (mod {modulus})", size % modulus)
}

pub fn of_the_piles(writer: &Writer<'_>) -> String {
    let (language, solved) = (writer.language, writer.solved);
    let winning = solved.status == Status::Win;
    if let Some(modulus) = writer.classic_modulus() {
        let (size, losing) = (writer.board.largest_pile(), u64::from(writer.is_misere()));
        let id = if winning { "values-classic-win" } else { "values-classic-loss" };
        return say!(
            language,
            id,
            division = division(size, modulus),
            congruence = congruence(size, modulus),
            losing = losing
        );
    }

    let is_told_by_value = writer.one_pile() && !writer.is_misere();
    let mut lines = Vec::from_iter(is_told_by_value.then(|| say!(language, "idea-one-pile")));
    for &pile in &writer.shown {
        let working = working(writer, pile);
        lines.push(if writer.one_pile() {
            working
        } else {
            say!(language, "values-pile", pile = pile as u64 + 1, working = working)
        });
    }
    if writer.hidden_piles() > 0 {
        lines.push(say!(language, "values-other-piles", count = writer.hidden_piles()));
    }
    if is_told_by_value {
        lines.push(say!(language, if winning { "values-not-zero" } else { "values-zero" }));
    }
    lines.join("\n")
}

pub fn period(writer: &Writer<'_>) -> Option<String> {
    if writer.solved.method != Method::Graph {
        return None;
    }
    let period = writer.solved.table(writer.focus).period?;
    let longest = writer.board.takes(writer.focus).largest()?;
    Some(say!(
        writer.language,
        "period",
        start = period.start,
        length = period.length,
        longest = longest,
        again = period.start + period.length
    ))
}

/// Two values worked by hand, the first labels, and the start of the kernel, under the rules of the pile in focus.
pub fn labels(writer: &Writer<'_>) -> Option<String> {
    if writer.solved.method != Method::Graph {
        return None;
    }
    let (language, table) = (writer.language, writer.solved.table(writer.focus));
    let (known, takes) = (table.known_to.unwrap_or(0), writer.board.takes(writer.focus));
    let by_hand = |size: u64| {
        let left = || takes.up_to(size).map(move |take| size - take);
        let (sizes, values) =
            (numbers(left(), MOVES_SHOWN), numbers(left().map(|left| table.value(left).0), MOVES_SHOWN));
        say!(language, "by-hand", size = size, sizes = sizes, values = values, value = table.value(size).0)
    };
    let mut lines = Vec::new();
    if writer.board.rules.differ_by_pile() {
        lines.push(say!(language, "values-rules-of", pile = writer.focus as u64 + 1));
    }
    let min = takes.smallest();
    lines.push(say!(language, "by-hand-no-move", min = min));
    // Every move from these two leads to a size whose value has been given.
    lines.extend([min, 2 * min].into_iter().filter(|&size| size <= known).map(by_hand));

    let last = known.min(LABELS_SHOWN - 1);
    let labels = numbers((0..=last).map(|size| table.value(size).0), usize::MAX);
    lines.push(say!(language, "values-labels", last = last, labels = labels));
    let kernel = (0..=known.min(KERNEL_REACH)).filter(|&size| table.value(size).0 == 0);
    lines.push(say!(language, "values-kernel", sizes = numbers(kernel, NUMBERS_SHOWN)));
    Some(lines.join("\n"))
}

fn working(writer: &Writer<'_>, pile: usize) -> String {
    let language = writer.language;
    let (size, value) = (writer.board.piles[pile], writer.solved.values[pile].0);
    let min = writer.board.takes(pile).smallest();
    match writer.solved.table(pile).congruence() {
        Some(formula) => match (formula.modulus(), min) {
            (None, 1) => say!(language, "working-size", size = size, value = value),
            (None, _) => say!(language, "working-division", division = division(size, min), value = value),
            (Some(modulus), 1) => {
                say!(
                    language,
                    "working-remainder",
                    division = division(size, modulus),
                    congruence = congruence(size, modulus),
                    value = value
                )
            }
            (Some(modulus), _) => {
                say!(
                    language,
                    "working-two-divisions",
                    first = division(size, modulus),
                    congruence = congruence(size, modulus),
                    second = division(size % modulus, min),
                    value = value
                )
            }
        },
        None => match writer.solved.table(pile).period {
            Some(period) if size >= period.start + period.length => {
                let (periods, rest) =
                    ((size - period.start) / period.length, (size - period.start) % period.length);
                say!(
                    language,
                    "working-period",
                    size = size,
                    periods = periods,
                    length = period.length,
                    same = period.start + rest,
                    value = value
                )
            }
            _ => say!(language, "working-size", size = size, value = value),
        },
    }
}
