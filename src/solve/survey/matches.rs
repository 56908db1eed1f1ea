//! The starts that a survey keeps, and the answer that is picked from them.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Survey;
use crate::game::limits;
use crate::solve::Verdict;

const LISTED: usize = 10_000;
/// The explanation shows the starts of games up to this length.
const LEVELS: u32 = 7;
const RUNS_OF_A_LEVEL: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pick {
    All,
    Any,
    Least,
    Greatest,
    TwoLeast,
    TwoGreatest,
    LeastAndGreatest,
    Count,
    Sum,
}

/// A match is the sizes of the varying piles.
#[derive(Default)]
pub struct Matches {
    /// The first matches, ascending.
    pub first: Vec<Vec<u64>>,
    /// The last two, or as many as there are.
    pub(super) last: Vec<Vec<u64>>,
    pub count: u64,
    pub sum: u128,
    pub touch_an_end: bool,
    /// The starts of short games, matching or not, if just one pile varies.
    pub levels: BTreeMap<Verdict, Vec<Range<u64>>>,
}

impl Matches {
    pub(super) fn most_listed(survey: &Survey) -> usize {
        LISTED.min(limits::items_of(survey.varying.len())).max(2)
    }

    pub(super) fn add(&mut self, piles: &[u64], survey: &Survey) {
        let mut sizes = if self.last.len() == 2 { self.last.remove(0) } else { Vec::new() };
        sizes.clear();
        sizes.extend(survey.varying.iter().map(|&pile| piles[pile]));
        self.count += 1;
        self.sum += sizes.iter().copied().map(u128::from).sum::<u128>();
        let is_at_an_end =
            |&pile: &usize| piles[pile] == survey.bounds[pile].0 || piles[pile] == survey.bounds[pile].1;
        self.touch_an_end |= survey.varying.iter().any(is_at_an_end);
        if self.first.len() < Self::most_listed(survey) {
            self.first.push(sizes.clone());
        }
        self.last.push(sizes);
    }

    pub(super) fn add_to_level(&mut self, size: u64, verdict: Verdict) {
        if verdict.length.is_some_and(|length| length <= LEVELS) {
            let runs = self.levels.entry(verdict).or_default();
            match (runs.len(), runs.last_mut()) {
                (_, Some(run)) if run.end == size => run.end += 1,
                (..RUNS_OF_A_LEVEL, _) => runs.push(size..size + 1),
                _ => {}
            }
        }
    }

    /// A count or a sum is one item of one number.
    pub fn answer(&self, pick: Pick) -> Vec<Vec<u128>> {
        let least = self.first.first();
        let greatest = self.last.last();
        let picked: Vec<&Vec<u64>> = match pick {
            Pick::Count => return vec![vec![self.count.into()]],
            Pick::Sum => return vec![vec![self.sum]],
            Pick::All | Pick::Any => self.first.iter().collect(),
            Pick::Least => least.into_iter().collect(),
            Pick::Greatest => greatest.into_iter().collect(),
            Pick::TwoLeast => self.first.iter().take(2).collect(),
            Pick::TwoGreatest => self.last.iter().collect(),
            Pick::LeastAndGreatest => least.into_iter().chain(greatest).collect(),
        };
        picked.into_iter().map(|sizes| sizes.iter().copied().map(u128::from).collect()).collect()
    }
}
