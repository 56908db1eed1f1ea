//! The graph method: label the vertices from the dead ends up.

mod digraph;
mod kernels;
pub mod limits;
mod names;
pub mod outcome;
mod solution;
mod sum;

pub use digraph::{Digraph, Vertex};
pub use names::Names;
pub use solution::Solution;
pub use sum::{Size, Sum};
