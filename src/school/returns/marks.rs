//! The marks of one paper, with the teacher's decisions in them.

use super::paper::Blank;
use crate::error::Error;
use crate::exercise::homework::Question;
use crate::exercise::{Grade, Mark, Verdict, is_blank};
use crate::games::Position;
use crate::school::class::Summary;
use crate::school::decisions::Award;
use crate::school::marked::Marked;

/// One for each question.
pub struct Marks<'a>(pub Vec<Answered<'a>>);

pub struct Answered<'a> {
    pub question: &'a Question,
    /// Counted from 1.
    pub number: usize,
    pub blanks: &'a [Blank<'a>],
    /// The variant of each blank that names none.
    pub variant: usize,
    /// Empty where the teacher marks. There are two where Moodle drew an essay apart from the other parts.
    pub graded: Vec<Marked>,
    /// The points that the teacher gave.
    pub award: Option<Award>,
    /// True if points were given for another paper than this.
    pub is_award_out_of_date: bool,
    /// False for a question that the teacher marks, until some pupil has points for it.
    pub is_in_the_total: bool,
}

impl Answered<'_> {
    pub fn is_by_hand(&self) -> bool {
        self.question.ask.is_empty()
    }

    pub fn grades(&self) -> impl Iterator<Item = &Grade> + Clone {
        self.graded.iter().flat_map(|marked| &marked.grade)
    }

    /// Each with the position that it was marked against.
    pub fn marks(&self) -> impl Iterator<Item = (&Mark, Option<&Position>)> {
        self.graded.iter().flat_map(|marked| {
            let marks = marked.grade.iter().flat_map(|grade| &grade.marks);
            marks.map(|mark| (mark, marked.position.as_ref()))
        })
    }

    /// Why it could not be marked, unless the teacher has done that.
    pub fn error(&self) -> Option<&Error> {
        if self.award.is_some() {
            return None;
        }
        self.graded.iter().find_map(|marked| marked.grade.as_ref().err())
    }

    /// From 0 to 1. None until it has been marked.
    pub fn score(&self) -> Option<f64> {
        match &self.award {
            Some(_) if self.question.points == 0.0 => Some(0.0),
            Some(award) => Some(award.points / self.question.points),
            None if self.is_by_hand() => {
                (self.is_in_the_total && self.written().next().is_none()).then_some(0.0)
            }
            None if self.error().is_some() => None,
            None => {
                let correct = self.marks().filter(|(mark, _)| mark.verdict == Verdict::Correct).count();
                Some(correct as f64 / self.blanks.len() as f64)
            }
        }
    }

    /// The points earned.
    pub fn total(&self) -> Option<f64> {
        match &self.award {
            Some(award) => Some(award.points.min(self.question.points)),
            None => Some(self.score()? * self.question.points),
        }
    }

    /// The blanks that are filled, each with its name.
    pub fn written(&self) -> impl Iterator<Item = (&'static str, &Blank<'_>)> {
        self.question.blanks().into_iter().zip(self.blanks).filter(|(_, blank)| !is_blank(&blank.text))
    }

    pub fn text_of(&self, name: &str) -> &str {
        self.written().find(|&(own, _)| own == name).map_or("", |(_, blank)| &blank.text)
    }

    /// True if nothing that was written can change its points.
    fn is_settled(&self) -> bool {
        self.award.is_some() || self.question.points == 0.0
    }

    /// The blanks that the teacher must read.
    pub fn to_review(&self) -> Vec<(&'static str, &Blank<'_>)> {
        let is_unreadable =
            |name: &str| self.grades().flat_map(Grade::unreadable).any(|part| part.name() == name);
        self.written()
            .filter(|(name, _)| !self.is_settled() && (self.is_by_hand() || is_unreadable(name)))
            .collect()
    }

    /// True if only the teacher can give its points.
    pub fn needs_points(&self) -> bool {
        let has_free_answer = self.is_by_hand() && self.written().next().is_some();
        !self.is_settled() && (has_free_answer || self.is_award_out_of_date || self.error().is_some())
    }

    pub fn is_undecided(&self) -> bool {
        self.needs_points() || !self.to_review().is_empty()
    }

    /// The grades that still bear on the points.
    fn grades_in_force(&self) -> impl Iterator<Item = &Grade> + Clone {
        let in_force = if self.is_settled() { None } else { Some(self.grades()) };
        in_force.into_iter().flatten()
    }
}

impl Marks<'_> {
    fn in_the_total(&self) -> impl Iterator<Item = &Answered<'_>> {
        self.0.iter().filter(|answered| answered.is_in_the_total && answered.question.points > 0.0)
    }

    /// What the questions are worth.
    pub fn points(&self) -> f64 {
        self.in_the_total().fold(0.0, |sum, answered| sum + answered.question.points)
    }

    pub fn error(&self) -> Option<&Error> {
        self.in_the_total().find_map(Answered::error)
    }

    /// The points earned so far. None if a question could not be marked.
    pub fn total(&self) -> Option<f64> {
        let earned = self.in_the_total().filter_map(Answered::total).fold(0.0, |sum, points| sum + points);
        self.error().is_none().then_some(earned)
    }

    pub fn score(&self) -> Option<f64> {
        if self.points() > 0.0 { Some(self.total()? / self.points()) } else { None }
    }

    pub fn add_to(&self, summary: &mut Summary) {
        if self.points() > 0.0 {
            summary.add(self.score(), self.0.iter().flat_map(Answered::grades_in_force));
        }
        for (summary, answered) in summary.questions.iter_mut().zip(&self.0) {
            if answered.score().is_some() || answered.error().is_some() {
                summary.add(answered.score(), answered.grades_in_force());
            }
        }
    }
}
