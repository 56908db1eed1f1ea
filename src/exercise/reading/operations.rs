//! The phrases of a move that is no take: adding, multiplying, dividing and splitting.

use super::move_phrases::{Phrase, Phrases, after_noun};
use super::said::{Amount, PileName, Said, Verb};
use super::tokens::Token::{self, *};

impl Phrases<'_> {
    pub fn operation<'t>(&self, tokens: &'t [Token]) -> Phrase<'t> {
        if !self.has_ruleset {
            return None;
        }
        let of = |amount| Said::of(amount, true);
        let on = |size: u64, said: Said| Said { before: Some(vec![size]), ..said };
        let named = |number: u64, said: Said| Said { pile: Some(PileName::NumberOrSize(number)), ..said };
        let (said, rest) = match *tokens {
            // `Phrases::next` reads a whole equation.
            [Number(_), _, Number(_), Equals, Number(_), ..] if !self.is_a_split(tokens) => return None,
            [Divide, ..] | [Number(_), Equals | Plus, Number(_), ..] if self.splits => {
                return self.split(tokens);
            }
            [Number(size), sign @ (Plus | Times | Divide | Colon), Number(by), ref rest @ ..]
                if self.has_pile_of(size) =>
            {
                (on(size, of(self.by_sign(sign, by)?)), rest)
            }
            [Number(by), Times, Number(size), ref rest @ ..] if self.has_pile_of(size) => {
                (on(size, of(Amount::Times(by))), rest)
            }
            [From, Number(factor), Fold | Times, ref rest @ ..]
            | [Number(factor), Fold | Times, ref rest @ ..]
            | [Factor(factor), ref rest @ ..]
                if !matches!(rest, [Number(_), ..]) =>
            {
                (of(Amount::Fold(factor)), rest)
            }
            // "multiply the 17 by 2"
            [sign @ (Add | Times | Divide), Number(size), Number(by), ref rest @ ..]
                if self.has_pile_of(size) && !matches!(rest, [Pile(_), ..]) =>
            {
                (on(size, of(self.by_sign(sign, by)?)), rest)
            }
            [sign @ (Add | Times | Divide), Pile(_), Number(by), ref rest @ ..]
                if self.piles.len() == 1 && !matches!(rest, [Number(_) | From | Fold | Factor(_), ..]) =>
            {
                (of(self.by_sign(sign, by)?), rest)
            }
            // "add a stone"
            [Add, Objects, ref rest @ ..] if !matches!(rest, [Number(_), ..]) => (of(Amount::Add(1)), rest),
            [Add, Number(_), Fold | Times, ..] => (Said::doing(Verb::Add), &tokens[1..]),
            [sign @ (Add | Plus | Minus | Times | Divide), Number(by), ref rest @ ..] => {
                match after_noun(rest).1 {
                    // "add one to the 17"
                    [Arrow, Number(size), rest @ ..]
                        if sign == Add
                            && self.has_pile_of(*size)
                            && !matches!(rest, [Pile(_), ..] | [Comma, Number(_), ..]) =>
                    {
                        (on(*size, of(Amount::Add(by))), rest)
                    }
                    [Fold, rest @ ..] | rest => (of(self.by_sign(sign, by)?), rest),
                }
            }
            [verb @ (Scale(_) | Halve), ref rest @ ..] => {
                let said =
                    of(if let Scale(factor) = verb { Amount::Times(factor) } else { Amount::Divide(2) });
                match *rest {
                    [Number(size), ref rest @ ..]
                        if self.has_pile_of(size) && !matches!(rest, [Pile(_), ..]) =>
                    {
                        (named(size, said), rest)
                    }
                    _ => (said, rest),
                }
            }
            [Add, ref rest @ ..] => (Said::doing(Verb::Add), rest),
            [Times, ref rest @ ..] if !rest.is_empty() => (Said::doing(Verb::Multiply), rest),
            [Divide, ref rest @ ..] => (Said::doing(Verb::Divide), rest),
            _ => return None,
        };
        match *rest {
            [Equals, Number(left), ref rest @ ..] => Some((said.with(&Said::leaving(vec![left]))?, rest)),
            _ => Some((said, rest)),
        }
    }

    fn by_sign(&self, sign: Token, by: u64) -> Option<Amount> {
        match sign {
            Minus => Some(Amount::Take(by)),
            Add | Plus => Some(Amount::Add(by)),
            Times => Some(Amount::Times(by)),
            _ => self.divides.then_some(Amount::Divide(by)),
        }
    }

    /// `2 + 7 = 9`
    fn is_a_split(&self, tokens: &[Token]) -> bool {
        self.splits
            && matches!(*tokens, [Number(_), Plus, Number(_), Equals, Number(size), ..] if self.has_pile_of(size))
    }

    /// "split the first pile into 2 and 7", or `9 = 2 + 7`.
    fn split<'t>(&self, tokens: &'t [Token]) -> Phrase<'t> {
        let rest = tokens.strip_prefix(&[Divide]).unwrap_or(tokens);
        let sized = match *rest {
            [Number(size), Equals, ref rest @ ..] | [Number(size), ref rest @ ..]
                if self.has_pile_of(size) =>
            {
                Some((Said { before: Some(vec![size]), ..Said::default() }, rest))
            }
            _ => None,
        };
        // "split the pile into 2 and 7" has the same tokens in Russian as "split pile 2 and 7".
        let places = [
            Some((Said::default(), rest.strip_prefix(&[Pile(false)]).unwrap_or(rest))),
            self.place(rest),
            sized,
        ];
        let fitting = places.into_iter().flatten().find_map(|(place, rest)| {
            let (parts, rest) = self.parts(rest, &place)?;
            Some((place.with(&Said { after: Some(parts), ..Said::doing(Verb::Divide) })?, rest))
        });
        fitting.or_else(|| (tokens[0] == Divide).then(|| (Said::doing(Verb::Divide), rest)))
    }

    /// Those that some pile is large enough for.
    fn parts<'t>(&self, tokens: &'t [Token], place: &Said) -> Phrase<'t, Vec<u64>> {
        let tokens = match tokens {
            [Arrow | Leave, rest @ ..] => rest,
            _ => tokens,
        };
        let (parts, rest) = match *tokens {
            [Halve, ref rest @ ..] => {
                let size = match (&place.before, self.piles) {
                    (Some(before), _) => before[0],
                    (None, &[size]) => size,
                    _ => return None,
                };
                (vec![size / 2, size - size / 2], rest)
            }
            // "into two piles of 2 and 7"
            [Number(2), Pile(_), With, ref rest @ ..]
            | [Number(2), Pile(_), ref rest @ ..]
            | [Pile(_), With, ref rest @ ..] => self.tuple(rest)?,
            _ => self.tuple(tokens)?,
        };
        let total = parts.iter().try_fold(0_u64, |total, &part| total.checked_add(part))?;
        let rest = match *after_noun(rest).1 {
            [Equals, Number(sum), ref rest @ ..] if sum == total => rest,
            ref rest => rest,
        };
        self.piles.iter().any(|&size| size >= total).then_some((parts, rest))
    }
}
