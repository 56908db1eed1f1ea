//! The games that a closed form solves, one to a file. `docs/methods.md` states each theorem.

mod euclid;
mod fibonacci_nim;
mod lasker;
mod moore;
mod staircase;
mod wythoff;

pub use euclid::Euclid;
pub use fibonacci_nim::FibonacciNim;
pub use lasker::Lasker;
pub use moore::Moore;
pub use staircase::Staircase;
pub use wythoff::Wythoff;

use crate::game::{Convention, Formula, Move, State, WinningMoves};

/// The candidates that leave a loss. They must be legal, and include every winning move.
fn winning_among(
    candidates: impl IntoIterator<Item = Move>,
    formula: &dyn Formula,
    state: &State,
    convention: Convention,
) -> WinningMoves {
    let winning = candidates.into_iter().filter(|chosen| formula.is_loss(&state.after(chosen), convention));
    WinningMoves::all(winning.collect(), &state.piles, usize::MAX)
}

/// How many positions there are, if each of these piles can be lowered by itself to any size.
fn lowerings(piles: &[u64]) -> u64 {
    piles.iter().fold(1, |count, size| count.saturating_mul(size + 1))
}

/// "3 ⊕ 5 ⊕ 7", cut after a few.
fn terms(numbers: impl IntoIterator<Item = u64>, sign: &str) -> String {
    const SHOWN: usize = 10;
    let mut terms: Vec<String> =
        numbers.into_iter().take(SHOWN + 1).map(|number| number.to_string()).collect();
    if terms.len() > SHOWN {
        terms[SHOWN] = "…".to_owned();
    }
    if terms.is_empty() { "0".to_owned() } else { terms.join(sign) }
}

/// The first methods of the `Rules` of a game that is its own mover, and is told from others by its text.
macro_rules! rules {
    ($traits:expr) => {
        fn id(&self) -> $crate::hashing::Digest {
            $crate::hashing::Digest::of(&$crate::game::Ruleset::text(self))
        }

        fn traits(&self) -> $crate::game::Traits {
            $crate::game::Traits { distinct_moves: true, ..$traits }
        }

        fn mover(&self) -> Box<dyn $crate::game::Mover> {
            Box::new(self.clone())
        }
    };
}
use rules;
