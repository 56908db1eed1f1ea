//! The sum of graphs, whose size is known before it is built.

use super::{Digraph, Vertex};

/// How large a graph is or may be. A count that overflows stays at `u64::MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub vertices: u64,
    pub arcs: u64,
}

impl Size {
    pub const ONE_VERTEX: Self = Self { vertices: 1, arcs: 0 };

    pub fn of(graph: &Digraph) -> Self {
        Self { vertices: graph.vertex_count().into(), arcs: graph.arc_count() }
    }

    /// The size of the sum with another graph, if at most one of the two has loops.
    pub fn sum(self, other: Self) -> Self {
        Self {
            vertices: self.vertices.saturating_mul(other.vertices),
            arcs: self
                .arcs
                .saturating_mul(other.vertices)
                .saturating_add(other.arcs.saturating_mul(self.vertices)),
        }
    }

    pub fn fits(self, limit: Self) -> bool {
        self.vertices <= limit.vertices && self.arcs <= limit.arcs
    }
}

/// A vertex is a tuple of the parts' vertices, numbered like digits: the last part varies fastest.
/// All but `size` need a sum that is known to be within the limits.
#[derive(Clone, Copy)]
pub struct Sum<'a>(pub &'a [Digraph]);

impl Sum<'_> {
    pub fn size(self) -> Size {
        let mut size = Size::ONE_VERTEX;
        let mut without_loop = 1_u64;
        for part in self.0 {
            let loops = part.vertices().filter(|&vertex| part.has_loop(vertex)).count() as u64;
            let Size { vertices, arcs } = Size::of(part);
            size = size.sum(Size { vertices, arcs: arcs - loops });
            without_loop = without_loop.saturating_mul(vertices - loops);
        }
        // Loops in several components are one and the same arc of the sum.
        Size { arcs: size.arcs.saturating_add(size.vertices - without_loop), ..size }
    }

    /// The tuple that a vertex stands for, from the last part to the first.
    pub fn components_backwards(self, mut vertex: Vertex) -> impl Iterator<Item = Vertex> {
        self.0.iter().rev().map(move |part| {
            let component = vertex % part.vertex_count();
            vertex /= part.vertex_count();
            component
        })
    }

    pub fn build(self) -> Digraph {
        let count = self.0.iter().map(Digraph::vertex_count).fold(1, Vertex::saturating_mul);
        Digraph::from_successors(count, |vertex, list| {
            let mut place = 1;
            for (part, component) in self.0.iter().rev().zip(self.components_backwards(vertex)) {
                let others = vertex - component * place;
                list.extend(part.successors(component).iter().map(|next| others + next * place));
                place *= part.vertex_count();
            }
        })
    }
}
