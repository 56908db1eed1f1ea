//! Finds a game's formula and proves it. `docs/formulas.md` explains how.
//!
//! Several guessers propose, and nothing that they say is trusted. Only `ending`, `arena`, `applied`, `mex` and
//! `compare` decide what is proved, by way of `translate` and `automata`.

mod applied;
mod arena;
mod automata;
mod cases;
mod compare;
mod digits;
mod ending;
mod guess;
mod kernel;
mod kernel_cases;
mod kernel_moves;
mod mex;
mod part_moves;
#[cfg(feature = "internals")]
pub mod probe;
mod region;
mod sample;
mod translate;
mod values;

pub use automata::{Automaton, Solutions};
pub use cases::{Case, Cases, Class, Term};
pub use compare::{Agreement, Losses};
pub use guess::{ALWAYS, NEVER, shorten};
pub use kernel::{Kernel, MOST_PILES};
pub use kernel_moves::Successors;
pub use mex::PileTheorem;
pub use part_moves::PartMoves;
pub use region::NARROW;
pub use sample::Sample;
pub use values::{Values, losing_condition};
