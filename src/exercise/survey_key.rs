//! Marks the answer to a survey.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Expected, Finding, Given, Mistake, Verdict, reading};
use crate::budget::steps;
use crate::error::{Error, Result, optional};
use crate::game::{Status, limits};
use crate::solve::{Filter, Matches, Pick, Survey, Work};
use crate::text::language::phrase;

type Starts = BTreeSet<Vec<u128>>;

pub struct SurveyKey {
    right: Answered,
    /// What each slip leads to, once a wrong answer has needed it.
    slips: Option<Vec<(Mistake, Answered)>>,
}

struct Answered {
    survey: Survey,
    matches: Arc<Matches>,
}

impl SurveyKey {
    pub fn new(survey: Survey, work: &mut Work<'_>) -> Result<Self> {
        Ok(Self { right: Answered { matches: survey.matches(work)?, survey }, slips: None })
    }

    pub fn survey(&self) -> &Survey {
        &self.right.survey
    }

    pub fn matches(&self) -> &Matches {
        &self.right.matches
    }

    pub(super) fn mark(
        &mut self,
        given: &Given<'_>,
        work: &mut Work<'_>,
    ) -> Result<(Verdict, Option<Finding>)> {
        let Some(starts) = self.read(given).and_then(|starts| self.cut_apart(starts)) else {
            return Ok((Verdict::Unreadable, None));
        };
        if self.right.accepts(&starts, work)? {
            return Ok((Verdict::Correct, None));
        }
        Ok((Verdict::Wrong(self.likely_slip(&starts, work)?), self.right.first_slip(&starts)))
    }

    fn likely_slip(&mut self, starts: &Starts, work: &mut Work<'_>) -> Result<Option<Mistake>> {
        if self.slips.is_none() {
            self.slips = Some(self.slipped(work)?);
        }
        for (slip, answered) in self.slips.iter().flatten() {
            if optional(answered.accepts(starts, work))? == Some(true) {
                return Ok(Some(*slip));
            }
        }
        Ok(None)
    }

    pub(super) fn expected(&self) -> Expected {
        let Answered { survey, matches } = &self.right;
        let mut listed = matches.answer(survey.pick);
        let count =
            if matches!(survey.pick, Pick::All | Pick::Any) { matches.count } else { listed.len() as u64 };
        listed.truncate(limits::LISTED);
        Expected::Starts { listed, count, any_will_do: survey.pick == Pick::Any }
    }

    fn read(&self, given: &Given<'_>) -> Option<Starts> {
        let survey = self.survey();
        let width = if matches!(survey.pick, Pick::Count | Pick::Sum) { 1 } else { survey.varying.len() };
        let reach = (survey.bounds[survey.varying[0]].1, self.matches().first.len() + 1);
        let starts: Vec<Vec<u64>> = match (given, given.numbers()) {
            (_, Some(numbers)) => numbers.chunks(width).map(<[_]>::to_vec).collect(),
            (Given::List(items), _) => items.iter().map(Given::numbers).collect::<Option<_>>()?,
            _ => reading::tuples(given.text()?, width, survey.filter.outcome, reach)?,
        };
        starts
            .into_iter()
            .map(|start| (start.len() == width).then(|| start.into_iter().map(u128::from).collect()))
            .collect()
    }

    /// The exam's form has no room for a comma, so 31 and 34 are written 3134. None if such a number has no one reading.
    fn cut_apart(&self, starts: Starts) -> Option<Starts> {
        let survey = self.survey();
        let right = self.matches().answer(self.survey().pick);
        let (Some([whole]), 1, 2.., false) =
            (starts.first().map(Vec::as_slice), starts.len(), right.len(), survey.pick == Pick::Any)
        else {
            return Some(starts);
        };
        let digits = whole.to_string();
        let (least, greatest) = survey.bounds[survey.varying[0]];
        let range = u128::from(least)..=u128::from(greatest);
        if range.contains(whole) {
            let may_be_joined = right.len() <= digits.len()
                && right.concat().iter().map(u128::to_string).collect::<String>() == digits;
            return (!may_be_joined).then_some(starts);
        }
        let [only] = &cuts(&digits, right.len(), &range)[..] else { return None };
        Some(only.iter().map(|&size| vec![size]).collect())
    }

