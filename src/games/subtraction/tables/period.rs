//! The proof that a pile's Grundy values repeat for ever.

/// The least `(start, length)` of the period, if these values prove one.
///
/// A value depends only on the `longest_take` values before it. So once that many values in a row
/// recur, everything after them recurs too, and the nearest recurrence is the least period.
pub fn prove(values: &[u16], longest_take: usize) -> Option<(usize, usize)> {
    let last_window = values.len().checked_sub(longest_take)?;
    let length = last_window - previous_occurrence(values, last_window)?;
    let start = (0..last_window - length).rfind(|&size| values[size] != values[size + length]);
    Some((start.map_or(0, |differs| differs + 1), length))
}

/// Where `values[suffix..]` last occurs before `suffix`. A rolling hash keeps the search linear.
fn previous_occurrence(values: &[u16], suffix: usize) -> Option<usize> {
    const BASE: u64 = 0x9E37_79B9_7F4A_7C15;
    let prepend = |hash: u64, value: u16| hash.wrapping_mul(BASE).wrapping_add(value.into());

    let pattern = &values[suffix..];
    let wanted = pattern.iter().rev().copied().fold(0, prepend);
    let leaving_weight = pattern.iter().fold(1_u64, |weight, _| weight.wrapping_mul(BASE));
    let mut hash = wanted;
    (0..suffix).rev().find(|&start| {
        let end = start + pattern.len();
        hash = prepend(hash, values[start]).wrapping_sub(leaving_weight.wrapping_mul(values[end].into()));
        hash == wanted && values[start..end] == *pattern
    })
}
