//! Picks the solver, spends the budget, and returns answers with their evidence.

mod analysis;
mod cache;
mod graphs;
mod losing_sizes;
mod one_pile;
mod solved;
mod subtraction;
mod turn;
mod work;

pub use analysis::{Analysis, RatedMove, rate_moves, solve, status_after};
pub use cache::{Cache, Usage};
pub use graphs::NamedGraph;
pub use losing_sizes::losing_sizes;
pub use one_pile::{SizeRange, losing_value};
pub use solved::{BestPlay, Evidence, Method, Solved, WinningMoves};
pub use subtraction::{SolvedSubtraction, Valuer};
pub use turn::{Opponent, Turn};
pub use work::{Lane, Work, steps};
