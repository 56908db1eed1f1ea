//! The graph solver: who wins from each vertex, and in how many moves.

use std::collections::VecDeque;

use super::{Digraph, Sum, Vertex};
use crate::game::Convention;

/// For the player to move, with the number of moves left when the winner hurries and the loser stalls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win(u32),
    Loss(u32),
    Draw,
}

impl Outcome {
    pub fn name(self) -> &'static str {
        match self {
            Self::Win(_) => "win",
            Self::Loss(_) => "loss",
            Self::Draw => "draw",
        }
    }

    pub fn length(self) -> Option<u32> {
        match self {
            Self::Win(length) | Self::Loss(length) => Some(length),
            Self::Draw => None,
        }
    }

    pub fn is_loss(self) -> bool {
        matches!(self, Self::Loss(_))
    }

    /// Orders the outcomes that one could leave the opponent, best first.
    pub fn rank_as_successor(self) -> impl Ord {
        match self {
            Self::Loss(length) => (0, length),
            Self::Draw => (1, 0),
            Self::Win(length) => (2, u32::MAX - length),
        }
    }
}

/// Works backwards from the dead ends. A vertex that this never reaches is a draw.
pub fn solve(graph: Sum<'_>, convention: Convention) -> Vec<Outcome> {
    let reversed: Vec<Digraph> = graph.0.iter().map(Digraph::reversed).collect();
    let vertices = 0..graph.vertex_count();
    let mut unrefuted: Vec<usize> = vertices.clone().map(|vertex| graph.out_degree(vertex)).collect();
    let dead_end = match convention {
        Convention::Normal => Outcome::Loss(0),
        Convention::Misere => Outcome::Win(0),
    };
    let mut outcomes: Vec<Outcome> =
        unrefuted.iter().map(|&moves| if moves == 0 { dead_end } else { Outcome::Draw }).collect();

    // The queue is in order of length: a win is set by its shortest move, a loss by its longest.
    let mut labelled: VecDeque<Vertex> = vertices.filter(|&vertex| unrefuted[vertex as usize] == 0).collect();
    while let Some(vertex) = labelled.pop_front() {
        let outcome = outcomes[vertex as usize];
        Sum(&reversed).for_each_successor(vertex, |earlier| {
            let (label, moves) = (&mut outcomes[earlier as usize], &mut unrefuted[earlier as usize]);
            *moves -= 1;
            *label = match (*label, outcome) {
                (Outcome::Draw, Outcome::Loss(length)) => Outcome::Win(length + 1),
                (Outcome::Draw, Outcome::Win(length)) if *moves == 0 => Outcome::Loss(length + 1),
                _ => return,
            };
            labelled.push_back(earlier);
        });
    }
    outcomes
}
