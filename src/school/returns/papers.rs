//! What each pupil has sent, and what could not be given to any pupil.

use std::borrow::Cow;

use serde::Serialize;
use utoipa::ToSchema;

use crate::budget::steps;
use crate::error::Result;
use crate::exercise::homework::Question;
use crate::exercise::{Answer, Given};
use crate::explain::shortened;
use crate::request::field::{Field, List, Object, Shape};
use crate::request::fields::Fields;
use crate::request::raw::Kind;
use crate::school::class::CLASS_SIZE;
use crate::school::class_sheet::QUESTIONS;
use crate::school::homework::Order;
use crate::school::homework::hand_in::{Found, HandIn, find_codes};
use crate::school::roster::Roster;
use crate::solve::Work;
use crate::text::language::say;
use crate::wire::answer::{HOMEWORK_ANSWER, answer_in, read_homework_answers, typed_in};

const NAME_BYTES: usize = 800;

const PUPIL: Field =
    Field::new("pupil", Shape::Name, "The pupil's name, or number in the class from 1.").required();
const EACH_QUESTION: Field<List> = Field::list(
    "questions",
    &Shape::Object(&HOMEWORK_ANSWER),
    [0, QUESTIONS],
    "The answer to each question, in order.",
)
.required();
const PAPER: Object = Object { name: "PupilsAnswers", fields: &[&[PUPIL, EACH_QUESTION.listed()]] };
pub const ANSWERS: Field<List> = Field::list(
    "answers",
    &Shape::Object(&PAPER),
    [0, CLASS_SIZE],
    "The pupils' answers. Give this, `hand_ins`, or a `file` in a form.",
);
pub const HAND_INS: Field = Field::new(
    "hand_ins",
    Shape::Text,
    "Any text with the pupils' codes in it. Of a pupil's several, the last counts.",
);

/// One pupil's answers.
pub enum Paper<'a> {
    /// For each question.
    Listed(Vec<Fields<'a>>),
    /// For each blank of each question in turn: its text, and what a spreadsheet has made of it, if anything.
    Typed(Vec<(String, Option<Spoilt>)>),
}

#[derive(Clone, Copy)]
pub enum Spoilt {
    Date,
    Fraction,
}

pub struct Returns<'a> {
    pub order: &'a Order<'a>,
    /// In class order.
    pub papers: Vec<Option<Paper<'a>>>,
    pub unmatched: Vec<String>,
    pub rejected: Vec<Rejected>,
    pub warnings: Vec<String>,
    pub sheet: SheetFacts,
}

/// A code or a row that could not be marked.
#[derive(Serialize, ToSchema)]
pub struct Rejected {
    /// `damaged`, `other_homework`, `other_class`, `no_name` or `too_many_cells`. Later releases may add values.
    reason: &'static str,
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

impl Paper<'_> {
    /// With the text of each blank. `first_blank` counts those of the questions before.
    pub fn answer(
        &self,
        index: usize,
        first_blank: usize,
        question: &Question,
    ) -> (Answer<'_>, Vec<Cow<'_, str>>) {
        let blanks = question.blanks();
        match self {
            Self::Listed(answers) => (
                answer_in(&answers[index]),
                blanks.iter().map(|blank| typed_in(&answers[index], blank)).collect(),
            ),
            Self::Typed(cells) => {
                let cells = cells[first_blank..][..blanks.len()].iter();
                let given = cells.clone().map(|(text, spoilt)| match spoilt {
                    None => Given::Text(text.into()),
                    Some(Spoilt::Date) => Given::Date,
                    Some(Spoilt::Fraction) => Given::Fraction,
                });
                (question.answer(given), cells.map(|(text, _)| text.into()).collect())
            }
        }
    }
}

impl<'a> Returns<'a> {
    pub fn new(order: &'a Order<'a>) -> Self {
        let papers = order.names.iter().map(|_| None).collect();
        Self {
            order,
            papers,
            unmatched: Vec::new(),
            rejected: Vec::new(),
            warnings: Vec::new(),
            sheet: SheetFacts::default(),
        }
    }

