//! A short condition for the losing positions, sought for an explanation within a small budget of its own.
//!
//! The search has an empty cache to itself, so that what it finds never depends on earlier requests.

use std::sync::Arc;

use foldhash::HashMap;

use crate::budget::{Lane, steps};
use crate::error::{Result, optional};
use crate::game::{Fuel, Halt, Move, State, Status};
use crate::games::Position;
use crate::games::described::Predicate;
use crate::hashing::Digest;
use crate::solve::cache::{Cache, Cached};
use crate::solve::{Inquiry, Method, Solved, Theorem, Work, pick};
use crate::theory::{Cases, MOST_PILES};

/// What the request is taken to exert. It leaves a little of the short lane for the rest.
const EFFORT: u64 = steps::SHORT / 10 * 9;
const PRIVATE_CACHE_BYTES: u64 = 32 << 20;
/// One request looks into so many games at most, since each look is dear.
const MOST_GAMES: usize = 8;
/// A condition with more characters is too long to be an idea.
const LONGEST: usize = 48;
/// The examples are optional, so they get what fits a request thread.
const EXAMPLE_FUEL: u64 = 400_000;
/// More moves would not fit one sentence.
const MOVES_SHOWN: usize = 6;
const ANSWERS_TRIED: usize = 300;

/// What a brief look finds in a game on so many piles. It leaves out the starts that an end clause has ended.
#[derive(Default)]
pub struct Glimpse {
    pub rule: Option<ShortRule>,
    /// The first losses, by total.
    pub first_losses: Vec<Vec<i64>>,
    /// True if it also leaves out the starts with an empty pile.
    pub has_no_empty_pile: bool,
}

pub struct ShortRule {
    pub losing: Predicate,
    /// None if it is proved. Else it is only a pattern, which fits all the piles up to this size.
    pub checked_up_to: Option<u64>,
    /// Its proof, if that is a few cases by remainders.
    pub cases: Option<Cases>,
}

/// Examples of the two facts that prove a rule.
#[derive(Default)]
pub struct Facts {
    /// A losing position, some of its moves, and whether it has more.
    pub breaking: Option<(State, Vec<State>, bool)>,
    /// A move into a losing position.
    pub restoring: Option<[State; 2]>,
}

impl Cached for Glimpse {
    fn weight(&self) -> usize {
        /// Roughly what a condition takes, with its cases.
        const CONDITION_BYTES: usize = 8_000;
        CONDITION_BYTES + self.first_losses.len() * (3 + MOST_PILES) * size_of::<i64>()
    }
}

#[derive(Default)]
pub(in crate::solve) struct Glimpses(HashMap<Digest, Arc<Glimpse>>);

impl Glimpse {
    /// None where what holds for starts says nothing of this position.
    pub(in crate::solve) fn of(
        solved: &Solved,
        best: &Move,
        work: &mut Work<'_>,
    ) -> Result<Option<Arc<Self>>> {
        let position = solved.position();
        let game = position.game();
        let piles = position.piles().len();
        let is_a_start = || {
            Position::new(position.piles().to_vec(), game.clone(), position.convention)
                .is_ok_and(|start| start.state() == position.state())
        };
        let Some(description) = &game.description else { return Ok(None) };
        if piles > MOST_PILES || !is_a_start() {
            return Ok(None);
        }
        // The first move is the one that leaves the least, so it empties a pile if the game does that.
        let first = optional(solved.moves(0, 1, work))?.unwrap_or_default();
        let has_no_empty_pile = (piles > 1 || description.model.ends.is_empty())
            && first.iter().chain([best]).all(|chosen| !chosen.parts.contains(&0))
            && !position.piles().contains(&0);
        let is_proved = solved.method() == Method::Formula;
        let id = Digest::of(&(game.rules().id(), position.convention, piles, has_no_empty_pile, is_proved));
        let known = &work.memo.glimpses.0;
        if known.contains_key(&id) || known.len() == MOST_GAMES {
            return Ok(known.get(&id).cloned());
        }
        let glimpse = match work.memo.cache.find([(id, 0)], |_| true) {
            Some(glimpse) => Some(glimpse),
            None => {
                work.exert(EFFORT);
                let theorem = if is_proved {
                    pick::theorem(
                        game,
                        position.convention,
                        piles,
                        &mut Work::new(work.memo.cache, Lane::Heavy),
                    )?
                } else {
                    None
                };
                let look = || Some(Self::look(position, has_no_empty_pile, theorem));
                work.memo.cache.get_or_compute((id, 0), look).map(|(glimpse, _)| glimpse)
            }
        };
        work.memo.glimpses.0.extend(glimpse.clone().map(|glimpse| (id, glimpse)));
        Ok(glimpse)
    }

