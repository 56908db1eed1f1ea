//! What the explanation of a survey is written from, beside its matches.

use super::inequality::{Inequality, Race};
use super::{Matches, Pick, Survey};
use crate::error::{Result, optional};
use crate::game::{Fuel, Halt, Outcome, State};
use crate::games::Position;
use crate::solve::judge::Judge;
use crate::solve::walker::{LONGEST_STRATEGY, STRATEGY_FUEL, Walker};
use crate::solve::{Starts, Strategy, Work};

/// Each play is a whole strategy in the explanation.
const MOST_PLAYS: usize = 3;
/// More make no short rule.
const MOST_REMAINDERS: usize = 4;

#[derive(Default)]
pub struct Grounds {
    /// The starts that are won in one move, if the game is a race to a total.
    pub won_at_once: Option<Inequality>,
    /// The starts of such a race that have a poor move, or else those from which every move is one.
    pub answered_at_once: Option<Inequality>,
    /// The first answers, each with how it is won, if short games are asked for.
    pub plays: Vec<(State, Strategy)>,
}

impl Survey {
    pub fn grounds(&self, matches: &Matches, work: &mut Work<'_>) -> Result<Grounds> {
        let is_short = self.filter.length.is_some_and(|(_, most)| most <= LONGEST_STRATEGY.into());
        if !is_short && !self.filter.poor_move {
            return Ok(Grounds::default());
        }
        let race = Race::of(self);
        let mut plays = Vec::new();
        let answers =
            if matches!(self.pick, Pick::Count | Pick::Sum) { Vec::new() } else { matches.answer(self.pick) };
        for sizes in answers.iter().take(MOST_PLAYS) {
            let mut piles = self.largest.piles().to_vec();
            self.varying
                .iter()
                .zip(sizes)
                .for_each(|(&pile, &size)| piles[pile] = size.try_into().unwrap_or_default());
            let start = Position::remembering(
                piles,
                self.memory.clone(),
                self.largest.game().clone(),
                self.largest.convention,
            )?;
            let play = optional(work.metered(STRATEGY_FUEL, |fuel| self.play_from(&start, fuel)))?;
            plays.extend(play.and_then(|play| play.ok()?).map(|play| (start.state().clone(), play)));
        }
        let answered_at_once = race.as_ref().and_then(|race| {
            if self.filter.poor_move { race.poor_move() } else { race.every_move_is_poor() }
        });
        Ok(Grounds { won_at_once: race.and_then(|race| race.won_at_once()), answered_at_once, plays })
    }

    fn play_from(&self, start: &Position, fuel: &Fuel) -> Result<Option<Strategy>, Halt> {
        let judge = Judge::looking_ahead(Starts::from(start), None);
        let walker = Walker { position: start, judge: &judge };
        if self.filter.poor_move {
            return walker.poor_move(fuel).map(Some);
        }
        let most = self.filter.length.and_then(|(_, most)| most.try_into().ok()).unwrap_or(LONGEST_STRATEGY);
        let outcome = judge.outcome(start.state(), most, fuel)?;
        let length = outcome
            .and_then(Outcome::length)
            .and_then(|length| u8::try_from(length).ok())
            .filter(|&length| length > 0);
        length.map(|length| walker.strategy(!outcome.is_some_and(Outcome::is_loss), length, fuel)).transpose()
    }
}

impl Matches {
    /// A modulus and remainders, if from the first match to the last just the sizes with those remainders match.
    pub fn remainders(&self) -> Option<(u64, Vec<u64>)> {
        let sizes: Vec<u64> = self
            .first
            .iter()
            .map(|sizes| if let [size] = sizes[..] { Some(size) } else { None })
            .collect::<Option<_>>()?;
        let last = self.last.last()?[0];
        // Each remainder must be seen three times.
        (1..=MOST_REMAINDERS.min(sizes.len() / 3)).find_map(|count| {
            let modulus = sizes[count] - sizes[0];
            let repeats = sizes.iter().zip(&sizes[count..]).all(|(size, next)| next - size == modulus);
            // Past the listed matches, their number and their sum must agree too.
            let mut all = 0;
            let mut sum = 0;
            for &first in &sizes[..count] {
                let more = u128::from((last - first) / modulus);
                all += more + 1;
                sum += (more + 1) * u128::from(first) + more * u128::from(modulus) * (more + 1) / 2;
            }
            let mut remainders: Vec<u64> = sizes[..count].iter().map(|size| size % modulus).collect();
            remainders.sort_unstable();
            (repeats && modulus > count as u64 && (all, sum) == (self.count.into(), self.sum))
                .then_some((modulus, remainders))
        })
    }
}
