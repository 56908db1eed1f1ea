//! How far the general solvers go. `docs/rulesets.md` lists these for callers.

use crate::graph::search::Limits;

pub const SEARCH: Limits = Limits { positions: 2_500_000, moves: 220_000_000, steps: 3_500_000_000 };
/// Only for the length of a game whose winner is known. Two ways to one move count twice here.
pub const SHORT_SEARCH: Limits = Limits { positions: 100_000, moves: 25_000_000, steps: 500_000_000 };
/// For labelling the sizes of one pile.
pub const LABELS_FUEL: u64 = 3_000_000_000;
pub const LABELLED_SIZE: u64 = 10_000_000;
/// For putting the moves of one position in order, and looking each up.
pub const LISTING_FUEL: u64 = 1_500_000_000;
/// Starts of a survey that are looked at one by one.
pub const STARTS: u64 = 2_000_000;
