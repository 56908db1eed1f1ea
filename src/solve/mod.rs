//! Picks the method, spends the budget, and returns answers with their evidence.

mod analysis;
mod cache;
mod graphs;
mod lengths;
mod one_pile;
mod solved;
mod tables;
mod turn;
mod valuer;
mod work;

pub use analysis::{Analysis, RatedMove, rate_moves};
pub use cache::{Cache, Usage};
pub use graphs::NamedGraph;
pub use one_pile::{SizeRange, losing_value};
pub use solved::{Solved, WinningMoves};
pub use turn::{Opponent, Turn};
pub use valuer::{Method, Valuer};
pub use work::{Lane, Work, steps};
