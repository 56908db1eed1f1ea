//! A survey that asks only who wins, answered without a visit to each start.

use super::{Matches, Pick, Survey};
use crate::error::{Error, Result};
use crate::game::limits::SIZE;
use crate::game::{Fuel, Ranges, Stop};
use crate::solve::{Work, limits};
use crate::text::language::phrase;

/// So many matches are enough for the explanation, where the answer itself is no list.
const FEW_LISTED: usize = 50;

/// Some starts: how many, and the sum of all their piles. Each stops at `u128::MAX`.
#[derive(Clone, Copy, Default)]
pub(super) struct Total {
    pub count: u128,
    pub sum: u128,
}

impl Total {
    /// The one start with no pile.
    pub const ONE: Self = Self { count: 1, sum: 0 };

    pub fn add(&mut self, other: Self) {
        self.count = self.count.saturating_add(other.count);
        self.sum = self.sum.saturating_add(other.sum);
    }

    /// Each of these starts, beside each of the others.
    pub fn beside(self, other: Self) -> Self {
        let sum = self.sum.saturating_mul(other.count).saturating_add(other.sum.saturating_mul(self.count));
        Self { count: self.count.saturating_mul(other.count), sum }
    }
}

/// Knows which starts match, within any part of the survey's ranges.
pub(super) trait Counter {
    fn total(&self, ranges: &Ranges, fuel: &Fuel) -> Result<Total, Stop>;

    /// Lists the first matches, in dictionary order.
    fn first(&self, ranges: &Ranges, most: usize, fuel: &Fuel) -> Result<Vec<Vec<u64>>, Stop>;
}

/// None if the counter cannot finish.
pub(super) fn matches(
    survey: &Survey,
    counter: &dyn Counter,
    work: &mut Work<'_>,
) -> Result<Option<Matches>> {
    let total = work.try_within(limits::listing_fuel(), |fuel| counter.total(&survey.ranges(), fuel))?;
    let Some(total) = total else { return Ok(None) };
    let sum_fits = survey.pick != Pick::Sum || total.sum < u128::MAX;
    let count = match u64::try_from(total.count) {
        Ok(count) if sum_fits && (count <= SIZE || survey.varying.len() == 1) => count,
        _ => return Err(Error::beyond_limits(phrase!("count-too-large", most = SIZE)).at("piles")),
    };
    let counting = Counting { survey, counter };
    work.try_within(2 * limits::listing_fuel(), |fuel| counting.matches(count, total.sum, fuel))
}

struct Counting<'a> {
    survey: &'a Survey,
    counter: &'a dyn Counter,
}

impl Counting<'_> {
    fn matches(&self, count: u64, sum_of_all_piles: u128, fuel: &Fuel) -> Result<Matches, Stop> {
        let Survey { bounds, varying, pick, .. } = self.survey;
        let is_a_list = matches!(pick, Pick::All | Pick::Any) || varying.len() == 1;
        let most = if is_a_list { Matches::most_listed(self.survey) } else { FEW_LISTED };
        let first =
            self.counter.first(&self.survey.ranges(), most.min(count.try_into().unwrap_or(most)), fuel)?;
        let needs_last =
            matches!(pick, Pick::Greatest | Pick::TwoGreatest | Pick::LeastAndGreatest) || varying.len() == 1;
        let ranks = if needs_last { count.saturating_sub(2)..count } else { 0..0 };
        let last: Vec<Vec<u64>> = ranks.map(|rank| self.nth(rank.into(), fuel)).collect::<Result<_, _>>()?;

        let is_at_an_end = |piles: &Vec<u64>| {
            varying.iter().any(|&pile| piles[pile] == bounds[pile].0 || piles[pile] == bounds[pile].1)
        };
        let touch_an_end =
            first.iter().chain(&last).any(is_at_an_end) || self.count_inside(fuel)? < count.into();
        let fixed =
            (0..bounds.len()).filter(|pile| !varying.contains(pile)).map(|pile| u128::from(bounds[pile].0));
        let of_varying = |piles: &Vec<u64>| varying.iter().map(|&pile| piles[pile]).collect();
        Ok(Matches {
            first: first.iter().map(of_varying).collect(),
            last: last.iter().map(of_varying).collect(),
            count,
            sum: sum_of_all_piles.saturating_sub(fixed.sum::<u128>().saturating_mul(count.into())),
            touch_an_end,
            ..Matches::default()
        })
    }

    fn count(&self, bounds: &[(u64, u64)], fuel: &Fuel) -> Result<u128, Stop> {
        Ok(self.counter.total(&Ranges::new(bounds.to_vec(), self.survey.sorted), fuel)?.count)
    }

    /// Counts the matches in which no pile is at an end of its range.
    fn count_inside(&self, fuel: &Fuel) -> Result<u128, Stop> {
        let mut bounds = self.survey.bounds.clone();
        for &pile in &self.survey.varying {
            bounds[pile] = (bounds[pile].0 + 1, bounds[pile].1.saturating_sub(1));
        }
        self.count(&bounds, fuel)
    }

    /// Settles one pile after another, by halving its range.
    fn nth(&self, mut rank: u128, fuel: &Fuel) -> Result<Vec<u64>, Stop> {
        let mut bounds = self.survey.bounds.clone();
        for &pile in &self.survey.varying {
            while bounds[pile].0 < bounds[pile].1 {
                let (least, greatest) = bounds[pile];
                let middle = least.midpoint(greatest);
                bounds[pile] = (least, middle);
                if let Some(later) = rank.checked_sub(self.count(&bounds, fuel)?) {
                    rank = later;
                    bounds[pile] = (middle + 1, greatest);
                }
            }
        }
        Ok(bounds.into_iter().map(|(size, _)| size).collect())
    }
}
