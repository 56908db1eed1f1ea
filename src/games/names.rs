//! The games that have a name. Each has its `title-…` in `locales/`.

use std::sync::Arc;

use super::classic::{Euclid, FibonacciNim, Lasker, Moore, Staircase, Wythoff};
use super::octal::Octal;
use crate::game::Ruleset;

pub struct Name {
    /// With `(k)` if it takes a number.
    pub name: &'static str,
    pub example_piles: &'static [u64],
    pub make: fn(k: u64) -> Arc<dyn Ruleset>,
}

pub const NAMES: &[Name] = &[
    Name { name: "kayles", example_piles: &[10], make: |_| Arc::new(Octal::named("kayles", &[0, 7, 7])) },
    Name {
        name: "dawsons_chess",
        example_piles: &[11],
        make: |_| Arc::new(Octal::named("dawsons_chess", &[0, 1, 3, 7])),
    },
    Name {
        name: "dawsons_kayles",
        example_piles: &[12],
        make: |_| Arc::new(Octal::named("dawsons_kayles", &[0, 0, 7])),
    },
    Name { name: "grundy", example_piles: &[13], make: |_| Arc::new(Octal::grundys_game()) },
    Name { name: "lasker", example_piles: &[2, 3, 5], make: |_| Arc::new(Lasker) },
    Name { name: "wythoff", example_piles: &[9, 12], make: |_| Arc::new(Wythoff) },
    Name { name: "euclid", example_piles: &[7, 25], make: |_| Arc::new(Euclid) },
    Name { name: "fibonacci_nim", example_piles: &[20], make: |_| Arc::new(FibonacciNim) },
    Name { name: "moore(k)", example_piles: &[3, 5, 6, 8], make: |k| Arc::new(Moore::new(k)) },
    Name { name: "staircase", example_piles: &[0, 3, 4, 5], make: |_| Arc::new(Staircase) },
];
