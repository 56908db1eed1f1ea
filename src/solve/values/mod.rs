//! The Grundy values of one pile, and the ways to get them.

pub(super) mod classes;
mod labels;
mod ladder;
pub(super) mod misere;
pub(super) mod mixed;
mod octal;
mod pile;

pub(super) use labels::{Independence, by_moves, every_size_should_fit};
pub(super) use ladder::{Ladder, Tables};
pub(super) use octal::of_octal;
pub use pile::PileValues;
