//! The kernels of a graph that may have cycles.
//!
//! Every kernel holds the losses and no win. A draw has no arc to a loss, so the rest of a kernel
//! is a kernel of the graph of the draws alone. Finding those is NP-complete, hence the budget.

use super::{Digraph, Vertex, limits};
use crate::game::Outcome;

#[derive(Debug)]
pub struct Kernels {
    /// Each ascending, and in ascending order.
    pub found: Vec<Vec<Vertex>>,
    /// True if there are more than `limits::KERNELS`.
    pub capped: bool,
    pub out_of_steps: bool,
}

pub fn search(graph: &Digraph, outcomes: &[Outcome], steps: u64) -> Kernels {
    let is_draw = |vertex: Vertex| outcomes[vertex as usize] == Outcome::Draw;
    let draws = Digraph::from_successors(graph.vertex_count(), |vertex, list| {
        list.extend(graph.successors(vertex).iter().filter(|&&next| is_draw(vertex) && is_draw(next)));
    });
    let mut search = Search::new(&draws, steps);
    let component = search.components();
    let mut order: Vec<Vertex> =
        draws.successors_first().into_iter().filter(|&vertex| is_draw(vertex)).collect();
    order.sort_by_key(|&vertex| component[vertex as usize]);

    // One part with no kernel settles it, and would otherwise be retried for each kernel of the others.
    let parts: Vec<&[Vertex]> =
        order.chunk_by(|&a, &b| component[a as usize] == component[b as usize]).collect();
    let possible = parts.len() < 2 || parts.iter().all(|part| !search.kernels(part, 1).is_empty());
    let mut found = if possible { search.kernels(&order, limits::KERNELS + 1) } else { Vec::new() };

    let capped = found.len() > limits::KERNELS;
    found.truncate(limits::KERNELS);
    for kernel in &mut found {
        kernel.extend(graph.vertices().filter(|&vertex| outcomes[vertex as usize].is_loss()));
        kernel.sort_unstable();
        kernel.shrink_to_fit();
    }
    found.sort_unstable();
    Kernels { found, capped, out_of_steps: search.out_of_steps }
}

/// Backtracking that follows each choice through to all that it forces.
struct Search<'a> {
    graph: &'a Digraph,
    reversed: Digraph,
    in_kernel: Vec<Option<bool>>,
    candidates: Vec<Candidates>,
    /// The decided vertices, in order.
    trail: Vec<Vertex>,
    steps: u64,
    budget: u64,
    out_of_steps: bool,
}

/// The successors of a vertex that are not ruled out. When one is left, `xor` is that one.
#[derive(Clone, Copy)]
struct Candidates {
    count: usize,
    xor: Vertex,
}

/// A vertex that was tried inside the kernel, and is yet to be tried outside.
struct Choice {
    place_in_order: usize,
    trail_len: usize,
}

impl<'a> Search<'a> {
    fn new(graph: &'a Digraph, budget: u64) -> Self {
        let candidates = |vertex| {
            let successors = graph.successors(vertex);
            Candidates { count: successors.len(), xor: successors.iter().fold(0, |xor, next| xor ^ next) }
        };
        Self {
            graph,
            reversed: graph.reversed(),
            in_kernel: vec![None; graph.vertices().len()],
            candidates: graph.vertices().map(candidates).collect(),
            trail: Vec::new(),
            steps: 0,
            budget,
            out_of_steps: false,
        }
    }

    /// Gives each vertex the first one that it is joined to by arcs of either direction.
    fn components(&self) -> Vec<Option<Vertex>> {
        let mut component = vec![None; self.in_kernel.len()];
        let mut pending = Vec::new();
        for first in self.graph.vertices() {
            pending.push(first);
            while let Some(vertex) = pending.pop() {
                if component[vertex as usize].is_none() {
                    component[vertex as usize] = Some(first);
                    pending.extend(self.graph.successors(vertex));
                    pending.extend(self.reversed.successors(vertex));
                }
            }
        }
        component
    }

