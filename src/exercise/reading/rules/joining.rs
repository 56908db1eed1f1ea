//! What "and", "or", "except" and a comma mean between classes that are said of one subject.
//!
//! "7k and 7k+2" is both lists, but "even and above 10" is what they share. The members tell which is meant.

use super::class::Class;
use super::pieces::Joint;
use super::sets::Set;
use super::{Asked, Question};

/// This bounds the work of comparing their members. Plain lists are only put together, so they may be more.
const MOST_CLASSES: usize = 12;

pub struct Item {
    /// What stands between this class and the one before it.
    pub joint: Joint,
    pub class: Class,
    pub is_negated: bool,
    /// True if a subject such as "n" stands right before it.
    pub is_named: bool,
    /// True after "all". It then begins a list of its own, and does not narrow the one before it.
    pub follows_all: bool,
}

impl Item {
    fn meaning(&self) -> Class {
        if self.is_negated { self.class.clone().negated() } else { self.class.clone() }
    }

    fn narrows(&self) -> bool {
        self.is_negated || self.class.is_a_bound()
    }
}

/// None if the joints can be taken in two ways.
pub fn joined(items: &[Item], question: &Question) -> Option<Class> {
    let are_lists = items.iter().all(|item| matches!(item.class, Class::Listed(_)) && !item.is_negated);
    if items.len() > MOST_CLASSES && !are_lists {
        return None;
    }
    if let Some(at) = items.iter().skip(1).position(|item| item.joint == Joint::Except) {
        let (kept, exceptions) = items.split_at(at + 1);
        // A second "except" may take from the rule, or from the first exception.
        if exceptions[1..].iter().any(|item| item.joint == Joint::Except) {
            return None;
        }
        return without(joined(kept, question)?, exceptions, question);
    }
    let mut alternatives: Vec<Class> = Vec::new();
    let mut last = items.first()?.meaning();
    for (at, item) in items.iter().enumerate().skip(1) {
        // In "not 4k or 4k+1", the "not" may cover both.
        let is_listed_with_it = item.joint >= Joint::Comma && !item.narrows() && !item.is_named;
        if items[at - 1].is_negated && is_listed_with_it && !matches!(item.class, Class::Listed(_)) {
            return None;
        }
        if item.joint == Joint::Or {
            alternatives.push(std::mem::replace(&mut last, item.meaning()));
            continue;
        }
        let is_each_narrowed = items[1..at].iter().any(|item| item.joint != Joint::Or);
        if !alternatives.is_empty() && !is_each_narrowed {
            // In "4k or 4k+1 and above 8", it must make no difference whether the bound is on both.
            let all = alternatives.drain(..).reduce(Class::or)?;
            if item.joint == Joint::And && item.narrows() && !is_within(&all, &item.meaning())? {
                return None;
            }
            last = all.or(last);
        }
        last = beside(last, item, items[0].is_named, question)?;
    }
    alternatives.into_iter().chain([last]).reduce(Class::or)
}

/// Each exception must take something away. Else it begins another thought.
fn without(kept: Class, exceptions: &[Item], question: &Question) -> Option<Class> {
    for exception in exceptions {
        let shared = kept.clone().and(exception.meaning()).set();
        if shared.is_some_and(|shared| shared.is_empty()) {
            return None;
        }
    }
    Some(kept.and(joined(exceptions, question)?.negated()))
}

fn is_within(one: &Class, other: &Class) -> Option<bool> {
    Some(one.clone().and(other.clone().negated()).sizes()?.is_empty())
}

/// Joins two classes by anything but "or" and "except". `is_named` is true after a subject, as in "n is even and…".
fn beside(left: Class, item: &Item, is_named: bool, question: &Question) -> Option<Class> {
    let right = item.meaning();
    let joint = item.joint;
    if let (Class::Listed(_), Class::Listed(_), Joint::Comma | Joint::And) = (&left, &right, joint) {
        return Some(left.or(right));
    }
    let shared = left.clone().and(right.clone()).sizes();
    if shared.as_ref().is_some_and(Set::is_empty) {
        let are_two_lists =
            joint != Joint::Aside && !item.is_negated && (joint != Joint::None || !item.narrows());
        return are_two_lists.then(|| left.or(right));
    }
    if item.narrows() || left.is_a_bound() {
        let begins_a_list = item.follows_all && joint >= Joint::Comma;
        return (!begins_a_list).then(|| left.and(right));
    }
    let is_right_within = is_within(&right, &left)?;
    let is_left_within = is_within(&left, &right)?;
    if is_right_within && is_left_within {
        return Some(left);
    }
    if is_right_within && right.ends() && joint != Joint::And {
        return Some(left);
    }
    if is_left_within && left.ends() && joint != Joint::And {
        // "4, 8, 12 (multiples of 4)" names its pattern, but "4, 8, 12 (even numbers)" does not.
        let beginning = right.sizes()?.shared_with(&Set::between(1, left.sizes()?.greatest()?))?;
        let names_the_pattern = beginning.is_within(&left.sizes()?)?;
        return names_the_pattern.then_some(if question.asked == Asked::Losses { right } else { left });
    }
    let are_adjectives = joint == Joint::None || (joint == Joint::And && is_named);
    (are_adjectives && !is_left_within && !item.follows_all).then(|| left.and(right))
}
