//! The graph method: label the vertices from the dead ends up.

mod digraph;
mod kernels;
mod labels;
pub mod limits;
mod names;
pub mod outcome;
pub mod search;
mod solution;
mod sum;

pub use digraph::{Digraph, Vertex};
pub use labels::{Labels, Obstacle};
pub use names::Names;
pub use solution::Solution;
pub use sum::{Size, Sum};
