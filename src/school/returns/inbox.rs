//! All that has come back, before the teacher's decisions are applied.

use std::collections::BTreeSet;

use foldhash::HashMap;
use serde::Serialize;
use utoipa::ToSchema;

use super::paper::{Content, Paper, Sender};
use crate::exercise::homework::Question;
use crate::explain::shortened;
use crate::school::homework::Order;
use crate::school::roster::Roster;
use crate::text::language::say;

const NAME_BYTES: usize = 800;
const LINE_BYTES: usize = 400;

pub struct Inbox<'a> {
    pub order: &'a Order<'a>,
    pub(super) roster: Roster,
    /// All different, in the order in which they first came.
    pub(super) papers: Vec<Received<'a>>,
    by_id: HashMap<String, usize>,
    arrivals: usize,
    /// The signs of every code that is not damaged.
    pub(super) whole_codes: BTreeSet<String>,
    /// Each of these two has the index of its paper, if it is about one.
    pub(super) unmatched: Vec<(Option<usize>, String)>,
    pub(super) rejected: Vec<(Option<usize>, Rejected)>,
    pub(super) warnings: Vec<String>,
    pub(super) sheet: SheetFacts,
}

pub struct Received<'a> {
    pub id: String,
    pub paper: Paper<'a>,
    /// Larger for a paper that last came later.
    pub arrival: usize,
}

/// A code or a row that could not be marked.
#[derive(Serialize, ToSchema)]
pub struct Rejected {
    /// `damaged`, `other_homework`, `other_class`, `no_name`, `too_many_cells` or `unsaved_formula`. Later releases may
    /// add values.
    pub(super) reason: &'static str,
    /// The pupil who seems to have sent it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub name: Option<String>,
    /// With the beginning of the code, or the number of the row.
    pub message: String,
}

/// Only for a sheet with columns of answers.
#[derive(Default, Serialize, ToSchema)]
pub struct SheetFacts {
    /// Its headers.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub columns: Option<Vec<String>>,
    /// Of a workbook: the title of the worksheet that was marked.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub worksheet: Option<String>,
}

impl<'a> Inbox<'a> {
    pub fn new(order: &'a Order<'a>) -> Self {
        Self {
            order,
            roster: Roster::new(&order.class.pupils),
            papers: Vec::new(),
            by_id: HashMap::default(),
            arrivals: 0,
            whole_codes: BTreeSet::new(),
            unmatched: Vec::new(),
            rejected: Vec::new(),
            warnings: Vec::new(),
            sheet: SheetFacts::default(),
        }
    }

    /// Equal papers count as one. `rejection` says why this one cannot be marked as it is.
    pub(super) fn add(&mut self, mut paper: Paper<'a>, rejection: Option<Rejected>) {
        paper.origin.line = shortened(paper.origin.line, LINE_BYTES);
        if let Sender::Unknown { text, .. } = &mut paper.sender {
            *text = shortened(std::mem::take(text), NAME_BYTES);
        }
        self.arrivals += 1;
        let id = paper.id(self.order);
        if let Some(&known) = self.by_id.get(&id) {
            let known = &mut self.papers[known];
            known.arrival = self.arrivals;
            if paper.in_row_of.is_some() {
                known.paper = paper;
            }
            return;
        }
        let index = self.papers.len();
        match (rejection, &paper.sender) {
            (Some(rejection), _) => self.rejected.push((Some(index), rejection)),
            (None, Sender::Unknown { text, .. }) => self.unmatched.push((Some(index), text.clone())),
            (None, Sender::Pupil(_)) => {}
        }
        self.by_id.insert(id.clone(), index);
        self.papers.push(Received { id, paper, arrival: self.arrivals });
    }

    /// For a row that has a stranger's name and no answers.
    pub(super) fn add_unmatched(&mut self, name: &str) {
        self.unmatched.push((None, shortened(name.to_owned(), NAME_BYTES)));
    }

    /// `has_column` tells for each blank whether the sheet has a column for it.
    pub(super) fn warn_of_absent_columns(&mut self, has_column: &[bool]) {
        let numbered = self.order.homework.questions.iter().zip(1..);
        let blanks = numbered
            .flat_map(|(question, number)| question.blanks().into_iter().map(move |blank| (number, blank)));
        let absent = blanks
            .zip(has_column)
            .filter(|&((_, blank), &has_column)| !has_column && blank != Question::FREE_TEXT);
        let absent: Vec<String> = absent.map(|((number, blank), _)| format!("q{number}_{blank}")).collect();
        if !absent.is_empty() {
            self.warnings.push(say!(
                self.order.language,
                "marks-absent-columns",
                columns = absent.join(", ")
            ));
        }
    }

    /// `what` begins the message.
    pub(super) fn rejection(&self, what: String, reason: &'static str, pupil: Option<usize>) -> Rejected {
        let message =
            say!(self.order.language, &format!("rejected-{}", reason.replace('_', "-")), what = what);
        Rejected { reason, name: pupil.map(|pupil| self.order.names[pupil].clone()), message }
    }

    pub(super) fn with_id(&self, id: &str) -> Option<usize> {
        self.by_id.get(id).copied()
    }

    /// True for a damaged code that is only the beginning of a whole one, as in a quotation or a preview.
    pub(super) fn is_a_fragment(&self, paper: &Paper<'_>) -> bool {
        let Content::DamagedCode(signs) = &paper.content else { return false };
        self.whole_codes.range(signs.clone()..).next().is_some_and(|whole| whole.starts_with(signs))
    }

    pub(super) fn is_drawn(&self, variant: usize) -> bool {
        (1..self.order.class.next_variant).contains(&variant)
    }
}
