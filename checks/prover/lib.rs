//! The prover with only the layers below it and its own tests, so that a mutant builds in seconds.

#![allow(unused)]

extern crate self as bachet;

mod budget;
mod error;
mod game;
mod games;
mod graph;
mod hashing;
#[cfg(feature = "rulings")]
mod solve;
mod text;
mod theory;

mod internals {
    #[cfg(feature = "rulings")]
    pub use crate::solve::probe as rulings;
    pub use crate::theory::probe as prover;
}

#[path = "../tests/support/any_game.rs"]
mod any_game;
#[cfg(not(feature = "rulings"))]
#[path = "../tests/maths/prover/mod.rs"]
mod prover;
#[path = "../tests/support/random_description.rs"]
mod random_description;
#[cfg(feature = "rulings")]
#[path = "../tests/maths/rulings.rs"]
mod rulings;
#[path = "../tests/support/search.rs"]
mod search;
