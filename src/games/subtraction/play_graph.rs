//! The game graph of a position: the sum of the sizes that play can reach in each pile.

use foldhash::{HashMap, HashSet};

use crate::game::{Convention, Outcome};
use crate::games::subtraction::Takes;
use crate::graph::{Digraph, Size, Sum, Vertex, outcome};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pile {
    pub takes: Takes,
    pub size: u64,
}

impl Pile {
    /// An upper bound on the size of the pile's graph.
    fn at_most(&self) -> Size {
        let moves = self.takes.count_up_to(self.size);
        let vertices = if moves == 0 { 1 } else { self.size + 1 };
        Size { vertices, arcs: self.size.saturating_mul(moves) }
    }

    /// A lower bound, from the sizes that the smallest take alone passes through.
    /// It counts arcs no further than is needed to pass `limit`.
    fn at_least(&self, limit: Size) -> Size {
        let smallest = self.takes.smallest();
        let vertices = (self.size / smallest).max(self.takes.count_up_to(self.size)) + 1;
        let mut size = Size { vertices, arcs: 0 };
        for take in self.takes.up_to(self.size) {
            if !size.fits(limit) {
                break;
            }
            size.arcs += (self.size - take) / smallest + 1;
        }
        size
    }

    /// The sizes that play can reach, descending, unless they or their arcs pass the limit.
    fn reach(&self, limit: Size) -> Option<(Vec<u64>, Size)> {
        let mut sizes = vec![self.size];
        let mut seen = HashSet::default();
        let mut found = Size::ONE_VERTEX;
        let mut next = 0;
        while let Some(&size) = sizes.get(next) {
            next += 1;
            sizes.extend(self.takes.up_to(size).map(|take| size - take).filter(|&left| seen.insert(left)));
            found = Size { vertices: sizes.len() as u64, arcs: found.arcs + self.takes.count_up_to(size) };
            if !found.fits(limit) {
                return None;
            }
        }
        sizes.sort_unstable_by(|a, b| b.cmp(a));
        Some((sizes, found))
    }
}

/// Vertex 0 is the start, and a vertex's successors ascend by pile, then take.
pub struct PlayGraph {
    /// For each pile, the sizes that it can have, descending.
    sizes: Vec<Vec<u64>>,
    /// The piles' graphs, last pile first, so that the first pile varies fastest in their sum.
    parts: Vec<Digraph>,
}

impl PlayGraph {
    /// An upper bound on the size of the graph.
    pub fn at_most(piles: &[Pile]) -> Size {
        piles.iter().map(Pile::at_most).fold(Size::ONE_VERTEX, Size::sum)
    }

    /// True if a quick estimate already shows that the graph passes the limit.
    pub fn surely_exceeds(piles: &[Pile], limit: Size) -> bool {
        let mut size = Size::ONE_VERTEX;
        piles.iter().any(|pile| {
            size = size.sum(pile.at_least(limit));
            !size.fits(limit)
        })
    }

    /// None if the graph passes the limit, which is known before any arc is stored.
    pub fn explore(piles: &[Pile], limit: Size) -> Option<Self> {
        if Self::surely_exceeds(piles, limit) {
            return None;
        }
        let mut total = Size::ONE_VERTEX;
        let reach = |pile: &Pile| {
            let (sizes, size) = pile.reach(limit)?;
            total = total.sum(size);
            total.fits(limit).then_some(sizes)
        };
        let sizes: Vec<Vec<u64>> = piles.iter().map(reach).collect::<Option<_>>()?;
        let parts =
            piles.iter().zip(&sizes).rev().map(|(pile, sizes)| pile_graph(&pile.takes, sizes)).collect();
        Some(Self { sizes, parts })
    }

    /// One pile with every size up to `pile.size`, so that it serves any smaller pile too.
    pub fn of_every_size(pile: &Pile) -> Self {
        let sizes: Vec<u64> = (0..=pile.size).rev().collect();
        Self { parts: vec![pile_graph(&pile.takes, &sizes)], sizes: vec![sizes] }
    }

    pub fn sum(&self) -> Sum<'_> {
        Sum(&self.parts)
    }

    pub fn piles_at(&self, vertex: Vertex) -> impl Iterator<Item = u64> {
        self.sizes.iter().zip(self.sum().components_backwards(vertex)).map(|(sizes, at)| sizes[at as usize])
    }

    pub fn solve(self, convention: Convention) -> Outcomes {
        Outcomes { outcomes: outcome::solve(self.sum(), &convention.into()), sizes: self.sizes }
    }
}

fn pile_graph(takes: &Takes, sizes: &[u64]) -> Digraph {
    let vertex_of: HashMap<u64, Vertex> = sizes.iter().copied().zip(0..).collect();
    let count = Vertex::try_from(sizes.len()).expect("a graph within the limits");
    Digraph::from_successors(count, |vertex, list| {
        let size = sizes[vertex as usize];
        list.extend(takes.up_to(size).map(|take| vertex_of[&(size - take)]));
    })
}

/// A solved `PlayGraph`, without its arcs.
#[derive(Debug)]
pub struct Outcomes {
    sizes: Vec<Vec<u64>>,
    outcomes: Vec<Outcome>,
}

impl Outcomes {
    pub fn reaches(&self, piles: &[Pile]) -> bool {
        let has =
            |(sizes, pile): (&Vec<u64>, &Pile)| sizes.binary_search_by(|size| pile.size.cmp(size)).is_ok();
        self.sizes.iter().zip(piles).all(has)
    }

    /// The outcome of piles that play can reach.
    pub fn of(&self, piles: impl Iterator<Item = u64>) -> Outcome {
        let (mut vertex, mut place) = (0, 1);
        for (sizes, size) in self.sizes.iter().zip(piles) {
            vertex += place * sizes.partition_point(|&larger| larger > size);
            place *= sizes.len();
        }
        self.outcomes[vertex]
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.outcomes)
            + self.sizes.iter().map(|sizes| size_of::<u64>() * sizes.capacity()).sum::<usize>()
    }
}
