//! The graph solver: who wins from each vertex, and in how many moves.

use std::collections::VecDeque;

use super::{Digraph, Ends, Vertex};
use crate::game::Outcome;

/// Works backwards from the dead ends. A vertex that this never reaches is a draw.
pub fn solve(graph: &Digraph, ends: &Ends) -> Vec<Outcome> {
    let reversed = graph.reversed();
    let vertices = graph.vertices();
    let mut unrefuted: Vec<usize> = vertices.clone().map(|vertex| graph.successors(vertex).len()).collect();
    let at_first =
        |(vertex, &moves)| if moves == 0 { Outcome::ended(ends.status(vertex)) } else { Outcome::Draw };
    let mut outcomes: Vec<Outcome> = (0..).zip(&unrefuted).map(at_first).collect();

    // The queue is in order of length: a win is set by its shortest move, a loss by its longest.
    let mut labelled: VecDeque<Vertex> =
        vertices.filter(|&vertex| outcomes[vertex as usize] != Outcome::Draw).collect();
    while let Some(vertex) = labelled.pop_front() {
        let outcome = outcomes[vertex as usize];
        for &earlier in reversed.successors(vertex) {
            let label = &mut outcomes[earlier as usize];
            let moves = &mut unrefuted[earlier as usize];
            *moves -= 1;
            *label = match (*label, outcome) {
                (Outcome::Draw, Outcome::Loss(length)) => Outcome::Win(length + 1),
                (Outcome::Draw, Outcome::Win(length)) if *moves == 0 => Outcome::Loss(length + 1),
                _ => continue,
            };
            labelled.push_back(earlier);
        }
    }
    outcomes
}
