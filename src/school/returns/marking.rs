//! Marks the paper that counts for each pupil, against the variant that it answers.

use super::inbox::{Inbox, Rejected};
use super::marks::{Answered, Marks};
use super::paper::Blank;
use super::rulebook::{Points, Rulebook};
use super::standings::Standings;
use super::undecided::{Queue, Undecided};
use crate::budget::steps;
use crate::error::Result;
use crate::exercise::homework::{Question, Variant};
use crate::exercise::{Answer, Grade, Key, Part, Scheme, Verdict, Weights, is_blank};
use crate::school::class::Summary;
use crate::school::decisions::{Award, Ruling};
use crate::school::homework::Order;
use crate::school::marked::Marked;
use crate::solve::Work;
use crate::text::language::say;
use crate::wire::answer::read_given;

pub struct Marking<'a> {
    pub(super) order: &'a Order<'a>,
    pub(super) inbox: &'a Inbox<'a>,
    pub(super) standings: Standings,
    rulebook: Rulebook<'a>,
    /// Its weights are not used.
    scheme: Scheme,
    /// For each question, whether it is in the totals.
    is_in_the_total: Vec<bool>,
    /// Stands for the paper of a pupil who has only the points that the teacher gave.
    no_answers: Vec<Blank<'a>>,
}

/// What is known once every pupil has been marked.
pub struct Report {
    pub summary: Summary,
    pub(super) undecided: Vec<Undecided>,
    pub(super) missing: Vec<usize>,
    /// The indexes of the decisions that fit nothing.
    pub(super) unused_decisions: Vec<usize>,
    pub(super) warnings: Vec<String>,
}

/// For each question that all pupils share, its key once it is known.
pub(super) type SharedKeys = Vec<Option<Key>>;

impl<'a> Marking<'a> {
    pub fn new(inbox: &'a Inbox<'a>, scheme: Scheme) -> Self {
        let order = inbox.order;
        let rulebook = Rulebook::new(inbox);
        let mut marking = Self {
            order,
            inbox,
            standings: Standings::new(inbox, &rulebook),
            rulebook,
            scheme,
            is_in_the_total: Vec::new(),
            no_answers: (0..order.blank_count()).map(|_| Blank::default()).collect(),
        };
        let mut first_blank = 0;
        for (question, number) in order.homework.questions.iter().zip(1..) {
            let has_points = |pupil: usize| {
                let counted = marking.standings.of_pupil[pupil].counted;
                let text = &marking.blanks_of(counted)[first_blank].text;
                marking.award(question, number, text, Some(pupil), counted).0.is_some()
            };
            let is_in_the_total = !question.ask.is_empty() || (0..order.names.len()).any(has_points);
            marking.is_in_the_total.push(is_in_the_total);
            first_blank += question.blanks().len();
        }
        marking
    }

    /// Visits every pupil in class order, with no marks if there is neither a paper nor a decision.
    pub(super) fn each(
        &self,
        work: &mut Work<'_>,
        mut visit: impl FnMut(usize, Option<&Marks<'_>>) -> Result<()>,
    ) -> Result<Report> {
        let questions = &self.order.homework.questions;
        let mut summary = Summary::of_questions(1..=questions.len());
        let mut keys: SharedKeys = questions.iter().map(|_| None).collect();
        self.order.homework.prepare(work)?;
        let mut queue = Queue::of_papers(self, &mut keys, work)?;
        let mut missing = Vec::new();
        for (pupil, standing) in self.standings.of_pupil.iter().enumerate() {
            let is_awarded = |number| matches!(self.rulebook.points(pupil, number, None), Points::Awarded(_));
            if standing.counted.is_none() && !(1..=questions.len()).any(is_awarded) {
                if standing.has_sent_nothing() {
                    missing.push(pupil);
                }
                visit(pupil, None)?;
                continue;
            }
            let marks =
                self.mark(standing.counted, Some(pupil), self.order.variant_of(pupil), &mut keys, work)?;
            marks.add_to(&mut summary);
            queue.add_answers(pupil, &marks);
            visit(pupil, Some(&marks))?;
        }
        let unused_decisions = self.rulebook.unused();
        let mut warnings = self.inbox.warnings.clone();
        if !unused_decisions.is_empty() {
            let numbers: Vec<String> = unused_decisions.iter().map(|index| (index + 1).to_string()).collect();
            warnings.push(say!(self.order.language, "marks-unused-decisions", numbers = numbers.join(", ")));
        }
        Ok(Report { summary, undecided: queue.finish(work)?, missing, unused_decisions, warnings })
    }

    /// `variant` is that of the blanks that name none.
    pub(super) fn mark(
        &self,
        paper: Option<usize>,
        pupil: Option<usize>,
        variant: usize,
        keys: &mut SharedKeys,
        work: &mut Work<'_>,
    ) -> Result<Marks<'_>> {
        let mut later_blanks = self.blanks_of(paper);
        let mut marks = Vec::new();
        for (index, question) in self.order.homework.questions.iter().enumerate() {
            work.spend(steps::SUBMISSION)?;
            let (blanks, rest) = later_blanks.split_at(question.blanks().len());
            later_blanks = rest;
            let (award, is_award_out_of_date) =
                self.award(question, index + 1, &blanks[0].text, pupil, paper);
            let mut answered = Answered {
                question,
                number: index + 1,
                blanks,
                variant,
                graded: Vec::new(),
                award,
                is_award_out_of_date,
                is_in_the_total: self.is_in_the_total[index],
            };
            answered.graded = self.grade(&answered, pupil, &mut keys[index], work)?;
            marks.push(answered);
        }
        Ok(Marks(marks))
    }

