//! Turns a proved kernel into cases by remainders. The automata check each case at every size.

use super::arena::Moves;
use super::automata::{Automaton, Linear, Numeration, Statement, Workshop};
use super::cases::{Case, Cases, Class, MOST_CASES, Term};
use super::compare::set_of;
use super::kernel::Kernel;
use crate::game::{Fuel, State, Stop};
use crate::games::described::Predicate;

/// Beyond this, even the parities make too many cases, and the moves too large an automaton.
const MOST_PILES: usize = 3;
/// The winning moves of one example that are looked at, and the simplest of them that are tried on its whole case.
const MOVES_SEEN: usize = 200;
const MOVES_TRIED: usize = 6;

/// The piles are on the first tracks, and the piles after a move on as many more.
struct Splitter<'a> {
    kernel: &'a Kernel,
    workshop: Workshop<'a>,
    piles: usize,
    /// The positions that are spoken of, without those that an end clause has ended.
    live: Automaton,
    in_any_order: bool,
}

impl Kernel {
    /// Splits the positions `within` a condition into cases. None unless the remainders decide, and one move wins each
    /// whole case.
    pub fn cases(
        &self,
        within: Option<&Predicate>,
        is_symmetric: bool,
        fuel: &Fuel,
    ) -> Result<Option<Cases>, Stop> {
        let piles = self.arena.frame.piles;
        let numeration = self.losing.numeration;
        if piles > MOST_PILES || self.arena.frame.width() > piles || numeration == Numeration::Fibonacci {
            return Ok(None);
        }
        let workshop = Workshop { numeration, fuel };
        let mut live = workshop.without(&self.arena.states, &self.arena.ended)?;
        if let Some(within) = within {
            live = workshop.and(&live, &set_of(within, true, piles, workshop)?)?;
        }
        let mut in_any_order = is_symmetric && piles > 1;
        for other in 1..piles {
            in_any_order &= workshop.difference(&live, &swapped(&live, other))?.is_empty();
        }
        let splitter = Splitter { kernel: self, workshop, piles, live, in_any_order };
        for modulus in 2..=MOST_CASES as u64 {
            for sets_empty_apart in [false, true] {
                if let Some(parts) = splitter.parts(modulus, sets_empty_apart)? {
                    let cases = splitter.cases(&parts, modulus)?;
                    return Ok(cases.map(|cases| Cases { modulus, in_any_order, cases }));
                }
            }
        }
        Ok(None)
    }
}

/// The live positions whose piles are of these classes. They all lose, or none does.
struct Part {
    classes: Vec<Class>,
    set: Automaton,
    loses: bool,
}

