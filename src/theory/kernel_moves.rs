//! The moves of one state at any size, read from the automata of a proof.

use super::arena::Moves;
use super::automata::{Automaton, Linear, Solutions, Statement, Workshop};
use super::kernel::Kernel;
use crate::game::{Fuel, State, Status, Stop};

impl Kernel {
    /// False if the memory is one that no play from a start has.
    pub fn covers(&self, state: &State) -> bool {
        self.tracks_of(state).is_some_and(|tracks| self.arena.states.accepts(&tracks))
    }

    /// Here and below, the kernel must cover the state.
    pub fn status(&self, state: &State) -> Status {
        if self.losing.accepts(&self.covered(state)) { Status::Loss } else { Status::Win }
    }

    pub fn has_move(&self, state: &State) -> bool {
        self.arena.has_move.accepts(&self.covered(state))
    }

    /// The states that the moves leave, in the order of the moves. Only those with the `known` numbers, which are
    /// then left out of each solution.
    pub fn successors<'a>(
        &'a self,
        state: &State,
        known: &[Option<i64>],
        only_losses: bool,
        fuel: &Fuel,
    ) -> Result<Successors, Stop> {
        let workshop = self.workshop(fuel);
        let frame = &self.arena.frame;
        let width = frame.width();
        let mut fixed = Vec::from_iter(self.covered(state).into_iter().enumerate());
        let mut free = Vec::new();
        let known: Vec<Option<i64>> =
            known.iter().copied().chain(std::iter::repeat(None)).take(width).collect();
        for ((track, known), offset) in (width..).zip(&known).zip(frame.offsets()) {
            match known.map(|number| u64::try_from(i128::from(number) - i128::from(offset))) {
                None => free.push((track, i64::MAX.abs_diff(offset))),
                Some(Ok(number)) => fixed.push((track, number)),
                Some(Err(_)) => {
                    return Ok(Successors {
                        solutions: Solutions::of(&[], &[], &[], workshop)?,
                        known: Vec::new(),
                    });
                }
            }
        }
        let stays =
            |place| workshop.automaton(Statement::equal(&Linear::of(place), Linear::of(width + place)));
        let stays = (0..width).map(stays).collect::<Result<Vec<_>, _>>()?;
        let losing = self.losing.renamed(|place| width + place);
        let clause = |Moves { changed, relation }: &'a Moves| {
            let kept = (0..width).filter(|place| !changed.contains(place)).map(|place| &stays[place]);
            kept.chain([relation]).chain(only_losses.then_some(&losing)).collect()
        };
        let clauses: Vec<_> = self.arena.moves.iter().map(clause).collect();
        let known = known.into_iter().zip(frame.offsets()).collect();
        Ok(Successors { solutions: Solutions::of(&clauses, &fixed, &free, workshop)?, known })
    }

    /// The starts that have not ended, and that have this status if one is given.
    pub fn starts_in_play(&self, status: Option<Status>, fuel: &Fuel) -> Result<Automaton, Stop> {
        let workshop = self.workshop(fuel);
        let arena = &self.arena;
        let live = workshop.without(&arena.starts, &arena.ended)?;
        let wanted = match status {
            None => live,
            Some(Status::Loss) => workshop.and(&live, &self.losing)?,
            Some(Status::Win) => workshop.without(&live, &self.losing)?,
            Some(Status::Draw) => workshop.without(&live, &live)?,
        };
        workshop.joined((arena.frame.piles..arena.frame.width()).collect(), vec![wanted])
    }

    fn workshop<'a>(&self, fuel: &'a Fuel) -> Workshop<'a> {
        Workshop { numeration: self.losing.numeration, fuel }
    }

    fn tracks_of(&self, state: &State) -> Option<Vec<u64>> {
        let track = |(number, offset): (i64, i64)| (number >= offset).then(|| number.abs_diff(offset));
        if state.piles.len() != self.arena.frame.piles {
            return None;
        }
        state.numbers().zip(self.arena.frame.offsets()).map(track).collect()
    }

    fn covered(&self, state: &State) -> Vec<u64> {
        self.tracks_of(state).expect("a state that the kernel covers")
    }
}

pub struct Successors {
    solutions: Solutions,
    /// For each number of a state: its value if that was given, and the offset of its track.
    known: Vec<(Option<i64>, i64)>,
}

impl Successors {
    pub fn count(&self) -> u128 {
        self.solutions.count()
    }

    /// How many of them can be listed in so many steps.
    pub fn affordable(&self, steps: u64) -> usize {
        usize::try_from(steps / self.solutions.steps_each().max(1)).unwrap_or(usize::MAX)
    }

    /// Lists some of the successors, as flat states.
    pub fn page(&self, offset: u64, limit: usize, fuel: &Fuel) -> Result<Vec<Vec<i64>>, Stop> {
        let whole = |found: Vec<u64>| {
            let mut found = found.into_iter();
            let number = |&(known, offset): &(Option<i64>, i64)| {
                known.or_else(|| Some(offset.wrapping_add_unsigned(found.next()?)))
            };
            self.known.iter().filter_map(number).collect()
        };
        Ok(self.solutions.page(offset, limit, fuel)?.into_iter().map(whole).collect())
    }
}
