//! The proof that an octal game's values repeat for ever (Guy and Smith, 1956).

use crate::game::Period;

/// The least period, if these values prove one.
///
/// If G(n + p) = G(n) for s ≤ n < 2s + p + t, where t is the longest take and s ≥ 1, then it holds for all n ≥ s.
pub fn least_period<T: Copy + PartialEq>(values: &[T], longest_take: usize) -> Option<Period> {
    let len = values.len();
    let reversed = values.iter().rev().copied().collect::<Vec<_>>();
    // The Z-function: how far the reversed table agrees with itself, shifted by each length.
    let mut agreeing = vec![0_usize];
    let mut window = 0..0;
    for length in 1..len / 2 {
        let known =
            if length < window.end { agreeing[length - window.start].min(window.end - length) } else { 0 };
        let run = known
            + reversed[known..].iter().zip(&reversed[length + known..]).take_while(|(a, b)| a == b).count();
        let start = len - length - run;
        if 2 * start.max(1) + 2 * length + longest_take <= len {
            return Some(Period { start: start as u64, length: length as u64 });
        }
        if length + run > window.end {
            window = length..length + run;
        }
        agreeing.push(run);
    }
    None
}
