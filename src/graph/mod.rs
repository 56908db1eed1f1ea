//! The graph method: label the vertices from the dead ends up.

mod digraph;
mod kernels;
pub mod labelling;
mod names;
mod outcome;
mod period;
mod play_graph;
mod solution;
mod sum;
mod table;

pub use digraph::{Digraph, Vertex};
pub use names::Names;
pub use outcome::Outcome;
pub use play_graph::{Outcomes, Pile, PlayGraph};
pub use solution::Solution;
pub use sum::{Size, Sum};
pub use table::Table;
