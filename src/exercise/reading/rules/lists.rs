//! Lists of numbers in a rule, and the patterns that their dots stand for.

use super::super::tokens::Token::{self, *};
use super::class::{Class, Sequence};
use super::pieces::Phrase;
use crate::game::Progression;

/// `4, 8 and 12`, `{4, 8, …, 20}`, `1, 3, 7, 15, …` or `1-4-7`
pub fn list(tokens: &[Token]) -> Phrase<'_, Class> {
    let (first, rest) = dashed(tokens).or_else(|| numbers(tokens))?;
    let (class, rest) = match rest {
        [Ellipsis | UpTo, rest @ ..] | [Comma | Semicolon, Ellipsis | UpTo, rest @ ..] => {
            continued(&first, rest)?
        }
        _ => (Class::Listed(first.clone()), rest),
    };
    // "1, 5, 9 (in steps of 4)"
    let (Some(step), rest) = stated_step(rest) else { return Some((class, rest)) };
    let fits = first.windows(2).all(|pair| pair[0].checked_add(step) == Some(pair[1]));
    match class {
        Class::Listed(_) if fits => Some((Class::steps_from(first[0], step)?, rest)),
        _ => fits.then_some((class, rest)),
    }
}

fn stated_step(tokens: &[Token]) -> (Option<u64>, &[Token]) {
    let pause = tokens.iter().take_while(|token| matches!(token, Comma | Open | Close | Dash)).count();
    match tokens[pause..] {
        [Every, Number(step), Letter('s'), ref rest @ ..] | [Every, Number(step), ref rest @ ..] => {
            (Some(step), rest)
        }
        [Plus, Number(step), ref rest @ ..] if pause > 0 => (Some(step), rest),
        _ => (None, tokens),
    }
}

/// At least one. A number that begins some other phrase, as in `4k`, is no part of the list.
pub fn numbers(mut tokens: &[Token]) -> Phrase<'_, Vec<u64>> {
    let mut numbers = Vec::new();
    loop {
        let next = match tokens {
            _ if numbers.is_empty() => tokens,
            [Comma | Semicolon, And | Or, next @ ..] | [Comma | Semicolon | And | Or | Bar, next @ ..] => {
                next
            }
            _ => tokens,
        };
        match *next {
            [Number(number), ref rest @ ..] if !begins_a_phrase(rest) => {
                numbers.push(number);
                tokens = rest;
            }
            _ => return (!numbers.is_empty()).then_some((numbers, tokens)),
        }
    }
}

/// True if these tokens take the number before them for their own.
fn begins_a_phrase(tokens: &[Token]) -> bool {
    matches!(
        tokens,
        [Letter(_) | Times | Xor | Plus | TimesTable | MoreThan | LessThan | AndAbove, ..]
            | [Bar, Letter(_) | Open, ..]
            | [Not, Bar, ..]
    )
}

/// With only two numbers, a dash may be a minus or a range, and a slash a division.
fn dashed(tokens: &[Token]) -> Phrase<'_, Vec<u64>> {
    let [Number(first), ref rest @ ..] = *tokens else { return None };
    let mut numbers = vec![first];
    let mut rest = rest;
    while let [Dash | Divide, Number(next), ref after @ ..] = *rest {
        numbers.push(next);
        rest = after;
    }
    (numbers.len() > 2).then_some((numbers, rest))
}

/// `rest` follows the dots. The numbers there must keep to the pattern, and the last of them ends it.
fn continued<'t>(first: &[u64], rest: &'t [Token]) -> Phrase<'t, Class> {
    let pause =
        rest.iter().take_while(|token| matches!(token, Comma | Semicolon | And | UpTo | Ellipsis)).count();
    let Some((last, rest)) = numbers(&rest[pause..]) else {
        let more_dots = rest[..pause].iter().rposition(|&token| token == Ellipsis).map_or(0, |at| at + 1);
        return Some((pattern(first)?, &rest[more_dots..]));
    };
    let end = *last.last()?;
    let whole = if let [only] = *first { Class::between(only, end) } else { pattern(first)? };
    let part = |one: u64, other: u64| whole.clone().and(Class::between(one.min(other), one.max(other)));
    let keeps_to_it = part(last[0], end).set()?.is_within(&Class::Listed(last.clone()).set()?)?
        && Class::Listed([first, &last].concat()).set()?.is_within(&part(first[0], end).set()?)?;
    keeps_to_it.then(|| (part(first[0], end), rest))
}

/// What the numbers before the dots go on as.
fn pattern(numbers: &[u64]) -> Option<Class> {
    if numbers.is_sorted_by(|one, next| one > next) {
        let step = numbers[0] - numbers.get(1)?;
        let is_even = numbers.windows(2).all(|pair| pair[0] - pair[1] == step);
        return is_even.then_some(Class::Steps(Progression {
            first: numbers[0] % step,
            step,
            last: numbers[0],
        }));
    }
    if !numbers.is_sorted_by(|one, next| one < next) {
        return None;
    }
    repeating_gaps(numbers, 1..=1)
        .or_else(|| growing(numbers))
        .or_else(|| repeating_gaps(numbers, 2..=(numbers.len() / 2).min(20)))
}

/// `2, 7, 9, 14, …` has the gaps 5 and 2, over and over.
fn repeating_gaps(numbers: &[u64], mut periods: std::ops::RangeInclusive<usize>) -> Option<Class> {
    let gaps: Vec<u64> = numbers.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let period = periods.find(|&period| gaps.iter().zip(&gaps[period..]).all(|(one, later)| one == later))?;
    let step = numbers[period] - numbers[0];
    let each = numbers[..period].iter().map(|&first| Class::steps_from(first, step));
    Some(Class::any_of(each.collect::<Option<_>>()?))
}

/// `4, 8, 16, …`, `1, 3, 7, 15, …` or `2, 3, 5, 8, …`
fn growing(numbers: &[u64]) -> Option<Class> {
    let &[first, second, third, ..] = numbers else { return None };
    let fits = |sequence: Sequence, shift: i128| {
        let members =
            sequence.members().unwrap_or_default().into_iter().map(|member| i128::from(member) + shift);
        let from_first = members.skip_while(|&member| member < first.into()).take(numbers.len());
        from_first.eq(numbers.iter().map(|&number| i128::from(number)))
    };
    if numbers.len() > 3 && fits(Sequence::Fibonacci, 0) {
        return Some(Class::Shifted(Sequence::Fibonacci, 0).and(Class::between(first, u64::MAX)));
    }
    let base = Some((third - second) / (second - first)).filter(|&base| base > 1)?;
    let factor = Some((second - first) / (base - 1)).filter(|&factor| factor > 0)?;
    let powers = Sequence::Powers { factor, base };
    let shift = i128::from(first) - i128::from(factor);
    // Almost any three numbers are powers with some shift.
    let is_shown = shift == 0 || numbers.len() > 3;
    (is_shown && fits(powers, shift)).then_some(Class::Shifted(powers, shift))
}
