//! Where each pile's Grundy value comes from: a division, or the labels and their period.

use super::writer::{NUMBERS_SHOWN, Writer};
use crate::explain::phrases::numbers;
use crate::game::Status;
use crate::language::say;
use crate::solve::{Method, Solved, Valuer, losing_value};

const LABELS_SHOWN: u64 = 24;
/// How far the first members of the kernel are looked for.
const KERNEL_REACH: u64 = 1_000;

/// "20 = 5 × 4 + 0"
pub fn division(size: u64, modulus: u64) -> String {
    format!("{size} = {} × {modulus} + {}", size / modulus, size % modulus)
}

pub fn values(writer: &Writer<'_>) -> String {
    let (language, solved) = (writer.language, writer.solved);
    let winning = solved.status() == Status::Win;
    if let Some(modulus) = writer.classic_modulus() {
        let division = division(writer.board.largest_pile(), modulus);
        let id = if winning { "values-classic-win" } else { "values-classic-loss" };
        return say!(language, id, division = division, losing = u64::from(writer.is_misere()));
    }

    let mut lines = if solved.method() == Method::Graph { labels(writer) } else { Vec::new() };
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
    if writer.one_pile() && !writer.is_misere() {
        lines.push(say!(language, if winning { "values-not-zero" } else { "values-zero" }));
    }
    lines.join("\n")
}

pub fn period(writer: &Writer<'_>) -> Option<String> {
    if writer.solved.method() != Method::Graph {
        return None;
    }
    let period = writer.solved.period(writer.focus)?;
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

/// The first labels, and the first members of the kernel, under the rules of the pile in focus.
fn labels(writer: &Writer<'_>) -> Vec<String> {
    let valuer = writer.solved.valuer(writer.focus);
    let known = writer.solved.known_up_to(writer.focus);
    let last = known.min(LABELS_SHOWN - 1);
    let labels = numbers((0..=last).map(|size| valuer.value(size).0), usize::MAX);
    let losing = losing_value(writer.board.convention);
    let kernel = |value| {
        numbers((0..=known.min(KERNEL_REACH)).filter(|&size| valuer.value(size) == value), NUMBERS_SHOWN)
    };

    let mut lines = Vec::new();
    if writer.board.rules.differ_by_pile() {
        lines.push(say!(writer.language, "values-rules-of", pile = writer.focus as u64 + 1));
    }
    lines.push(say!(writer.language, "values-labels", last = last, labels = labels));
    lines.push(say!(writer.language, "values-kernel", sizes = kernel(valuer.value(0))));
    if writer.one_pile() && writer.is_misere() && writer.board.rules.smallest_take() <= KERNEL_REACH {
        lines.push(say!(writer.language, "values-misere-kernel", sizes = kernel(losing)));
    }
    lines
}

fn working(writer: &Writer<'_>, pile: usize) -> String {
    let language = writer.language;
    let (size, value) = (writer.board.piles[pile], writer.solved.values[pile].0);
    let min = writer.board.rules.smallest_take();
    match writer.solved.valuer(pile) {
        Valuer::Formula(formula) => match (formula.modulus(), min) {
            (None, 1) => say!(language, "working-size", size = size, value = value),
            (None, _) => say!(language, "working-division", division = division(size, min), value = value),
            (Some(modulus), 1) => {
                say!(language, "working-division", division = division(size, modulus), value = value)
            }
            (Some(modulus), _) => {
                say!(
                    language,
                    "working-two-divisions",
                    first = division(size, modulus),
                    second = division(size % modulus, min),
                    value = value
                )
            }
        },
        Valuer::Table(_) => match writer.solved.period(pile) {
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
