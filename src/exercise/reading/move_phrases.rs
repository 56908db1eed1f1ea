//! The pieces of which a move is said: how many, from which pile, and what is left.

use super::said::{Amount, PileName, Said, Verb};
use super::tokens::Token::{self, *};
use super::tokens::Which;
use crate::game::Notation;
use crate::games::Position;

pub type Phrase<'a, T = Said> = Option<(T, &'a [Token])>;

pub struct Phrases<'a> {
    pub piles: &'a [u64],
    pub splits: bool,
    /// Only there is a colon a division.
    pub divides: bool,
    /// Only there may a pile grow, or a move be written `-3`.
    pub has_ruleset: bool,
}

impl<'a> Phrases<'a> {
    pub fn of(position: &'a Position) -> Self {
        Self {
            piles: position.piles(),
            splits: position.game().rules().traits().splits,
            divides: position.game().description.as_ref().is_some_and(|game| game.model.divides()),
            has_ruleset: position.notation() == Notation::Piles,
        }
    }

    /// `has_words` is true once the answer has had a verb or a pile, after which bare numbers are no position.
    pub fn next<'t>(&self, tokens: &'t [Token], has_words: bool) -> Phrase<'t> {
        if let Some(phrase) = self.in_a_row(tokens).or_else(|| self.operation(tokens)) {
            return Some(phrase);
        }
        match *tokens {
            [Take, ref rest @ ..] => self.a_take(rest).or(Some((Said::doing(Verb::Take), rest))),
            [Arrow, Take | Add | Scale(_) | Halve | Divide | Leave, ..] | [Me | Move | Objects, ..] => {
                Some((Said::default(), &tokens[1..]))
            }
            [Leave | Arrow, Me | Opponent | They | Arrow | Leave, ref rest @ ..]
            | [Leave | Arrow, ref rest @ ..]
                if self.left(rest).is_some() =>
            {
                self.left(rest)
            }
            // "so the opponent has 20"
            [Opponent | They, Leave, ref rest @ ..] | [Opponent | They, ref rest @ ..] if has_words => {
                self.left(rest)
            }
            [Leave, Pile(_), With, ref rest @ ..] => self.left(rest),
            [Leave, From | Pile(_) | Which(_), ..] => {
                let (place, rest) = self.place(&tokens[1..])?;
                let (left, rest) = self.left(rest.strip_prefix(&[Arrow]).unwrap_or(rest))?;
                Some((place.with(&left)?, rest))
            }
            _ => self
                .working(tokens)
                .or_else(|| self.whole_position(tokens, has_words))
                .or_else(|| self.place(tokens))
                .or_else(|| self.amount(tokens)),
        }
    }

    /// What follows the verb.
    fn a_take<'t>(&self, tokens: &'t [Token]) -> Phrase<'t> {
        match *tokens {
            // "reduce the 12 to 7"
            [Number(size), Arrow | Dash, Number(_), ..] if self.has_pile_of(size) => None,
            [Number(_), Fold | Times, ..] => None,
            // "takes the last two", or "takes the last one"
            [Which(Which::Last), Number(take), ref rest @ ..] if self.piles == [take] => {
                Some((Said::of(Amount::Everything, true), after_noun(rest).1))
            }
            [Which(Which::Last), Pile(false), ref rest @ ..] | [Which(Which::Last), ref rest @ ..]
                if self.piles.len() == 1 && !self.splits && !matches!(rest, [Number(_), ..]) =>
            {
                Some((Said::of(Amount::Everything, true), after_noun(rest).1))
            }
            [Number(take), ref rest @ ..] | [Everything, Number(take), ref rest @ ..]
                if self.in_a_row(tokens).is_none() =>
            {
                Some((Said::of(Amount::Take(take), true), after_noun(rest).1))
            }
            _ => None,
        }
    }

    fn amount<'t>(&self, tokens: &'t [Token]) -> Phrase<'t> {
        match *tokens {
            [Everything, ref rest @ ..] => Some((Said::of(Amount::Everything, true), after_noun(rest).1)),
            [Number(number), ref rest @ ..] => Some(match after_noun(rest) {
                // "20 are left"
                (_, [Leave, rest @ ..])
                    if !matches!(rest, [Number(_) | Open | Me | Opponent | They | Arrow, ..]) =>
                {
                    (Said::leaving(vec![number]), rest)
                }
                (has_noun, rest) => (Said::of(Amount::Take(number), has_noun), rest),
            }),
            _ => None,
        }
    }

    /// `20 − 3 = 17`, or `20 → 17`.
    fn working<'t>(&self, tokens: &'t [Token]) -> Phrase<'t> {
        match *tokens.strip_prefix(&[From]).unwrap_or(tokens) {
            [Number(size), operator, Number(by), Equals, Number(left), ref rest @ ..] => {
                let amount = match operator {
                    Dash | Minus => Amount::Take(by),
                    Plus => Amount::Add(by),
                    Times => Amount::Times(by),
                    Divide | Colon if self.divides => Amount::Divide(by),
                    _ => return None,
                };
                Some((
                    Said { before: Some(vec![size]), after: Some(vec![left]), ..Said::of(amount, true) },
                    rest,
                ))
            }
            [Number(size), Arrow, ..] | [Number(size), Objects, Arrow, ..] if self.has_pile_of(size) => {
                let arrow = tokens.iter().position(|&token| token == Arrow)?;
                let (left, rest) = self.left(&tokens[arrow + 1..])?;
                Some((Said { before: Some(vec![size]), ..left }, rest))
            }
            _ => None,
        }
    }

    /// `(1, 4, 5)`, perhaps after `(3, 4, 5) →`.
    fn whole_position<'t>(&self, tokens: &'t [Token], has_words: bool) -> Phrase<'t> {
        let (piles, rest) = self.tuple(tokens)?;
        if has_words && tokens[0] != Open {
            return None;
        }
        match rest {
            [Arrow | Leave, rest @ ..] if self.left(rest).is_some() => {
                self.left(rest).map(|(left, rest)| (Said { before: Some(piles), ..left }, rest))
            }
            _ => Some((Said::leaving(piles), rest)),
        }
    }

    pub fn left<'t>(&self, tokens: &'t [Token]) -> Phrase<'t> {
        let (left, rest) = self
            .tuple(tokens)
            .filter(|(_, rest)| !matches!(rest, [Arrow, Number(_), ..]))
            .or_else(|| match *tokens {
                [Number(left), ref rest @ ..] | [Open, Number(left), Close, ref rest @ ..] => {
                    Some((vec![left], rest))
                }
                _ => None,
            })?;
        Some((Said::leaving(left), after_noun(rest).1))
    }

    /// Two or more numbers that stand for piles.
    pub fn tuple<'t>(&self, tokens: &'t [Token]) -> Phrase<'t, Vec<u64>> {
        let inside = tokens.strip_prefix(&[Open]);
        // Two splits in a row: "2 and 7, 3 and 6".
        if let [Number(one), joint, Number(other), parting, Number(_), again, Number(_), ..] = *tokens
            && self.splits
            && joint == again
            && matches!([joint, parting], [And | Plus, Comma] | [Comma | Plus, And])
        {
            return Some((vec![one, other], &tokens[3..]));
        }
        // Where the number of piles is fixed, it tells where one position ends and the next begins.
        let most = if self.splits || inside.is_some() { usize::MAX } else { self.piles.len() };
        let run = |separators: &[Token]| {
            let mut numbers = Vec::new();
            let mut rest = inside.unwrap_or(tokens);
            while numbers.len() < most {
                let skipped =
                    rest.first().is_some_and(|first| !numbers.is_empty() && separators.contains(first));
                match rest[usize::from(skipped)..] {
                    [Number(number), ref after @ ..]
                        if !matches!(after, [From | Pile(_), ..] | [Objects, From, ..]) =>
                    {
                        numbers.push(number);
                        rest = after;
                    }
                    _ => break,
                }
            }
            let rest = if inside.is_some() { rest.strip_prefix(&[Close])? } else { rest };
            (numbers.len() > 1 && (self.splits || self.piles.len() > 1)).then_some((numbers, rest))
        };
        let may_be_a_sum =
            self.splits && tokens.contains(&Plus) && !matches!(tokens, [Number(_), Number(_), ..]);
        if may_be_a_sum && let Some(parts) = run(&[Plus]) {
            return Some(parts);
        }
        match run(&[Comma, And]) {
            None if inside.is_some() || !self.splits => run(&[Semicolon]),
            listed => listed,
        }
    }

    pub fn place<'t>(&self, tokens: &'t [Token]) -> Phrase<'t> {
        let is_from = matches!(tokens, [From | Arrow, ..]);
        let named = |name| Said { pile: Some(name), is_worded: is_from, ..Said::default() };
        let sized = |size| Said { before: Some(vec![size]), is_worded: is_from, ..Said::default() };
        let (said, rest) = match tokens[usize::from(is_from)..] {
            [Which(which), Pile(_), ref rest @ ..]
            | [Which(which), From, Pile(_), ref rest @ ..]
            | [Pile(_), Which(which), ref rest @ ..] => (named(PileName::Which(which)), rest),
            [Which(which), ref rest @ ..] => return Some((named(PileName::Which(which)), rest)),
            [Everything, Pile(_), ref rest @ ..] if is_from => (named(PileName::Which(Which::Each)), rest),
            [Pile(_), With | From, Number(size), ref rest @ ..] => {
                return Some((sized(size), after_noun(rest).1));
            }
            [Pile(_), Number(size), Objects, ..] if !self.has_pile_of(size) => {
                (Said::default(), &tokens[usize::from(is_from) + 1..])
            }
            [Pile(_), Number(size), Objects, ref rest @ ..]
            | [Number(size), Objects, Pile(_), ref rest @ ..] => (sized(size), after_noun(rest).1),
            [Pile(_), Number(number), ref rest @ ..] => (named(PileName::Number(number)), rest),
            [Number(_), Pile(_), Number(_), ..] if !is_from && matches!(tokens[1], Pile(true)) => {
                return None;
            }
            [Number(number), Pile(true), ref rest @ ..] => (named(PileName::NumberOrSize(number)), rest),
            [Number(number), Pile(false), ref rest @ ..] => (named(PileName::Number(number)), rest),
            [Number(size), Objects, ref rest @ ..] if is_from => (sized(size), rest),
            [Number(number), ref rest @ ..] if tokens[0] == From => {
                (named(PileName::NumberOrSize(number)), rest)
            }
            [Pile(_), ref rest @ ..] => (Said { is_worded: is_from, ..Said::default() }, rest),
            _ => return None,
        };
        match *rest {
            // "the third pile of 9", "pile 3 (9 stones)"
            [With, Number(size), ref rest @ ..] => Some((said.with(&sized(size))?, after_noun(rest).1)),
            [Open, Number(size), Close, ref rest @ ..]
            | [Open, Number(size), Objects, Close, ref rest @ ..]
                if self.has_pile_of(size) =>
            {
                Some((said.with(&sized(size))?, rest))
            }
            _ => Some((said, rest.strip_prefix(&[With]).unwrap_or(rest))),
        }
    }

    pub fn has_pile_of(&self, size: u64) -> bool {
        self.piles.len() <= super::move_meaning::SEARCHED_PILES && self.piles.contains(&size)
    }
}

/// Skips whatever the objects are called. True if there was any such word.
pub fn after_noun(tokens: &[Token]) -> (bool, &[Token]) {
    let length = tokens.iter().take_while(|token| matches!(token, Objects | Noun)).count();
    (length > 0, &tokens[length..])
}
