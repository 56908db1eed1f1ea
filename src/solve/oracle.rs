//! Picks the solver for a game, to tell who wins from any of many starts.

use std::borrow::Borrow;
use std::sync::Arc;

use super::judge::{HORIZON, Judge};
use super::pile_values::{Independence, PileValues};
use super::tasks::Scope;
use super::{Starts, States, Valuer, Work, limits};
use crate::error::{Error, Result};
use crate::game::{Convention, Fuel, Halt, Outcome, Ruleset, State, Status, Tally};
use crate::games::{Game, Position};

/// The games in which a search has passed its limits.
#[derive(Default)]
pub(super) struct TooLarge(pub foldhash::HashSet<crate::hashing::Digest>);

const FORMULA_STEPS: u64 = 50;

pub(super) enum Oracle {
    /// One for all piles, or one for each.
    Subtraction(Vec<Valuer>, Convention),
    Formula(Arc<dyn Ruleset>, Convention),
    PileByPile(PileValues),
    Searched(Judge),
    /// With the limit that stopped the search, if one was tried.
    Horizon(Judge, Option<Halt>),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Verdict {
    /// None for a draw, and where it is not known.
    pub length: Option<u32>,
    pub status: Status,
}

impl From<Outcome> for Verdict {
    fn from(outcome: Outcome) -> Self {
        Self { status: outcome.status(), length: outcome.length() }
    }
}

impl Oracle {
    pub fn of(starts: Starts<'_>, work: &mut Work<'_>) -> Result<Self> {
        if let Game::Subtraction(rules) = starts.game {
            let piles = if rules.differ_by_pile() { starts.most_piles() } else { 1 };
            let valuers =
                (0..piles).map(|pile| Valuer::new(&rules.takes(pile), starts.largest_pile(), None, work));
            return Ok(Self::Subtraction(valuers.collect::<Result<_>>()?, starts.convention));
        }
        match starts.game {
            Game::Ruleset(ruleset) if ruleset.formula().is_some() => {
                Ok(Self::Formula(ruleset.clone(), starts.convention))
            }
            _ => Self::by_graph(starts, work),
        }
    }

    pub fn by_graph(starts: Starts<'_>, work: &mut Work<'_>) -> Result<Self> {
        work.memo.used_graph_method = true;
        if starts.convention == Convention::Normal {
            match PileValues::of(starts, work)? {
                Independence::Valued(values) => return Ok(Self::PileByPile(values)),
                // A search would meet every size that the labels have.
                Independence::TooLarge(halt) => return Ok(Self::past_limit(starts, halt, work)),
                Independence::Lacking => {}
            }
        }
        Self::with_lengths(starts, work)
    }

    pub fn with_lengths(starts: Starts<'_>, work: &mut Work<'_>) -> Result<Self> {
        work.memo.used_graph_method = true;
        Ok(match Judge::search(starts, limits::search(), work)? {
            Ok(judge) => Self::Searched(judge),
            Err(halt) => Self::past_limit(starts, halt, work),
        })
    }

    pub fn looking_ahead(starts: Starts<'_>) -> Self {
        Self::Horizon(Judge::looking_ahead(starts), None)
    }

    fn past_limit(starts: Starts<'_>, halt: Halt, work: &mut Work<'_>) -> Self {
        work.memo.note::<TooLarge>().0.insert(starts.game.rules().id());
        Self::Horizon(Judge::looking_ahead(starts), Some(halt))
    }

    pub fn judge(&self) -> Option<&Judge> {
        match self {
            Self::Searched(judge) | Self::Horizon(judge, _) => Some(judge),
            _ => None,
        }
    }

    /// None only past a horizon of `within` moves.
    pub fn verdict(&self, state: &State, within: u8, fuel: &Fuel) -> Result<Option<Verdict>, Halt> {
        let status = match self {
            Self::Searched(judge) | Self::Horizon(judge, _) => {
                return Ok(judge.outcome(state, within, fuel)?.map(Verdict::from));
            }
            Self::Subtraction(valuers, convention) => {
                let values =
                    state.piles.iter().zip(valuers.iter().cycle()).map(|(&size, valuer)| valuer.value(size));
                Tally::of(values).status(*convention)
            }
            Self::Formula(ruleset, convention) => {
                fuel.burn(FORMULA_STEPS + 20 * state.piles.len() as u64)
                    .map_err(|stop| state.halted(stop))?;
                let is_loss = ruleset.formula().is_some_and(|formula| formula.is_loss(state, *convention));
                if is_loss { Status::Loss } else { Status::Win }
            }
            Self::PileByPile(values) => {
                Tally::of([values.digit_sum(state.piles.iter().copied())]).status(Convention::Normal)
            }
        };
        fuel.burn(4 * state.piles.len() as u64).map_err(|stop| state.halted(stop))?;
        Ok(Some(Verdict { status, length: None }))
    }

    /// For a position that looking ahead does not decide, or not within its own limits.
    pub fn refusal(&self, halt: Option<Halt>) -> Error {
        let cause = match (self, halt) {
            (_, Some(halt)) if halt.is_fault() => return halt.into(),
            (Self::Horizon(_, Some(halt)), _) => Error::from(halt.clone()).detail,
            (_, halt) => halt.map(|halt| Error::from(halt).detail).unwrap_or_default(),
        };
        Error::beyond_limits(format!(
            "{cause} Nor could a win within {HORIZON} moves be shown. Use smaller piles, or an end clause that every game reaches."
        ))
    }
}

/// Begins a request about many positions: those of one game are solved together, and so once.
pub fn prepare(
    positions: impl IntoIterator<Item = impl Borrow<Position>>,
    work: &mut Work<'_>,
) -> Result<()> {
    *work.memo.note() = Scope::ManyGames;
    let (mut games, mut known) = (Vec::<(Position, Vec<State>)>::new(), foldhash::HashMap::default());
    for position in positions.into_iter().filter(|position| position.borrow().board().is_none()) {
        let position = position.borrow();
        let game = *known.entry((position.game().rules().id(), position.convention)).or_insert(games.len());
        match games.get_mut(game) {
            Some((_, states)) => states.push(position.state().clone()),
            None => games.push((position.clone(), vec![position.state().clone()])),
        }
    }
    for (position, mut states) in games.into_iter().filter(|(_, states)| states.len() > 1) {
        states.sort_unstable();
        states.dedup();
        // Any other error belongs to some of the positions, and is met again there.
        match Oracle::of(Starts { states: States::These(&states), ..Starts::from(&position) }, work) {
            Err(error) if error.ends_request => return Err(error),
            _ => {}
        }
    }
    Ok(())
}
