//! Walks from a position with a judge at hand: through all that play can reach, along best play, or down a strategy.

use foldhash::HashSet;

use super::Verdict;
use super::judge::Judge;
use super::ranking::for_each_move;
use crate::game::{Fuel, Halt, Outcome, Run, State, Stop};
use crate::games::Position;
use crate::graph::search::Form;

/// An explanation can do without a strategy, so that gets a few hundredths of a second.
pub(super) const STRATEGY_FUEL: u64 = 50_000_000;
/// The exam asks for the strategy of games up to this length.
pub(super) const LONGEST_STRATEGY: u8 = 5;
const WALK_STEPS: u64 = 40;
/// A longer strategy cannot be read.
const BRANCHES: usize = 200;

/// The winner's answer to every reply, depth first.
#[derive(Default)]
pub struct Strategy {
    pub branches: Vec<Branch>,
    pub is_cut: bool,
}

pub struct Branch {
    pub depth: usize,
    /// None for the winner's opening move.
    pub reply: Option<State>,
    /// The winner's answer, and whether it ends the game. None if the reply has lost already.
    pub answer: Option<(State, bool)>,
}

pub(super) struct Walker<'a> {
    pub position: &'a Position,
    pub judge: &'a Judge,
}

impl Walker<'_> {
    /// Lists all that play can reach. Of the positions that play alike, one stands for all.
    pub fn everything(&self, form: Form, fuel: &Fuel) -> Result<Vec<(Verdict, State)>, Halt> {
        let rules = self.position.game().rules();
        let start = self.position.state().flat();
        let in_form = |mut flat: Vec<i64>| {
            form.apply(&mut flat);
            flat
        };
        let mut seen = HashSet::from_iter([in_form(start.clone())]);
        let mut waiting = vec![start];
        let mut mover = rules.mover();
        let mut next = Vec::new();
        let mut found = Vec::new();
        while let Some(flat) = waiting.pop() {
            let mut add = |run: &Run<'_>| {
                fuel.burn(run.count.saturating_mul(WALK_STEPS + flat.len() as u64))?;
                for index in 0..run.count {
                    run.write(index, &flat, &mut next);
                    if seen.insert(in_form(next.clone())) {
                        waiting.push(next.clone());
                    }
                }
                Ok::<_, Stop>(())
            };
            let tried = mover
                .end(&flat, fuel)
                .and_then(|end| end.map_or_else(|| mover.moves(&flat, &mut add, fuel), |_| Ok(())));
            tried.map_err(|stop| stop.at(&[]))?;
            let state = State::of_flat(&flat, rules.traits().memory);
            found.extend(self.judge.outcome(&state, 0, fuel)?.map(|outcome| (Verdict::from(outcome), state)));
        }
        Ok(found)
    }

    /// Follows best play as far as the fuel goes.
    pub fn best_line(&self, verdict: Verdict, fuel: &Fuel) -> Vec<(Verdict, State)> {
        let start = (verdict, self.position.state().clone());
        let next = |(verdict, state): &(Verdict, State)| {
            let next =
                Verdict { status: verdict.status.other(), length: Some(verdict.length?.checked_sub(1)?) };
            Some((next, self.move_to(state, next, fuel).ok()??))
        };
        std::iter::successors(Some(start), next).collect()
    }

    /// The first position with this verdict that a move leads to.
    fn move_to(&self, state: &State, wanted: Verdict, fuel: &Fuel) -> Result<Option<State>, Halt> {
        let within = wanted.length.and_then(|length| length.try_into().ok()).unwrap_or(0);
        let mut found = None;
        for_each_move(self.position, state, (self.judge, within), fuel, |_, after, outcome| {
            found = (outcome.map(Verdict::from) == Some(wanted)).then(|| after.clone());
            found.is_none()
        })?;
        Ok(found)
    }

    pub fn strategy(&self, wins: bool, length: u8, fuel: &Fuel) -> Result<Strategy, Halt> {
        let mut strategy = Strategy::default();
        let start = self.position.state();
        if wins {
            self.answer(start, length, 0, &mut strategy, fuel)?;
            strategy.branches.iter_mut().take(1).for_each(|opening| opening.reply = None);
        } else {
            self.replies(start, length, 0, &mut strategy, fuel)?;
        }
        Ok(strategy)
    }

    /// A move after which the opponent wins at once, with that win.
    pub fn poor_move(&self, fuel: &Fuel) -> Result<Strategy, Halt> {
        let mut strategy = Strategy::default();
        if let Some(after) = self.move_to(self.position.state(), Outcome::Win(1).into(), fuel)? {
            self.answer(&after, 1, 0, &mut strategy, fuel)?;
        }
        Ok(strategy)
    }

    /// `state` is won in `length` moves.
    fn answer(
        &self,
        state: &State,
        length: u8,
        depth: usize,
        into: &mut Strategy,
        fuel: &Fuel,
    ) -> Result<(), Halt> {
        let lost = |left: u8| self.move_to(state, Outcome::Loss(left.into()).into(), fuel);
        let answer = length.checked_sub(1).map(lost).transpose()?.flatten();
        into.branches.push(Branch {
            depth,
            reply: Some(state.clone()),
            answer: answer.clone().map(|answer| (answer, length == 1)),
        });
        answer.map_or(Ok(()), |answer| self.replies(&answer, length - 1, depth + 1, into, fuel))
    }

    /// `state` is lost in `length` moves.
    fn replies(
        &self,
        state: &State,
        length: u8,
        depth: usize,
        into: &mut Strategy,
        fuel: &Fuel,
    ) -> Result<(), Halt> {
        let mut replies = Vec::new();
        for_each_move(
            self.position,
            state,
            (self.judge, length.saturating_sub(1)),
            fuel,
            |_, after, outcome| {
                replies.push((
                    after.clone(),
                    outcome.and_then(Outcome::length).and_then(|left| left.try_into().ok()).unwrap_or(0),
                ));
                replies.len() <= BRANCHES
            },
        )?;
        for (reply, left) in replies {
            into.is_cut |= into.branches.len() >= BRANCHES;
            if !into.is_cut {
                self.answer(&reply, left, depth, into, fuel)?;
            }
        }
        Ok(())
    }
}
