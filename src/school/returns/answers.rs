//! Papers that come as JSON.

use super::inbox::Inbox;
use super::paper::{Blank, Content, Form, Origin, Paper, Sender};
use crate::budget::steps;
use crate::error::Result;
use crate::request::field::{Field, List, Object, Shape};
use crate::request::fields::Fields;
use crate::request::raw::{Kind, Raw};
use crate::school::class::CLASS_SIZE;
use crate::school::class_sheet::QUESTIONS;
use crate::solve::Work;
use crate::wire::answer::{HOMEWORK_ANSWER, in_blank, read_homework_answers, typed_in};

const PUPIL: Field = Field::new(
    "pupil",
    Shape::Name,
    "The pupil's variant as a number; or the name, id or email as a string.",
)
.required();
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
    "The pupils' answers. Give this, `hand_ins`, a `file` in a form, or several of them.",
);

impl<'a> Inbox<'a> {
    pub fn read_answers(&mut self, fields: &Fields<'a>, work: &mut Work<'_>) -> Result<()> {
        let questions = &self.order.homework.questions;
        let mut number = 0;
        fields.for_each_item(&ANSWERS, |raw| {
            work.spend(steps::SUBMISSION + self.order.blank_count() as u64 * steps::REPLY_ITEM)?;
            number += 1;
            let paper = Fields::of(raw, &PAPER)?;
            let name = paper.require(&PUPIL, Raw::name)?;
            let pupil = paper.require(&PUPIL, Ok)?;
            let sender = Sender::among(self.pupils_called(pupil), &name);
            // A pupil who has left may have had this number.
            let variant =
                variant_number(pupil).filter(|&variant| sender.pupil().is_none() && self.is_drawn(variant));
            let mut blanks = Vec::new();
            for (question, answer) in
                questions.iter().zip(read_homework_answers(&paper, &EACH_QUESTION, questions.len())?)
            {
                blanks.extend(question.blanks().into_iter().map(|blank| Blank {
                    text: typed_in(&answer, blank),
                    form: in_blank(&answer, blank).map_or(Form::Text, Form::Json),
                    variant,
                }));
            }
            let origin = Origin { source: ANSWERS.name, number, line: raw.source().to_owned() };
            self.add(Paper { sender, content: Content::Answers(blanks), origin, in_row_of: None }, None);
            Ok(())
        })
    }

    /// A JSON number is a variant, unless only a name or an id fits it.
    pub(super) fn pupils_called(&self, pupil: Raw<'_>) -> Vec<usize> {
        match variant_number(pupil).and_then(|variant| self.roster.with_variant(variant)) {
            Some(pupil) => vec![pupil],
            None if variant_number(pupil).is_some_and(|variant| self.is_drawn(variant)) => Vec::new(),
            None => self.roster.find(&pupil.name().unwrap_or_default()),
        }
    }
}

fn variant_number(pupil: Raw<'_>) -> Option<usize> {
    if pupil.kind() == Kind::Number { pupil.number().ok()?.try_into().ok() } else { None }
}
