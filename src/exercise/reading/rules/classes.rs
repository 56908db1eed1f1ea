//! The phrases that name a class: "odd", "multiples of 4", "remainder 1 mod 4", "above 5".

use super::super::tokens::Token::{self, *};
use super::super::tokens::Which::Ordinal;
use super::class::{Class, Sequence};
use super::lists::{list, numbers};
use super::pieces::Phrase;
use crate::game::Progression;

pub fn class(tokens: &[Token]) -> Phrase<'_, Class> {
    remainders(tokens).or_else(|| near_a_family(tokens)).or_else(|| bound(tokens)).or_else(|| list(tokens))
}

/// "multiples of 4", "one more than a multiple of 4", "powers of 2 minus 1"
fn near_a_family(tokens: &[Token]) -> Phrase<'_, Class> {
    let (by, (class, rest)) = match *tokens {
        [Number(more), MoreThan | Plus, ref rest @ ..] => (i128::from(more), family(rest)?),
        [Number(less), LessThan, ref rest @ ..] => (-i128::from(less), family(rest)?),
        // "100 - 11k" counts down to 1.
        [Number(last), Dash, Number(step @ 1..), Letter(_), ref rest @ ..] => {
            return Some((Class::Steps(Progression { first: last % step, step, last }), rest));
        }
        [Parity(remainder), ref rest @ ..] => return Some((Class::steps_from(remainder, 2)?, rest)),
        _ => {
            let (class, rest) = family(tokens)?;
            let (by, rest) = shift(rest);
            (by, (class, rest))
        }
    };
    // "multiples of 4 minus 8" may leave out the 8.
    if matches!(class, Class::Steps(steps) if -by >= steps.step.into()) {
        return None;
    }
    Some((class.shifted(by)?, rest))
}

/// The "+ 1" or "minus 1" that may follow a class, or else 0. A dash before a list is only a pause.
pub fn shift(tokens: &[Token]) -> (i128, &[Token]) {
    let after_comma = tokens.strip_prefix(&[Comma]).unwrap_or(tokens);
    match (tokens, after_comma) {
        (_, &[Plus, Number(more), ref rest @ ..]) if !matches!(rest, [Letter(_), ..]) => (more.into(), rest),
        ([Dash, rest @ ..], _) | (_, [Minus, rest @ ..]) => match numbers(rest) {
            Some((less, rest)) if less.len() == 1 => (-i128::from(less[0]), rest),
            _ => (0, tokens),
        },
        _ => (0, tokens),
    }
}

fn family(tokens: &[Token]) -> Phrase<'_, Class> {
    let sequence = |sequence| Class::Shifted(sequence, 0);
    Some(match *tokens {
        [Power, Number(base @ 2..), ref rest @ ..] => (sequence(Sequence::Powers { factor: 1, base }), rest),
        [Fibonacci, ref rest @ ..] => (sequence(Sequence::Fibonacci), rest),
        [Prime, ref rest @ ..] => (sequence(Sequence::Primes), rest),
        [Square, ref rest @ ..] => (sequence(Sequence::Squares), rest),
        [Every, Number(step) | Which(Ordinal(step)), From, Number(first), ref rest @ ..] => {
            (Class::steps_from(first, step)?, rest)
        }
        [Multiple | TimesTable, Number(step), TimesTable, ref rest @ ..]
        | [Number(step), TimesTable, ref rest @ ..]
        | [Every | TimesTable | Times, Number(step) | Which(Ordinal(step)), ref rest @ ..] => {
            (Class::steps_from(0, step)?, rest)
        }
        [Multiple, Number(step), ref rest @ ..] => return multiples(step, rest),
        _ => return None,
    })
}

/// `rest` follows "multiples of `step`". A bare number there may be another step, or a size.
fn multiples(step: u64, rest: &[Token]) -> Phrase<'_, Class> {
    let class = Class::steps_from(0, step)?;
    let [joint @ (Or | And | Comma), ref after @ ..] = *rest else { return Some((class, rest)) };
    match numbers(after) {
        Some((_, [DividedBy, ..] | [Open, DividedBy, ..])) | None => Some((class, rest)),
        Some((others, rest)) if joint == Or && others.iter().all(|&other| other > 1) => {
            let steps = [step].into_iter().chain(others).map(|step| Class::steps_from(0, step));
            Some((Class::Any(steps.collect::<Option<_>>()?), rest))
        }
        Some((others, _)) => {
            let are_sizes = others.iter().all(|&other| other <= 1 || other.is_multiple_of(step));
            are_sizes.then_some((class, rest))
        }
    }
}

