//! What a move does, in words: "take 2 from pile 1", "join piles 2 and 3".

use super::described::Pile;
use super::phrases::all_of;
use crate::game::{Move, PileChange};
use crate::games::Position;
use crate::games::described::model::{Binary, Rule};
use crate::text::language::{Language, say};

/// A move that changes or makes more piles than this is told by its result.
const MOST_PILES: usize = 4;

/// A move of a ruleset, with the position in which it is made.
pub(super) struct Deed<'a> {
    pub language: &'a Language,
    pub position: &'a Position,
    pub chosen: &'a Move,
    pub changes: &'a [PileChange],
}

impl Deed<'_> {
    /// What happens to the piles. None if that is too much for a phrase.
    pub fn action(&self) -> Option<String> {
        let new: Vec<u64> = self.changes.iter().flat_map(|change| &change.into).copied().collect();
        if self.changes.len().max(new.len()) > MOST_PILES {
            return None;
        }
        Some(match self.changes {
            [] if self.remembered().is_empty() => say!(self.language, "can-pass"),
            [] => say!(self.language, "can-keep"),
            changes if changes.iter().all(|change| change.into.len() == 1) => self.resizing(&new),
            _ => self.replacing(&new),
        })
    }

    /// Adds what becomes of a description's memory, since two moves may differ only in that.
    pub fn with_the_memory(&self, action: String) -> String {
        let changes = self.remembered();
        if changes.is_empty() {
            return action;
        }
        say!(self.language, "move-then", action = action, changes = all_of(self.language, changes))
    }

    fn remembered(&self) -> Vec<String> {
        let description = self.position.game().description.iter();
        let declared = description.flat_map(|description| description.model.declared_memory());
        let values = self.position.state().memory.iter().zip(&self.chosen.memory);
        let changed = declared.zip(values).filter(|(_, (old, new))| old != new);
        changed
            .map(|(memory, (_, new))| {
                say!(self.language, "memory-becomes", name = memory.name, value = new.to_string())
            })
            .collect()
    }

    /// Each changed pile stays in its place, with one of these sizes.
    fn resizing(&self, new: &[u64]) -> String {
        let language = self.language;
        if let ([one, other], &[one_after, other_after]) = (self.changes, new) {
            let before = [self.size(one), self.size(other)];
            if self.has_a_rule(Rule::eats_and_splits)
                && let Some(whole) = before.iter().position(|&size| size == one_after + other_after)
            {
                return say!(
                    language,
                    "does-eat-and-split",
                    eaten = self.pile(&self.changes[1 - whole]).object(language),
                    pile = self.pile(&self.changes[whole]).object(language),
                    parts = self.listed(new.iter().copied())
                );
            }
            if before[0] + before[1] == one_after + other_after {
                let [from, to] = if one_after < before[0] { [one, other] } else { [other, one] };
                return say!(
                    language,
                    "does-shift",
                    count = before[0].abs_diff(one_after),
                    source = self.pile(from).source(language),
                    pile = self.pile(to).object(language)
                );
            }
        }
        all_of(language, self.changes.iter().map(|change| self.resizing_one(change)).collect())
    }

    fn resizing_one(&self, change: &PileChange) -> String {
        let language = self.language;
        let old = self.size(change);
        let new = change.into[0];
        let pile = self.pile(change).object(language);
        if let Some(factor) = self.constant_of(Binary::Multiply, u64::checked_mul) {
            return say!(
                language,
                if factor == 2 { "can-double" } else { "can-multiply" },
                pile = pile,
                amount = factor
            );
        }
        if let Some(divisor) = self.constant_of(Binary::Divide, u64::checked_div) {
            return say!(language, "can-divide", pile = pile, amount = divisor);
        }
        if new > old {
            return say!(language, "can-add", amount = new - old, pile = pile);
        }
        let id = if self.position.piles().len() == 1 { "take" } else { "take-from" };
        say!(language, id, take = old - new, pile = change.pile as u64 + 1)
    }

    /// The changed piles give way to these, which are more or fewer.
    fn replacing(&self, new: &[u64]) -> String {
        let language = self.language;
        let total_before: u128 = self.changes.iter().map(|change| u128::from(self.size(change))).sum();
        let total_after: u128 = new.iter().copied().map(u128::from).sum();
        let parts = self.listed(new.iter().copied());
        let piles = match self.changes {
            [only] => self.pile(only).object(language),
            several => {
                let numbers = self.listed(several.iter().map(|change| change.pile as u64 + 1));
                say!(language, "objects-numbered", numbers = numbers)
            }
        };
        match (self.changes, new) {
            (_, []) => say!(language, "can-remove", piles = piles),
            (_, [_]) if total_after == total_before => say!(language, "does-join", piles = piles),
            (_, [_]) => say!(language, "can-replace-by-one", piles = piles, sizes = parts),
            ([_], _) if total_after == total_before => {
                say!(language, "does-split", pile = piles, parts = parts)
            }
            ([only], [_, _]) if total_after < total_before => say!(
                language,
                "does-take-inside",
                take = (total_before - total_after).to_string(),
                source = self.pile(only).source(language),
                parts = parts
            ),
            _ => say!(language, "can-replace", piles = piles, sizes = parts),
        }
    }

    /// The constant of a rule such as `*2` that may have made every change of this move.
    fn constant_of(&self, operation: Binary, apply: fn(u64, u64) -> Option<u64>) -> Option<u64> {
        let fits = |constant| {
            self.changes.iter().all(|change| apply(self.size(change), constant) == Some(change.into[0]))
        };
        let rules = &self.position.game().description.as_ref()?.model.rules;
        let constants = rules.iter().filter_map(Rule::constant_change).filter(|change| change.0 == operation);
        constants.filter_map(|(_, constant)| constant.try_into().ok()).find(|&constant| fits(constant))
    }

    fn has_a_rule(&self, is_wanted: fn(&Rule) -> bool) -> bool {
        let description = self.position.game().description.as_ref();
        description.is_some_and(|description| description.model.rules.iter().any(is_wanted))
    }

    fn size(&self, change: &PileChange) -> u64 {
        self.position.piles()[change.pile]
    }

    fn pile(&self, change: &PileChange) -> Pile {
        if self.position.piles().len() == 1 { Pile::Called("the") } else { Pile::Numbered(change.pile + 1) }
    }

    fn listed(&self, numbers: impl Iterator<Item = u64>) -> String {
        all_of(self.language, numbers.map(|number| number.to_string()).collect())
    }
}
