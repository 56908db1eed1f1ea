//! Counts the starts of independent piles from how often each value occurs in each range.

use foldhash::HashMap;

use super::Survey;
use super::counting::{self, Counter, Total};
use super::matches::Matches;
use crate::error::Result;
use crate::game::{Fuel, Period, Ranges, Status, Stop};
use crate::solve::sums::Valued;
use crate::solve::{Work, pick};

/// Each is a level of recursion.
const MOST_PILES: usize = 100;
/// Combining two ranges costs the square of this.
const MOST_VALUES: usize = 8_192;
/// Each size of a range is looked up, unless the values have a period.
const MOST_SIZES: u64 = 1 << 24;
const PRODUCT_STEPS: u64 = 12;

/// The starts that have each value.
type Totals = HashMap<u64, Total>;

/// None unless the piles are independent, and their values few.
pub(super) fn matches(survey: &Survey, work: &mut Work<'_>) -> Result<Option<Matches>> {
    let ranges = survey.ranges();
    let is_ordered_sum = survey.sorted && !survey.largest.game().rules().traits().symmetric;
    if survey.bounds.len() > MOST_PILES || is_ordered_sum {
        return Ok(None);
    }
    let solver = pick::pile_by_pile(survey.starts(&ranges), true, work)?;
    match solver.as_deref().and_then(|solver| Valued::of(solver, survey.largest.convention)) {
        Some(valued) => counting::matches(survey, &ByValues { valued, outcome: survey.filter.outcome }, work),
        None => Ok(None),
    }
}

struct ByValues<'a> {
    valued: Valued<'a>,
    outcome: Option<Status>,
}

impl Counter for ByValues<'_> {
    fn total(&self, ranges: &Ranges, fuel: &Fuel) -> Result<Total, Stop> {
        let totals = if ranges.are_ascending() {
            self.ascending(ranges.bounds(), fuel)?
        } else {
            self.in_any_order(ranges.bounds(), fuel)?
        };
        let mut wanted = Total::default();
        totals
            .into_iter()
            .filter(|&(value, _)| self.is_wanted(value))
            .for_each(|(_, total)| wanted.add(total));
        Ok(wanted)
    }

    fn first(&self, ranges: &Ranges, most: usize, fuel: &Fuel) -> Result<Vec<Vec<u64>>, Stop> {
        let mut lister =
            Lister { counter: self, ranges, most, fuel, found: Vec::new(), hopeless: HashMap::default() };
        lister.extend(&mut Vec::new(), 0)?;
        Ok(lister.found)
    }
}

impl ByValues<'_> {
    fn is_wanted(&self, value: u64) -> bool {
        let status = if self.valued.is_loss(value) { Status::Loss } else { Status::Win };
        self.outcome.is_none_or(|wanted| wanted == status)
    }

    /// Past the start of a period, each size stands for those that are whole periods larger.
    fn of_range(&self, pile: usize, (least, greatest): (u64, u64), fuel: &Fuel) -> Result<Totals, Stop> {
        let (repeats_from, length) = match self.valued.period(pile) {
            Some(Period { start, length }) => (start.max(least), length),
            None => (u64::MAX, 1),
        };
        let last = greatest.min(repeats_from.saturating_add(length - 1));
        if last.saturating_sub(least) > MOST_SIZES {
            return Err(Stop::TooManyPositions);
        }
        let steps = PRODUCT_STEPS + self.valued.steps_each(pile);
        let mut totals = Totals::default();
        for size in least..=last {
            fuel.burn(steps)?;
            let more = u128::from(if size < repeats_from { 0 } else { (greatest - size) / length });
            let sum = (more + 1) * u128::from(size) + more * u128::from(length) * (more + 1) / 2;
            totals.entry(self.valued.value(pile, size)).or_default().add(Total { count: more + 1, sum });
            if totals.len() > MOST_VALUES {
                return Err(Stop::TooManyPositions);
            }
        }
        Ok(totals)
    }

    /// Adds each of the `earlier` starts, beside each of some piles that have this value between them.
    fn add_beside(
        &self,
        earlier: &Totals,
        value: u64,
        piles: Total,
        into: &mut Totals,
        fuel: &Fuel,
    ) -> Result<(), Stop> {
        fuel.burn(PRODUCT_STEPS * (1 + earlier.len() as u64))?;
        for (&other, &total) in earlier {
            into.entry(self.valued.product(other, value)).or_default().add(total.beside(piles));
        }
        if into.len() > 2 * MOST_VALUES { Err(Stop::TooManyPositions) } else { Ok(()) }
    }

    fn in_any_order(&self, bounds: &[(u64, u64)], fuel: &Fuel) -> Result<Totals, Stop> {
        let mut totals = Totals::from_iter([(0, Total::ONE)]);
        for (pile, &range) in bounds.iter().enumerate() {
            let earlier = std::mem::take(&mut totals);
            for (value, sizes) in in_order(self.of_range(pile, range, fuel)?) {
                self.add_beside(&earlier, value, sizes, &mut totals, fuel)?;
            }
        }
        Ok(totals)
    }

    /// The ends of the ranges cut the sizes into stretches. The piles in one stretch are a multiset of its sizes,
    /// which is chosen value by value.
    fn ascending(&self, bounds: &[(u64, u64)], fuel: &Fuel) -> Result<Totals, Stop> {
        let mut cuts: Vec<u64> = bounds.iter().flat_map(|&(least, greatest)| [least, greatest + 1]).collect();
        cuts.sort_unstable();
        cuts.dedup();
        // By the number of piles that have their size.
        let mut placed = vec![Totals::default(); bounds.len() + 1];
        placed[0].insert(0, Total::ONE);
        for (&from, &end) in cuts.iter().zip(&cuts[1..]) {
            let fits = |pile: &usize| (bounds[*pile].0..=bounds[*pile].1).contains(&from);
            let piles: Vec<usize> = (0..bounds.len()).filter(fits).collect();
            let Some(&last) = piles.last() else { continue };
            for (value, sizes) in in_order(self.of_range(last, (from, end - 1), fuel)?) {
                for &first in piles.iter().rev() {
                    let (earlier, later) = placed.split_at_mut(first + 1);
                    let mut power = 0;
                    for (into, chosen) in later[..=last - first].iter_mut().zip(multisets(sizes)) {
                        power = self.valued.product(power, value);
                        self.add_beside(&earlier[first], power, chosen, into, fuel)?;
                    }
                }
            }
        }
        Ok(placed.pop().unwrap_or_default())
    }
}

