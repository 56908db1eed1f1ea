//! Picks the solver, spends the budget, and returns answers with their evidence.

mod analysis;
mod cache;
mod graphs;
mod judge;
mod limits;
mod losing_sizes;
mod one_pile;
mod oracle;
mod pile_tables;
mod pile_values;
mod ruleset;
mod sampler;
mod solved;
mod starts;
mod subtraction;
mod survey;
mod tasks;
mod turn;
mod work;

pub use analysis::{Analysis, RatedMove, rate_moves, solve, status_after};
pub use cache::{Cache, Usage};
pub use graphs::NamedGraph;
pub use judge::HORIZON;
pub use losing_sizes::losing_sizes;
pub use one_pile::{SizeRange, losing_value};
pub use oracle::{Verdict, prepare};
pub use ruleset::{Level, Reasoning, SolvedRuleset, Strategy};
pub use sampler::Sampler;
pub use solved::{BestPlay, Evidence, Method, Solved};
pub use starts::{Starts, States};
pub use subtraction::{SolvedSubtraction, Valuer};
pub use survey::{Chart, Filter, Matches, Pick, Square, Survey};
pub use turn::{Opponent, Turn};
pub use work::{Lane, Work, steps};
