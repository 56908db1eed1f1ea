//! Graphs that a caller sees: from a position, as sent, or as a sum.

use std::sync::Arc;

use super::Work;
use super::cache::Cached;
use super::limits::listing_fuel;
use crate::budget::steps;
use crate::error::{Error, Result};
use crate::game::{Convention, Fuel, State, Status, Stop};
use crate::games::Position;
use crate::games::sum::stretches;
use crate::graph::{Digraph, Ends, Names, Size, Solution, StateGraph, Sum, Vertex, limits};
use crate::hashing::Digest;
use crate::text::language::phrase;

/// Steps of the search for kernels: a short try that a request thread can make, then the real one.
const SEARCH_STEPS: [u64; 2] = [50_000, 100_000_000];

pub struct NamedGraph {
    pub names: Names,
    pub graph: Arc<Digraph>,
    /// Ascending: the vertices at which an end clause has decided, with the status of the player to move.
    pub ended: Vec<(Vertex, Status)>,
}

impl Cached for Solution {
    fn weight(&self) -> usize {
        self.bytes()
    }
}

impl NamedGraph {
    pub const LIMIT: Size = Size { vertices: limits::VERTICES, arcs: limits::ARCS };

    pub fn new(names: Names, graph: Digraph) -> Self {
        Self { names, graph: Arc::new(graph), ended: Vec::new() }
    }

    pub fn of_position(position: &Position, limit: Size, work: &mut Work<'_>) -> Result<Self> {
        let name = |state: &State| {
            let joined = |piles: &[u64]| piles.iter().map(u64::to_string).collect::<Vec<_>>().join(",");
            if position.game().as_sum().is_some() {
                return stretches(&state.memory)
                    .map(|piles| joined(&state.piles[piles]))
                    .collect::<Vec<_>>()
                    .join(";");
            }
            let piles = joined(&state.piles);
            let (memory, player) = position.game().without_the_turn(&state.memory);
            let memory =
                memory.iter().map(i64::to_string).chain(player.map(|player| player.name().to_owned()));
            memory.fold(piles, |name, remembered| format!("{name}|{remembered}"))
        };
        Self::check_name(name(position.state()).len()).map_err(|error| error.at("piles"))?;
        let explore = |fuel: &Fuel| {
            StateGraph::explore(
                &**position.game().rules(),
                position.state(),
                position.notation(),
                limit,
                fuel,
            )
        };
        let StateGraph { states, graph, ended } =
            work.metered(listing_fuel(), explore)?.map_err(|halt| match halt.stop {
                Stop::TooManyPositions | Stop::TooManyMoves => Self::too_large(limit),
                _ => halt.into(),
            })?;
        exert_to_show(Size::of(&graph), work);
        let names: Names = states.iter().map(name).collect();
        names.iter().try_for_each(|name| Self::check_name(name.len()))?;
        Ok(Self { ended, ..Self::new(names, graph) })
    }

    pub fn sum(parts: Vec<Self>, limit: Size, work: &mut Work<'_>) -> Result<Self> {
        let (names, graphs): (Vec<_>, Vec<_>) =
            parts.into_iter().map(|part| (part.names, Arc::unwrap_or_clone(part.graph))).unzip();
        let sum = Sum(&graphs);
        let size = sum.size();
        if !size.fits(limit) {
            return Err(Self::too_large(limit));
        }
        let longest = |names: &Names| names.iter().map(str::len).max().unwrap_or(0);
        Self::check_name(names.iter().map(longest).sum::<usize>() + names.len().saturating_sub(1))?;
        exert_to_show(size, work);
        work.exert((size.vertices * steps::PILE + size.arcs * steps::ARC) * graphs.len() as u64);
        let graph = sum.build();
        let name = |vertex| {
            let components = names.iter().rev().zip(sum.components_backwards(vertex));
            let mut components: Vec<&str> = components.map(|(names, at)| names.get(at)).collect();
            components.reverse();
            components.join(",")
        };
        Ok(Self::new(graph.vertices().map(name).collect(), graph))
    }

    pub fn name(&self, vertex: Vertex) -> &str {
        self.names.get(vertex)
    }

    pub fn solve(&self, convention: Convention, work: &mut Work<'_>) -> Result<Arc<Solution>> {
        work.memo.used_graph_method = true;
        let [short, long] = SEARCH_STEPS;
        let ends = Ends { convention, by_rule: self.ended.clone() };
        let id = Digest::of(&(&self.graph, &ends));
        if let Some(solution) = work.memo.cache.find([(id, short), (id, long)], |_| true) {
            return Ok(solution);
        }
        let Size { vertices, arcs } = Size::of(&self.graph);
        let effort = |search: u64| vertices * steps::VERTEX + arcs * steps::ARC + search * steps::TRIED_MOVE;
        let solve = |search| Solution::of(&self.graph, &ends, search);
        // A large graph is heavy anyway, and the short search would only be work done twice.
        if effort(short) <= steps::QUICK {
            let finished = || Some(solve(short)).filter(|solution| !solution.kernels.out_of_steps);
            work.exert(effort(short));
            if let Some(solution) = work.memo.try_compute((id, short), finished) {
                return Ok(solution);
            }
        }
        work.exert(effort(long));
        Ok(work.memo.compute((id, long), || solve(long)))
    }

    pub fn check_name(bytes: usize) -> Result<()> {
        if bytes > limits::NAME_BYTES {
            return Err(Error::beyond_limits(phrase!("vertex-name-too-long", most = limits::NAME_BYTES)));
        }
        Ok(())
    }

    pub fn too_large(limit: Size) -> Error {
        Error::beyond_limits(phrase!("graph-too-large", vertices = limit.vertices, arcs = limit.arcs))
    }
}

fn exert_to_show(size: Size, work: &mut Work<'_>) {
    work.exert((size.vertices + size.arcs) * steps::REPLY_ITEM);
}
