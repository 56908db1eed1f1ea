//! What a teacher orders, as it is read, with the homework that is drawn for it.

use super::code::homework_code;
use super::link::link;
use super::wishes::{QUESTION, read_wish, read_words};
use crate::draw::paper::Caption;
use crate::draw::qr;
use crate::error::{Error, Result};
use crate::exercise::Expected;
use crate::exercise::homework::{Homework, Question, Rows, Variant, Wish};
use crate::explain;
use crate::request::field::{Field, Flag, Integer, List, Shape};
use crate::request::fields::Fields;
use crate::request::raw::Raw;
use crate::school::class_sheet::QUESTIONS as MOST_QUESTIONS;
use crate::school::decisions::{DECISIONS, Decision, read_decisions};
use crate::school::pupils::{ClassList, NAME_SIGNS, NEXT_VARIANT, PUPILS};
use crate::solve::Work;
use crate::text::language::{Language, phrase, say};
use crate::wire::assignment::{SEED, read_seed};

const QUESTIONS: Field<List> =
    Field::list("questions", &Shape::Object(&QUESTION), [1, MOST_QUESTIONS], "What each pupil is asked.")
        .required();
const VERSION: Field<Integer> = Field::integer(
    "version",
    Integer { min: 1, max: 3, default: Some(1) },
    "The format of the draw. Give 3 for a new homework. From 2 on, no exam game has 1 among its answers. From 3 on, a `graph` as text is read as /v1/kernel reads it.",
);
const TITLE: Field = Field::new("title", Shape::Text, "Stands on the handouts and the key.");
const BASE_URL: Field = Field::new(
    "base_url",
    Shape::Text,
    "The service's address as pupils reach it, such as `https://example.org/`. With it each handout has its link as a QR code.",
);
const KEY: Field<Flag> = Field::flag("key", false, "True gives the right answers too.");
const SOLUTIONS: Field<Flag> =
    Field::flag("solutions", true, "False leaves just the table of answers in a key as `html`.");
pub const ORDER_FIELDS: &[Field] = &[
    SEED,
    PUPILS,
    NEXT_VARIANT.listed(),
    QUESTIONS.listed(),
    VERSION.listed(),
    TITLE,
    BASE_URL,
    KEY.listed(),
    SOLUTIONS.listed(),
    DECISIONS.listed(),
];

/// Kept with the homework, these would turn the next handouts into a key.
const ABOUT_THE_REPLY: [&str; 4] = [KEY.name, SOLUTIONS.name, "format", "separator"];

pub struct Order<'a> {
    /// The request, without what says only how to write the reply.
    pub as_given: Vec<(&'static str, Raw<'a>)>,
    pub code: String,
    pub class: ClassList,
    /// What each pupil is called on paper, in class order.
    pub names: Vec<String>,
    pub title: Option<String>,
    /// Ends in a slash.
    pub base_url: Option<String>,
    pub homework: Homework,
    pub decisions: Vec<Decision<'a>>,
    pub has_key: bool,
    pub has_solutions: bool,
    pub language: &'static Language,
}

impl<'a> Order<'a> {
    pub fn read(fields: &Fields<'a>, language: &'static Language, work: &mut Work<'_>) -> Result<Self> {
        let seed = read_seed(fields)?;
        let class = ClassList::read(fields)?;
        let has_key = fields.flag(&KEY)?;
        let version = fields.integer(&VERSION)?;
        let mut wishes = Vec::new();
        fields.for_each_item(&QUESTIONS, |raw| read_wish(raw, version).map(|wish| wishes.push(wish)))?;
        match wishes.iter().map(Wish::question_count).sum() {
            0 => {
                return Err(Error::invalid(QUESTIONS.name, phrase!("give-one")));
            }
            1..=MOST_QUESTIONS => {}
            _ => {
                return Err(Error::beyond_limits(phrase!("too-many-questions", most = MOST_QUESTIONS))
                    .at(QUESTIONS.name));
            }
        }
        let code = homework_code(&seed, &wishes);
        let has_solutions = fields.flag(&SOLUTIONS)?;
        let title = fields.read(&TITLE, |raw| read_words(raw, NAME_SIGNS))?;
        let base_url = fields.read(&BASE_URL, read_base_url)?;
        let decisions = read_decisions(fields)?;
        let rows = Rows {
            count: class.next_variant - 1,
            in_use: class.pupils.iter().map(|pupil| pupil.variant - 1).collect(),
        };
        let homework =
            Homework::draw(&seed, &rows, wishes, work).map_err(|error| error.within(QUESTIONS.name))?;
        if has_key {
            homework.prepare(work)?;
        }
        Ok(Self {
            as_given: fields.given().filter(|(name, _)| !ABOUT_THE_REPLY.contains(name)).collect(),
            code,
            names: class.pupils.iter().map(|pupil| pupil.shown(language)).collect(),
            class,
            title,
            base_url,
            homework,
            decisions,
            has_key,
            has_solutions,
            language,
        })
    }

