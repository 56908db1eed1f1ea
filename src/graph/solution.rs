//! Everything that the graph method says about one graph.

use super::kernels::{self, Kernels};
use super::{Digraph, Ends, Vertex, outcome};
use crate::game::{Outcome, Status};

#[derive(Debug)]
pub struct Solution {
    pub outcomes: Vec<Outcome>,
    /// None where a cycle, or an end that its maker does not win, can be reached.
    pub grundy: Vec<Option<u32>>,
    /// The fastest win, a move that keeps the draw, or the longest resistance; of equals, the first.
    pub best_moves: Vec<Option<Vertex>>,
    pub kernels: Kernels,
}

impl Solution {
    pub fn of(graph: &Digraph, ends: &Ends, search_steps: u64) -> Self {
        let outcomes = outcome::solve(graph, ends);
        let best_move = |vertex| {
            graph
                .successors(vertex)
                .iter()
                .copied()
                .min_by_key(|&next| outcomes[next as usize].rank_as_successor())
        };
        Self {
            grundy: grundy_values(graph, ends),
            best_moves: graph.vertices().map(best_move).collect(),
            kernels: kernels::search(graph, &outcomes, search_steps),
            outcomes,
        }
    }

    pub fn is_best_move(&self, from: Vertex, to: Vertex) -> bool {
        self.best_moves[from as usize] == Some(to)
    }

    pub fn is_in_kernel(&self, index: usize, vertex: Vertex) -> bool {
        self.kernels.found.get(index).is_some_and(|kernel| kernel.binary_search(&vertex).is_ok())
    }

    pub fn kernels_are_complete(&self) -> bool {
        !self.kernels.capped && !self.kernels.out_of_steps
    }

    pub fn bytes(&self) -> usize {
        let kernels: usize = self.kernels.found.iter().map(|kernel| size_of_val(&**kernel)).sum();
        size_of_val(&*self.outcomes) + size_of_val(&*self.grundy) + size_of_val(&*self.best_moves) + kernels
    }
}

fn grundy_values(graph: &Digraph, ends: &Ends) -> Vec<Option<u32>> {
    let mut values = vec![None; graph.vertices().len()];
    let mut last_seen_from = vec![None; values.len()];
    for vertex in graph.successors_first() {
        let all_have_values = graph.successors(vertex).iter().all(|&next| {
            values[next as usize]
                .inspect(|&value: &u32| last_seen_from[value as usize] = Some(vertex))
                .is_some()
        });
        if all_have_values && ends.ruled(vertex).is_none_or(|status| status == Status::Loss) {
            values[vertex as usize] =
                graph.vertices().find(|&mex| last_seen_from[mex as usize] != Some(vertex));
        }
    }
    values
}
