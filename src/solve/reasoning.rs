//! What the explanation of a ruleset's position is written from.
//!
//! All of it is found by walking from the position, so none of it depends on what else the cache has solved.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::walker::{LONGEST_STRATEGY, STRATEGY_FUEL, Strategy, Walker};
use super::{BestPlay, Facts, FixedLength, Glimpse, Method, Pairing, PileValues, Solved, Verdict, Work};
use crate::error::Result;
use crate::game::{Move, Nimber, Paragraph, Period, State, Status};
use crate::games::Position;
use crate::graph::search::Form;

/// So many values show a short period twice, and fit one row.
const VALUES_SHOWN: u64 = 24;
/// Where each pile has its own game, so many rows of values are shown.
const PILES_SHOWN: usize = 6;
/// The fuel for finding every position that play can reach, or else for following the best line.
const WALK_FUEL: u64 = 400_000;

#[derive(Default)]
pub struct Reasoning {
    /// If the length is fixed, an explanation needs nothing else.
    pub fixed_length: Option<FixedLength>,
    pub pairing: Option<Pairing>,
    pub glimpse: Option<Arc<Glimpse>>,
    /// False if the glimpse has no rule, or only a pattern that does not reach this position.
    pub has_a_rule: bool,
    pub facts: Option<Facts>,
    /// The values of the sizes from 0 on. Where each pile has a game of its own, each of the first piles has a list.
    pub first_values: Vec<Vec<Nimber>>,
    /// The values of the parts that the best move leaves, if the game was solved pile by pile.
    pub values_after: Option<Vec<Nimber>>,
    pub period: Option<Period>,
    /// True if the values come from a formula that the service has proved.
    pub is_proved: bool,
    /// What the solver itself says of the position, as a formula does.
    pub lesson: Vec<Paragraph>,
    pub has_horizon: bool,
    /// The draws first, and then from the shortest games on.
    pub levels: Vec<Level>,
    /// True if the levels hold all that play can reach, and not only examples.
    pub levels_are_whole: bool,
    /// True if the levels give some position with its piles in another order, or without those that have no move.
    pub levels_are_tidied: bool,
    /// The losing sizes up to that of a lone pile, if it cannot split and they can be listed.
    pub losing_sizes: Option<Vec<u64>>,
    pub strategy: Option<Strategy>,
}

pub struct Level {
    pub verdict: Verdict,
    /// Ascending.
    pub states: Vec<State>,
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
        if is_by_values && let Some(values) = solved.solver.values(best.at) {
            let first = |values: &PileValues| {
                let shown = values.known_to.map_or(0, |largest| VALUES_SHOWN.min(largest + 1));
                (0..shown).map(|size| values.value(size)).collect()
            };
            let game = position.game();
            let lists = if game.as_sum().is_none() && game.has_separate_piles() { 1 } else { PILES_SHOWN };
            let piles = 0..position.piles().len().min(lists);
            reasoning.first_values = piles.filter_map(|pile| solved.solver.values(pile)).map(first).collect();
            reasoning.losing_sizes = losing_sizes(position, values);
            reasoning.is_proved = solved.method() == Method::Formula;
            reasoning.period = if reasoning.is_proved { None } else { values.period };
            reasoning.values_after = Some(best.own_parts().iter().map(|&size| values.value(size)).collect());
        }
        let Some((judge, _)) = solved.judge(work)? else { return Ok(reasoning) };
        let walker = Walker { position, judge };
        reasoning.has_horizon = judge.has_horizon();
        if solved.solver.judge().is_some() {
            reasoning.find_levels(&walker, solved.verdict, work)?;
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

    fn find_levels(&mut self, walker: &Walker<'_>, verdict: Verdict, work: &mut Work<'_>) -> Result<()> {
        let Walker { position, judge } = walker;
        let rules = position.game().rules();
        let form = Form::of(&**rules, 1);
        let whole = if judge.has_horizon() {
            None
        } else {
            work.metered(WALK_FUEL, |fuel| walker.everything(form, fuel))?.ok()
        };
        self.levels_are_whole = whole.is_some();
        let fuel = if judge.has_horizon() { STRATEGY_FUEL } else { WALK_FUEL };
        let mut found = match whole {
            Some(whole) => whole,
            None => work.metered(fuel, |fuel| Ok(walker.best_line(verdict, fuel)))??,
        };
        // One game is easier to follow with its piles in their places, unless they multiply.
        if self.levels_are_whole || rules.traits().splits {
            for (_, state) in &mut found {
                let mut flat = state.flat();
                form.apply(&mut flat);
                let tidy = State::of_flat(&flat, state.memory.len());
                self.levels_are_tidied |= tidy != *state;
                *state = tidy;
            }
        }
        self.levels = levels(found);
        Ok(())
    }

    fn find_ideas(&mut self, solved: &Solved, best: &Move, work: &mut Work<'_>) -> Result<()> {
        let position = solved.position();
        let status = solved.status();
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
            self.has_a_rule = true;
            self.facts = glimpse.facts(solved, best, work)?;
        }
        Ok(())
    }
}

fn losing_sizes(position: &Position, values: &PileValues) -> Option<Vec<u64>> {
    /// The list must be short enough to show the pile's own place in it.
    const REACH: u64 = 200;
    let &[size] = position.piles() else { return None };
    let is_listed =
        size <= REACH && values.known_to >= Some(size) && !position.game().rules().traits().splits;
    is_listed.then(|| (0..=size).filter(|&size| values.value(size) == Nimber::ZERO).collect())
}

fn levels(found: Vec<(Verdict, State)>) -> Vec<Level> {
    let mut levels: BTreeMap<Verdict, Vec<State>> = BTreeMap::new();
    found.into_iter().for_each(|(verdict, state)| levels.entry(verdict).or_default().push(state));
    levels.values_mut().for_each(|states| states.sort_unstable());
    levels.into_iter().map(|(verdict, states)| Level { verdict, states }).collect()
}