impl Splitter<'_> {
    /// None if the parts are too many, or do not tell the losses from the wins.
    fn parts(&self, modulus: u64, sets_empty_apart: bool) -> Result<Option<Vec<Part>>, Stop> {
        let workshop = self.workshop;
        let classes =
            sets_empty_apart.then_some(Class::Empty).into_iter().chain((0..modulus).map(Class::Remainder));
        let mut all = vec![Vec::new()];
        for _ in 0..self.piles {
            let longer = |first: &Vec<Class>| {
                classes.clone().map(|class| [&first[..], &[class]].concat()).collect::<Vec<_>>()
            };
            all = all.iter().flat_map(longer).collect();
        }
        all.retain(|classes| !self.in_any_order || classes.is_sorted());
        if all.len() > MOST_CASES {
            return Ok(None);
        }
        let mut parts = Vec::new();
        for classes in all {
            let of_pile = |(pile, class): (usize, &Class)| {
                let size = Linear::of(pile);
                match *class {
                    Class::Empty => Statement::equal(&size, 0),
                    Class::Remainder(remainder) => Statement::all([
                        Statement::AtLeastZero(size.clone() - i128::from(sets_empty_apart)),
                        Statement::IsMultiple(size - i128::from(remainder), modulus.into()),
                    ]),
                }
            };
            let of_classes = workshop.automaton(Statement::all(classes.iter().enumerate().map(of_pile)))?;
            let set = workshop.and(&self.live, &of_classes)?;
            let has_losses = !workshop.and(&set, &self.kernel.losing)?.is_empty();
            let has_wins = !workshop.without(&set, &self.kernel.losing)?.is_empty();
            match (has_losses, has_wins) {
                (true, true) => return Ok(None),
                (false, false) => {}
                (loses, _) => parts.push(Part { classes, set, loses }),
            }
        }
        let has_both = parts.iter().any(|part| part.loses) && parts.iter().any(|part| !part.loses);
        Ok(has_both.then_some(parts))
    }

    fn cases(&self, parts: &[Part], modulus: u64) -> Result<Option<Vec<Case>>, Stop> {
        let workshop = self.workshop;
        let moves = self.all_moves()?;
        let mut cases = Vec::new();
        for part in parts {
            let from = workshop.and(&part.set, &self.kernel.arena.has_move)?;
            if from.is_empty() {
                continue;
            }
            let every_move = workshop.and(&from, &moves)?;
            let (winning_move, made) = if part.loses {
                (None, every_move)
            } else {
                let Some((terms, made)) = self.winning_move(part, modulus, &from, &every_move)? else {
                    return Ok(None);
                };
                (Some(terms), made)
            };
            let Some(leads_to) = self.parts_reached(made, parts)? else { return Ok(None) };
            cases.push(Case { piles: part.classes.clone(), winning_move, leads_to });
        }
        Ok((!cases.is_empty()).then_some(cases))
    }

    fn all_moves(&self) -> Result<Automaton, Stop> {
        let workshop = self.workshop;
        let mut all = workshop.constant(false);
        for Moves { changed, relation } in &self.kernel.arena.moves {
            let kept = (0..self.piles).filter(|pile| !changed.contains(pile));
            let stay = kept.map(|pile| Statement::equal(&Linear::of(pile), Linear::of(self.piles + pile)));
            all = workshop.or(&all, &workshop.and(relation, &workshop.automaton(Statement::all(stay))?)?)?;
        }
        Ok(all)
    }

    /// One shape of move that wins from all these positions, with the moves that have it.
    fn winning_move(
        &self,
        part: &Part,
        modulus: u64,
        from: &Automaton,
        every_move: &Automaton,
    ) -> Result<Option<(Vec<Term>, Automaton)>, Stop> {
        let workshop = self.workshop;
        let winning = workshop.and(every_move, &self.kernel.losing.renamed(|pile| self.piles + pile))?;
        for terms in self.likely_moves(part, modulus, from)? {
            let results = terms.iter().enumerate().map(|(pile, term)| {
                let result = term.pile.map_or_else(Linear::default, Linear::of) + i128::from(term.offset);
                Statement::equal(&Linear::of(self.piles + pile), result)
            });
            let made = workshop.and(&winning, &workshop.automaton(Statement::all(results))?)?;
            let served = workshop.joined((self.piles..2 * self.piles).collect(), vec![made.clone()])?;
            if workshop.without(from, &served)?.is_empty() {
                return Ok(Some((terms, made)));
            }
        }
        Ok(None)
    }

    /// The winning moves of one example, the simplest first. Its piles lie far apart, so each result shows its source.
    fn likely_moves(&self, part: &Part, modulus: u64, from: &Automaton) -> Result<Vec<Vec<Term>>, Stop> {
        let example = |periods: u64| -> Vec<u64> {
            let size = |(class, times): (&Class, u64)| match *class {
                Class::Empty => 0,
                Class::Remainder(remainder) => remainder + modulus * periods * times,
            };
            part.classes.iter().zip(1..).map(size).collect()
        };
        let Some(piles) = [8, 2, 1, 0].map(example).into_iter().find(|piles| from.accepts(piles)) else {
            return Ok(Vec::new());
        };
        let state = State { piles, memory: Vec::new() };
        let before = state.flat();
        let term = |&size: &i64| {
            let sources =
                before.iter().enumerate().map(|(pile, old)| Term { pile: Some(pile), offset: size - old });
            let constant = Term { pile: None, offset: size };
            sources
                .fold(constant, |best, term| if term.offset.abs() < best.offset.abs() { term } else { best })
        };
        let fuel = self.workshop.fuel;
        let results = self.kernel.successors(&state, &[], true, fuel)?.page(0, MOVES_SEEN, fuel)?;
        let mut moves: Vec<Vec<Term>> =
            results.iter().map(|after| after.iter().map(term).collect()).collect();
        // "Take 1" is plainer than "move to 0", so a constant counts a little more.
        let weight =
            |term: &Term| u128::from(term.offset.unsigned_abs()) + 2 * u128::from(term.pile.is_none());
        moves.sort_by_key(|terms| terms.iter().map(weight).sum::<u128>());
        moves.truncate(MOVES_TRIED);
        Ok(moves)
    }

    /// None if one of these moves leaves the positions that are spoken of.
    fn parts_reached(&self, made: Automaton, parts: &[Part]) -> Result<Option<Vec<Vec<Class>>>, Stop> {
        let workshop = self.workshop;
        let results =
            workshop.joined((0..self.piles).collect(), vec![made])?.renamed(|track| track - self.piles);
        let mut results = workshop.without(&results, &self.kernel.arena.ended)?;
        if !workshop.without(&results, &self.live)?.is_empty() {
            return Ok(None);
        }
        // Each round of swaps with the first pile adds orders, and so many rounds give them all.
        let rounds = if self.in_any_order { self.piles } else { 0 };
        for other in (0..rounds).flat_map(|_| 1..self.piles) {
            results = workshop.or(&results, &swapped(&results, other))?;
        }
        let mut reached = Vec::new();
        for part in parts {
            if !workshop.and(&results, &part.set)?.is_empty() {
                reached.push(part.classes.clone());
            }
        }
        Ok(Some(reached))
    }
}

/// The same set with its first pile and another exchanged.
fn swapped(set: &Automaton, other: usize) -> Automaton {
    set.renamed(|pile| match pile {
        0 => other,
        _ if pile == other => 0,
        _ => pile,
    })
}
