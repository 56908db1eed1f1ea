//! The outcome of any position in a game, from a search or from looking ahead.

use std::cell::RefCell;
use std::sync::Arc;

use super::cache::Cached;
use super::tasks::Task;
use super::{Starts, Work, limits};
use crate::error::Result;
use crate::game::{Fuel, Halt, Mover, Outcome, Rules, State, Stop};
use crate::games::Game;
use crate::graph::search::{Form, Limits, Lookahead, Space, has_more_moves};
use crate::hashing::Digest;

pub const HORIZON: u8 = Lookahead::HORIZON;
const LOOKUP_STEPS: u64 = 20;
/// Counting the moves first may add this part to the cost of a search, and often spares the search.
const COUNTING_SHARE: u64 = 30;
/// This is enough to test the end clauses of one state.
const END_FUEL: u64 = 10_000;

pub struct Judge {
    source: RefCell<Source>,
    scratch: RefCell<Vec<i64>>,
}

enum Source {
    /// The mover tells the ends, which a space does not hold.
    Searched(Arc<Space>, Box<dyn Mover>),
    /// The halt is the limit that stopped the search, if one was tried.
    Horizon(Box<Lookahead>, Option<Halt>),
}

impl Cached for Space {
    fn weight(&self) -> usize {
        self.bytes()
    }
}

impl Judge {
    /// Searches all that play can reach from the starts. The inner error is a limit, and no fault of the rules.
    pub(super) fn search(
        starts: Starts<'_>,
        limits: Limits,
        work: &mut Work<'_>,
    ) -> Result<Result<Self, Halt>> {
        let rules = &**starts.game.rules();
        if let Some(start) = starts.surely_among(work)?
            && Self::is_hopeless(starts.game, &start, limits)
        {
            return Ok(Err(start.halted(Stop::TooManyPositions)));
        }
        let form = Form::of(rules, starts.most_piles());
        let family = Digest::of(&("search", rules.id(), starts.convention, form, limits));
        // A space holds no position that has ended, and needs none.
        let has_ended =
            |start: &State| matches!(rules.mover().end(&start.flat(), &Fuel::new(END_FUEL)), Ok(Some(_)));
        let will_do = |space: &Space| {
            starts.only().is_some_and(|start| space.outcome(&mut start.flat()).is_some() || has_ended(start))
        };
        let counting = limits.steps / COUNTING_SHARE;
        let search = |fuel: &Fuel| {
            if let Some(start) = starts.only()
                && fuel
                    .at_most(counting, |fuel| has_more_moves(rules, form, &start.flat(), limits.moves, fuel))
            {
                return Err(start.halted(Stop::TooManyMoves));
            }
            let each = |visit: &mut dyn FnMut(&[i64]) -> Result<(), Halt>| {
                let mut flat = Vec::new();
                starts.for_each(fuel, |start| visit(flatten(start, &mut flat)))
            };
            Space::search(rules, starts.convention, form, &each, limits, fuel)
        };
        match work.solve_once(&Task::new(family, &starts.states, limits.steps + counting), will_do, search)? {
            Err(halt) if halt.is_fault() => Err(halt.into()),
            space => Ok(space.map(|space| Self::of(Source::Searched(space, rules.mover())))),
        }
    }

    /// True if the rules alone show that play reaches too many positions.
    fn is_hopeless(game: &Game, start: &State, limits: Limits) -> bool {
        game.plainest_rules().reaches_at_least(start) > limits.positions
    }

    pub(super) fn looking_ahead(starts: Starts<'_>, limit_met: Option<Halt>) -> Self {
        let rules = &**starts.game.rules();
        let form = Form::of(rules, starts.most_piles());
        Self::of(Source::Horizon(
            Box::new(Lookahead::new(rules, starts.convention, form, limits::search())),
            limit_met,
        ))
    }

    fn of(source: Source) -> Self {
        Self { source: RefCell::new(source), scratch: RefCell::default() }
    }

    pub(super) fn has_horizon(&self) -> bool {
        matches!(*self.source.borrow(), Source::Horizon(..))
    }

    /// True if the game surely goes on past the horizon.
    pub(super) fn is_too_far(rules: &dyn Rules, state: &State) -> bool {
        let Some(longest) = rules.longest_take() else { return false };
        // A pile of this size has a move. A pile 2k + 1 times as large outlasts k moves, since they cut it
        // into k + 1 parts at most, and one of those still has this size.
        let live_size = longest.saturating_add(3);
        let fewest_moves = state.piles.iter().map(|&size| (size / live_size).div_ceil(2));
        fewest_moves.fold(0, u64::saturating_add) > HORIZON.into()
    }

    pub(super) fn limit_met(&self) -> Option<Halt> {
        if let Source::Horizon(_, halt) = &*self.source.borrow() { halt.clone() } else { None }
    }

    /// None only if this judge looks ahead, and the game is not decided `within` so many moves.
    pub(super) fn outcome(&self, state: &State, within: u8, fuel: &Fuel) -> Result<Option<Outcome>, Halt> {
        let flat = &mut *self.scratch.borrow_mut();
        flatten(state, flat);
        fuel.burn(LOOKUP_STEPS + flat.len() as u64).map_err(|stop| state.halted(stop))?;
        match &mut *self.source.borrow_mut() {
            Source::Horizon(lookahead, _) => lookahead.outcome(flat, within, fuel),
            Source::Searched(space, referee) => match space.outcome(flat) {
                None => {
                    let end = referee.end(flat, fuel).map_err(|stop| state.halted(stop))?;
                    Ok(Some(Outcome::ended(end.expect("a search holds all that play can reach"))))
                }
                outcome => Ok(outcome),
            },
        }
    }

    /// True if play can lead from the starts of a search to this state, which must not have ended.
    pub(super) fn has_met(&self, state: &State) -> bool {
        matches!(&*self.source.borrow(), Source::Searched(space, _) if space.outcome(&mut state.flat()).is_some())
    }
}

fn flatten<'a>(state: &State, flat: &'a mut Vec<i64>) -> &'a [i64] {
    flat.clear();
    flat.extend(state.numbers());
    flat
}