/// What fits the fuel must not depend on the order of a hash table.
fn in_order(totals: Totals) -> Vec<(u64, Total)> {
    let mut ordered = Vec::from_iter(totals);
    ordered.sort_unstable_by_key(|&(value, _)| value);
    ordered
}

/// The multisets of one of these sizes, of two, and so on.
///
/// Of c sizes there are C(c + k − 1, k) multisets of k, and each size occurs C(c + k − 1, k − 1) times in them all.
fn multisets(sizes: Total) -> impl Iterator<Item = Total> {
    let scaled = |number: u128, by: u128, over: u128| {
        number.checked_mul(by).map_or(u128::MAX, |product| product / over)
    };
    (1..).scan((1, 1), move |(count, occurrences), k| {
        *count = scaled(*count, sizes.count + k - 1, k);
        let total = Total { count: *count, sum: sizes.sum.saturating_mul(*occurrences) };
        *occurrences = scaled(*occurrences, sizes.count + k, k);
        Some(total)
    })
}

struct Lister<'a> {
    counter: &'a ByValues<'a>,
    ranges: &'a Ranges,
    most: usize,
    fuel: &'a Fuel,
    found: Vec<Vec<u64>>,
    /// For so many piles with such a value, the size of the next pile from which on no start matches.
    hopeless: HashMap<(usize, u64), u64>,
}

impl Lister<'_> {
    /// Lists the matches that begin with these piles, whose values have this product.
    fn extend(&mut self, piles: &mut Vec<u64>, value: u64) -> Result<(), Stop> {
        let pile = piles.len();
        let Some(&(least, greatest)) = self.ranges.bounds().get(pile) else {
            if self.counter.is_wanted(value) {
                self.found.push(piles.clone());
            }
            return Ok(());
        };
        let least = match piles.last() {
            Some(&before) if self.ranges.are_ascending() => least.max(before),
            _ => least,
        };
        if self.hopeless.get(&(pile, value)).is_some_and(|&from| from <= least) {
            return Ok(());
        }
        let valued = self.counter.valued;
        let period = valued.period(pile);
        let mut barren_from = least;
        for size in least..=greatest {
            if self.found.len() >= self.most {
                return Ok(());
            }
            // After a whole period with no match, none will come.
            if period
                .is_some_and(|period| size.saturating_sub(barren_from.max(period.start)) >= period.length)
            {
                break;
            }
            self.fuel.burn(PRODUCT_STEPS + valued.steps_each(pile))?;
            let before = self.found.len();
            piles.push(size);
            self.extend(piles, valued.product(value, valued.value(pile, size)))?;
            piles.pop();
            if self.found.len() > before {
                barren_from = size + 1;
            }
        }
        self.hopeless.insert((pile, value), barren_from);
        Ok(())
    }
}
