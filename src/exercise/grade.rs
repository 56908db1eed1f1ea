//! What a question is about, which parts can be asked of it, and the score of an answer.

use super::mark::Marker;
use super::{Answer, AnswerKey, Expected, Finding, Given, KernelKey, Mark, Part, Scheme, SurveyKey, Verdict};
use crate::budget::steps;
use crate::error::{Error, Result};
use crate::game::limits;
use crate::games::Position;
use crate::solve::{Inquiry, Work};
use crate::text::language::phrase;

pub enum Key {
    Position(Box<AnswerKey>),
    Graph(KernelKey),
    Survey(Box<SurveyKey>),
}

pub struct Grade {
    pub score: f64,
    pub marks: Vec<Mark>,
}

impl Key {
    pub fn of_position(position: Position, work: &mut Work<'_>) -> Result<Self> {
        Ok(Self::Position(Box::new(AnswerKey::new(position, work)?)))
    }

    pub fn position(&self) -> Option<&Position> {
        if let Self::Position(key) = self { Some(key.position()) } else { None }
    }

    /// What this part can only be asked about, if that is not what this is.
    pub fn lacks(&self, part: Part) -> Option<&'static str> {
        let key = match (self, part) {
            (Self::Graph(_), Part::Kernel) | (Self::Survey(_), Part::Starts) => return None,
            (_, Part::Starts) => return Some("a survey"),
            (Self::Position(key), _) => key,
            (_, Part::Kernel) => return Some("a position or a graph"),
            _ => return Some("a position"),
        };
        let piles = key.position().piles();
        let has_values = key.right.solved.values().is_some();
        match part {
            Part::LosingSizes if piles.len() > 1 => Some("a position with one pile"),
            Part::Formula if piles.len() > Inquiry::MOST_PILES => Some("a position with at most 20 piles"),
            Part::NimSum if !has_values => Some("piles that are independent games"),
            Part::GrundyValues if piles.len() > 1 || !has_values || piles[0] >= limits::PILES as u64 => {
                Some("one pile of fewer than 200,000 objects, in a game that has Grundy values")
            }
            _ => None,
        }
    }

    /// The part must be one that this does not lack.
    pub fn expected(&mut self, part: Part, work: &mut Work<'_>) -> Result<Expected> {
        let expected = match self {
            Self::Position(key) => key.expected(part, work)?,
            Self::Graph(key) => key.expected()?,
            Self::Survey(key) => key.expected(),
        };
        work.exert(expected.listed() as u64 * steps::REPLY_ITEM);
        Ok(expected)
    }

    fn mark(
        &mut self,
        part: Part,
        answer: &Answer<'_>,
        scheme: Scheme,
        work: &mut Work<'_>,
    ) -> Result<(Verdict, Option<Finding>)> {
        match (self, answer[part as usize].as_ref().filter(|given| !given.is_blank())) {
            (_, Some(Given::Date)) => Ok((Verdict::Unreadable, Some(Finding::MadeADate))),
            (_, Some(Given::Fraction)) => Ok((Verdict::Unreadable, Some(Finding::MadeAFraction))),
            (Self::Position(key), _) => Marker::mark(key, part, answer, scheme, work),
            (_, None) => Ok((Verdict::Missing, None)),
            (Self::Graph(key), Some(given)) => key.mark(given, work),
            (Self::Survey(key), Some(given)) => key.mark(given, work),
        }
    }
}

impl Grade {
    pub fn of(answer: &Answer<'_>, key: &mut Key, scheme: Scheme, work: &mut Work<'_>) -> Result<Self> {
        let weights = scheme.weights;
        let mut marks = Vec::new();
        let mut earned = 0.0;
        let mut total = 0.0;
        // Dividing by a power of two is exact, and keeps the largest weights from overflowing.
        let scale = if weights.of_part.iter().flatten().any(|&weight| weight > 1.0) { 16.0 } else { 1.0 };
        for (part, weight) in Part::ALL.into_iter().zip(weights.of_part) {
            let Some(weight) = weight else { continue };
            let ((verdict, finding), expected) = match key.lacks(part) {
                Some(subject) if weights.stated => {
                    let name = part.name();
                    return Err(Error::invalid(
                        format!("weights.{name}"),
                        phrase!("part-not-askable", part = name),
                    )
                    .hinting(format!("It needs {subject}.")));
                }
                Some(_) if answer[part as usize].as_ref().is_none_or(Given::is_blank) => continue,
                Some(_) => ((Verdict::Unreadable, Some(Finding::NotAsked)), None),
                None => (
                    key.mark(part, answer, scheme, work)?,
                    scheme.reveal.then(|| key.expected(part, work)).transpose()?,
                ),
            };
            let expected = expected.filter(|expected| !matches!(expected, Expected::Formula(None)));
            marks.push(Mark { part, verdict, expected, finding });
            total += weight / scale;
            earned += if verdict == Verdict::Correct { weight / scale } else { 0.0 };
        }
        let flawless = marks.iter().all(|mark| mark.verdict == Verdict::Correct);
        // A tiny weight may vanish in the sum, but a score of 1 must mean that all is right.
        let best = if flawless { 1.0 } else { 1.0_f64.next_down() };
        Ok(Self { score: if marks.is_empty() { 0.0 } else { (earned / total).min(best) }, marks })
    }

    /// The parts that a person should read.
    pub fn unreadable(&self) -> impl Iterator<Item = Part> {
        self.marks.iter().filter(|mark| mark.verdict == Verdict::Unreadable).map(|mark| mark.part)
    }

    pub fn is_correct(&self) -> bool {
        self.score == 1.0
    }
}