    fn slipped(&self, work: &mut Work<'_>) -> Result<Vec<(Mistake, Answered)>> {
        let filter = self.survey().filter;
        let faster = filter
            .length
            .filter(|&(least, _)| least > 2)
            .map(|(_, most)| Filter { length: Some((1, most)), ..filter });
        let best_play = Filter { outcome: Some(Status::Loss), length: Some((2, 2)), poor_move: false };
        let mut slips = Vec::new();
        for (slip, filter) in [
            (Mistake::KeptFasterWins, faster),
            (Mistake::AssumedBestPlay, filter.poor_move.then_some(best_play)),
        ] {
            let Some(survey) = filter.map(|filter| Survey { filter, ..self.survey().clone() }) else {
                continue;
            };
            slips.extend(optional(survey.matches(work))?.map(|matches| (slip, Answered { survey, matches })));
        }
        Ok(slips)
    }
}

impl Answered {
    fn accepts(&self, given: &Starts, work: &mut Work<'_>) -> Result<bool> {
        work.spend(self.matches.first.len() as u64 * steps::REPLY_ITEM)?;
        let right: Starts = self.matches.answer(self.survey.pick).into_iter().collect();
        let is_cut = self.matches.count > self.matches.first.len() as u64;
        match (self.survey.pick, given.first()) {
            (Pick::Any, Some(only)) if is_cut && given.len() == 1 => self.keeps(only, work),
            (Pick::Any, Some(_)) => Ok(given.is_subset(&right)),
            (Pick::All, _) if is_cut && given.is_superset(&right) => {
                Err(Error::beyond_limits(phrase!("cannot-mark")))
            }
            _ => Ok(*given == right),
        }
    }

    /// Of an answer that is not accepted. None if it lies past the listed matches.
    fn first_slip(&self, given: &Starts) -> Option<Finding> {
        let pick = self.survey.pick;
        let is_cut = self.matches.count > self.matches.first.len() as u64;
        if matches!(pick, Pick::Count | Pick::Sum) {
            return Some(Finding::WrongTotal);
        }
        let right = self.matches.answer(pick);
        let all = self.matches.answer(Pick::All);
        let Some(slip) = given.iter().find(|start| right.binary_search(start).is_err()) else {
            return (!given.is_empty()).then_some(Finding::SomeAreMissing);
        };
        match all.binary_search(slip) {
            Ok(_) => Some(Finding::NotPicked(slip.clone())),
            Err(place) => (!is_cut || place < all.len()).then(|| Finding::DoesNotFit(slip.clone())),
        }
    }

    /// Surveys this one start.
    fn keeps(&self, start: &[u128], work: &mut Work<'_>) -> Result<bool> {
        let mut only = self.survey.clone();
        for (&pile, &size) in self.survey.varying.iter().zip(start) {
            let (least, greatest) = only.bounds[pile];
            let Some(size) = u64::try_from(size).ok().filter(|size| (least..=greatest).contains(size)) else {
                return Ok(false);
            };
            only.bounds[pile] = (size, size);
        }
        Ok(only.matches(work)?.count == 1)
    }
}

/// Up to two ways to cut the digits into so many numbers of the range.
pub(super) fn cuts(digits: &str, count: usize, range: &RangeInclusive<u128>) -> Vec<Vec<u128>> {
    // By the digits and the numbers that are used so far.
    let mut ways = vec![vec![Vec::new(); count.min(digits.len()) + 1]; digits.len() + 1];
    ways[0][0].push(Vec::new());
    for (start, end) in
        (0..digits.len()).flat_map(|start| (start + 1..=digits.len()).map(move |end| (start, end)))
    {
        let piece = &digits[start..end];
        let Some(size) =
            piece.parse().ok().filter(|size: &u128| range.contains(size) && size.to_string() == piece)
        else {
            continue;
        };
        for used in 1..ways[end].len() {
            let longer: Vec<Vec<u128>> =
                ways[start][used - 1].iter().map(|sizes| [&sizes[..], &[size]].concat()).collect();
            ways[end][used].extend(longer);
            ways[end][used].truncate(2);
        }
    }
    ways[digits.len()].get(count).cloned().unwrap_or_default()
}
