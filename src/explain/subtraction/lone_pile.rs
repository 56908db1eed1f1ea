//! One pile of a subtraction game, told by its losing sizes. It needs no Grundy values.

use std::ops::Range;

use super::values::division;
use super::writer::NUMBERS_SHOWN;
use crate::explain::cases;
use crate::explain::phrases::{numbers, one_of, runs};
use crate::game::{Convention, Period, limits};
use crate::games::subtraction::Takes;
use crate::games::subtraction::congruence::Congruence;
use crate::text::language::{Language, add, said, say};
use crate::theory::Cases;

/// How far the losing sizes are looked for.
const REACH: u64 = 1_000;
/// More make no short rule.
const MOST_REMAINDERS: usize = 6;

pub struct LonePile<'a> {
    pub language: &'a Language,
    pub takes: &'a Takes,
    pub convention: Convention,
    /// The Grundy value of a size up to `known_to`. With a period, of any size.
    pub value: &'a dyn Fn(u64) -> u64,
    pub known_to: u64,
    pub period: Option<Period>,
    /// None if the values were worked out from the graph.
    pub congruence: Option<Congruence>,
}

impl LonePile<'_> {
    /// What the winner aims at.
    pub fn lead(&self) -> String {
        let language = self.language;
        match (self.modulus(), self.losing_runs()) {
            (Some(2), _) => say!(language, if self.loses(0) { "lead-even" } else { "lead-odd" }),
            (Some(modulus), Some(losing)) => {
                let each = losing.into_iter().flat_map(|run| match run.end - run.start {
                    ..=2 => run.map(|remainder| remainder.to_string()).collect(),
                    _ => vec![runs([run])],
                });
                say!(
                    language,
                    "lead-remainders",
                    modulus = modulus,
                    remainders = one_of(language, each.collect())
                )
            }
            (None, Some(losing)) => say!(language, "lead-sizes", sizes = runs(losing)),
            (_, None) => say!(language, "lead-sizes", sizes = self.first_losses()),
        }
    }

    /// Why those are the losing sizes at every size, if that is known.
    pub fn why(&self) -> Option<String> {
        let language = self.language;
        if let Some(modulus) = self.modulus()
            && let Some(proof) = Cases::of_takes(self.takes, modulus, |size| self.loses(size))
        {
            let insight = (modulus == 2).then(|| say!(language, "cases-odd-takes"));
            return Some(cases::in_words(language, &proof, insight));
        }
        Some(match (self.takes, self.congruence) {
            (&Takes::NIM, Some(_)) => return None,
            (&Takes::Range { min, max: None }, Some(_)) => say!(language, "why-runs-unlimited", min = min),
            (&Takes::Range { min, max: Some(max) }, Some(_)) => {
                say!(language, "why-runs", min = min, max = max)
            }
            _ => {
                let Period { start, length } = self.losing_period()?;
                let longest = self.takes.largest()?;
                say!(
                    language,
                    "period-of-losses",
                    longest = longest,
                    start = start,
                    length = length,
                    again = start + length
                )
            }
        })
    }

    /// How the losing sizes are found from the end of the game.
    pub fn by_hand(&self) -> String {
        let id =
            if self.convention == Convention::Normal { "losses-by-hand" } else { "losses-by-hand-misere" };
        let mut text = say!(self.language, id);
        // Without a short rule, the lead has listed them.
        if self.losing_runs().is_some() {
            add!(text, " ", said!(self.language, "losses-found", sizes = self.first_losses()));
        }
        text
    }

    /// Whether this size is one of them.
    pub fn working(&self, size: u64) -> String {
        let language = self.language;
        let (same, reduction) = match self.losing_period() {
            Some(period @ Period { start, length }) if size >= start + length => {
                let same = period.fold(size);
                let equation = |text: &mut String| division(size, length, same, text);
                (same, say!(language, "working-same-size", division = equation, same = same) + " ")
            }
            _ => (size, String::new()),
        };
        reduction
            + &say!(
                language,
                if self.loses(same) { "working-losing" } else { "working-not-losing" },
                size = same
            )
    }

    /// In misère play of a subtraction game, the value 1 loses.
    fn losing_value(&self) -> u64 {
        u64::from(self.convention == Convention::Misere)
    }

    fn loses(&self, size: u64) -> bool {
        (self.value)(size) == self.losing_value()
    }

    fn first_losses(&self) -> String {
        let last = if self.period.is_some() { REACH } else { self.known_to.min(REACH) };
        let losing = numbers((0..=last).filter(|&size| self.loses(size)), NUMBERS_SHOWN);
        losing.trim_end_matches('…').to_owned() + "…"
    }

    /// The losses may repeat sooner than the values do.
    fn losing_period(&self) -> Option<Period> {
        let period = self.period?;
        let end = period.start.saturating_add(period.length);
        if end > REACH {
            return Some(period);
        }
        let repeats_from_0 =
            |length: &u64| (0..end).all(|size| self.loses(size) == self.loses(size + length));
        let shortest =
            (1..=period.length).filter(|&length| period.length.is_multiple_of(length)).find(repeats_from_0);
        Some(shortest.map_or(period, |length| Period { start: 0, length }))
    }

    /// If the remainder alone decides.
    fn modulus(&self) -> Option<u64> {
        self.losing_period().filter(|period| period.start == 0).map(|period| period.length)
    }

    /// Those of the first period if they are few; or all of them, where any number may be taken.
    fn losing_runs(&self) -> Option<Vec<Range<u64>>> {
        if let Some(congruence) = self.congruence {
            let first = self.losing_value() * congruence.run();
            let end =
                first.saturating_add(congruence.run()).min(congruence.modulus().unwrap_or(limits::SIZE + 1));
            return Some(std::iter::once(first..end).collect());
        }
        let modulus = self.modulus().filter(|&modulus| modulus <= REACH)?;
        let losing: Vec<_> =
            (0..modulus).filter(|&size| self.loses(size)).map(|size| size..size + 1).collect();
        (losing.len() <= MOST_REMAINDERS).then_some(losing)
    }
}
