//! Marks a set of vertices as a kernel.

use std::sync::Arc;

use super::vertices::VertexReader;
use super::{Expected, Finding, Given, Verdict};
use crate::budget::steps;
use crate::error::{Error, Result};
use crate::game::{Convention, Outcome, limits};
use crate::graph::{Solution, Vertex};
use crate::solve::{NamedGraph, Work};
use crate::text::language::phrase;

pub struct KernelKey {
    named: Arc<NamedGraph>,
    solution: Arc<Solution>,
}

impl KernelKey {
    pub fn new(named: Arc<NamedGraph>, convention: Convention, work: &mut Work<'_>) -> Result<Self> {
        // The graph routes need not charge, as they solve one graph. A class may have thousands.
        work.charge((u64::from(named.graph.vertex_count()) + named.graph.arc_count()) * steps::REPLY_ITEM)?;
        let solution = named.solve(convention, work)?;
        if solution.kernels.out_of_steps {
            work.charge(steps::budget() / 16)?;
        }
        Ok(Self { named, solution })
    }

    pub(super) fn mark(&self, given: &Given<'_>, work: &mut Work<'_>) -> Result<(Verdict, Option<Finding>)> {
        let graph = &self.named.graph;
        work.spend((u64::from(graph.vertex_count()) + graph.arc_count()) * steps::ARC)?;
        let Some(names) = self.reader().names(given) else { return Ok((Verdict::Unreadable, None)) };
        if names.is_empty() && self.first_kernel()?.is_none() {
            return Ok((Verdict::Correct, None));
        }
        Ok(match self.fault(&names) {
            None => (Verdict::Correct, None),
            Some(_) if names.is_empty() => (Verdict::Wrong(None), None),
            fault => (Verdict::Wrong(None), fault),
        })
    }

    pub(super) fn expected(&self) -> Result<Expected> {
        let kernel = self.first_kernel()?;
        let name = |&vertex: &Vertex| self.named.name(vertex).to_owned();
        let names = kernel.map(|kernel| kernel.iter().take(limits::LISTED).map(name).collect());
        Ok(Expected::Kernel { names, count: kernel.map_or(0, <[_]>::len) as u64 })
    }

    fn reader(&self) -> VertexReader<'_> {
        VertexReader { named: &self.named }
    }

    fn first_kernel(&self) -> Result<Option<&[Vertex]>> {
        match self.solution.kernels.found.first() {
            None if self.solution.kernels.out_of_steps => Err(Error::beyond_limits(phrase!("cannot-mark"))),
            first => Ok(first.map(|kernel| &kernel[..])),
        }
    }

    /// An end at which the player to move has won is no part of the graph.
    fn fault(&self, names: &[String]) -> Option<Finding> {
        let graph = &self.named.graph;
        let counts = |vertex: &Vertex| self.solution.outcomes[*vertex as usize] != Outcome::Win(0);
        let mut is_chosen = vec![false; graph.vertices().len()];
        for name in names {
            match self.reader().vertex(name).filter(counts) {
                Some(vertex) => is_chosen[vertex as usize] = true,
                None => return Some(Finding::NotInGraph(crate::error::excerpt(name))),
            }
        }
        let name = |vertex: Vertex| self.named.name(vertex).to_owned();
        let inside = graph.arcs().find(|&(from, to)| is_chosen[from as usize] && is_chosen[to as usize]);
        let is_stranded = |&vertex: &Vertex| {
            !is_chosen[vertex as usize]
                && graph.successors(vertex).iter().all(|&next| !is_chosen[next as usize])
        };
        let stranded = || {
            graph.vertices().filter(counts).find(is_stranded).map(|vertex| Finding::NoArcInto(name(vertex)))
        };
        inside.map(|(from, to)| Finding::ArcInside(name(from), name(to))).or_else(stranded)
    }
}