    fn blanks_of(&self, paper: Option<usize>) -> &[Blank<'a>] {
        paper.and_then(|paper| self.inbox.papers[paper].paper.answers()).unwrap_or(&self.no_answers)
    }

    /// The points that the teacher gave, and whether some were given only for another paper.
    fn award(
        &self,
        question: &Question,
        number: usize,
        free_text: &str,
        pupil: Option<usize>,
        paper: Option<usize>,
    ) -> (Option<Award>, bool) {
        let id = paper.map(|paper| &*self.inbox.papers[paper].id);
        let points = pupil.map_or(Points::Undecided, |pupil| self.rulebook.points(pupil, number, id));
        let ruling = if question.ask.is_empty() {
            self.rulebook.ruling(Question::FREE_TEXT, free_text, number, pupil)
        } else {
            None
        };
        match (points, ruling) {
            (Points::Awarded(award), _) => (Some(award.clone()), false),
            (_, Some(Ruling::IsCorrect(is_correct))) => {
                (Some(Award { points: if is_correct { question.points } else { 0.0 }, comment: None }), false)
            }
            (points, _) => (None, matches!(points, Points::OutOfDate)),
        }
    }

    /// One grade for each variant that the blanks answer.
    fn grade(
        &self,
        answered: &Answered<'_>,
        pupil: Option<usize>,
        shared_key: &mut Option<Key>,
        work: &mut Work<'_>,
    ) -> Result<Vec<Marked>> {
        let question = answered.question;
        let variant_of = |blank: &Blank<'_>| blank.variant.unwrap_or(answered.variant);
        let parts = || question.ask.iter().copied().zip(answered.blanks);
        let mut variants: Vec<usize> = parts().map(|(_, blank)| variant_of(blank)).collect();
        variants.sort_unstable();
        variants.dedup();
        let mut graded = Vec::new();
        for number in variants {
            let mut answer = Answer::default();
            let mut decided = [None; Part::ALL.len()];
            for (part, blank) in parts().filter(|(_, blank)| variant_of(blank) == number) {
                let ruling = self.rulebook.ruling(part.name(), &blank.text, answered.number, pupil);
                answer[part as usize] = Some(match ruling {
                    Some(Ruling::Means(meaning)) if !is_blank(&blank.text) => read_given(meaning),
                    _ => blank.given(),
                });
                if let Some(Ruling::IsCorrect(is_correct)) = ruling {
                    decided[part as usize] =
                        Some(if is_correct { Verdict::Correct } else { Verdict::Wrong(None) });
                }
            }
            let variant = question.variant(number);
            let key = if question.variants.len() == 1 { &mut *shared_key } else { &mut None };
            let mut grade = match self.grade_against(variant, &answer, key, work) {
                Err(error) if error.ends_request => return Err(error),
                grade => grade,
            };
            for mark in grade.iter_mut().flat_map(|grade| &mut grade.marks) {
                if let Some(verdict) = decided[mark.part as usize] {
                    mark.verdict = verdict;
                    mark.finding = None;
                }
            }
            graded.push(Marked { position: variant.position().cloned(), grade, points: question.points });
        }
        Ok(graded)
    }

    /// Fills in the key, if it is not yet known.
    fn grade_against(
        &self,
        variant: &Variant,
        answer: &Answer<'_>,
        key: &mut Option<Key>,
        work: &mut Work<'_>,
    ) -> Result<Grade> {
        if key.is_none() {
            *key = variant.key(work)?;
        }
        let weights = Weights::equal(answer.each_ref().map(Option::is_some));
        let key = key.as_mut().expect("a key for a question that asks a part");
        Grade::of(answer, key, Scheme { weights, ..self.scheme }, work)
    }

    /// The names that fit no pupil or several, less those that the teacher has decided.
    pub(super) fn unmatched(&self) -> impl Iterator<Item = &str> {
        self.still_open(&self.inbox.unmatched).map(String::as_str)
    }

    pub(super) fn rejected(&self) -> impl Iterator<Item = &Rejected> {
        self.still_open(&self.inbox.rejected)
    }

    fn still_open<'s, T>(&'s self, notes: &'s [(Option<usize>, T)]) -> impl Iterator<Item = &'s T> {
        let open =
            notes.iter().filter(|(paper, _)| paper.is_none_or(|paper| self.standings.is_waiting[paper]));
        open.map(|(_, note)| note)
    }

    /// All that the teacher should know beside the marks, each with the name that it is about.
    pub(super) fn notes(&self, report: &Report) -> Vec<(&str, String)> {
        let language = self.order.language;
        let mut notes = Vec::new();
        if !report.undecided.is_empty() {
            notes.push(("", say!(language, "marks-not-final", count = report.undecided.len() as u64)));
        }
        let with_a_choice = self
            .order
            .names
            .iter()
            .zip(&self.standings.of_pupil)
            .filter(|(_, standing)| standing.needs_a_choice);
        notes.extend(with_a_choice.map(|(name, _)| (name.as_str(), say!(language, "marks-several-papers"))));
        notes.extend(self.unmatched().map(|name| (name, say!(language, "marks-unmatched"))));
        notes.extend(
            self.rejected()
                .map(|rejected| (rejected.name.as_deref().unwrap_or(""), rejected.message.clone())),
        );
        notes.extend(report.warnings.iter().map(|warning| ("", warning.clone())));
        notes
    }

    /// What stands in place of the marks of a pupil who has none.
    pub(super) fn why_unmarked(&self, pupil: usize) -> String {
        let has_sent_nothing = self.standings.of_pupil[pupil].has_sent_nothing();
        say!(self.order.language, if has_sent_nothing { "marks-missing" } else { "marks-undecided" })
    }
}
