//! A directed graph on the vertices 0, 1, 2…

use std::ops::Range;

pub type Vertex = u32;

/// Each vertex's successors, ascending and without repeats, in one flat list.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Digraph {
    /// Where each vertex's successors begin in `targets`, and then where the last ones end.
    starts: Vec<usize>,
    targets: Vec<Vertex>,
}

impl Digraph {
    /// `list` pushes the successors of a vertex, in any order and with any repeats.
    pub fn from_successors(count: Vertex, mut list: impl FnMut(Vertex, &mut Vec<Vertex>)) -> Self {
        let mut graph = Self { starts: vec![0], targets: Vec::new() };
        let mut successors = Vec::new();
        for vertex in 0..count {
            list(vertex, &mut successors);
            successors.sort_unstable();
            successors.dedup();
            graph.targets.append(&mut successors);
            graph.starts.push(graph.targets.len());
        }
        graph.targets.shrink_to_fit();
        graph
    }

    pub fn from_arcs(count: Vertex, arcs: &[(Vertex, Vertex)]) -> Self {
        let unsorted = Self::grouped(count, arcs.iter().copied());
        Self::from_successors(count, |vertex, list| list.extend(unsorted.successors(vertex)))
    }

    pub fn reversed(&self) -> Self {
        Self::grouped(self.vertex_count(), self.arcs().map(|(from, to)| (to, from)))
    }

    /// A counting sort by source, which keeps the order of each vertex's arcs.
    fn grouped(count: Vertex, arcs: impl Iterator<Item = (Vertex, Vertex)> + Clone) -> Self {
        let mut starts = vec![0; count as usize + 1];
        arcs.clone().for_each(|(from, _)| starts[from as usize + 1] += 1);
        (1..starts.len()).for_each(|vertex| starts[vertex] += starts[vertex - 1]);
        let mut targets = vec![0; starts[count as usize]];
        let mut next = starts.clone();
        arcs.for_each(|(from, to)| {
            targets[next[from as usize]] = to;
            next[from as usize] += 1;
        });
        Self { starts, targets }
    }

    pub fn vertex_count(&self) -> Vertex {
        Vertex::try_from(self.starts.len() - 1).expect("built from a count of this type")
    }

    pub fn vertices(&self) -> Range<Vertex> {
        0..self.vertex_count()
    }

    pub fn arc_count(&self) -> u64 {
        self.targets.len() as u64
    }

    pub fn successors(&self, vertex: Vertex) -> &[Vertex] {
        &self.targets[self.starts[vertex as usize]..self.starts[vertex as usize + 1]]
    }

    pub fn has_loop(&self, vertex: Vertex) -> bool {
        self.successors(vertex).binary_search(&vertex).is_ok()
    }

    pub fn arcs(&self) -> impl Iterator<Item = (Vertex, Vertex)> + Clone {
        self.vertices().flat_map(|from| self.successors(from).iter().map(move |&to| (from, to)))
    }

    /// Every vertex after its successors, but for one arc of each cycle.
    pub fn successors_first(&self) -> Vec<Vertex> {
        let mut order = Vec::with_capacity(self.vertices().len());
        let mut seen = vec![false; self.vertices().len()];
        let mut visit = |vertex: Vertex| !std::mem::replace(&mut seen[vertex as usize], true);
        // An explicit stack, because a path may be 100,000 vertices deep.
        let mut path = Vec::new();
        for root in self.vertices() {
            if visit(root) {
                path.push((root, self.successors(root).iter()));
            }
            while let Some((vertex, successors)) = path.last_mut() {
                if let Some(&next) = successors.find(|&&next| visit(next)) {
                    path.push((next, self.successors(next).iter()));
                } else {
                    order.push(*vertex);
                    path.pop();
                }
            }
        }
        order
    }
}
