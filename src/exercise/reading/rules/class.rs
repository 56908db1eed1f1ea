//! A class of numbers, such as the odd ones or the powers of 2.

use std::collections::BTreeSet;
use std::iter::successors;

use super::sets::Set;
use crate::game::Progression;

#[derive(Clone, PartialEq)]
pub enum Class {
    /// A remainder or a bound. One with no stated end goes on to `u64::MAX`.
    Steps(Progression),
    /// In the order given.
    Listed(Vec<u64>),
    /// Each member of the sequence, plus this much.
    Shifted(Sequence, i128),
    Not(Box<Class>),
    All(Vec<Class>),
    Any(Vec<Class>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sequence {
    /// `factor`, and then each `base` times the last. The base is at least 2, and the factor at least 1.
    Powers {
        factor: u64,
        base: u64,
    },
    Fibonacci,
    Primes,
    Squares,
}

impl Sequence {
    /// None if there are too many to list.
    pub fn members(self) -> Option<Vec<u64>> {
        match self {
            Self::Powers { factor, base } => {
                Some(successors(Some(factor), |last| last.checked_mul(base)).collect())
            }
            Self::Fibonacci => {
                let pairs =
                    successors(Some((1_u64, 2_u64)), |&(one, next)| Some((next, one.checked_add(next)?)));
                Some([0].into_iter().chain(pairs.map(|pair| pair.0)).collect())
            }
            Self::Primes | Self::Squares => None,
        }
    }

    fn written(self, term: &str) -> String {
        match self {
            Self::Powers { factor: 1, base } => format!("is_power({term}, {base})"),
            Self::Powers { factor, base } => {
                format!("({term}) % {factor} == 0 and is_power(({term}) / {factor}, {base})")
            }
            Self::Fibonacci => format!("is_fibonacci({term})"),
            Self::Primes => format!("is_prime({term})"),
            Self::Squares => format!("sqrt(abs({term}))^2 == {term}"),
        }
    }
}

impl Class {
    pub const EVERYTHING: Self = Self::between(0, u64::MAX);

    pub const fn between(first: u64, last: u64) -> Self {
        Self::Steps(Progression { first, step: 1, last })
    }

    /// None if the step is 0.
    pub fn steps_from(first: u64, step: u64) -> Option<Self> {
        (step > 0).then_some(Self::Steps(Progression { first, step, last: u64::MAX }))
    }

    pub fn any_of(mut classes: Vec<Self>) -> Self {
        if classes.len() == 1 { classes.remove(0) } else { Self::Any(classes) }
    }

    pub fn negated(self) -> Self {
        match self {
            Self::Not(class) => *class,
            class => Self::Not(Box::new(class)),
        }
    }

    pub fn or(self, other: Self) -> Self {
        match (self, other) {
            (Self::Listed(first), Self::Listed(more)) => Self::Listed([first, more].concat()),
            (Self::Any(first), other) => Self::Any([first, vec![other]].concat()),
            (first, other) => Self::Any(vec![first, other]),
        }
    }

    pub fn and(self, other: Self) -> Self {
        match self {
            Self::All(first) => Self::All([first, vec![other]].concat()),
            first if first == Self::EVERYTHING => other,
            first => Self::All(vec![first, other]),
        }
    }

    /// The numbers that are `by` more than a member.
    pub fn shifted(self, by: i128) -> Option<Self> {
        let moved = |number: u64| u64::try_from(i128::from(number) + by).ok();
        let each = |parts: Vec<Self>| parts.into_iter().map(|part| part.shifted(by)).collect::<Option<_>>();
        Some(match self {
            class if by == 0 => class,
            Self::Steps(Progression { first, step, last }) => {
                let remainder = (i128::from(first) + by).rem_euclid(step.into());
                Self::Steps(Progression {
                    first: moved(first).or(remainder.try_into().ok())?,
                    step,
                    last: if last == u64::MAX { last } else { moved(last)? },
                })
            }
            Self::Listed(numbers) => Self::Listed(numbers.into_iter().filter_map(moved).collect()),
            Self::Shifted(sequence, shift) => Self::Shifted(sequence, shift + by),
            Self::Not(class) => class.shifted(by)?.negated(),
            Self::All(parts) => Self::All(each(parts)?),
            Self::Any(parts) => Self::Any(each(parts)?),
        })
    }

    /// The sizes n for which n + `more` is a member. A remainder stays a remainder, so n - 12 may be below 0.
    pub fn before_adding(self, more: i128) -> Option<Self> {
        match self {
            Self::Steps(Progression { first, step, last: u64::MAX }) if first < step && step > 1 => {
                Self::steps_from((i128::from(first) - more).rem_euclid(step.into()).try_into().ok()?, step)
            }
            Self::Any(parts) => Some(Self::Any(
                parts.into_iter().map(|part| part.before_adding(more)).collect::<Option<_>>()?,
            )),
            Self::Not(class) => Some(class.before_adding(more)?.negated()),
            class => class.shifted(-more),
        }
    }

    /// True for "above 5" and "up to 20".
    pub fn is_a_bound(&self) -> bool {
        matches!(self, Self::Steps(Progression { step: 1, .. }))
    }

    /// True if it has members, and was said to stop somewhere.
    pub fn ends(&self) -> bool {
        match self {
            Self::Steps(progression) => progression.last < u64::MAX,
            Self::Listed(numbers) => !numbers.is_empty(),
            Self::Shifted(..) | Self::Not(_) => false,
            Self::All(parts) => parts.iter().any(Self::ends),
            Self::Any(parts) => parts.iter().all(Self::ends),
        }
    }

    /// None if its members do not fit in a few progressions.
    pub fn set(&self) -> Option<Set> {
        let only = |size| Progression { first: size, step: 1, last: size };
        match self {
            Self::Steps(progression) => Set::of([*progression]),
            Self::Listed(numbers) => {
                Set::of(BTreeSet::from_iter(numbers.iter().copied()).into_iter().map(only))
            }
            Self::Shifted(sequence, shift) => Self::Listed(sequence.members()?).shifted(*shift)?.set(),
            Self::Not(class) => Set::between(0, u64::MAX).without(&class.set()?),
            Self::All(parts) => parts.iter().try_fold(Set::between(0, u64::MAX), |set, part| match part {
                Self::Not(class) => set.without(&class.set()?),
                _ => set.shared_with(&part.set()?),
            }),
            Self::Any(parts) => parts.iter().try_fold(Set(Vec::new()), |set, part| set.with(&part.set()?)),
        }
    }

    /// The set without 0, which pupils name or leave out as they like.
    pub fn sizes(&self) -> Option<Set> {
        self.set()?.shared_with(&Set::between(1, u64::MAX))
    }

    /// "`term` is in this class", in the language of descriptions.
    pub fn written(&self, term: &str) -> String {
        let joined = |parts: &[Self], word: &str| {
            Vec::from_iter(parts.iter().map(|part| grouped(part.written(term)))).join(word)
        };
        match self {
            Self::Steps(progression) => in_steps(*progression, term),
            Self::Listed(numbers) => match &numbers[..] {
                [] => format!("{term} != {term}"),
                [only] => format!("{term} == {only}"),
                _ => format!("{term} in ({})", Vec::from_iter(numbers.iter().map(u64::to_string)).join(", ")),
            },
            Self::Shifted(sequence, 0) => sequence.written(term),
            Self::Shifted(sequence, shift @ 1..) => sequence.written(&format!("{term} - {shift}")),
            Self::Shifted(sequence, shift) => sequence.written(&format!("{term} + {}", -shift)),
            Self::Not(class) => format!("not {}", grouped(class.written(term))),
            Self::All(parts) => joined(parts, " and "),
            Self::Any(parts) => joined(parts, " or "),
        }
    }
}

/// Puts a condition in brackets if it has several parts.
pub fn grouped(condition: String) -> String {
    let has_parts =
        condition.contains(" and ") || condition.contains(" or ") || condition.starts_with("not ");
    if has_parts { format!("({condition})") } else { condition }
}

fn in_steps(Progression { first, step, last }: Progression, term: &str) -> String {
    let mut parts = Vec::new();
    if step > 1 {
        let dividend = if term.contains(' ') { format!("({term})") } else { term.to_owned() };
        parts.push(format!("{dividend} % {step} == {}", first % step));
    }
    if first >= step || (step == 1 && last == u64::MAX) {
        parts.push(format!("{term} >= {first}"));
    }
    if last < u64::MAX {
        parts.push(format!("{term} <= {last}"));
    }
    parts.join(" and ")
}
