//! Where in a row the objects are taken, as in "the middle two pins".

use super::move_phrases::{Phrase, Phrases, after_noun};
use super::said::{Amount, Said, Spot};
use super::tokens::Token::{self, *};
use super::tokens::Which::{Last, Middle, Ordinal};

impl Phrases<'_> {
    pub fn in_a_row<'t>(&self, tokens: &'t [Token]) -> Phrase<'t> {
        let is_lone = self.piles.len() == 1;
        let tokens = tokens.strip_prefix(&[From]).unwrap_or(tokens);
        let (spot, count, rest) = match *tokens {
            _ if !self.splits => return None,
            // "the middle one"
            [Which(Middle), Pile(false), ref rest @ ..] if is_lone => (Spot::Middle, None, rest),
            [Which(Middle), Pile(_), ..] if !is_lone => return None,
            [Which(Middle), ref rest @ ..] => (Spot::Middle, None, rest),
            [Which(Ordinal(1) | Last), Edge, ref rest @ ..]
            | [Edge, Number(1), ref rest @ ..]
            | [Edge, ref rest @ ..] => (Spot::Edge, None, rest),
            [Which(Last), ref rest @ ..] if is_lone => (Spot::Edge, None, rest),
            [Which(Ordinal(one)), And | Comma, Which(Ordinal(next)), ref rest @ ..]
                if is_lone && next.checked_sub(one) == Some(1) =>
            {
                (Spot::At(one), Some(2), rest)
            }
            [Objects, Number(one), And | Comma, Number(next), ref rest @ ..]
            | [Number(one), And, Number(next), Objects, ref rest @ ..]
                if next.checked_sub(one) == Some(1) && one > 1 =>
            {
                (Spot::At(one), Some(2), rest)
            }
            [Which(Ordinal(1)), Number(count), ref rest @ ..] if is_lone => (Spot::Edge, Some(count), rest),
            [Which(Ordinal(place)), Objects, ref rest @ ..] => (Spot::At(place), Some(1), rest),
            [Which(Ordinal(place @ 2..)), ref rest @ ..] if is_lone => {
                (Spot::At(place), Some(1), rest.strip_prefix(&[Pile(false)]).unwrap_or(rest))
            }
            _ => return None,
        };
        let said =
            Said { spot: Some(spot), amount: count.map(Amount::Take), is_worded: true, ..Said::default() };
        Some((said, after_noun(rest).1))
    }
}

impl Spot {
    /// The parts that are left, as a move lists them. None if the words fit no one place.
    pub fn parts_left(self, size: u64, take: Option<u64>) -> Option<Vec<u64>> {
        // A row has one object in its middle, or two.
        let take = take.unwrap_or(if self == Self::Middle { 2 - size % 2 } else { 1 });
        let left = size.checked_sub(take)?;
        let before = match self {
            Self::Middle => left.is_multiple_of(2).then_some(left / 2)?,
            Self::Edge => 0,
            Self::At(place) => place.checked_sub(1)?,
        };
        let after = left.checked_sub(before)?;
        Some(if before == 0 || after == 0 { vec![left] } else { vec![before.min(after), before.max(after)] })
    }
}
