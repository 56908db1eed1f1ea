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
        let (workshop, frame) = (self.workshop(fuel), &self.arena.frame);
        let (width, mut fixed, mut free) =
            (frame.width(), Vec::from_iter(self.covered(state).into_iter().enumerate()), Vec::new());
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
        let (stays, losing) = (
            (0..width).map(stays).collect::<Result<Vec<_>, _>>()?,
            self.losing.renamed(|place| width + place),
        );
        let clause = |Moves { changed, relation }: &'a Moves| {
            let kept = (0..width).filter(|place| !changed.contains(place)).map(|place| &stays[place]);
            kept.chain([relation]).chain(only_losses.then_some(&losing)).collect()
        };
        let clauses: Vec<_> = self.arena.moves.iter().map(clause).collect();
        let known = known.into_iter().zip(frame.offsets()).collect();
        Ok(Successors { solutions: Solutions::of(&clauses, &fixed, &free, workshop)?, known })
    }

    /// True if the change that this move makes can be made so many times in a row.
    pub fn can_repeat(&self, [state, next]: [&State; 2], times: u64, fuel: &Fuel) -> Result<bool, Stop> {
        const SMALL_CHANGE: i128 = 64;
        let (workshop, width, from) = (self.workshop(fuel), self.arena.frame.width(), self.covered(state));
        let change: Vec<i128> = self
            .covered(next)
            .iter()
            .zip(&from)
            .map(|(&to, &from)| i128::from(to) - i128::from(from))
            .collect();
        if change.iter().any(|change| change.abs() > SMALL_CHANGE) {
            return Ok(false);
        }
        // The state is on the first tracks, and the number of the move on the next.
        let after = |more: i128| (0..width).map(move |place| (place, more));
        let terms = after(0)
            .chain(after(1))
            .map(|(place, more)| Linear::of(place) + (Linear::of(width) + more) * change[place]);
        let terms: Vec<Linear> = terms.collect();
        let fits =
            |moves: &&Moves| (0..width).all(|place| change[place] == 0 || moves.changed.contains(&place));
        let is_move = self.arena.moves.iter().filter(fits).map(|moves| {
            let stays = |place: &usize| !moves.changed.contains(place);
            let next = (0..width)
                .map(|place| if stays(&place) { Linear::default() } else { terms[width + place].clone() });
            Statement::Within(
                moves.relation.clone().into(),
                terms[..width].iter().cloned().chain(next).collect(),
            )
        });
        let is_no_move = workshop.without(
            &workshop.everything(width + 1)?,
            &workshop.automaton(Statement::Any(is_move.collect()))?,
        )?;
        let fixed: Vec<_> = from.into_iter().enumerate().collect();
        Ok(Solutions::of(&[vec![&is_no_move]], &fixed, &[(width, times)], workshop)?.count() == 0)
    }

    /// True only if every play from here has more than so many moves: all the states nearby have moves, and only short ones.
    pub fn outlasts(&self, state: &State, moves: u64, fuel: &Fuel) -> Result<bool, Stop> {
        const SHORT_MOVE: i128 = 100;
        let (workshop, arena, width) = (self.workshop(fuel), &self.arena, self.arena.frame.width());
        let is_within = |gap: Linear, most: i128| {
            workshop.automaton(Statement::all([
                Statement::less(&gap, most + 1),
                Statement::less(&(gap * -1), most + 1),
            ]))
        };
        let mut nearby = arena.states.clone();
        for (pile, &size) in state.piles.iter().enumerate() {
            nearby = workshop.and(
                &nearby,
                &is_within(Linear::of(pile) - i128::from(size), SHORT_MOVE * i128::from(moves))?,
            )?;
        }
        let mut holds = workshop.without(&nearby, &arena.has_move)?.is_empty();
        for kind in &arena.moves {
            for &pile in kind.changed.iter().filter(|&&place| place < arena.frame.piles) {
                let is_short = is_within(Linear::of(width + pile) - Linear::of(pile), SHORT_MOVE)?;
                holds =
                    holds && workshop.and(&workshop.without(&kind.relation, &is_short)?, &nearby)?.is_empty();
            }
        }
        Ok(holds)
    }

    /// The lone piles that have not ended, and that have this status if one is given.
    pub fn lone_piles(&self, status: Option<Status>, fuel: &Fuel) -> Result<Automaton, Stop> {
        let (workshop, arena) = (self.workshop(fuel), &self.arena);
        let live = workshop.without(&arena.starts, &arena.ended)?;
        let wanted = match status {
            None => live,
            Some(Status::Loss) => workshop.and(&live, &self.losing)?,
            Some(Status::Win) => workshop.without(&live, &self.losing)?,
            Some(Status::Draw) => workshop.without(&live, &live)?,
        };
        workshop.joined((1..arena.frame.width()).collect(), vec![wanted])
    }

    fn workshop<'a>(&self, fuel: &'a Fuel) -> Workshop<'a> {
        Workshop { numeration: self.losing.numeration, fuel }
    }

    fn tracks_of(&self, state: &State) -> Option<Vec<u64>> {
        let track = |(number, offset): (i64, i64)| (number >= offset).then(|| number.abs_diff(offset));
        let fits = state.piles.len() == self.arena.frame.piles;
        state.numbers().zip(self.arena.frame.offsets()).map(track).collect::<Option<_>>().filter(|_| fits)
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

    /// As flat states.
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
