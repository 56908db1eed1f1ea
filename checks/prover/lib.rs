//! The prover with only the layers below it and its own tests, so that a mutant builds in seconds.

#![allow(unused)]

extern crate self as bachet;

mod budget;
mod error;
mod game;
mod games;
mod graph;
mod hashing;
mod text;
mod theory;

mod internals {
    pub use crate::theory::probe as prover;
}

#[path = "../tests/support/any_game.rs"]
mod any_game;
#[path = "../tests/maths/prover/mod.rs"]
mod prover;
#[path = "../tests/support/random_description.rs"]
mod random_description;
#[path = "../tests/support/search.rs"]
mod search;
