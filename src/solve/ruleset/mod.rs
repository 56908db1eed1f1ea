//! Solves a position that has a `ruleset`.

mod by_pile;
mod ranking;
mod reasoning;
mod solved;

pub use reasoning::{Level, Reasoning, Strategy};
pub use solved::{Need, SolvedRuleset};
