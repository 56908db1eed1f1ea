//! What the winner aims at, which opens a solution.

use std::ops::Range;

use super::writer::{NUMBERS_SHOWN, Writer};
use crate::explain::facts::two_facts;
use crate::explain::phrases::{numbers, one_of, runs};
use crate::game::{Period, Status, limits};
use crate::games::subtraction::{Take, Takes};
use crate::text::language::say;

/// How far the losing sizes are looked for.
const REACH: u64 = 1_000;
/// More make no short rule.
const MOST_REMAINDERS: usize = 6;
const MOVES_SHOWN: usize = 6;

impl Writer<'_> {
    pub fn idea(&self, best: Take) -> String {
        let language = self.language;
        if let Some(modulus) = self.classic_modulus() {
            let losing =
                (0..5).map_while(|times| modulus.checked_mul(times)?.checked_add(self.losing_value()));
            let why = if self.is_misere() { "why-classic-misere" } else { "why-classic" };
            let lead = say!(language, "lead-classic", modulus = modulus, losing = numbers(losing, 5));
            return [lead, say!(language, why, modulus = modulus)].join("\n");
        }
        if !self.one_pile() {
            let is_nim = !self.board.rules.differ_by_pile() && *self.board.takes(0) == Takes::NIM;
            let lead = say!(language, if is_nim { "lead-nim" } else { "lead-values" });
            return if self.is_misere() {
                format!("{lead} {}", say!(language, "lead-until-the-end"))
            } else {
                lead
            };
        }
        match (self.solved.table(0).period, self.losing_runs()) {
            (Some(Period { start: 0, length }), Some(losing)) => {
                let each = losing.into_iter().flat_map(|run| match run.end - run.start {
                    ..=2 => run.map(|remainder| remainder.to_string()).collect(),
                    _ => vec![runs([run])],
                });
                let lead = say!(
                    language,
                    "lead-remainders",
                    modulus = length,
                    remainders = one_of(language, each.collect())
                );
                [lead, self.facts(best)].join("\n")
            }
            (None, Some(losing)) => say!(language, "lead-sizes", sizes = runs(losing)),
            _ => {
                let known = self.solved.table(0).known_to.unwrap_or(0).min(REACH);
                let losing = numbers((0..=known).filter(|&size| self.loses(size)), NUMBERS_SHOWN);
                say!(language, "lead-sizes", sizes = losing.trim_end_matches('…').to_owned() + "…")
            }
        }
    }

    fn losing_value(&self) -> u64 {
        u64::from(self.is_misere())
    }

    fn loses(&self, size: u64) -> bool {
        self.solved.table(0).value(size).0 == self.losing_value()
    }

    /// Those of the first period if they are few; or all of them, where any number may be taken.
    fn losing_runs(&self) -> Option<Vec<Range<u64>>> {
        let table = self.solved.table(0);
        if let Some(congruence) = table.congruence() {
            let first = self.losing_value() * congruence.run();
            let end =
                first.saturating_add(congruence.run()).min(congruence.modulus().unwrap_or(limits::SIZE + 1));
            return Some(std::iter::once(first..end).collect());
        }
        let length = table.period.filter(|period| period.start == 0 && period.length <= REACH)?.length;
        let losing: Vec<_> =
            (0..length).filter(|&size| self.loses(size)).map(|size| size..size + 1).collect();
        (losing.len() <= MOST_REMAINDERS).then_some(losing)
    }

    fn facts(&self, best: Take) -> String {
        let (size, takes) = (self.board.piles[0], self.board.takes(0));
        let (losing, other) =
            if self.solved.status == Status::Win { (best.leaves, size) } else { (size, best.leaves) };
        let left_from = |size: u64| takes.up_to(size).map(move |take| size - take);
        let breaking =
            left_from(losing).next().map(|_| [losing.to_string(), numbers(left_from(losing), MOVES_SHOWN)]);
        let answer = if other == size {
            Some(losing)
        } else {
            left_from(other).take(MOVES_SHOWN).find(|&left| self.loses(left))
        };
        two_facts(self.language, breaking, answer.map(|answer| [other.to_string(), answer.to_string()]))
    }
}
