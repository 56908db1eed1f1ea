//! What a teacher orders, as it is read, with the homework that is drawn for it.

use std::borrow::Cow;

use super::code::homework_code;
use super::link::link;
use super::wishes::{QUESTION, read_wish, read_words};
use crate::draw::paper::Caption;
use crate::draw::qr;
use crate::error::{Error, Result};
use crate::exercise::Expected;
use crate::exercise::homework::{Homework, Question, Variant, Wish};
use crate::explain;
use crate::request::field::{Field, Flag, Integer, List, Shape};
use crate::request::fields::Fields;
use crate::request::raw::{Kind, Raw, too_many};
use crate::school::class_sheet::QUESTIONS as MOST_QUESTIONS;
use crate::solve::Work;
use crate::text::language::{Language, phrase, say};
use crate::wire::assignment::{SEED, read_seed};

const MOST_PUPILS: usize = 5_000;
pub(super) const NAME_SIGNS: usize = 200;

const PUPILS: Field = Field::new(
    "pupils",
    Shape::NamesOrCount(MOST_PUPILS),
    "Their names, or how many there are. More pupils only add to the draw of fewer.",
)
.required();
const QUESTIONS: Field<List> =
    Field::list("questions", &Shape::Object(&QUESTION), [1, MOST_QUESTIONS], "What each pupil is asked.")
        .required();
const VERSION: Field<Integer> = Field::integer(
    "version",
    Integer { min: 1, max: 2, default: Some(1) },
    "The format of the draw. Format 2 draws no exam game with 1 among its answers.",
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
pub const ORDER_FIELDS: &[Field] =
    &[SEED, PUPILS, QUESTIONS.listed(), VERSION.listed(), TITLE, BASE_URL, KEY.listed(), SOLUTIONS.listed()];

pub struct Order<'a> {
    pub seed: Cow<'a, str>,
    pub code: String,
    pub names: Vec<Cow<'a, str>>,
    /// True if the pupils were counted, and their names are ours.
    are_numbered: bool,
    pub title: Option<String>,
    /// Ends in a slash.
    pub base_url: Option<String>,
    pub homework: Homework,
    pub has_key: bool,
    pub has_solutions: bool,
    pub language: &'static Language,
}

impl<'a> Order<'a> {
    pub fn read(fields: &Fields<'a>, language: &'static Language, work: &mut Work<'_>) -> Result<Self> {
        let (seed, names, has_key) = (
            read_seed(fields)?,
            fields.require(&PUPILS, |raw| read_pupils(raw, language))?,
            fields.flag(&KEY)?,
        );
        let (mut wishes, version) = (Vec::new(), fields.integer(&VERSION)?);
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
        let (code, has_solutions) = (homework_code(&seed, &wishes), fields.flag(&SOLUTIONS)?);
        let title = fields.read(&TITLE, |raw| read_words(raw, NAME_SIGNS))?;
        let base_url = fields.read(&BASE_URL, read_base_url)?;
        let are_numbered = fields.get(&PUPILS).is_some_and(|raw| raw.structured().kind() != Kind::List);
        let homework =
            Homework::draw(&seed, names.len(), wishes, work).map_err(|error| error.within(QUESTIONS.name))?;
        if has_key {
            homework.prepare(work)?;
        }
        Ok(Self {
            seed,
            code,
            names,
            are_numbered,
            title,
            base_url,
            homework,
            has_key,
            has_solutions,
            language,
        })
    }

    pub fn given_name(&self, pupil: usize) -> Option<&str> {
        (!self.are_numbered).then(|| &*self.names[pupil])
    }

    /// The pupil's whole link, if the service's address is known.
    pub fn address(&self, pupil: usize, work: &mut Work<'_>) -> Result<Option<String>> {
        self.base_url.as_ref().map(|base| Ok(base.clone() + &link(self, pupil, work)?)).transpose()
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
        self.homework.questions.iter().map(move |question| (question, question.variant_for(pupil)))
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

fn read_pupils<'a>(raw: Raw<'a>, language: &Language) -> Result<Vec<Cow<'a, str>>> {
    if raw.structured().kind() != Kind::List {
        let count = raw.number().map_err(|_| raw.unfit(phrase!("need-pupils")))?;
        return match count {
            0 => Err(raw.unfit(phrase!("at-least", least = 1))),
            _ if count > MOST_PUPILS as u64 => Err(too_many(MOST_PUPILS)),
            _ => Ok((1..=count)
                .map(|number| say!(language, "homework-variant", number = number).into())
                .collect()),
        };
    }
    let mut names = Vec::new();
    raw.for_each_item(MOST_PUPILS, |item| {
        let name =
            Some(item.name()?).filter(|name| !name.trim().is_empty() && name.chars().count() <= NAME_SIGNS);
        names.push(name.ok_or_else(|| item.unfit(phrase!("need-name", most = NAME_SIGNS)))?);
        Ok(())
    })?;
    if names.is_empty() { Err(Error::complaint(phrase!("give-one"))) } else { Ok(names) }
}
