//! Statements about natural numbers, and their automata.
//!
//! An automaton grows with its tracks, so a hidden number is solved for where it can be, and else removed as soon as
//! all that speaks of it has been joined.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::{Automaton, Linear, Track, Workshop};
use crate::game::Stop;

#[derive(Clone)]
pub enum Statement {
    IsZero(Linear),
    AtLeastZero(Linear),
    IsMultiple(Linear, i128),
    /// The automaton accepts these terms, which stand for its tracks 0, 1, 2… and must not be negative.
    Within(Rc<Automaton>, Vec<Linear>),
    Not(Box<Statement>),
    Any(Vec<Statement>),
    /// There are natural numbers for these tracks with which all the statements hold.
    All(Vec<Track>, Vec<Statement>),
}

/// Terms that stand for an automaton's tracks get tracks of their own from here on.
const FIRST_STAND_IN: Track = Track::MAX / 2;

impl Statement {
    pub fn all(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::All(Vec::new(), parts.into_iter().collect())
    }

    pub fn equal(one: &Linear, other: impl Into<Linear>) -> Self {
        Self::IsZero(one.clone() - other)
    }

    pub fn less(one: &Linear, other: impl Into<Linear>) -> Self {
        Self::AtLeastZero(other.into() - one.clone() - 1)
    }

    pub fn negated(self) -> Self {
        match self {
            Self::AtLeastZero(term) => Self::less(&term, 0),
            Self::Not(statement) => *statement,
            statement => Self::Not(Box::new(statement)),
        }
    }

    /// How many statements this one is made of, with itself.
    pub fn size(&self) -> usize {
        match self {
            Self::Not(part) => 1 + part.size(),
            Self::Any(parts) | Self::All(_, parts) => 1 + parts.iter().map(Self::size).sum::<usize>(),
            _ => 1,
        }
    }

    pub fn is_plainly_false(&self) -> bool {
        match self {
            Self::IsZero(term) => term.as_constant().is_some_and(|value| value != 0),
            Self::AtLeastZero(term) => term.as_constant().is_some_and(|value| value < 0),
            Self::Not(part) => matches!(&**part, Self::IsZero(term) if term.as_constant() == Some(0)),
            _ => false,
        }
    }

    fn substituted(self, track: Track, value: &Linear) -> Self {
        let each = |parts: Vec<Self>| parts.into_iter().map(|part| part.substituted(track, value)).collect();
        match self {
            Self::IsZero(term) => Self::IsZero(term.substituted(track, value)),
            Self::AtLeastZero(term) => Self::AtLeastZero(term.substituted(track, value)),
            Self::IsMultiple(term, modulus) => Self::IsMultiple(term.substituted(track, value), modulus),
            Self::Within(set, terms) => {
                Self::Within(set, terms.into_iter().map(|term| term.substituted(track, value)).collect())
            }
            Self::Not(part) => Self::Not(Box::new(part.substituted(track, value))),
            Self::Any(parts) => Self::Any(each(parts)),
            Self::All(hidden, parts) => Self::All(hidden, each(parts)),
        }
    }
}

impl Workshop<'_> {
    /// No two hidden tracks of a statement may have one name.
    pub fn automaton(self, statement: Statement) -> Result<Automaton, Stop> {
        self.fuel.burn(500)?;
        match statement {
            Statement::IsZero(term) => self.comparison(&term, false),
            Statement::AtLeastZero(term) if term.is_never_negative() => Ok(self.constant(true)),
            Statement::AtLeastZero(term) => self.comparison(&term, true),
            Statement::IsMultiple(term, modulus) => self.multiples(&term, modulus),
            Statement::Within(set, terms) => self.applied(&set, terms),
            Statement::Not(part) => self.not(&self.automaton(*part)?),
            Statement::Any(parts) => parts
                .into_iter()
                .try_fold(self.constant(false), |any, part| self.or(&any, &self.automaton(part)?)),
            Statement::All(hidden, parts) => {
                let (hidden, parts) = solved_for(hidden, parts, self)?;
                self.joined(
                    hidden,
                    parts.into_iter().map(|part| self.automaton(part)).collect::<Result<_, _>>()?,
                )
            }
        }
    }

    /// There are numbers for the hidden tracks that all these accept.
    pub fn joined(self, mut hidden: Vec<Track>, mut parts: Vec<Automaton>) -> Result<Automaton, Stop> {
        while !parts.iter().any(Automaton::is_empty) {
            let speaking =
                |track: &Track| parts.iter().filter(|part| part.tracks.contains(track)).collect::<Vec<_>>();
            let width =
                |track| speaking(track).iter().flat_map(|part| &part.tracks).collect::<BTreeSet<_>>().len();
            let Some(&track) = hidden.iter().min_by_key(|track| width(track)) else {
                return self.intersection(parts);
            };
            hidden.retain(|&other| other != track);
            let speaking = parts.extract_if(.., |part| part.tracks.contains(&track)).collect();
            parts.push(self.exists(track, &self.intersection(speaking)?)?);
        }
        Ok(self.constant(false))
    }

    fn intersection(self, mut parts: Vec<Automaton>) -> Result<Automaton, Stop> {
        parts.sort_by_key(|part| (part.tracks.len(), part.accepting.len()));
        let mut parts = parts.into_iter();
        let first = parts.next().unwrap_or_else(|| self.constant(true));
        parts.try_fold(first, |all, part| self.and(&all, &part))
    }

    fn applied(self, set: &Automaton, terms: Vec<Linear>) -> Result<Automaton, Stop> {
        let mut names = Vec::new();
        let mut hidden = Vec::new();
        let mut parts = Vec::new();
        for term in terms {
            let own = term.as_track().filter(|track| !names.contains(track));
            let name = own.unwrap_or(FIRST_STAND_IN + names.len());
            names.push(name);
            if own.is_none() {
                hidden.push(name);
                parts.push(self.comparison(&(term - Linear::of(name)), false)?);
            }
        }
        parts.push(set.renamed(|track| names[track]));
        self.joined(hidden, parts)
    }
}

/// Where an equation has a hidden number with the factor 1 or −1, the rest of the equation takes its place.
fn solved_for(
    mut hidden: Vec<Track>,
    mut waiting: Vec<Statement>,
    workshop: Workshop<'_>,
) -> Result<(Vec<Track>, Vec<Statement>), Stop> {
    let mut parts = Vec::new();
    while let Some(part) = waiting.pop() {
        match part {
            Statement::All(more, inner) => _ = (hidden.extend(more), waiting.extend(inner)),
            Statement::Any(only) if only.len() == 1 => waiting.extend(only),
            part => parts.push(part),
        }
    }
    loop {
        let solvable = |(index, part): (usize, &Statement)| {
            let Statement::IsZero(term) = part else { return None };
            let (&track, &factor) =
                term.factors.iter().find(|(track, factor)| factor.abs() == 1 && hidden.contains(track))?;
            Some((index, track, Linear::of(track) - term.clone() * factor))
        };
        let Some((index, track, value)) = parts.iter().enumerate().find_map(solvable) else {
            return Ok((hidden, parts));
        };
        workshop.fuel.burn(200 * parts.len() as u64)?;
        hidden.retain(|&other| other != track);
        parts[index] = Statement::AtLeastZero(value.clone());
        parts = parts.into_iter().map(|part| part.substituted(track, &value)).collect();
    }
}
