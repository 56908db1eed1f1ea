//! The games that have a name. Each has its `title-…` in `locales/`.

use super::Game;
use super::classic::{Euclid, FibonacciNim, Lasker, Moore, Staircase, Wythoff};
use super::octal::Octal;
use crate::game::Convention::{self, Misere, Normal};
use crate::game::{Formula, Ruleset};

pub struct Name {
    /// The name, with `(k)` if it takes a number.
    pub name: &'static str,
    pub example_piles: &'static [u64],
    pub make: fn(k: u64) -> Meaning,
}

/// What a `ruleset` stands for.
pub enum Meaning {
    /// The defaults of `m` and `convention`, and nothing more.
    Defaults(Option<u64>, Convention),
    Game(Game),
}

fn octal(name: &str, digits: &[u8]) -> Meaning {
    Meaning::Game(Octal::named(name, digits).into())
}

fn classic(rules: impl Ruleset + Formula + 'static) -> Meaning {
    Meaning::Game(Game::classic(rules))
}

pub const NAMES: &[Name] = &[
    Name { name: "bachet", example_piles: &[100], make: |_| Meaning::Defaults(Some(10), Normal) },
    Name { name: "fort_boyard", example_piles: &[20], make: |_| Meaning::Defaults(Some(3), Misere) },
    Name { name: "nim", example_piles: &[3, 5, 7], make: |_| Meaning::Defaults(None, Normal) },
    Name { name: "kayles", example_piles: &[10], make: |_| octal("kayles", &[0, 7, 7]) },
    Name { name: "dawsons_chess", example_piles: &[11], make: |_| octal("dawsons_chess", &[0, 1, 3, 7]) },
    Name { name: "dawsons_kayles", example_piles: &[12], make: |_| octal("dawsons_kayles", &[0, 0, 7]) },
    Name { name: "grundy", example_piles: &[13], make: |_| Meaning::Game(Octal::grundys_game().into()) },
    Name { name: "lasker", example_piles: &[2, 3, 5], make: |_| classic(Lasker) },
    Name { name: "wythoff", example_piles: &[9, 12], make: |_| classic(Wythoff) },
    Name { name: "euclid", example_piles: &[7, 25], make: |_| classic(Euclid) },
    Name { name: "fibonacci_nim", example_piles: &[20], make: |_| classic(FibonacciNim) },
    Name { name: "moore(k)", example_piles: &[3, 5, 6, 8], make: |k| classic(Moore::new(k)) },
    Name { name: "staircase", example_piles: &[0, 3, 4, 5], make: |_| classic(Staircase) },
];
