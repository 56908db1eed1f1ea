//! A set of sizes as it is typed: a list, a list with "…", or a rule.

use super::clauses::{are_breaks, split_breaks};
use super::lexicon::Lexicon;
use super::remarks::Remark;
use super::tokens::Token::{self, *};
use super::vocabulary::SIZE_WORDS;
use super::whole::{self, Reader};
use crate::game::Progression;
use crate::text::numbers;

pub enum SizeSet {
    /// In the order given.
    Listed(Vec<u64>),
    /// No two of them share a size. One with no stated end goes on to `u64::MAX`.
    ByRule(Vec<Progression>),
}

pub fn sizes(text: &str) -> Option<SizeSet> {
    // A plain list may be of any length.
    let plain = numbers::list(text).map(|item| item.and_then(numbers::typed)).collect::<Result<_, _>>();
    if let Ok(listed) = plain {
        return Some(SizeSet::Listed(listed));
    }
    whole::read(&SizeReader, text)
}

struct SizeReader;

impl Reader for SizeReader {
    type Statement = SizeSet;

    fn words(&self) -> &Lexicon {
        &SIZE_WORDS
    }

    fn statement(&self, tokens: &[Token]) -> Option<SizeSet> {
        answer(tokens)
    }

    fn allows(&self, _: &SizeSet, remark: Remark) -> bool {
        remark == Remark::Strategy
    }

    fn may_be_an_answer(&self, tokens: &[Token]) -> bool {
        tokens.iter().any(|token| matches!(token, Multiple | Parity(_) | Remainder))
    }
}

fn answer(tokens: &[Token]) -> Option<SizeSet> {
    let tokens = match split_breaks(tokens).1 {
        [Variable, Equals | Colon, rest @ ..] | [Equals, rest @ ..] | [If, Variable, Equals, rest @ ..] => {
            split_breaks(rest).1
        }
        tokens => tokens,
    };
    if let [No | Not, rest @ ..] = tokens {
        return are_breaks(rest).then_some(SizeSet::Listed(Vec::new()));
    }
    if let Some((progressions, rest)) = rule(tokens) {
        // Examples of the rule must keep to it.
        let (examples, rest) = list(split_breaks(rest).1).unwrap_or((SizeSet::Listed(Vec::new()), rest));
        let keeps =
            |size: u64| size == 0 || progressions.iter().any(|progression| progression.contains(size));
        let examples_fit = match examples {
            SizeSet::Listed(sizes) => sizes.into_iter().all(keeps),
            SizeSet::ByRule(others) => {
                others.iter().all(|other| keeps(other.first) && keeps(other.first.saturating_add(other.step)))
            }
        };
        return (examples_fit && are_breaks(rest)).then_some(SizeSet::ByRule(progressions));
    }
    let (set, rest) = list(tokens)?;
    let (breaks, after) = split_breaks(rest);
    let examples = match &set {
        SizeSet::Listed(sizes) => sizes.clone(),
        SizeSet::ByRule(rules) => rules[0].members().take(2).collect(),
    };
    let fits =
        |rules: &[Progression]| examples.iter().all(|&size| rules.iter().any(|rule| rule.contains(size)));
    let names_the_rule = !breaks.is_empty()
        && !breaks.contains(&And)
        && rule(after).is_some_and(|(rules, rest)| fits(&rules) && are_breaks(rest));
    (names_the_rule || are_breaks(rest)).then_some(set)
}

/// `4, 8 and 12`, `4, 8, …, 20` or `4, 8, …`
fn list(tokens: &[Token]) -> Option<(SizeSet, &[Token])> {
    let (first, rest) = numbers_of(tokens)?;
    let ([Ellipsis | UpTo, rest @ ..] | [Comma | Semicolon, Ellipsis | UpTo, rest @ ..]) = rest else {
        return Some((SizeSet::Listed(first), rest));
    };
    let after = match rest {
        [Comma | Semicolon | And | UpTo, after @ ..] => after,
        _ => rest,
    };
    let (last, rest) = numbers_of(after).unwrap_or((Vec::new(), rest));
    match continued(&first, &last) {
        Some(progression) => Some((SizeSet::ByRule(vec![progression]), rest)),
        None => last.is_empty().then_some((SizeSet::Listed(first), rest)),
    }
}

fn numbers_of(mut tokens: &[Token]) -> Option<(Vec<u64>, &[Token])> {
    let mut numbers = Vec::new();
    loop {
        let next = match tokens {
            [Comma | Semicolon, And | Or, next @ ..] | [Comma | Semicolon | And | Or, next @ ..]
                if !numbers.is_empty() =>
            {
                next
            }
            _ => tokens,
        };
        // Each number may repeat its name: "S = 31, S = 34".
        let next = match next {
            [Variable, Equals, named @ ..] | [Variable, Number(..10), Equals, named @ ..] => named,
            _ => next,
        };
        match next {
            // A number with words after it begins a reason.
            &[Number(number), ref rest @ ..]
                if rest.first().is_none_or(|&after| {
                    after.is_break() || matches!(after, Number(_) | Or | Because | Ellipsis | UpTo)
                }) =>
            {
                numbers.push(number);
                tokens = rest;
            }
            _ => return (!numbers.is_empty()).then_some((numbers, tokens)),
        }
    }
}