    /// `pupil` is a place in the class list, here and below.
    pub fn variant_of(&self, pupil: usize) -> usize {
        self.class.pupils[pupil].variant
    }

    /// The pupil's whole link, if the service's address is known.
    pub fn address(&self, pupil: usize, work: &mut Work<'_>) -> Result<Option<String>> {
        self.base_url.as_ref().map(|base| Ok(base.clone() + &link(self, pupil, work)?)).transpose()
    }

    /// The blanks of all questions.
    pub fn blank_count(&self) -> usize {
        self.homework.questions.iter().map(|question| question.blanks().len()).sum()
    }

    pub fn caption(&self) -> Caption<'_> {
        Caption {
            title: self.title.clone().unwrap_or_else(|| say!(self.language, "homework-title")),
            code: &self.code,
        }
    }

    pub fn headings(&self) -> Vec<String> {
        let numbered = self.questions_for(0).zip(1..);
        numbered
            .map(|((_, variant), number)| explain::homework::heading(self.language, number, variant))
            .collect()
    }

    /// Each question with this pupil's variant of it.
    pub fn questions_for(&self, pupil: usize) -> impl Iterator<Item = (&Question, &Variant)> {
        let variant = self.variant_of(pupil);
        self.homework.questions.iter().map(move |question| (question, question.variant(variant)))
    }

    pub fn text(&self, question: &Question, variant: &Variant) -> String {
        explain::homework::question(self.language, question, variant, &question.ask)
    }

    pub fn warnings(&self, work: &mut Work<'_>) -> Result<Vec<String>> {
        let mut too_long = 0_u64;
        for pupil in 0..self.names.len() {
            too_long += u64::from(self.address(pupil, work)?.is_some_and(|address| !qr::fits(&address)));
        }
        let of_the_draw = self
            .homework
            .warnings
            .iter()
            .map(|(number, warning)| explain::homework::warning(self.language, *number, warning));
        Ok(of_the_draw
            .chain((too_long > 0).then(|| say!(self.language, "warning-long-links", count = too_long)))
            .collect())
    }

    /// For each blank. Empty without a key.
    pub fn typed_answers(
        &self,
        question: &Question,
        variant: &Variant,
        work: &mut Work<'_>,
    ) -> Result<Vec<String>> {
        if !self.has_key || question.ask.is_empty() {
            return Ok(vec![String::new(); question.blanks().len()]);
        }
        let typed = |expected: &Expected| explain::as_typed(self.language, expected, variant.position());
        Ok(question.answers(variant, work)?.iter().map(typed).collect())
    }
}

fn read_base_url(raw: Raw<'_>) -> Result<String> {
    let url = read_words(raw, NAME_SIGNS)?;
    let host =
        url.split_once("://").filter(|(scheme, _)| ["http", "https"].contains(&&*scheme.to_lowercase()));
    if host.is_none_or(|(_, rest)| {
        rest.is_empty() || rest.contains(|sign: char| sign <= ' ' || "#?".contains(sign))
    }) {
        return Err(raw.unfit(phrase!("need-base-url")));
    }
    Ok(url.trim_end_matches('/').to_owned() + "/")
}
