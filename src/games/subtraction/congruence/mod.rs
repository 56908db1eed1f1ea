//! The congruence method: Grundy values and game lengths by formula, at any size.

mod formula;
mod length;

pub use formula::Congruence;
pub use length::Potential;
