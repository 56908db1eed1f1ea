//! What the explanation of a ruleset's position is written from.
//!
//! All of it is found by walking from the position, so none of it depends on what else the cache has solved.

use std::collections::BTreeMap;
use std::sync::Arc;

use foldhash::HashSet;

use super::judge::Judge;
use super::ranking::for_each_move;
use super::{BestPlay, Facts, FixedLength, Glimpse, Method, Pairing, Solved, Verdict, Work};
use crate::error::Result;
use crate::game::{Fuel, Halt, Move, Nimber, Outcome, Paragraph, Period, Run, State, Status, Stop};
use crate::games::Position;

const VALUES_SHOWN: u64 = 24;
/// For finding every position that play can reach, or else for following the best line.
const WALK_FUEL: u64 = 400_000;
const WALK_STEPS: u64 = 40;
const STRATEGY_FUEL: u64 = 50_000_000;
const LONGEST_STRATEGY: u8 = 5;
const BRANCHES: usize = 200;

#[derive(Default)]
pub struct Reasoning {
    /// With this, nothing else is needed.
    pub fixed_length: Option<FixedLength>,
    pub pairing: Option<Pairing>,
    pub glimpse: Option<Arc<Glimpse>>,
    /// False if the glimpse has no rule, or a pattern that this position breaks.
    pub has_a_rule: bool,
    pub facts: Option<Facts>,
    /// Of the sizes from 0 on.
    pub first_values: Vec<Nimber>,
    /// Of the parts that the best move leaves, if the game was solved pile by pile.
    pub values_after: Option<Vec<Nimber>>,
    pub period: Option<Period>,
    /// True if the values come from a formula that the service has proved.
    pub is_proved: bool,
    /// From a formula.
    pub lesson: Vec<Paragraph>,
    pub has_horizon: bool,
    /// The draws first, and then from the shortest games on.
    pub levels: Vec<Level>,
    /// True if the levels hold all that play can reach, and not only examples.
    pub levels_are_whole: bool,
    pub strategy: Option<Strategy>,
}

pub struct Level {
    pub verdict: Verdict,
    /// Ascending.
    pub states: Vec<State>,
}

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
    /// With whether it ends the game. None if the reply has lost already.
    pub answer: Option<(State, bool)>,
}

impl Reasoning {
    pub(super) fn of(solved: &Solved, play: &BestPlay, work: &mut Work<'_>) -> Result<Self> {
        let mut reasoning = Self::default();
        let (position, Some(best)) = (solved.position(), &play.best_move) else { return Ok(reasoning) };
        reasoning.lesson = solved.solver.lesson(position, best);
        if reasoning.lesson.is_empty() || position.game().description.is_some() {
            reasoning.find_ideas(solved, best, work)?;
        }
        if reasoning.fixed_length.is_some() {
            return Ok(reasoning);
        }
        let is_by_values = solved.method() != Method::Congruence && reasoning.lesson.is_empty();
        if let Some(values) = solved.solver.values(best.at).filter(|_| is_by_values) {
            let shown = values
                .known_to
                .filter(|_| position.game().has_separate_piles())
                .map_or(0, |largest| VALUES_SHOWN.min(largest + 1));
            reasoning.first_values = (0..shown).map(|size| values.value(size)).collect();
            reasoning.is_proved = solved.method() == Method::Formula;
            reasoning.period = values.period.filter(|_| !reasoning.is_proved);
            reasoning.values_after = Some(best.parts.iter().map(|&size| values.value(size)).collect());
        }
        let Some((judge, _)) = solved.judge(work)? else { return Ok(reasoning) };
        let walker = Walker { position, judge };
        reasoning.has_horizon = judge.has_horizon();
        if solved.solver.judge().is_some() {
            let whole = if judge.has_horizon() {
                None
            } else {
                work.metered(WALK_FUEL, |fuel| walker.everything(fuel))?.ok()
            };
            reasoning.levels_are_whole = whole.is_some();
            let fuel = if judge.has_horizon() { STRATEGY_FUEL } else { WALK_FUEL };
            reasoning.levels = levels(match whole {
                Some(whole) => whole,
                None => work.metered(fuel, |fuel| Ok(walker.best_line(solved.verdict, fuel)))??,
            });
        }
        if let Some(length) = play
            .length
            .and_then(|length| u8::try_from(length).ok())
            .filter(|&length| length <= LONGEST_STRATEGY)
        {
            let wins = solved.verdict.status == Status::Win;
            reasoning.strategy =
                work.metered(STRATEGY_FUEL, |fuel| walker.strategy(wins, length, fuel))?.ok();
        }
        Ok(reasoning)
    }

