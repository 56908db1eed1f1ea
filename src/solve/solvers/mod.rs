//! The ways to solve a game, one to a file. None knows of another.

mod by_each_pile;
mod by_formula;
mod by_marks;
mod by_misere_values;
mod by_pile;
mod by_proof;
mod by_proved_values;
mod by_search;
mod by_summands;
mod by_takes;
mod misere_lessons;
mod pile_moves;

pub(super) use by_each_pile::ByEachPile;
pub(super) use by_formula::ByFormula;
pub(super) use by_marks::{ByMarks, Swept};
pub(super) use by_misere_values::ByMisereValues;
pub(super) use by_pile::ByPile;
pub(super) use by_proof::ByProof;
pub(super) use by_proved_values::ByProvedValues;
pub(super) use by_search::BySearch;
pub(super) use by_summands::BySummands;
pub(super) use by_takes::ByTakes;