/// The numbers before the dots fix the step, upwards or downwards, and those after them must keep to it.
fn continued(first: &[u64], last: &[u64]) -> Option<Progression> {
    let &[start, second, ..] = first else { return None };
    let step = i128::from(second) - i128::from(start);
    let is_even =
        |numbers: &[u64]| numbers.windows(2).all(|pair| i128::from(pair[1]) - i128::from(pair[0]) == step);
    let (ascends, step) = (step > 0, start.abs_diff(second));
    if step == 0 || !is_even(first) || !is_even(last) {
        return None;
    }
    let progression = match (last.last(), ascends) {
        (end, true) => Progression { first: start, step, last: end.copied().unwrap_or(u64::MAX) },
        (end, false) => Progression { first: end.copied().unwrap_or(start % step), step, last: start },
    };
    first.iter().chain(last).all(|&size| progression.contains(size)).then_some(progression)
}

/// `multiples of 4`, `4n + 1` or `remainder 1 when divided by 4`, perhaps with its bounds.
pub(super) fn rule(tokens: &[Token]) -> Option<(Vec<Progression>, &[Token])> {
    let (mut firsts, step, mut rest) = pattern(tokens.strip_prefix(&[Variable]).unwrap_or(tokens))?;
    let (mut least, mut last) = (0, u64::MAX);
    loop {
        (least, last, rest) = match *rest.strip_prefix(&[Comma]).unwrap_or(rest) {
            [From, Number(from), ref after @ ..] => (from, last, after),
            [UpTo, Number(to), ref after @ ..] => (least, to, after),
            [LessThan, Number(end), ref after @ ..] => (least, end.checked_sub(1)?, after),
            _ => break,
        };
    }
    firsts.sort_unstable();
    firsts.dedup();
    let is_sound = step > 0 && (firsts.len() == 1 || firsts.iter().all(|&first| first < step));
    let progression = |first| Progression { first, step, last }.within(least, last);
    is_sound.then(|| (firsts.into_iter().map(progression).collect(), rest))
}

/// The first sizes, the step, and the rest of the tokens.
fn pattern(tokens: &[Token]) -> Option<(Vec<u64>, u64, &[Token])> {
    let below = |step: u64, less: u64| step.checked_sub(less.checked_rem(step)?).map(|first| first % step);
    match *tokens {
        [Parity(first), ref rest @ ..] => Some((vec![first], 2, rest)),
        [Number(more), MoreThan | Plus, ref rest @ ..] => {
            multiples(rest).map(|(step, rest)| (vec![more], step, rest))
        }
        [Number(less), LessThan, ref rest @ ..] => {
            multiples(rest).and_then(|(step, rest)| Some((vec![below(step, less)?], step, rest)))
        }
        [DividedBy, Number(step), Remainder | Equals, ref rest @ ..]
        | [DividedBy, Number(step), Comma, Remainder, ref rest @ ..] => {
            let (firsts, rest) = numbers_of(rest.strip_prefix(&[Equals]).unwrap_or(rest))?;
            firsts.iter().all(|&first| first < step).then_some((firsts, step, rest))
        }
        [Remainder, DividedBy, Number(step), Equals, Number(first), ref rest @ ..]
        | [Remainder, DividedBy, Number(step), Number(first), ref rest @ ..] => {
            (first < step).then_some((vec![first], step, rest))
        }
        _ => multiples(tokens)
            .and_then(|(step, rest)| match *rest {
                [Plus, Number(more), ref rest @ ..] | [Comma, Plus, Number(more), ref rest @ ..] => {
                    Some((vec![more], step, rest))
                }
                [Dash | Minus, Number(less), ref after @ ..] if !matches!(after, [Comma | Number(_), ..]) => {
                    Some((vec![below(step, less)?], step, after))
                }
                [From, Number(first), ref rest @ ..] if tokens[0] == Every => Some((vec![first], step, rest)),
                _ => Some((vec![0], step, rest)),
            })
            .or_else(|| remainders(tokens)),
    }
}

fn multiples(tokens: &[Token]) -> Option<(u64, &[Token])> {
    match *tokens {
        [Multiple | Every | TimesTable, Number(step), TimesTable, ref rest @ ..]
        | [Multiple | Every | TimesTable, Number(step), ref rest @ ..]
        | [Number(step), TimesTable | Variable, ref rest @ ..]
        | [Number(step), Times, Variable, ref rest @ ..]
        | [Variable, Times, Number(step), ref rest @ ..]
        | [Times, Number(step), ref rest @ ..] => Some((step, rest)),
        [Every, ref rest @ ..] if rest.first() == Some(&Multiple) => multiples(rest),
        _ => None,
    }
}

/// `remainder 0 or 2 when divided by 7`, `≡ 1 (mod 4)`
fn remainders(tokens: &[Token]) -> Option<(Vec<u64>, u64, &[Token])> {
    let mut rest = if let [Remainder | Equals, rest @ ..] = tokens { rest } else { tokens };
    let mut firsts = Vec::new();
    loop {
        match *rest {
            [Number(first), Or | And | Comma, ref after @ ..] | [Number(first), ref after @ ..] => {
                firsts.push(first);
                rest = after;
            }
            [Open, DividedBy, Number(step), Close, ref rest @ ..]
            | [DividedBy, Number(step), ref rest @ ..]
                if !firsts.is_empty() =>
            {
                return firsts.iter().all(|&first| first < step).then_some((firsts, step, rest));
            }
            _ => return None,
        }
    }
}
