//! The tuples that some automata accept once the other tracks are fixed: counted and put in order, not listed.
//!
//! All numbers are written with the same number of digits, so the automata unroll into layers. The tuples are the
//! paths through those, and sums over the layers count them.

use foldhash::HashMap;
use smallvec::SmallVec;

use super::automaton::{State, letters_for};
use super::{Automaton, Linear, Statement, Track, Workshop};
use crate::game::{Fuel, Ranges, Stop};

const NOWHERE: u32 = u32::MAX;
const MOST_STEPS: usize = 4_000_000;

pub struct Solutions {
    /// The digits of each letter on the free tracks.
    alphabet: Vec<Vec<i64>>,
    /// What each layer's digit is worth.
    weights: Vec<u64>,
    /// For each layer, a row for each of its nodes.
    next: Vec<Vec<u32>>,
    /// For each node after the last layer.
    accepting: Vec<bool>,
}

/// A state for each automaton, and then a bit for each free number that is still level with its bound.
type Node = SmallVec<[State; 8]>;

impl Solutions {
    /// The numbers for the `free` tracks, each up to its bound, that all the automata of some clause accept.
    /// Each clause must have every free track.
    pub fn of(
        clauses: &[Vec<&Automaton>],
        fixed: &[(Track, u64)],
        free: &[(Track, u64)],
        workshop: Workshop<'_>,
    ) -> Result<Self, Stop> {
        let numeration = workshop.numeration;
        let alphabet = workshop.alphabet(free.len())?;
        let length =
            numeration.length(fixed.iter().chain(free).map(|&(_, number)| number).max().unwrap_or(0));
        let bounds: Vec<Vec<usize>> =
            free.iter().map(|&(_, bound)| numeration.digits(bound, length)).collect();
        let parts: Vec<Part<'_>> =
            clauses.iter().flatten().map(|set| Part::new(set, fixed, free, length)).collect();
        let spans =
            || clauses.iter().scan(0, |end, clause| Some(std::mem::replace(end, *end + clause.len())..*end));

        let step = |node: &Node, layer: usize, letter: usize| {
            let mut level = node[parts.len()];
            for (track, (&digit, bound)) in alphabet[letter].iter().zip(&bounds).enumerate() {
                if level >> track & 1 == 1 && digit > bound[layer] as i64 {
                    return None;
                }
                level &= !(State::from(digit < bound[layer] as i64) << track);
            }
            let mut reached: Node =
                parts.iter().zip(node).map(|(part, &state)| part.step(state, layer, letter)).collect();
            for span in spans() {
                if reached[span.clone()].contains(&NOWHERE) {
                    reached[span].fill(NOWHERE);
                }
            }
            reached
                .iter()
                .any(|&state| state != NOWHERE)
                .then(|| reached.into_iter().chain([level]).collect::<Node>())
        };
        let mut nodes: Vec<Node> = vec![parts.iter().map(|_| 0).chain([State::MAX]).collect()];
        let mut next = Vec::new();
        let mut steps = 0;
        for layer in 0..length {
            steps += nodes.len() * alphabet.len();
            if steps > MOST_STEPS {
                return Err(Stop::TooManyMoves);
            }
            workshop.fuel.burn((200 + nodes.len() * alphabet.len() * (30 + 4 * parts.len())) as u64)?;
            let mut numbers = HashMap::default();
            let mut reached = Vec::new();
            let mut number = |node: Node| {
                *numbers.entry(node).or_insert_with_key(|node| {
                    reached.push(node.clone());
                    u32::try_from(reached.len() - 1).expect("a count within the limit")
                })
            };
            let arcs = nodes.iter().flat_map(|node| (0..alphabet.len()).map(move |letter| (node, letter)));
            next.push(
                arcs.map(|(node, letter)| step(node, layer, letter).map_or(NOWHERE, &mut number)).collect(),
            );
            nodes = reached;
        }
        let accepts = |node: &Node| {
            spans().any(|mut span| {
                span.all(|part| node[part] != NOWHERE && parts[part].set.is_accepting(node[part]))
            })
        };
        let mut weights: Vec<u64> = numeration.weights().take(length).collect();
        weights.reverse();
        Ok(Self { accepting: nodes.iter().map(accepts).collect(), alphabet, weights, next })
    }

    /// The members of a set of single numbers.
    pub fn up_to(set: &Automaton, largest: u64, fuel: &Fuel) -> Result<Self, Stop> {
        Self::of(&[vec![set]], &[], &[(0, largest)], Workshop { numeration: set.numeration, fuel })
    }

    /// The members of a set of starts that lie in these ranges.
    pub fn within(set: &Automaton, ranges: &Ranges, fuel: &Fuel) -> Result<Self, Stop> {
        let workshop = Workshop { numeration: set.numeration, fuel };
        let piles = ranges.bounds().len();
        let at_least = workshop.automaton(Statement::AtLeastZero(Linear::of(0) - Linear::of(1)))?;
        let is_at_least =
            |one: Track, other: Track| at_least.renamed(|track| if track == 0 { one } else { other });
        // The least size of each pile is on a track of its own.
        let mut limits: Vec<Automaton> = (0..piles).map(|pile| is_at_least(pile, piles + pile)).collect();
        if ranges.are_ascending() {
            limits.extend((1..piles).map(|pile| is_at_least(pile, pile - 1)));
        }
        let fixed: Vec<_> =
            (piles..).zip(ranges.bounds()).map(|(track, &(least, _))| (track, least)).collect();
        let free: Vec<_> =
            (0..).zip(ranges.bounds()).map(|(track, &(_, greatest))| (track, greatest)).collect();
        Self::of(&[limits.iter().chain([set]).collect()], &fixed, &free, workshop)
    }

