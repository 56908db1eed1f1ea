//! Solves subtraction games pile by pile, by congruence or from tables.

mod lengths;
mod solved;
mod tables;
mod valuer;

pub use solved::SolvedSubtraction;
pub(super) use tables::Ladder;
pub use valuer::Valuer;
