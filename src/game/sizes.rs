//! A set of pile sizes that may repeat for ever, so that it can be counted and summed up to 2^63.

use std::ops::Range;

use super::Period;

#[derive(Clone, Debug)]
pub struct Sizes {
    /// Ascending, each with the number of members before it. With a period, they stop after its first cycle.
    runs: Vec<(Range<u64>, u64)>,
    period: Option<Period>,
}

impl Sizes {
    /// The runs ascend. With a period they lie below the end of its first cycle.
    pub fn new(runs: impl IntoIterator<Item = Range<u64>>, period: Option<Period>) -> Self {
        let mut joined: Vec<(Range<u64>, u64)> = Vec::new();
        for run in runs.into_iter().filter(|run| !run.is_empty()) {
            match joined.last_mut() {
                Some((last, _)) if run.start <= last.end => last.end = last.end.max(run.end),
                last => {
                    let before = last.map_or(0, |(last, before)| *before + (last.end - last.start));
                    joined.push((run, before));
                }
            }
        }
        Self { runs: joined, period }
    }

    pub fn of(members: impl IntoIterator<Item = u64>, period: Option<Period>) -> Self {
        Self::new(members.into_iter().map(|size| size..size + 1), period)
    }

    pub fn period(&self) -> Option<Period> {
        self.period
    }

    pub fn contains(&self, size: u64) -> bool {
        self.count_below(size.saturating_add(1)) > self.count_below(size)
    }

    pub fn count_in(&self, sizes: Range<u64>) -> u64 {
        self.count_below(sizes.end) - self.count_below(sizes.start)
    }

    /// The members in this range, ascending. Both ends are quick to reach.
    pub fn members_in(&self, sizes: Range<u64>) -> impl DoubleEndedIterator<Item = u64> {
        (self.count_below(sizes.start)..self.count_below(sizes.end)).map(|rank| self.nth(rank))
    }

    /// Adds up the members in these ranges, which must not overlap.
    pub fn sum_in(&self, ranges: &[Range<u64>]) -> u128 {
        let sum_of = |run: Range<u64>| {
            (u128::from(run.start) + u128::from(run.end) - 1) * u128::from(run.end - run.start) / 2
        };
        let before: Vec<u128> =
            self.runs().scan(0, |sum, run| Some(std::mem::replace(sum, *sum + sum_of(run)))).collect();
        let listed_below = |end: u64| {
            let begun = self.runs.partition_point(|(run, _)| run.start < end).checked_sub(1);
            begun.map_or(0, |last| {
                before[last] + sum_of(self.runs[last].0.start..self.runs[last].0.end.min(end))
            })
        };
        let below = |end: u64| {
            let (Some(Period { start, length }), (cycles @ 1.., folded)) = (self.period, self.fold(end))
            else {
                return listed_below(end);
            };
            // Each member is one of the first cycle, plus a number of whole cycles.
            let cycles = u128::from(cycles);
            let in_last = self.listed_below(folded) - self.listed_below(start);
            let shifts =
                u128::from(self.in_each_cycle()) * (cycles * (cycles - 1) / 2) + u128::from(in_last) * cycles;
            listed_below(folded)
                + cycles * (listed_below(u64::MAX) - listed_below(start))
                + shifts * u128::from(length)
        };
        ranges.iter().map(|range| below(range.end) - below(range.start)).sum()
    }

    pub fn complement(&self) -> Self {
        let end = self.period.map_or(u64::MAX, |period| period.start + period.length);
        let starts = std::iter::once(0).chain(self.runs().map(|run| run.end));
        let ends = self.runs().map(|run| run.start).chain([end]);
        Self::new(starts.zip(ends).map(|(start, end)| start..end), self.period)
    }

    /// The runs of members. With a period, they stop at the end of its first cycle.
    pub fn runs(&self) -> impl DoubleEndedIterator<Item = Range<u64>> {
        self.runs.iter().map(|(run, _)| run.clone())
    }

    fn count_below(&self, end: u64) -> u64 {
        let (cycles, folded) = self.fold(end);
        self.listed_below(folded) + cycles * self.in_each_cycle()
    }

    fn nth(&self, rank: u64) -> u64 {
        let (shift, rank) = self.period.map_or((0, rank), |period| {
            let cycles =
                rank.saturating_sub(self.listed_below(period.start)).checked_div(self.in_each_cycle());
            cycles.map_or((0, rank), |cycles| (cycles * period.length, rank - cycles * self.in_each_cycle()))
        });
        let (run, before) = &self.runs[self.runs.partition_point(|&(_, before)| before <= rank) - 1];
        shift + run.start + (rank - before)
    }

    /// How many whole cycles lie below a size, and the size without them.
    fn fold(&self, size: u64) -> (u64, u64) {
        self.period.map_or((0, size), |Period { start, length }| {
            let cycles = size.saturating_sub(start) / length;
            (cycles, size - cycles * length)
        })
    }

    fn in_each_cycle(&self) -> u64 {
        self.period.map_or(0, |period| self.listed_below(u64::MAX) - self.listed_below(period.start))
    }

    fn listed_below(&self, end: u64) -> u64 {
        let begun = &self.runs[..self.runs.partition_point(|(run, _)| run.start < end)];
        begun.last().map_or(0, |(run, before)| before + (run.end.min(end) - run.start))
    }
}
