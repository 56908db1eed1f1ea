//! Marks each pupil's paper against that pupil's variants.

use std::borrow::Cow;

use super::papers::{Paper, Returns};
use crate::budget::steps;
use crate::error::Result;
use crate::exercise::homework::{Question, Variant};
use crate::exercise::{Answer, Grade, Key, Part, Scheme, Weights};
use crate::school::class::Summary;
use crate::school::homework::Order;
use crate::school::marked::{Marked, MarkedRow};
use crate::solve::Work;

pub struct Marking<'a> {
    pub returns: &'a Returns<'a>,
    /// Its weights are not used.
    pub scheme: Scheme,
}

/// One pupil's.
pub struct Marks<'a> {
    /// Of the questions that have a key.
    pub row: MarkedRow,
    /// For every question, the text of each blank.
    typed: Vec<Vec<Cow<'a, str>>>,
    order: &'a Order<'a>,
}

pub struct Answered<'a> {
    pub question: &'a Question,
    /// None where the teacher marks.
    pub marked: Option<&'a Marked>,
    pub typed: &'a [Cow<'a, str>],
}

impl Marking<'_> {
    /// Visits every pupil in class order, with no marks if nothing came.
    pub fn each(
        &self,
        work: &mut Work<'_>,
        mut visit: impl FnMut(usize, Option<&Marks<'_>>) -> Result<()>,
    ) -> Result<Summary> {
        let questions = &self.returns.order.homework.questions;
        let (with_keys, by_hand): (Vec<usize>, Vec<usize>) =
            (1..=questions.len()).partition(|number| !questions[number - 1].ask.is_empty());
        let mut summary = Summary::of_questions(with_keys.into_iter());
        let mut shared_keys: Vec<Option<Key>> = questions.iter().map(|_| None).collect();
        self.returns.order.homework.prepare(work)?;
        for (pupil, paper) in self.returns.papers.iter().enumerate() {
            let marks =
                paper.as_ref().map(|paper| self.mark(pupil, paper, &mut shared_keys, work)).transpose()?;
            marks
                .iter()
                .filter(|marks| !marks.row.0.is_empty())
                .for_each(|marks| marks.row.add_to(&mut summary));
            visit(pupil, marks.as_ref())?;
        }
        summary.questions.extend(Summary::of_questions(by_hand.into_iter()).questions);
        summary.questions.sort_by_key(|question| question.id);
        Ok(summary)
    }

    fn mark<'p>(
        &'p self,
        pupil: usize,
        paper: &'p Paper<'_>,
        shared_keys: &mut [Option<Key>],
        work: &mut Work<'_>,
    ) -> Result<Marks<'p>> {
        let (mut marks, mut blanks) =
            (Marks { row: MarkedRow(Vec::new()), typed: Vec::new(), order: self.returns.order }, 0);
        for (index, (question, variant)) in marks.order.questions_for(pupil).enumerate() {
            work.spend(steps::SUBMISSION)?;
            let (answer, typed) = paper.answer(index, blanks, question);
            blanks += typed.len();
            marks.typed.push(typed);
            let key = if question.variants.len() == 1 { &mut shared_keys[index] } else { &mut None };
            match self.grade(question, variant, &answer, key, work).transpose() {
                Some(Err(error)) if error.ends_request => return Err(error),
                grade => marks.row.0.extend(grade.map(|grade| Marked {
                    position: variant.position().cloned(),
                    grade,
                    points: question.points,
                })),
            }
        }
        Ok(marks)
    }

    /// Fills in the key, if it is not yet known.
    fn grade(
        &self,
        question: &Question,
        variant: &Variant,
        answer: &Answer<'_>,
        key: &mut Option<Key>,
        work: &mut Work<'_>,
    ) -> Result<Option<Grade>> {
        if key.is_none() {
            *key = variant.key(work)?;
        }
        let scheme = Scheme {
            weights: Weights::equal(Part::ALL.map(|part| question.ask.contains(&part))),
            ..self.scheme
        };
        key.as_mut().map(|key| Grade::of(answer, key, scheme, work)).transpose()
    }
}

impl Marks<'_> {
    pub fn questions(&self) -> impl Iterator<Item = Answered<'_>> {
        let mut marked = self.row.0.iter();
        let questions = self.order.homework.questions.iter().zip(&self.typed);
        questions.map(move |(question, typed)| Answered {
            question,
            typed,
            marked: if question.ask.is_empty() { None } else { marked.next() },
        })
    }
}

impl Answered<'_> {
    pub fn typed_for(&self, part: Part) -> &str {
        self.question
            .ask
            .iter()
            .zip(self.typed)
            .find(|(asked, _)| **asked == part)
            .map_or("", |(_, typed)| typed)
    }

    /// The blanks that the teacher must read, each with its text.
    pub fn to_review(&self) -> Vec<(&'static str, &str)> {
        let Some(marked) = self.marked else {
            return Vec::from_iter(
                Some((Question::FREE_TEXT, &*self.typed[0])).filter(|(_, text)| !text.is_empty()),
            );
        };
        marked
            .grade
            .iter()
            .flat_map(Grade::unreadable)
            .map(|part| (part.name(), self.typed_for(part)))
            .collect()
    }
}
