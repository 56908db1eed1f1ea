//! Finds a game's formula and proves it. `docs/formulas.md` explains how.
//!
//! Several guessers propose, and nothing that they say is trusted. Only `ending`, `arena`, `mex` and `compare` decide
//! what is proved, by way of `translate` and `automata`.

mod arena;
mod automata;
mod compare;
mod digits;
mod ending;
mod guess;
mod kernel;
mod kernel_moves;
mod sample;
mod translate;