fn bound(tokens: &[Token]) -> Phrase<'_, Class> {
    let (first, last, rest) = match *tokens {
        [Positive, ref rest @ ..] => (1, u64::MAX, rest),
        [Between | From, Number(first), And | UpTo | Dash, Number(last), ref rest @ ..] => {
            (first, last, rest)
        }
        [From | AtLeast, Number(first), ref rest @ ..]
        | [MoreThan, Equals, Number(first), ref rest @ ..]
        | [MoreThan, Or, Equals, Number(first), ref rest @ ..]
        | [Number(first), AndAbove, ref rest @ ..] => (first, u64::MAX, rest),
        [UpTo, Number(last), ref rest @ ..]
        | [LessThan, Equals, Number(last), ref rest @ ..]
        | [LessThan, Or, Equals, Number(last), ref rest @ ..] => (0, last, rest),
        [MoreThan, Number(below), ref rest @ ..] => (below.checked_add(1)?, u64::MAX, rest),
        [LessThan, Number(above), ref rest @ ..] => (0, above.checked_sub(1)?, rest),
        _ => return None,
    };
    (first <= last).then_some((Class::between(first, last), rest))
}

/// The remainder may be named before its divisor or after it.
fn remainders(tokens: &[Token]) -> Phrase<'_, Class> {
    match *tokens {
        [LastDigit, ref rest @ ..] => after_the_divisor(10, rest),
        [No | Not, Remainder, DividedBy | Multiple, Number(step), ref rest @ ..]
        | [DividedBy | Multiple | Divide, Number(step), No | Not, Remainder, ref rest @ ..] => {
            Some((Class::steps_from(0, step)?, rest))
        }
        [DividedBy | Multiple | Divide | Colon, Number(step), Remainder, ref rest @ ..]
        | [DividedBy | Multiple | Divide, Number(step), Comma, Remainder, ref rest @ ..]
        | [Remainder, Letter(_), DividedBy | Divide, Number(step), ref rest @ ..]
        | [Remainder, DividedBy, Letter(_), Number(step), ref rest @ ..]
        | [Remainder, DividedBy | Multiple, Number(step), ref rest @ ..]
        | [DividedBy, Number(step), ref rest @ ..] => after_the_divisor(step, rest),
        // "divisible by 7, or with the remainder 2"
        [Multiple, Number(step), Or, Remainder, ref rest @ ..] if before_the_divisor(rest).is_none() => {
            let (others, rest) = after_the_divisor(step, rest)?;
            Some((Class::steps_from(0, step)?.or(others), rest))
        }
        [Remainder, ref rest @ ..] => before_the_divisor(rest),
        _ => before_the_divisor(tokens),
    }
}

/// The `= 0 or 2` of `n mod 7 = 0 or 2`.
fn after_the_divisor(step: u64, tokens: &[Token]) -> Phrase<'_, Class> {
    let lead = tokens.iter().take_while(|token| matches!(token, Close | Equals | Not | Remainder)).count();
    if tokens[..lead].windows(2).any(|pair| pair[0] == pair[1]) {
        return None;
    }
    let is_negated = tokens[..lead].contains(&Not);
    let (class, rest) = match tokens[lead..] {
        [MoreThan, Number(0), ref rest @ ..] => (Class::steps_from(0, step)?.negated(), rest),
        ref rest => {
            let (firsts, rest) = remainder_list(rest, step)?;
            (with_remainders(&firsts, step)?, rest)
        }
    };
    Some((if is_negated { class.negated() } else { class }, rest))
}

/// `0, 2 (mod 7)` or `-1 mod 4`
fn before_the_divisor(tokens: &[Token]) -> Phrase<'_, Class> {
    let is_negative = tokens.first() == Some(&Minus);
    let (firsts, rest) = remainder_list(&tokens[usize::from(is_negative)..], u64::MAX)?;
    let (step, rest) = match *rest {
        [Open, DividedBy, Number(step), Close, ref rest @ ..] | [DividedBy, Number(step), ref rest @ ..] => {
            (step, rest)
        }
        _ => return None,
    };
    let class = match firsts[..] {
        [less] if is_negative => Class::steps_from(0, step)?.shifted(-i128::from(less))?,
        _ if is_negative => return None,
        _ => with_remainders(&firsts, step)?,
    };
    Some((class, rest))
}

/// Stops before a number that is too large to be a remainder, since it begins the examples.
fn remainder_list(tokens: &[Token], step: u64) -> Phrase<'_, Vec<u64>> {
    let inside = tokens.strip_prefix(&[Open]);
    let mut rest = inside.unwrap_or(tokens);
    let mut firsts = Vec::new();
    loop {
        let is_a_joint = |token: &&Token| matches!(token, Comma | Semicolon | And | Or | Remainder);
        let joint = if firsts.is_empty() { 0 } else { rest.iter().take_while(is_a_joint).count() };
        match rest[joint..] {
            [Number(first), ref after @ ..] if first < step && numbers(&rest[joint..]).is_some() => {
                // Once the divisor is known, a number with a divisor of its own is another class.
                if step < u64::MAX && matches!(after, [DividedBy, ..]) {
                    break;
                }
                firsts.push(first);
                rest = after;
            }
            _ => break,
        }
    }
    let rest = if inside.is_some() { rest.strip_prefix(&[Close])? } else { rest };
    (!firsts.is_empty()).then_some((firsts, rest))
}

fn with_remainders(firsts: &[u64], step: u64) -> Option<Class> {
    if firsts.iter().any(|&first| first >= step) {
        return None;
    }
    let each = firsts.iter().map(|&first| Class::steps_from(first, step));
    Some(Class::any_of(each.collect::<Option<_>>()?))
}