    pub fn read_answers(&mut self, fields: &Fields<'a>, work: &mut Work<'_>) -> Result<()> {
        let roster = Roster::new(&self.order.class.pupils);
        fields.for_each_item(&ANSWERS, |raw| {
            work.spend(steps::SUBMISSION)?;
            let paper = Fields::of(raw, &PAPER)?;
            let (name, is_number) =
                paper.require(&PUPIL, |raw| Ok((raw.name()?, raw.kind() == Kind::Number)))?;
            let answers = read_homework_answers(&paper, &EACH_QUESTION, self.order.homework.questions.len())?;
            let variant = name.parse().ok().filter(|_| is_number);
            match variant
                .and_then(|variant| roster.with_variant(variant))
                .or_else(|| only(&roster.find(&name)))
            {
                Some(pupil) => self.papers[pupil] = Some(Paper::Listed(answers)),
                None => self.add_unmatched(&name),
            }
            Ok(())
        })
    }

    /// Tells whether there was any, whole or not.
    pub fn read_codes(&mut self, text: &str, work: &mut Work<'_>) -> Result<bool> {
        let (order, mut has_any) = (self.order, false);
        let roster = Roster::new(&order.class.pupils);
        let blanks: usize = order.homework.questions.iter().map(|question| question.blanks().len()).sum();
        for Found { beginning, sender, hand_in } in find_codes(text) {
            has_any = true;
            work.spend(
                steps::PACKING
                    + hand_in.as_ref().map_or(0, |hand_in| hand_in.answers.len() as u64) * steps::GRAPH_BYTE,
            )?;
            let pupil =
                sender.1.and_then(|variant| roster.with_variant(variant)).filter(|_| sender.0 == order.code);
            let (reason, pupil) = match (hand_in, pupil) {
                (Some(hand_in), _) if hand_in.homework != order.code => ("other_homework", None),
                (Some(hand_in), Some(pupil)) if hand_in.is_from(&order.class.pupils[pupil]) => {
                    let cells: Vec<_> =
                        HandIn::each(&hand_in.answers).map(|text| (text.to_owned(), None)).collect();
                    if cells.len() == blanks {
                        self.papers[pupil] = Some(Paper::Typed(cells));
                        continue;
                    }
                    ("damaged", Some(pupil))
                }
                (Some(_), _) => ("other_class", None),
                (None, pupil) => ("damaged", pupil),
            };
            self.reject(say!(order.language, "returned-code", code = beginning), reason, pupil);
        }
        Ok(has_any)
    }

    pub(super) fn add_unmatched(&mut self, name: &str) {
        self.unmatched.push(shortened(name.to_owned(), NAME_BYTES));
    }

    /// `what` begins the message.
    pub(super) fn reject(&mut self, what: String, reason: &'static str, pupil: Option<usize>) {
        let message =
            say!(self.order.language, &format!("rejected-{}", reason.replace('_', "-")), what = what);
        self.rejected.push(Rejected {
            reason,
            name: pupil.map(|pupil| self.order.names[pupil].to_string()),
            message,
        });
    }

    pub fn missing(&self) -> impl Iterator<Item = &str> {
        self.order
            .names
            .iter()
            .zip(&self.papers)
            .filter(|(_, paper)| paper.is_none())
            .map(|(name, _)| name.as_str())
    }

    /// All that the teacher should know beside the marks, each with the name that it is about.
    pub fn notes(&self) -> impl Iterator<Item = (&str, String)> {
        let unmatched =
            self.unmatched.iter().map(|name| (&**name, say!(self.order.language, "marks-unmatched")));
        let rejected = self
            .rejected
            .iter()
            .map(|rejected| (rejected.name.as_deref().unwrap_or(""), rejected.message.clone()));
        unmatched.chain(rejected).chain(self.warnings.iter().map(|warning| ("", warning.clone())))
    }
}

pub fn only(found: &[usize]) -> Option<usize> {
    if let &[only] = found { Some(only) } else { None }
}