    fn look(position: &Position, has_no_empty_pile: bool, theorem: Option<Theorem>) -> Self {
        let game = position.game();
        let piles = position.piles().len();
        let cache = Cache::new(PRIVATE_CACHE_BYTES);
        let ends = game.description.iter().flat_map(|description| &description.model.ends);
        let limits = ends
            .map(|end| format!("not ({})", end.text))
            .chain(has_no_empty_pile.then(|| "smallest > 0".to_owned()));
        // An end clause that speaks of the memory is no condition on the piles.
        let Ok(domain) = limits
            .reduce(|one, other| format!("{one} and {other}"))
            .map(|text| Predicate::new(&text, piles))
            .transpose()
        else {
            return Self::default();
        };
        let inquiry = Inquiry::new(game.clone(), position.convention, piles, domain);
        let is_short = |text: &String| text.len() <= LONGEST;
        let first_losses =
            Work::briefly(&cache, |work| inquiry.first_losses(theorem.as_ref(), work)).flatten();
        let seeks_a_pattern = theorem.is_none() && first_losses.is_some();
        let pattern = seeks_a_pattern
            .then(|| Work::briefly(&cache, |work| inquiry.guess_from_few(work))?)
            .flatten()
            .filter(|guess| is_short(&guess.text));
        // What no short condition fits among the small starts has no short formula.
        let may_have_one = pattern.is_some() || !seeks_a_pattern;
        let theorem = theorem.or_else(|| {
            let prove = |work: &mut Work<'_>| pick::theorem(game, position.convention, piles, work);
            if may_have_one { Work::briefly(&cache, prove)? } else { None }
        });
        let proved = theorem.and_then(|theorem| {
            Some((Work::briefly(&cache, |work| inquiry.proved_condition(&theorem, work))?, theorem))
        });
        let rule = match proved {
            Some((proved, theorem)) => {
                let losing = proved.filter(is_short).and_then(|text| Predicate::new(&text, piles).ok());
                losing.map(|losing| {
                    let cases = Work::briefly(&cache, |work| inquiry.cases(&theorem, &losing.text, work));
                    ShortRule { losing, checked_up_to: None, cases: cases.flatten() }
                })
            }
            None => match inquiry.largest_of_few() {
                0 => None,
                largest => {
                    pattern.map(|losing| ShortRule { losing, checked_up_to: Some(largest), cases: None })
                }
            },
        };
        Self { rule, first_losses: first_losses.unwrap_or_default(), has_no_empty_pile }
    }

    /// False for a pattern that this very position breaks, or that was not checked as far as its piles.
    pub(in crate::solve) fn fits(&self, solved: &Solved) -> bool {
        let checked_up_to = self.rule.as_ref().and_then(|rule| rule.checked_up_to).unwrap_or(u64::MAX);
        solved.position().piles().iter().all(|&size| size <= checked_up_to)
            && self.says_it_loses(solved.position().state(), &Fuel::new(EXAMPLE_FUEL))
                == Some(solved.status() == Status::Loss)
    }

    fn says_it_loses(&self, state: &State, fuel: &Fuel) -> Option<bool> {
        let piles = &state.flat()[..state.piles.len()];
        if self.has_no_empty_pile && piles.contains(&0) {
            return None;
        }
        let mut loses = self.rule.as_ref()?.losing.tester();
        loses(piles, fuel).ok()
    }

    /// None unless the rule is proved, and speaks of every position that play can reach.
    pub(in crate::solve) fn facts(
        &self,
        solved: &Solved,
        best: &Move,
        work: &mut Work<'_>,
    ) -> Result<Option<Facts>> {
        let position = solved.position();
        let rules = solved.solver.rules();
        let is_proved = self.rule.as_ref().is_some_and(|rule| rule.checked_up_to.is_none());
        if !is_proved || rules.traits().memory > 0 || rules.traits().splits {
            return Ok(None);
        }
        let own = position.state().clone();
        let after = position.state().after(best);
        let examples = |fuel: &Fuel| {
            let is_told_as = |state: &State, loses: bool| {
                matches!(rules.mover().end(&state.flat(), fuel), Ok(None))
                    && self.says_it_loses(state, fuel) == Some(loses)
            };
            let moves = |state: &State, most| -> Vec<State> {
                rules
                    .page(state, 0, most, fuel)
                    .unwrap_or_default()
                    .iter()
                    .map(|chosen| state.after(chosen))
                    .collect()
            };
            let (losing, other) =
                if solved.status() == Status::Win { (&after, &own) } else { (&own, &after) };
            let mut left = moves(losing, MOVES_SHOWN + 1);
            let count = left.len();
            left.retain(|state| is_told_as(state, false));
            left.truncate(MOVES_SHOWN);
            let has_more = left.len() < count;
            let breaking =
                (!left.is_empty() && is_told_as(losing, true)).then(|| (losing.clone(), left, has_more));
            let answers = if *other == own { vec![after.clone()] } else { moves(other, ANSWERS_TRIED) };
            let restoring = match answers.into_iter().find(|state| is_told_as(state, true)) {
                Some(answer) if is_told_as(other, false) => Some([other.clone(), answer]),
                _ => None,
            };
            Ok::<_, Halt>(Facts { breaking, restoring })
        };
        Ok(work.metered(EXAMPLE_FUEL, examples)?.ok())
    }
}
