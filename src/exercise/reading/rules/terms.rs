//! What a rule about several piles speaks of, and the relations between those piles.

use super::super::tokens::Token::{self, *};
use super::super::tokens::Which::{Biggest, Ordinal, Smallest};
use super::class::Class;
use super::condition::{Condition, HowMany, Subject};
use super::forms::{Form, form};
use super::pieces::Phrase;

/// The piles of a start, of which there are at least two.
pub struct Piles<'a> {
    pub names: &'a [&'static str],
}

impl Piles<'_> {
    /// A pile, or a number that is worked out from the piles, in the language of descriptions.
    pub fn term<'t>(&self, tokens: &'t [Token]) -> Phrase<'t, String> {
        let (term, rest) = match *tokens {
            [Total, ref rest @ ..] => ("total".to_owned(), rest),
            [Difference, ref rest @ ..] if self.names.len() == 2 => ("abs(a - b)".to_owned(), rest),
            [Quantity | Xor, ref rest @ ..] => (format!("xor({})", self.names.join(", ")), rest),
            [Which(Smallest), ref rest @ ..] => ("smallest".to_owned(), rest),
            [Which(Biggest), ref rest @ ..] => ("largest".to_owned(), rest),
            [Which(Ordinal(number)), Pile(false), ref rest @ ..]
            | [Pile(false), Number(number), ref rest @ ..] => {
                let index = usize::try_from(number).ok()?.checked_sub(1)?;
                return Some(((*self.names.get(index)?).to_owned(), rest));
            }
            _ => return self.expression(tokens),
        };
        Some((term, self.after_all_piles(rest)))
    }

    /// Skips "of both piles", "of the two piles" and "of a and b".
    fn after_all_piles<'t>(&self, mut rest: &'t [Token]) -> &'t [Token] {
        loop {
            rest = match *rest {
                [Pile(_) | Each | Both, ref rest @ ..] => rest,
                [Number(count), Pile(_), ref rest @ ..] if count == self.names.len() as u64 => rest,
                _ => match self.several(rest) {
                    Some((named, rest)) if named == self.names => return rest,
                    _ => return rest,
                },
            };
        }
    }

    /// "a and b", or "a, b, c"
    pub fn several<'t>(&self, tokens: &'t [Token]) -> Phrase<'t, Vec<String>> {
        let [Letter(first), ref rest @ ..] = *tokens else { return None };
        let mut named = vec![self.name(first)?];
        let mut rest = rest;
        while let [Comma | And, Letter(next), ref after @ ..] = *rest {
            named.push(self.name(next)?);
            rest = after;
        }
        (named.len() > 1).then_some((named, rest))
    }

    /// Pupils call the piles a, b, c or x, y, z.
    fn name(&self, letter: char) -> Option<String> {
        let index = "abcd".find(letter).or("xyz".find(letter))?;
        Some((*self.names.get(index)?).to_owned())
    }

    /// `a + b`, `(a - b)`, `|a - b|`, `2a + 1` or `a xor b`. It names at least one pile.
    fn expression<'t>(&self, tokens: &'t [Token]) -> Phrase<'t, String> {
        match *tokens {
            [Open, ref inside @ ..] => {
                let (text, rest) = self.chain(inside)?;
                Some((text, rest.strip_prefix(&[Close])?))
            }
            [Bar, ref inside @ ..] => {
                let (text, rest) = self.chain(inside)?;
                Some((format!("abs({text})"), rest.strip_prefix(&[Bar])?))
            }
            _ => self.chain(tokens),
        }
    }

    fn chain<'t>(&self, tokens: &'t [Token]) -> Phrase<'t, String> {
        let (mut text, mut rest) = self.multiple_of_a_pile(tokens)?;
        let is_xor = rest.first() == Some(&Xor);
        loop {
            let sign = match rest.first() {
                Some(Xor) if is_xor => ",",
                Some(Plus) if !is_xor => " +",
                Some(Dash | Minus) if !is_xor => " -",
                _ => break,
            };
            let constant = || match rest[1..] {
                [Number(number), ref after @ ..] if !is_xor => Some((number.to_string(), after)),
                _ => None,
            };
            let Some((operand, after)) = self.multiple_of_a_pile(&rest[1..]).or_else(constant) else { break };
            text = format!("{text}{sign} {operand}");
            rest = after;
        }
        Some((if is_xor { format!("xor({text})") } else { text }, rest))
    }

    fn multiple_of_a_pile<'t>(&self, tokens: &'t [Token]) -> Phrase<'t, String> {
        match *tokens {
            [Number(factor), Letter(letter), ref rest @ ..]
            | [Number(factor), Times, Letter(letter), ref rest @ ..] => {
                Some((format!("{factor} * {}", self.name(letter)?), rest))
            }
            [Letter(letter), ref rest @ ..] => Some((self.name(letter)?, rest)),
            _ => None,
        }
    }

    /// "equal", "the same parity", `a ≡ b (mod 4)`, `a < 2b`
    pub fn relation<'t>(&self, tokens: &'t [Token]) -> Phrase<'t, Condition> {
        let (modulus, rest) = match *tokens {
            [Same, AnyParity, ref rest @ ..]
            | [AnyParity, Same, ref rest @ ..]
            | [AnyParity, Pile(_), Same, ref rest @ ..] => (Some(2), rest),
            [Same, Remainder, DividedBy, Number(step), ref rest @ ..]
            | [Same, Open, DividedBy, Number(step), Close, ref rest @ ..]
            | [Same, DividedBy, Number(step), ref rest @ ..]
            | [Remainder, DividedBy, Number(step), Same, ref rest @ ..] => (Some(step), rest),
            [Same, ref rest @ ..] => (None, rest),
            // "one is odd and the other even"
            [Number(1), Parity(one), ref rest @ ..] | [Number(1), Pile(_), Parity(one), ref rest @ ..]
                if self.names.len() == 2 =>
            {
                let is_a_link = |token: &&Token| matches!(token, And | Comma | Number(1) | Other | Pile(_));
                let link = rest.iter().take_while(is_a_link).count();
                let rest = rest[link..].strip_prefix(&[Parity(1 - one)])?;
                return Some((self.all_equal(Some(2)).negated(), rest));
            }
            _ => return self.pair(tokens).or_else(|| self.comparison(tokens)),
        };
        (modulus != Some(0)).then(|| (self.all_equal(modulus), rest))
    }

    /// `(k, k)`, `(2k, 2m)` or "even and even". The two must be alike, since their order may or may not be meant.
    fn pair<'t>(&self, tokens: &'t [Token]) -> Phrase<'t, Condition> {
        let both = |class| {
            let terms = self.names.iter().map(|&name| name.to_owned()).collect();
            Condition::Is(Subject { how_many: HowMany::Each, terms }, class)
        };
        match *tokens {
            _ if self.names.len() != 2 => None,
            [Open, Letter(one), Comma | Semicolon, Letter(other), Close, ref rest @ ..] if one == other => {
                Some((self.all_equal(None), rest))
            }
            [Parity(one), And | Comma | Semicolon, Parity(other), ref rest @ ..] if one == other => {
                Some((both(Class::steps_from(one, 2)?), rest))
            }
            [Open, ref inside @ ..] => {
                let (one, [Comma | Semicolon, rest @ ..]) = form(inside)? else { return None };
                let (other, [Close, rest @ ..]) = form(rest)? else { return None };
                let class = one.class(Form::ANY_VALUE)?;
                let are_alike = one.letter != other.letter && other.class(Form::ANY_VALUE)? == class;
                are_alike.then(|| (both(class), rest))
            }
            _ => None,
        }
    }

    fn all_equal(&self, modulus: Option<u64>) -> Condition {
        let each = self.names.iter().map(|name| reduced(name, modulus));
        Condition::Written(each.collect::<Vec<_>>().join(" == "))
    }

    fn comparison<'t>(&self, tokens: &'t [Token]) -> Phrase<'t, Condition> {
        let (first, rest) = self.term(tokens)?;
        let (first_modulus, rest) = modulus(rest);
        let is_negated = rest.first() == Some(&Not);
        let (sign, rest) = match rest[usize::from(is_negated)..] {
            [MoreThan, Equals, ref rest @ ..] | [AtLeast, ref rest @ ..] => (">=", rest),
            [LessThan, Equals, ref rest @ ..] | [UpTo, ref rest @ ..] => ("<=", rest),
            [MoreThan, ref rest @ ..] => (">", rest),
            [LessThan, ref rest @ ..] => ("<", rest),
            [Equals | Same, ref rest @ ..] => ("==", rest),
            _ => return None,
        };
        let (second, mut rest) = self.term(rest)?;
        let mut terms = vec![first, second];
        // a = b = c
        while let Some((next, after)) = rest.strip_prefix(&[Equals]).and_then(|after| self.term(after)) {
            terms.push(next);
            rest = after;
        }
        let (last_modulus, rest) = modulus(rest);
        let is_plain = terms.len() == 2 || (sign == "==" && !is_negated);
        if !is_plain || first_modulus.is_some_and(|own| Some(own) != last_modulus) {
            return None;
        }
        let each: Vec<String> = terms.iter().map(|term| reduced(term, last_modulus)).collect();
        let condition = Condition::Written(each.join(&format!(" {sign} ")));
        Some((if is_negated { condition.negated() } else { condition }, rest))
    }
}

fn modulus(tokens: &[Token]) -> (Option<u64>, &[Token]) {
    match *tokens {
        [Open, DividedBy, Number(step @ 1..), Close, ref rest @ ..]
        | [DividedBy, Number(step @ 1..), ref rest @ ..] => (Some(step), rest),
        _ => (None, tokens),
    }
}

fn reduced(term: &str, modulus: Option<u64>) -> String {
    match modulus {
        None => term.to_owned(),
        Some(step) if term.contains(' ') => format!("({term}) % {step}"),
        Some(step) => format!("{term} % {step}"),
    }
}
