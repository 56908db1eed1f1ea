//! What may stand round the name of a field.

/// Splits `q2_piles` into 2 and `piles`.
pub fn question_prefix(name: &str) -> Option<(usize, &str)> {
    let (digits, rest) = name.strip_prefix('q')?.split_once('_')?;
    if digits.starts_with(['0', '+']) {
        return None;
    }
    Some((digits.parse().ok()?, rest))
}

/// Splits `piles[2]` into `piles` and 2. `piles[]` has no index.
pub fn list_suffix(name: &str) -> (&str, Option<usize>) {
    match name.strip_suffix(']').and_then(|rest| rest.split_once('[')) {
        Some((list, "")) => (list, None),
        Some((list, index)) if crate::text::numbers::all_digits(index) => (list, index.parse().ok()),
        _ => (name, None),
    }
}