    /// Finds up to `most` kernels of the whole components that `order` lists.
    fn kernels(&mut self, order: &[Vertex], most: usize) -> Vec<Vec<Vertex>> {
        let mut found = Vec::new();
        let mut choices: Vec<Choice> = Vec::new();
        let graph = self.graph;
        order.iter().filter(|&&vertex| graph.has_loop(vertex)).for_each(|&vertex| self.decide(vertex, false));
        let mut place = 0;
        let mut followed = 0;
        loop {
            if self.steps > self.budget {
                self.out_of_steps = true;
                break;
            }
            if self.follow_through(followed) {
                let decided =
                    order[place..].iter().take_while(|&&vertex| self.in_kernel[vertex as usize].is_some());
                let decided = decided.count();
                self.steps += decided as u64;
                place += decided;
                if let Some(&vertex) = order.get(place) {
                    followed = self.trail.len();
                    choices.push(Choice { place_in_order: place, trail_len: followed });
                    self.decide(vertex, true);
                    continue;
                }
                found.push(
                    order
                        .iter()
                        .copied()
                        .filter(|&vertex| self.in_kernel[vertex as usize] == Some(true))
                        .collect(),
                );
            }
            let Some(choice) = choices.pop() else { break };
            if found.len() >= most {
                break;
            }
            place = choice.place_in_order;
            followed = choice.trail_len;
            self.undo_to(followed);
            self.decide(order[place], false);
        }
        self.undo_to(0);
        found
    }

    /// Draws the consequences of the decisions from `next` on. False if they contradict each other.
    fn follow_through(&mut self, mut next: usize) -> bool {
        while let Some(&vertex) = self.trail.get(next) {
            next += 1;
            let inside = self.in_kernel[vertex as usize] == Some(true);
            let consistent = if inside {
                self.graph.successors(vertex).iter().all(|&later| self.rule_out(later))
            } else {
                self.keep_arc_into_kernel(vertex)
            };
            let all_earlier = (0..self.reversed.successors(vertex).len()).all(|arc| {
                let earlier = self.reversed.successors(vertex)[arc];
                if inside { self.rule_out(earlier) } else { self.keep_arc_into_kernel(earlier) }
            });
            if !(consistent && all_earlier) {
                return false;
            }
        }
        true
    }

    /// No arc joins two vertices of a kernel.
    fn rule_out(&mut self, neighbour: Vertex) -> bool {
        self.steps += 1;
        if self.in_kernel[neighbour as usize].is_none() {
            self.decide(neighbour, false);
        }
        self.in_kernel[neighbour as usize] == Some(false)
    }

    /// Every vertex is in the kernel or has an arc into it.
    fn keep_arc_into_kernel(&mut self, vertex: Vertex) -> bool {
        self.steps += 1;
        let Candidates { count, xor } = self.candidates[vertex as usize];
        match (self.in_kernel[vertex as usize], count) {
            (Some(false), 0) => return false,
            (None, 0) => self.decide(vertex, true),
            (Some(false), 1) if self.in_kernel[xor as usize].is_none() => self.decide(xor, true),
            _ => {}
        }
        true
    }

    fn decide(&mut self, vertex: Vertex, inside: bool) {
        self.in_kernel[vertex as usize] = Some(inside);
        self.trail.push(vertex);
        if !inside {
            self.recount(vertex, |count| count - 1);
        }
    }

    fn undo_to(&mut self, trail_len: usize) {
        while self.trail.len() > trail_len
            && let Some(vertex) = self.trail.pop()
        {
            if self.in_kernel[vertex as usize].take() == Some(false) {
                self.recount(vertex, |count| count + 1);
            }
        }
    }

    fn recount(&mut self, vertex: Vertex, change: impl Fn(usize) -> usize) {
        for &earlier in self.reversed.successors(vertex) {
            let Candidates { count, xor } = self.candidates[earlier as usize];
            self.candidates[earlier as usize] = Candidates { count: change(count), xor: xor ^ vertex };
            self.steps += 1;
        }
    }
}
