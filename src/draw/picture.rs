//! What a picture of a graph shows, in any format.

use crate::explain::typed_status;
use crate::game::{Convention, Outcome};
use crate::graph::{Solution, Vertex};
use crate::solve::NamedGraph;
use crate::text::language::{Language, say};

#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub named: &'a NamedGraph,
    /// None for an exercise, in which nothing is marked.
    pub solution: Option<&'a Solution>,
    /// Which of its kernels is marked, from 0.
    pub kernel: usize,
    pub convention: Convention,
    pub language: &'a Language,
}

impl Picture<'_> {
    /// "loss g=0"
    pub fn caption(self, vertex: Vertex) -> Option<String> {
        let solution = self.solution?;
        let status = typed_status(self.language, solution.outcomes[vertex as usize].status());
        Some(solution.grundy[vertex as usize].map(|value| format!("{status} g={value}")).unwrap_or(status))
    }

    pub fn is_in_kernel(self, vertex: Vertex) -> bool {
        self.solution.is_some_and(|solution| solution.is_in_kernel(self.kernel, vertex))
    }

    pub fn is_draw(self, vertex: Vertex) -> bool {
        self.solution.is_some_and(|solution| solution.outcomes[vertex as usize] == Outcome::Draw)
    }

    pub fn is_best_move(self, from: Vertex, to: Vertex) -> bool {
        self.solution.is_some_and(|solution| solution.is_best_move(from, to))
    }

    pub fn misere_note(self) -> Option<String> {
        (self.convention == Convention::Misere).then(|| say!(self.language, "picture-misere"))
    }
}
