//! Grundy values and their periods in words. Every spelling of a game shares these.

use super::phrases::{all_of, numbers, one_of};
use crate::game::Period;
use crate::text::language::{Language, add, said, say};
use crate::theory::Values;

/// How many sizes, from 0 on, a list of values shows.
pub const VALUES_SHOWN: u64 = 24;
/// A longer table, or one with more exceptions, is not written out.
const LONGEST_PERIOD: u64 = 40;
const MOST_EXCEPTIONS: usize = 16;

/// What a value is, how the values of several piles add up, and why the value 0 loses in normal play.
pub fn theory(language: &Language) -> String {
    ["lead-value-zero", "value-defined", "value-of-several", "value-zero-loses"]
        .map(|id| say!(language, id))
        .join(" ")
}

/// Of the sizes from 0 on. There must be one at least.
pub fn first(language: &Language, values: impl Iterator<Item = u64>) -> String {
    let values: Vec<u64> = values.collect();
    say!(language, "values-labels", last = values.len() as u64 - 1, labels = numbers(values, usize::MAX))
}

/// The same, with what a reader might not see in them: the powers of 2 in the sizes, or the odious numbers.
pub fn first_with_a_remark(language: &Language, values: &[u64]) -> String {
    let follows = |rule: fn(u64) -> u64| (1..).zip(&values[1..]).all(|(size, &value)| value == rule(size));
    let odious = (0_u64..).filter(|number| number.count_ones() % 2 == 1);
    let after_zeros: Vec<u64> = values.iter().copied().skip_while(|&value| value == 0).collect();
    let remark = if follows(|size| size.trailing_zeros().into()) {
        Some("values-count-twos")
    } else if follows(|size| u64::from(size.trailing_zeros()) + 1) {
        Some("values-count-twos-plus-one")
    } else if follows(|size| 1 << size.trailing_zeros()) {
        Some("values-are-powers-of-two")
    } else if after_zeros.len() > values.len() / 2 && odious.take(after_zeros.len()).eq(after_zeros) {
        Some("values-are-odious")
    } else {
        None
    };
    let mut text = first(language, values.iter().copied());
    if let Some(id) = remark {
        add!(text, " ", said!(language, id));
    }
    text
}

/// One value from those of the moves. Each move comes as what it leaves and the value of that.
pub fn by_hand(
    language: &Language,
    size: u64,
    moves: Vec<(String, String)>,
    has_more: bool,
    value: u64,
) -> String {
    let id = if moves.len() == 1 { "by-hand-one-move" } else { "by-hand" };
    let (sizes, values): (Vec<_>, Vec<_>) = moves.into_iter().unzip();
    let (sizes, values) = if has_more {
        (sizes.join(", ") + "…", values.join(", ") + "…")
    } else {
        (one_of(language, sizes), all_of(language, values))
    };
    say!(language, id, size = size, sizes = sizes, values = values, value = value)
}

/// The value of one pile, by way of the period if the pile lies beyond the first.
pub fn working(language: &Language, size: u64, value: u64, period: Option<Period>, text: &mut String) {
    match period {
        Some(period @ Period { start, length }) if size >= start + length => {
            let same = period.fold(size);
            let periods = (size - same) / length;
            add!(
                *text,
                said!(
                    language,
                    "working-period",
                    size = size,
                    periods = periods,
                    length = length,
                    same = same,
                    value = value
                )
            );
        }
        _ => add!(*text, said!(language, "working-size", size = size, value = value)),
    }
}

/// Why a period goes on for ever. Only a subtraction game has a `longest` take; any other is an octal game.
pub fn why_periodic(language: &Language, Period { start, length }: Period, longest: Option<u64>) -> String {
    match longest {
        Some(longest) => say!(
            language,
            "period",
            start = start,
            length = length,
            longest = longest,
            again = start + length
        ),
        None => say!(language, "period-of-splits", start = start, length = length),
    }
}

/// The value of every size, as a rule or a small table with its exceptions. None if it has no such form.
pub fn at_every_size(language: &Language, values: &Values) -> Option<String> {
    let &Values::Periodic { period: Period { start, length }, .. } = values else {
        return of_runs(language, values);
    };
    if length > LONGEST_PERIOD {
        return None;
    }
    let (first, step) = values.continued_down()?;
    let regular = |size: u64| {
        first[usize::try_from(size % length).expect("a short period")] + i128::from(size / length * step)
    };
    let exceptions: Vec<u64> = (0..start)
        .filter(|&size| regular(size) != values.of(size).into())
        .take(MOST_EXCEPTIONS + 1)
        .collect();
    if exceptions.len() > MOST_EXCEPTIONS {
        return None;
    }
    let unsigned: Option<Vec<u64>> = first.iter().map(|&value| value.try_into().ok()).collect();
    let runs = unsigned
        .and_then(|first| Values::Periodic { first, period: Period { start: 0, length }, step }.as_runs());
    let mut text =
        runs.and_then(|runs| of_runs(language, &runs)).unwrap_or_else(|| table(language, &first, step));
    if !exceptions.is_empty() {
        let listed = |number: &dyn Fn(u64) -> u64| {
            all_of(language, exceptions.iter().map(|&size| number(size).to_string()).collect())
        };
        let id = if exceptions.len() == 1 { "values-except-one" } else { "values-except" };
        add!(
            text,
            "\n",
            said!(language, id, sizes = listed(&|size| size), values = listed(&|size| values.of(size)))
        );
    }
    Some(text)
}

fn of_runs(language: &Language, values: &Values) -> Option<String> {
    let &Values::Runs { modulus, run } = values else { return None };
    let id = match (modulus, run) {
        (Some(1), _) => "value-is-zero",
        (None, 1) => "value-is-size",
        (None, 2) => "value-is-half",
        (None, _) => "value-is-quotient",
        (Some(_), 1) => "value-is-remainder",
        (Some(_), _) => "value-is-part-of-remainder",
    };
    Some(say!(language, id, modulus = modulus.unwrap_or(0), run = run))
}

/// `first` holds the values of the first period, and each further period adds `step`.
fn table(language: &Language, first: &[i128], step: u64) -> String {
    let length = first.len() as u64;
    if step == 0 {
        let values = first.iter().map(i128::to_string).collect::<Vec<_>>().join(", ");
        let id = if length == 1 { "value-is-constant" } else { "values-by-remainder" };
        return say!(language, id, modulus = length, last = length - 1, values = values);
    }
    let in_k = |factor: u64, offset: i128| {
        let multiple = if factor == 1 { "k".to_owned() } else { format!("{factor}k") };
        match offset {
            0 => multiple,
            1.. => format!("{multiple} + {offset}"),
            _ => format!("{multiple} − {}", offset.unsigned_abs()),
        }
    };
    let mut text = say!(language, "values-by-k");
    for (remainder, &value) in (0..).zip(first) {
        add!(
            text,
            "\n",
            said!(language, "working-size", size = in_k(length, remainder), value = in_k(step, value))
        );
    }
    text
}
