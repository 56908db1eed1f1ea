//! The sizes of the last pile at which a game is worth asking about. Only the rules are asked, and nothing is solved.

use foldhash::HashSet;

use super::Work;
use crate::error::Result;
use crate::game::limits::SIZE;
use crate::game::{Fuel, Mover, Run, State, Stop, has_move};
use crate::games::Position;

/// The exam's longest task is about games of so many moves.
const SHORT_GAME: usize = 4;
/// How many sizes are given where nothing sets an end.
const USUAL_COUNT: u64 = 40;
/// An end clause may hold at single sizes. So many in a row are tried before it is taken to hold from there on.
const NEIGHBOURS: u64 = 16;
/// The sizes are only a suggestion, so they get a few hundredths of a second.
const STEPS: u64 = 20_000_000;
const STATE_STEPS: u64 = 60;

pub struct LiveSizes {
    pub least: u64,
    pub greatest: u64,
    pub end: RangeEnd,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RangeEnd {
    /// The game is over at every larger size.
    Exact,
    /// No game from a larger size ends within four moves.
    ShortGames,
    /// Even a far larger size may give a short game.
    Arbitrary,
}

struct Prober<'a> {
    position: &'a Position,
    mover: Box<dyn Mover>,
    /// The largest size that the last pile can have beside the others.
    top: u64,
    /// The largest number in an end clause.
    goal: Option<u64>,
    fuel: &'a Fuel,
}

impl LiveSizes {
    /// The other piles are those of this position. None if no size was found at which the game goes on.
    pub fn of(position: &Position, work: &mut Work<'_>) -> Result<Option<Self>> {
        let others = &position.piles()[..position.piles().len() - 1];
        let top = others.iter().fold(SIZE, |room, &size| room.saturating_sub(size)).max(1);
        let model = position.game().description.as_ref().map(|description| &description.model);
        let goal = model.filter(|model| !model.ends.is_empty()).map(|model| model.largest_goal());
        let probe = |fuel: &Fuel| {
            let mut prober = Prober { position, mover: position.game().rules().mover(), top, goal, fuel };
            prober.live_sizes()
        };
        // Where the rules are too dear to ask, a survey of the first sizes skips those that are over.
        let first_sizes = Self { least: 1, greatest: USUAL_COUNT.min(top), end: RangeEnd::Arbitrary };
        Ok(work.try_within(STEPS, probe)?.unwrap_or(Some(first_sizes)))
    }
}

impl Prober<'_> {
    fn live_sizes(&mut self) -> Result<Option<LiveSizes>, Stop> {
        let near_the_goal = self
            .goal
            .into_iter()
            .flat_map(|goal| goal.saturating_sub(NEIGHBOURS)..=goal.saturating_add(NEIGHBOURS));
        let doubling = (0..63).map(|power| 1 << power);
        let mut probes: Vec<u64> =
            (1..=NEIGHBOURS).chain(near_the_goal).chain(doubling).chain([self.top]).collect();
        probes.retain(|size| (1..=self.top).contains(size));
        probes.sort_unstable();
        probes.dedup();
        let mut live = Vec::new();
        for (place, &size) in probes.iter().enumerate() {
            if self.is_live(size)? {
                live.push(place);
            }
        }
        let (Some(&first), Some(&last)) = (live.first(), live.last()) else { return Ok(None) };

        let below = first.checked_sub(1).map_or(0, |place| probes[place]);
        let least = self.last_that(below, probes[first], |prober, size| Ok(!prober.is_live(size)?))? + 1;
        if let Some(&ended) = probes.get(last + 1) {
            let greatest = self.last_that(probes[last], ended, Self::is_live)?;
            return Ok(Some(LiveSizes { least, greatest, end: RangeEnd::Exact }));
        }
        let usual = least.saturating_add(USUAL_COUNT - 1).min(self.top);
        let (greatest, end) = match self.last_short_game(least) {
            Some(greatest) if self.goal.is_some() => (greatest, RangeEnd::ShortGames),
            Some(greatest) => (greatest.max(usual), RangeEnd::ShortGames),
            None => (usual, RangeEnd::Arbitrary),
        };
        let greatest = if greatest > least && !self.is_live(greatest)? { greatest - 1 } else { greatest };
        Ok(Some(LiveSizes { least, greatest, end }))
    }

    /// None if there is no last one, or the moves are too many to try.
    fn last_short_game(&mut self, least: u64) -> Option<u64> {
        /// Beyond this, the range would be too wide for any survey.
        const FARTHEST: u64 = 1_000_000;
        let mut short = least;
        let mut long = least.max(self.goal.unwrap_or(0)).saturating_add(NEIGHBOURS).min(self.top);
        while self.may_end_soon(long).ok()? {
            if long - least > FARTHEST.max(self.goal.unwrap_or(0).saturating_mul(1_000)) || long == self.top {
                return None;
            }
            short = long;
            long = long.saturating_mul(2).min(self.top);
        }
        self.last_that(short, long, Self::may_end_soon).ok()
    }

    /// Finds by bisection the last size at which the test holds. It holds at `holds`, and fails at `fails`.
    fn last_that(
        &mut self,
        mut holds: u64,
        mut fails: u64,
        test: fn(&mut Self, u64) -> Result<bool, Stop>,
    ) -> Result<u64, Stop> {
        while fails - holds > 1 {
            let middle = holds.midpoint(fails);
            if test(self, middle)? {
                holds = middle;
            } else {
                fails = middle;
            }
        }
        Ok(holds)
    }

    fn start(&self, size: u64) -> Result<Vec<i64>, Stop> {
        let mut piles = self.position.piles().to_vec();
        self.fuel.burn(STATE_STEPS + piles.len() as u64)?;
        piles.pop();
        piles.push(size);
        let mut state = State { piles, memory: Vec::new() };
        self.position.game().begin(&mut state, self.fuel)?;
        Ok(state.flat())
    }

    /// A size at which the rules fail, as where a product passes 2^63, is no start either.
    fn is_live(&mut self, size: u64) -> Result<bool, Stop> {
        match self.start(size).and_then(|start| self.mover.end(&start, self.fuel)) {
            Err(Stop::Fault(_) | Stop::NumberTooLarge) => Ok(false),
            end => Ok(end?.is_none()),
        }
    }

    /// A total that falls as low as the goal counts as an end, so that a goal to be hit exactly leaves no gaps.
    fn may_end_soon(&mut self, size: u64) -> Result<bool, Stop> {
        let memory = self.position.state().memory.len();
        let fuel = self.fuel;
        let mut level = HashSet::from_iter([self.start(size)?]);
        for moves_made in 0..=SHORT_GAME {
            let mut next = HashSet::default();
            for state in &level {
                let total: i128 = state[..state.len() - memory].iter().copied().map(i128::from).sum();
                let is_low = self.goal.is_some_and(|goal| total <= goal.into());
                if is_low
                    || self.mover.end(state, fuel)?.is_some()
                    || !has_move(&mut *self.mover, state, fuel)?
                {
                    return Ok(true);
                }
                let mut add_both_ends = |run: &Run<'_>| {
                    for index in [0, run.count - 1] {
                        let mut after = Vec::new();
                        run.write(index, state, &mut after);
                        next.insert(after);
                    }
                    fuel.burn(2 * (STATE_STEPS + state.len() as u64))
                };
                if moves_made < SHORT_GAME {
                    self.mover.moves(state, &mut add_both_ends, fuel)?;
                }
            }
            level = next;
        }
        Ok(false)
    }
}
