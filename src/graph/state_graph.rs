//! The graph of all that play can reach under any rules, with no two positions taken for one.

use foldhash::HashMap;

use super::limits::NAME_BYTES;
use super::{Digraph, Size, Vertex};
use crate::game::{Fuel, Halt, Notation, Rules, Run, State, Status, Stop};

const MOVE_STEPS: u64 = 60;

pub struct StateGraph {
    /// The start, and then the others in the order of the notation.
    pub states: Vec<State>,
    pub graph: Digraph,
    /// Ascending: where an end clause has decided, with the status of the player to move.
    pub ended: Vec<(Vertex, Status)>,
}

impl StateGraph {
    pub fn explore(
        rules: &dyn Rules,
        start: &State,
        notation: Notation,
        limit: Size,
        fuel: &Fuel,
    ) -> Result<Self, Halt> {
        let mut mover = rules.mover();
        let memory = rules.traits().memory;
        let mut states = vec![start.clone()];
        let mut numbers = HashMap::from_iter([(start.flat(), 0)]);
        let mut arcs = foldhash::HashSet::default();
        let mut ends = Vec::new();
        let mut next = Vec::new();
        while let Some(flat) = states.get(ends.len()).map(State::flat) {
            let from = ends.len();
            let mut add = |run: &Run<'_>| {
                for index in 0..run.count {
                    run.write(index, &flat, &mut next);
                    fuel.burn(MOVE_STEPS + next.len() as u64)?;
                    let to = *numbers.entry(next.clone()).or_insert(states.len());
                    if to == states.len() {
                        states.push(State::of_flat(&next, memory));
                    }
                    arcs.insert((from, to));
                    let size = Size { vertices: states.len() as u64, arcs: arcs.len() as u64 };
                    if !size.fits(limit) || next.len() > NAME_BYTES {
                        return Err(Stop::TooManyPositions);
                    }
                }
                Ok(())
            };
            let end = mover.end(&flat, fuel).and_then(|end| match end {
                None => mover.moves(&flat, &mut add, fuel).map(|()| None),
                ended => Ok(ended),
            });
            ends.push(end.map_err(|stop| states[from].halted(stop))?);
        }

        let mut order: Vec<usize> = (0..states.len()).collect();
        order[1..].sort_unstable_by(|&one, &other| notation.order(&states[one], &states[other]));
        let mut vertex_of: Vec<Vertex> = vec![0; order.len()];
        (0..).zip(&order).for_each(|(vertex, &found)| vertex_of[found] = vertex);
        let arcs: Vec<_> = arcs.into_iter().map(|(from, to)| (vertex_of[from], vertex_of[to])).collect();
        Ok(Self {
            graph: Digraph::from_arcs(
                Vertex::try_from(order.len()).expect("a graph within the limit"),
                &arcs,
            ),
            ended: (0..).zip(&order).filter_map(|(vertex, &found)| Some((vertex, ends[found]?))).collect(),
            states: order.iter().map(|&found| states[found].clone()).collect(),
        })
    }
}
