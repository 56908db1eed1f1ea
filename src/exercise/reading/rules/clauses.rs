//! Gives each class its subject, and joins the clauses into one condition.

use super::Question;
use super::class::Class;
use super::condition::{Condition, HowMany, Subject};
use super::joining::{Item, joined};
use super::pieces::{Joint, Piece};
use crate::games::described::pile_names;

/// `pieces` has no outcome in it. None if they make no one condition.
pub fn condition(pieces: &[Piece], question: &Question) -> Option<Condition> {
    let is_about_all = |piece: &&Piece| match piece {
        Piece::Joint(joint) => *joint != Joint::Except,
        other => matches!(other, Piece::HowMany(HowMany::Each) | Piece::Size(0) | Piece::Piles),
    };
    let (lead, rest) = pieces.split_at(pieces.iter().take_while(is_about_all).count());
    let is_a_pause = |piece: &Piece| matches!(piece, Piece::Joint(joint) if *joint < Joint::Or);
    match rest {
        [] if lead.contains(&Piece::HowMany(HowMany::Each)) => Some(always(question)),
        [Piece::Not, rest @ ..] if rest.iter().all(is_a_pause) => Some(always(question).negated()),
        // "unless…", or "for every n except…"
        [Piece::Joint(Joint::Except), rest @ ..] => Some(condition(rest, question)?.negated()),
        _ => combined(&Gatherer::clauses(pieces, question)?, question),
    }
}

pub fn always(question: &Question) -> Condition {
    let term = if question.piles == 1 { "n" } else { "total" };
    Condition::Is(Subject::only(term), Class::EVERYTHING)
}

struct Clause {
    joint: Joint,
    /// True if "not" stands before the subject, as in "not both even".
    is_denied: bool,
    body: Body,
}

enum Body {
    /// The subject may yet follow, as in "an even total".
    Classes(Option<Subject>, Vec<Item>),
    Relation(Condition),
}

/// What has been read since the last class or relation.
struct Lead {
    joint: Joint,
    is_denied: bool,
    is_negated: bool,
    how_many: Option<HowMany>,
    terms: Option<Vec<String>>,
    has_piles: bool,
    /// True if a comma follows the subject.
    has_comma: bool,
    /// What is added to the size of a lone pile, if that was named.
    shift: Option<i128>,
}

impl Lead {
    const EMPTY: Self = Self {
        joint: Joint::None,
        is_denied: false,
        is_negated: false,
        how_many: None,
        terms: None,
        has_piles: false,
        has_comma: false,
        shift: None,
    };

    fn has_subject(&self) -> bool {
        self.how_many.is_some() || self.terms.is_some() || self.has_piles
    }

    fn subject(&self, piles: usize) -> Option<Subject> {
        let all = || pile_names(piles).into_iter().map(str::to_owned).collect();
        let how_many = self.how_many.unwrap_or(HowMany::Each);
        self.has_subject().then(|| Subject { how_many, terms: self.terms.clone().unwrap_or_else(all) })
    }
}

struct Gatherer {
    piles: usize,
    clauses: Vec<Clause>,
    lead: Lead,
    /// The "+ 1" of "n + 1", which holds until the size is named again.
    shift: i128,
}

impl Gatherer {
    fn clauses(pieces: &[Piece], question: &Question) -> Option<Vec<Clause>> {
        let mut gatherer = Self { piles: question.piles, clauses: Vec::new(), lead: Lead::EMPTY, shift: 0 };
        for piece in pieces {
            gatherer.add(piece)?;
        }
        gatherer.attach_a_late_subject();
        let Lead { joint, is_denied, is_negated, shift, .. } = gatherer.lead;
        let is_unfinished = joint >= Joint::Or || is_denied || is_negated || shift.is_some();
        (!is_unfinished && !gatherer.lead.has_subject()).then_some(gatherer.clauses)
    }

    fn add(&mut self, piece: &Piece) -> Option<()> {
        if matches!(piece, Piece::Joint(_)) {
            self.attach_a_late_subject();
        }
        let lead = &mut self.lead;
        if self.piles > 1 && !lead.has_subject() && matches!(piece, Piece::HowMany(_) | Piece::Terms(_)) {
            lead.is_denied = std::mem::take(&mut lead.is_negated);
        }
        match piece {
            // A pause may follow a subject or a "not". So may a comma, in "for all n, if n is odd".
            Piece::Joint(joint) if lead.has_subject() || lead.is_negated || lead.shift.is_some() => {
                let is_opening = self.clauses.is_empty() && !lead.is_negated && !lead.is_denied;
                if *joint > if is_opening { Joint::Comma } else { Joint::Aside } {
                    return None;
                }
                lead.has_comma |= *joint == Joint::Comma;
            }
            Piece::Joint(joint) => lead.joint = lead.joint.max(*joint),
            Piece::Not if !lead.is_negated => lead.is_negated = true,
            Piece::HowMany(how_many) => match lead.how_many {
                None => lead.how_many = Some(*how_many),
                Some(HowMany::Each | HowMany::Both) if matches!(how_many, HowMany::Each | HowMany::Both) => {}
                Some(_) => return None,
            },
            Piece::Piles => lead.has_piles = true,
            Piece::Terms(terms) if lead.terms.is_none() => lead.terms = Some(terms.clone()),
            Piece::Size(shift) if lead.shift.is_none() || self.clauses.is_empty() => {
                lead.shift = Some(*shift)
            }
            Piece::Class(class) => self.add_class(class)?,
            Piece::Relation(relation) => self.add_relation(relation)?,
            _ => return None,
        }
        Some(())
    }

