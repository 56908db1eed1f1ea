//! The two kinds of misère values, each with the reasons that it gives.

use crate::game::{Paragraph, Period};
use crate::graph::misere::{Quotient, Tame, TameValue};
use crate::solve::values::classes::MisereValues;
use crate::text::language::{Phrase, phrase};

/// Each size gets a line of the explanation.
const SIZES_SHOWN: usize = 8;

/// The first few different items.
fn first_few<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut shown = Vec::new();
    for item in items {
        if shown.len() < SIZES_SHOWN && !shown.contains(&item) {
            shown.push(item);
        }
    }
    shown
}

/// Each pile comes as its size and its value. `after` is the value that the winning move leaves.
pub(super) fn tame_lesson(piles: &[(u64, TameValue)], after: Option<TameValue>) -> Vec<Paragraph> {
    let line = |&(size, TameValue { grundy, is_firm }): &(u64, TameValue)| {
        phrase!(if is_firm { "tame-firm-pile" } else { "tame-swap-pile" }, size = size, value = grundy)
    };
    let mut values: Vec<Phrase> =
        first_few(piles.iter().filter(|(size, _)| *size > 0)).into_iter().map(line).collect();
    let now = piles.iter().fold(TameValue::default(), |sum, &(_, value)| sum.with(value));
    values.push(phrase!(
        if now.is_firm { "tame-some-are-firm" } else { "tame-all-are-swaps" },
        sum = now.grundy
    ));
    let mut lesson = vec![("theory", vec![phrase!("tame-theory"), phrase!("tame-rule")]), ("values", values)];
    if let Some(after) = after {
        lesson.push((
            "strategy",
            vec![phrase!(if after.is_firm { "tame-leave-zero" } else { "tame-leave-one" })],
        ));
    }
    lesson
}

impl MisereValues for Tame {
    fn of(&self, size: u64) -> u64 {
        self.value(size).expect("a size that play can reach")
    }

    fn product(&self, one: u64, other: u64) -> u64 {
        TameValue::from(one).with(other.into()).into()
    }

    fn is_loss(&self, value: u64) -> bool {
        TameValue::from(value).is_loss()
    }

    fn period(&self) -> Option<Period> {
        None
    }

    fn lesson(&self, piles: &[u64], after: Option<&[u64]>) -> Vec<Paragraph> {
        let valued: Vec<(u64, TameValue)> = piles.iter().map(|&size| (size, self.of(size).into())).collect();
        tame_lesson(&valued, after.map(|after| self.of_all(after).into()))
    }
}

fn element(value: u64) -> u16 {
    u16::try_from(value).expect("a value of this quotient")
}

impl MisereValues for Quotient {
    fn of(&self, size: u64) -> u64 {
        self.value(size).expect("a size that play can reach").into()
    }

    fn product(&self, one: u64, other: u64) -> u64 {
        self.monoid.product(element(one), element(other)).into()
    }

    fn is_loss(&self, value: u64) -> bool {
        self.monoid.is_loss(element(value))
    }

    fn period(&self) -> Option<Period> {
        self.period
    }

    fn lesson(&self, piles: &[u64], after: Option<&[u64]>) -> Vec<Paragraph> {
        let listed = |piles: Vec<u64>| piles.iter().map(u64::to_string).collect::<Vec<_>>().join(", ");
        let like = |piles: &[u64]| self.fewest_piles(element(self.of_all(piles)));
        let line = |size: u64| match self.smallest_like(size) {
            0 => Some(phrase!("quotient-pile-is-nothing", size = size)),
            small => (small < size).then(|| phrase!("quotient-pile-is-like", size = size, small = small)),
        };
        let sizes = first_few(piles.iter().copied().filter(|&size| size > 0));
        let mut values: Vec<Phrase> = sizes.into_iter().filter_map(line).collect();
        let is_as_given =
            |fewest: &[u64]| fewest.len() == piles.len() && fewest.iter().all(|size| piles.contains(size));
        values.push(match (like(piles), after) {
            (fewest, Some(_)) if is_as_given(&fewest) => phrase!("quotient-wins"),
            (fewest, None) if is_as_given(&fewest) => phrase!("quotient-loses"),
            (fewest, _) if fewest.is_empty() => phrase!("quotient-like-nothing"),
            (fewest, Some(_)) => phrase!("quotient-like-a-win", piles = listed(fewest)),
            (fewest, None) => phrase!("quotient-like-a-loss", piles = listed(fewest)),
        });
        let strategy =
            after.map(|after| ("strategy", vec![phrase!("quotient-move", piles = listed(like(after)))]));
        [("theory", self.theory()), ("values", values)].into_iter().chain(strategy).collect()
    }
}