    fn find_ideas(&mut self, solved: &Solved, best: &Move, work: &mut Work<'_>) -> Result<()> {
        let (position, status) = (solved.position(), solved.status());
        self.fixed_length =
            FixedLength::of(solved.solver.rules(), position.state(), work)?.filter(|fixed| fixed.moves > 1);
        if self.fixed_length.is_some() {
            return Ok(());
        }
        if status != Status::Draw {
            let losing =
                if status == Status::Win { position.state().after(best) } else { position.state().clone() };
            self.pairing = Pairing::of(position, &losing, work)?;
        }
        self.glimpse = Glimpse::of(solved, best, work)?;
        if let Some(glimpse) = self.glimpse.as_ref().filter(|glimpse| glimpse.fits(solved)) {
            (self.has_a_rule, self.facts) = (true, glimpse.facts(solved, best, work)?);
        }
        Ok(())
    }
}

fn levels(found: Vec<(Verdict, State)>) -> Vec<Level> {
    let mut levels: BTreeMap<Verdict, Vec<State>> = BTreeMap::new();
    found.into_iter().for_each(|(verdict, state)| levels.entry(verdict).or_default().push(state));
    levels.values_mut().for_each(|states| states.sort_unstable());
    levels.into_iter().map(|(verdict, states)| Level { verdict, states }).collect()
}

struct Walker<'a> {
    position: &'a Position,
    judge: &'a Judge,
}

impl Walker<'_> {
    fn everything(&self, fuel: &Fuel) -> Result<Vec<(Verdict, State)>, Halt> {
        let (rules, start) = (self.position.game().rules(), self.position.state().flat());
        let (mut seen, mut waiting) = (HashSet::from_iter([start.clone()]), vec![start]);
        let (mut mover, mut next, mut found) = (rules.mover(), Vec::new(), Vec::new());
        while let Some(flat) = waiting.pop() {
            let mut add = |run: &Run<'_>| {
                fuel.burn(run.count.saturating_mul(WALK_STEPS + flat.len() as u64))?;
                for index in 0..run.count {
                    run.write(index, &flat, &mut next);
                    waiting
                        .extend((!seen.contains(&next) && seen.insert(next.clone())).then(|| next.clone()));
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

    /// As far as the fuel goes.
    fn best_line(&self, verdict: Verdict, fuel: &Fuel) -> Vec<(Verdict, State)> {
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
        let (within, mut found) =
            (wanted.length.and_then(|length| length.try_into().ok()).unwrap_or(0), None);
        for_each_move(self.position, state, (self.judge, within), fuel, |_, after, outcome| {
            found = (outcome.map(Verdict::from) == Some(wanted)).then(|| after.clone());
            found.is_none()
        })?;
        Ok(found)
    }

    fn strategy(&self, wins: bool, length: u8, fuel: &Fuel) -> Result<Strategy, Halt> {
        let (mut strategy, start) = (Strategy::default(), self.position.state());
        if wins {
            self.answer(start, length, 0, &mut strategy, fuel)?;
            strategy.branches.iter_mut().take(1).for_each(|opening| opening.reply = None);
        } else {
            self.replies(start, length, 0, &mut strategy, fuel)?;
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