    /// Takes a subject that follows its class, as in "an even total", "equal piles" or "odd n".
    fn attach_a_late_subject(&mut self) {
        let lead = &self.lead;
        if lead.joint != Joint::None
            || lead.is_negated
            || lead.is_denied
            || lead.shift.is_some_and(|more| more != 0)
        {
            return;
        }
        match self.clauses.last_mut().map(|clause| &mut clause.body) {
            Some(Body::Classes(subject @ None, _)) => *subject = lead.subject(self.piles),
            Some(Body::Classes(..)) if lead.terms.is_none() && lead.how_many.is_none() => {}
            Some(Body::Relation(_)) if lead.terms.is_none() => {}
            _ => return,
        }
        self.lead = Lead::EMPTY;
    }

    fn add_class(&mut self, class: &Class) -> Option<()> {
        let lead = std::mem::replace(&mut self.lead, Lead::EMPTY);
        // The x of "x, 3, 6" is a stray item.
        if lead.has_comma && matches!(class, Class::Listed(_)) {
            return None;
        }
        self.shift = lead.shift.unwrap_or(self.shift);
        let subject = if self.piles == 1 { Some(Subject::only("n")) } else { lead.subject(self.piles) };
        let item = Item {
            joint: lead.joint,
            class: class.clone().before_adding(self.shift)?,
            is_negated: lead.is_negated,
            is_named: lead.shift.is_some() || (self.piles > 1 && subject.is_some()),
            follows_all: self.piles == 1 && lead.how_many.is_some(),
        };
        let is_one_number = subject.as_ref().is_some_and(|subject| subject.terms.len() == 1);
        match self.clauses.last_mut() {
            Some(Clause { body: Body::Classes(own, items), is_denied: false, .. })
                if !lead.is_denied && (subject.is_none() || (is_one_number && *own == subject)) =>
            {
                items.push(item);
            }
            _ => self.clauses.push(Clause {
                joint: lead.joint,
                is_denied: lead.is_denied,
                body: Body::Classes(subject, vec![item]),
            }),
        }
        Some(())
    }

    fn add_relation(&mut self, relation: &Condition) -> Option<()> {
        let lead = std::mem::replace(&mut self.lead, Lead::EMPTY);
        let is_about_all = lead.subject(self.piles).is_none_or(|subject| {
            subject.terms.len() == self.piles && matches!(subject.how_many, HowMany::Each | HowMany::Both)
        });
        // Three piles that "are different" may be all different, or not all the same.
        if !is_about_all || (lead.is_negated && lead.is_denied) || (lead.is_negated && self.piles > 2) {
            return None;
        }
        let is_denied = lead.is_denied || lead.is_negated;
        self.clauses.push(Clause { joint: lead.joint, is_denied, body: Body::Relation(relation.clone()) });
        Some(())
    }
}

impl Clause {
    fn condition(&self, question: &Question) -> Option<Condition> {
        let condition = match &self.body {
            Body::Relation(relation) => relation.clone(),
            Body::Classes(subject, items) => {
                let subject = subject.clone()?;
                let class = joined(items, question)?;
                // "both odd or even" may have lost its second "both".
                if subject.how_many == HowMany::Both && items.len() > 1 && matches!(class, Class::Any(_)) {
                    return None;
                }
                Condition::Is(subject, class)
            }
        };
        Some(if self.is_denied { condition.negated() } else { condition })
    }
}

fn combined(clauses: &[Clause], question: &Question) -> Option<Condition> {
    if let Some(at) = clauses.iter().skip(1).position(|clause| clause.joint == Joint::Except) {
        let (kept, exceptions) = clauses.split_at(at + 1);
        return Some(Condition::All(vec![
            combined(kept, question)?,
            combined(exceptions, question)?.negated(),
        ]));
    }
    let mut alternatives = Vec::new();
    let mut parts = vec![clauses.first()?.condition(question)?];
    for clause in &clauses[1..] {
        let next = clause.condition(question)?;
        // "both odd, both even" is two lists.
        let is_another_list =
            matches!(&parts[..], [only] if only.excludes(&next)) && clause.joint != Joint::Aside;
        if clause.joint == Joint::Or || is_another_list {
            alternatives.push(Condition::all_of(std::mem::replace(&mut parts, vec![next])));
        } else if parts.iter().all(|part| holds_together(part, clause.joint, &next)) {
            parts.push(next);
        } else {
            return None;
        }
    }
    alternatives.push(Condition::all_of(parts));
    Some(Condition::any_of(alternatives))
}

/// True if the joint plainly says that both conditions must hold.
fn holds_together(one: &Condition, joint: Joint, other: &Condition) -> bool {
    match (one, other) {
        (Condition::Is(subject, _), Condition::Is(other_subject, _)) => {
            let is_a_pile = |subject: &Subject| matches!(&subject.terms[..], [name] if name.len() == 1);
            let are_two_piles = is_a_pile(subject) && is_a_pile(other_subject) && joint != Joint::Aside;
            !subject.is_like(other_subject) && !one.excludes(other) && (joint == Joint::And || are_two_piles)
        }
        // "a = b and a = b + 4" may be two lists.
        (Condition::Written(_), Condition::Written(_)) => false,
        _ => joint == Joint::And && !one.excludes(other),
    }
}
