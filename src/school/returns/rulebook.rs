//! The teacher's decisions, each found by what it is about. It remembers which of them have fitted anything.

use std::cell::Cell;

use foldhash::HashMap;
use unicode_normalization::UnicodeNormalization;

use super::inbox::Inbox;
use crate::exercise::Part;
use crate::request::raw::Raw;
use crate::school::decisions::{Award, Decision, Ruling, Seen};
use crate::text::signs::as_seen;

/// The blank, the text, and perhaps one question and one pupil.
type TextKey = (&'static str, String, Option<usize>, Option<usize>);

/// A decision is known by its index.
pub struct Rulebook<'a> {
    decisions: &'a [Decision<'a>],
    by_text: HashMap<TextKey, Vec<usize>>,
    /// By the pupil and the number of the question.
    by_mark: HashMap<(usize, usize), Vec<usize>>,
    /// The last decision about each paper.
    by_paper: HashMap<usize, Fate<'a>>,
    has_fitted: Vec<Cell<bool>>,
}

#[derive(Clone, Copy)]
pub enum Fate<'a> {
    Given { pupil: usize, decision: usize, seen: &'a Seen },
    SetAside,
}

/// What has been decided about a pupil's points for one question.
pub enum Points<'a> {
    Undecided,
    Awarded(&'a Award),
    /// They were given before the paper that counts had come.
    OutOfDate,
}

impl<'a> Rulebook<'a> {
    pub fn new(inbox: &Inbox<'a>) -> Self {
        let decisions = &inbox.order.decisions[..];
        let mut rulebook = Self {
            decisions,
            by_text: HashMap::default(),
            by_mark: HashMap::default(),
            by_paper: HashMap::default(),
            has_fitted: vec![Cell::new(false); decisions.len()],
        };
        for index in 0..decisions.len() {
            rulebook.enter(index, inbox);
        }
        rulebook
    }

    /// None if the decision can fit nothing.
    fn enter(&mut self, index: usize, inbox: &Inbox<'a>) -> Option<()> {
        let the_pupil =
            |pupil: Raw<'_>| if let [only] = inbox.pupils_called(pupil)[..] { Some(only) } else { None };
        match &self.decisions[index] {
            Decision::Text { blank, text, question, pupil, .. } => {
                let pupil = match pupil {
                    Some(pupil) => Some(the_pupil(*pupil)?),
                    None => None,
                };
                self.by_text.entry((blank, text_key(blank, text), *question, pupil)).or_default().push(index);
                // Whether any answer has this text shows only in marking.
                return Some(());
            }
            Decision::Points { pupil, question, award, .. } => {
                let worth = inbox.order.homework.questions.get(question - 1)?.points;
                if award.points > worth && worth > 0.0 {
                    return None;
                }
                self.by_mark.entry((the_pupil(*pupil)?, *question)).or_default().push(index);
            }
            Decision::Give { pupil, paper, seen } => {
                let paper = inbox.with_id(paper)?;
                inbox.papers[paper].paper.answers()?;
                self.by_paper.insert(paper, Fate::Given { pupil: the_pupil(*pupil)?, decision: index, seen });
            }
            Decision::SetAside { paper } => _ = self.by_paper.insert(inbox.with_id(paper)?, Fate::SetAside),
        }
        self.has_fitted[index].set(true);
        Some(())
    }

    /// The narrowest decision about this answer: one for this pupil goes before one for all.
    pub fn ruling(
        &self,
        blank: &'static str,
        text: &str,
        question: usize,
        pupil: Option<usize>,
    ) -> Option<Ruling<'a>> {
        if self.by_text.is_empty() {
            return None;
        }
        let mut key = (blank, text_key(blank, text), None, None);
        let mut narrowest = None;
        for (question, pupil) in
            [(None, None), (Some(question), None), (None, pupil), (Some(question), pupil)]
        {
            key.2 = question;
            key.3 = pupil;
            let Some(fitting) = self.by_text.get(&key) else { continue };
            if !self.has_fitted[fitting[0]].get() {
                fitting.iter().for_each(|&index| self.has_fitted[index].set(true));
            }
            if narrowest.is_none() || question.is_some() || pupil.is_some() {
                narrowest = fitting.last().copied();
            }
        }
        if let Decision::Text { ruling, .. } = self.decisions[narrowest?] { Some(ruling) } else { None }
    }

    /// `paper` is the id of the one that counts, if any has come.
    pub fn points(&self, pupil: usize, question: usize, paper: Option<&str>) -> Points<'a> {
        let Some(decided) = self.by_mark.get(&(pupil, question)) else { return Points::Undecided };
        let in_force = decided.iter().rev().find_map(|&index| match &self.decisions[index] {
            Decision::Points { award, seen, .. } if paper.is_none_or(|id| seen.covers(id)) => Some(award),
            _ => None,
        });
        in_force.map_or(Points::OutOfDate, Points::Awarded)
    }

    pub fn fate(&self, paper: usize) -> Option<Fate<'a>> {
        self.by_paper.get(&paper).copied()
    }

    /// The indexes of the decisions that have fitted nothing so far.
    pub fn unused(&self) -> Vec<usize> {
        (0..self.decisions.len()).filter(|&index| !self.has_fitted[index].get()).collect()
    }
}

/// Equal for texts that differ only in spacing or case. A kernel keeps its case, since `a` and `A` may be two vertices.
pub fn text_key(blank: &str, text: &str) -> String {
    let spaced: String = as_seen(text).split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
    if blank == Part::Kernel.name() { spaced } else { spaced.to_lowercase() }
}