    /// It stops at `u128::MAX`.
    pub fn count(&self) -> u128 {
        self.paths_from(&[])[0][0]
    }

    /// The sum of all the numbers of all tuples. It stops at `u128::MAX`.
    pub fn sum(&self) -> u128 {
        let after = self.paths_from(&[]);
        let mut before = vec![1_u128];
        let mut sum = 0_u128;
        for (layer, &weight) in self.weights.iter().enumerate() {
            let mut reached = vec![0_u128; after[layer + 1].len()];
            for (from, digits, to) in self.arcs(layer, &[]) {
                reached[to] = reached[to].saturating_add(before[from]);
                let worth = u128::from(digits.iter().sum::<i64>().unsigned_abs()) * u128::from(weight);
                sum = sum
                    .saturating_add(before[from].saturating_mul(after[layer + 1][to]).saturating_mul(worth));
            }
            before = reached;
        }
        sum
    }

    pub fn page(&self, offset: u64, limit: usize, fuel: &Fuel) -> Result<Vec<Vec<u64>>, Stop> {
        self.from(offset.into())
            .take(limit)
            .map(|found| fuel.burn(self.steps_each()).map(|()| found))
            .collect()
    }

    /// Lists the solutions in dictionary order, from this rank on. Each costs about `steps_each`.
    pub fn from(&self, rank: u128) -> impl Iterator<Item = Vec<u64>> {
        (rank..self.count()).map(|rank| self.nth(rank))
    }

    pub fn steps_each(&self) -> u64 {
        self.next.iter().map(|arcs| (60 + 4 * arcs.len()) * self.alphabet[0].len()).sum::<usize>() as u64
    }

    /// Settles one number after another, each from its highest digit down.
    pub fn nth(&self, mut rank: u128) -> Vec<u64> {
        let mut settled: Vec<Vec<i64>> = Vec::new();
        for track in 0..self.alphabet[0].len() {
            let after = self.paths_from(&settled);
            let mut before = vec![1_u128];
            let mut own = Vec::new();
            for layer in 0..self.weights.len() {
                for digit in 0.. {
                    let mut reached = vec![0_u128; after[layer + 1].len()];
                    for (from, _, to) in
                        self.arcs(layer, &settled).filter(|(_, digits, _)| digits[track] == digit)
                    {
                        reached[to] = reached[to].saturating_add(before[from]);
                    }
                    let paths = reached
                        .iter()
                        .zip(&after[layer + 1])
                        .map(|(before, after)| before.saturating_mul(*after));
                    let Some(later) = rank.checked_sub(paths.fold(0, u128::saturating_add)) else {
                        before = reached;
                        own.push(digit);
                        break;
                    };
                    rank = later;
                }
            }
            settled.push(own);
        }
        let number = |digits: &Vec<i64>| {
            digits.iter().zip(&self.weights).map(|(digit, weight)| digit.unsigned_abs() * weight).sum()
        };
        settled.iter().map(number).collect()
    }

    /// For each layer and node, the paths from it that have these digits on the first tracks.
    fn paths_from(&self, settled: &[Vec<i64>]) -> Vec<Vec<u128>> {
        let mut paths = vec![self.accepting.iter().map(|&accepts| accepts.into()).collect::<Vec<u128>>()];
        for layer in (0..self.next.len()).rev() {
            let later = &paths[paths.len() - 1];
            let mut own = vec![0_u128; self.next[layer].len() / self.alphabet.len()];
            self.arcs(layer, settled)
                .for_each(|(from, _, to)| own[from] = own[from].saturating_add(later[to]));
            paths.push(own);
        }
        paths.reverse();
        paths
    }

    fn arcs(&self, layer: usize, settled: &[Vec<i64>]) -> impl Iterator<Item = (usize, &[i64], usize)> {
        let rows = self.next[layer].chunks(self.alphabet.len()).enumerate();
        let arcs = rows.flat_map(|(from, row)| {
            row.iter().zip(&self.alphabet).map(move |(&to, digits)| (from, &digits[..], to))
        });
        arcs.filter(move |(_, digits, to)| {
            *to != NOWHERE && settled.iter().zip(*digits).all(|(own, &digit)| own[layer] == digit)
        })
        .map(|(from, digits, to)| (from, digits, to as usize))
    }
}

/// One automaton, with what the fixed and the free digits each add to its letter.
struct Part<'a> {
    set: &'a Automaton,
    dead: Option<State>,
    of_layer: Vec<usize>,
    of_letter: Vec<usize>,
}

impl<'a> Part<'a> {
    fn new(set: &'a Automaton, fixed: &[(Track, u64)], free: &[(Track, u64)], length: usize) -> Self {
        let mut of_layer = vec![0; length];
        for &(track, number) in fixed {
            let letters = letters_for(set.numeration, &[track], &set.tracks);
            of_layer
                .iter_mut()
                .zip(set.numeration.digits(number, length))
                .for_each(|(letter, digit)| *letter += letters[digit]);
        }
        let free: Vec<Track> = free.iter().map(|&(track, _)| track).collect();
        Self { set, dead: set.dead(), of_layer, of_letter: letters_for(set.numeration, &free, &set.tracks) }
    }

    fn step(&self, state: State, layer: usize, letter: usize) -> State {
        let reached =
            (state != NOWHERE).then(|| self.set.step(state, self.of_layer[layer] + self.of_letter[letter]));
        reached.filter(|&reached| Some(reached) != self.dead).unwrap_or(NOWHERE)
    }
}
