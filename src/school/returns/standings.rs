//! Which paper counts for each pupil, and which papers still wait for the teacher.

use super::inbox::Inbox;
use super::rulebook::{Fate, Rulebook};

/// Papers are known by their index in the inbox.
pub struct Standings {
    /// In class order.
    pub of_pupil: Vec<Standing>,
    /// For each paper, true if it is damaged or has no pupil, and has not been decided.
    pub is_waiting: Vec<bool>,
}

#[derive(Clone, Default)]
pub struct Standing {
    /// Those that can be marked, in the order in which they last came.
    pub papers: Vec<usize>,
    /// Until the teacher has chosen, the last.
    pub counted: Option<usize>,
    pub needs_a_choice: bool,
    /// True if a paper that is waiting may be this pupil's.
    pub may_have_another: bool,
    /// True if the pupil's row holds the code of another, whose papers need a choice.
    sent_anothers_code: bool,
}

impl Standings {
    pub fn new(inbox: &Inbox<'_>, rulebook: &Rulebook<'_>) -> Self {
        let mut of_pupil = vec![Standing::default(); inbox.order.names.len()];
        let mut is_waiting = vec![false; inbox.papers.len()];
        for (index, received) in inbox.papers.iter().enumerate() {
            let paper = &received.paper;
            match (rulebook.fate(index), paper.sender.pupil()) {
                (Some(Fate::SetAside), _) => {}
                (Some(Fate::Given { pupil, .. }), _) => of_pupil[pupil].papers.push(index),
                (None, Some(pupil)) if paper.answers().is_some() => of_pupil[pupil].papers.push(index),
                (None, _) if inbox.is_a_fragment(paper) => {}
                (None, _) => {
                    is_waiting[index] = true;
                    for &pupil in paper.sender.candidates() {
                        of_pupil[pupil].may_have_another = true;
                    }
                }
            }
        }
        for pupil in 0..of_pupil.len() {
            of_pupil[pupil].choose(inbox, rulebook);
            if of_pupil[pupil].needs_a_choice {
                for paper in of_pupil[pupil].papers.clone() {
                    if let Some(sender) = inbox.papers[paper].paper.in_row_of {
                        of_pupil[sender].sent_anothers_code = true;
                    }
                }
            }
        }
        Self { of_pupil, is_waiting }
    }
}

impl Standing {
    fn choose(&mut self, inbox: &Inbox<'_>, rulebook: &Rulebook<'_>) {
        self.papers.sort_by_key(|&paper| inbox.papers[paper].arrival);
        let choices = self.papers.iter().filter_map(|&paper| match rulebook.fate(paper) {
            Some(Fate::Given { decision, seen, .. }) => Some((decision, paper, seen)),
            _ => None,
        });
        if let Some((_, chosen, seen)) = choices.max_by_key(|&(decision, ..)| decision)
            && self.papers.iter().all(|&paper| paper == chosen || seen.covers(&inbox.papers[paper].id))
        {
            self.counted = Some(chosen);
            return;
        }
        self.counted = self.papers.last().copied();
        let is_in_another_row =
            self.counted.is_some_and(|paper| inbox.papers[paper].paper.in_row_of.is_some());
        self.needs_a_choice = self.papers.len() > 1 || is_in_another_row;
    }

    pub fn has_sent_nothing(&self) -> bool {
        self.papers.is_empty() && !self.may_have_another && !self.sent_anothers_code
    }

    pub fn is_in_doubt(&self) -> bool {
        self.needs_a_choice || self.may_have_another
    }
}
