//! The graph method: label the vertices from the dead ends up.

mod digraph;
mod ends;
mod kernels;
mod labels;
pub mod limits;
pub mod marks;
pub mod misere;
mod names;
mod outcome;
pub mod search;
mod solution;
mod state_graph;
mod sum;

pub use digraph::{Digraph, Vertex};
pub use ends::Ends;
pub use labels::{Obstacle, Reached, label_reached, label_up_to};
pub use names::Names;
pub use solution::Solution;
pub use state_graph::StateGraph;
pub use sum::{Size, Sum};
