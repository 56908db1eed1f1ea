//! What a rule means: a condition on the piles of a start.

use super::class::{Class, grouped};

#[derive(Clone, PartialEq)]
pub enum Condition {
    Is(Subject, Class),
    /// A relation between piles, in the language of descriptions.
    Written(String),
    Not(Box<Condition>),
    All(Vec<Condition>),
    Any(Vec<Condition>),
}

/// What a class is said of.
#[derive(Clone, PartialEq)]
pub struct Subject {
    pub how_many: HowMany,
    /// In the language of descriptions, such as `a` or `total`.
    pub terms: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HowMany {
    Each,
    /// Like `Each`. But "both odd or even" may mean "both odd or both even".
    Both,
    AtLeastOne,
    ExactlyOne,
    /// "one of the piles" is taken as "at least one", but may mean exactly one.
    One,
    Neither,
}

impl Subject {
    pub fn only(term: &str) -> Self {
        Self { how_many: HowMany::Each, terms: vec![term.to_owned()] }
    }

    fn is_universal(&self) -> bool {
        matches!(self.how_many, HowMany::Each | HowMany::Both)
    }

    fn is_existential(&self) -> bool {
        self.terms.len() == 1 || matches!(self.how_many, HowMany::AtLeastOne | HowMany::One)
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.terms == other.terms && self.is_universal() && other.is_universal()
    }
}

impl Condition {
    pub fn negated(self) -> Self {
        match self {
            Self::Not(condition) => *condition,
            condition => Self::Not(Box::new(condition)),
        }
    }

    pub fn any_of(mut conditions: Vec<Self>) -> Self {
        if conditions.len() == 1 { conditions.remove(0) } else { Self::Any(conditions) }
    }

    pub fn all_of(mut conditions: Vec<Self>) -> Self {
        if conditions.len() == 1 { conditions.remove(0) } else { Self::All(conditions) }
    }

    /// The sizes that meet a condition on a lone pile.
    pub fn class(&self) -> Option<Class> {
        match self {
            Self::Is(subject, class) if *subject == Subject::only("n") => Some(class.clone()),
            Self::Not(condition) => Some(condition.class()?.negated()),
            Self::All(parts) => parts.iter().map(Self::class).reduce(|all, part| Some(all?.and(part?)))?,
            Self::Any(parts) => parts.iter().map(Self::class).reduce(|any, part| Some(any?.or(part?)))?,
            _ => None,
        }
    }

    /// True if it is plain that no start meets both.
    pub fn excludes(&self, other: &Self) -> bool {
        if let (Some(own), Some(others)) = (self.class(), other.class()) {
            return own.and(others).sizes().is_some_and(|shared| shared.is_empty());
        }
        match (self, other) {
            (Self::Any(parts), other) | (other, Self::Any(parts)) => {
                parts.iter().all(|part| part.excludes(other))
            }
            (Self::Not(negated), other) | (other, Self::Not(negated)) => **negated == *other,
            (Self::Is(subject, own), Self::Is(other_subject, others)) => {
                let covers = |one: &Subject, other: &Subject| {
                    one.is_universal() && (other.is_universal() || other.is_existential())
                };
                subject.terms == other_subject.terms
                    && (covers(subject, other_subject) || covers(other_subject, subject))
                    && own.clone().and(others.clone()).set().is_some_and(|shared| shared.is_empty())
            }
            _ => false,
        }
    }

    /// In the language of descriptions.
    pub fn written(&self) -> String {
        let joined = |parts: &[Self], word: &str| match parts {
            [only] => only.written(),
            _ => Vec::from_iter(parts.iter().map(|part| grouped(part.written()))).join(word),
        };
        match self {
            Self::Is(subject, class) => spelt_out(subject, class).written(),
            Self::Written(text) => text.clone(),
            Self::Not(condition) => format!("not {}", grouped(condition.written())),
            Self::All(parts) => joined(parts, " and "),
            Self::Any(parts) => joined(parts, " or "),
        }
    }
}

/// One written condition for each term.
fn spelt_out(subject: &Subject, class: &Class) -> Condition {
    let each: Vec<Condition> =
        subject.terms.iter().map(|term| Condition::Written(class.written(term))).collect();
    let only_at = |chosen: usize| {
        let parts = each.iter().cloned().enumerate();
        Condition::All(parts.map(|(at, part)| if at == chosen { part } else { part.negated() }).collect())
    };
    match subject.how_many {
        HowMany::Each | HowMany::Both => Condition::All(each),
        HowMany::AtLeastOne | HowMany::One => Condition::Any(each),
        HowMany::Neither => Condition::Any(each).negated(),
        HowMany::ExactlyOne => Condition::Any((0..each.len()).map(only_at).collect()),
    }
}
