//! What a teacher orders, as it is read, with the homework that is drawn for it.

use std::borrow::Cow;

use crate::api::answer::read_points;
use crate::api::assignment::{DRAW, MIN_SIZE, SEED, read_assignment, read_seed};
use crate::api::class_sheet::QUESTIONS as MOST_QUESTIONS;
use crate::api::position::RULES;
use crate::error::{Error, Result};
use crate::exercise::homework::{Homework, Question, Source, Variant, Wish};
use crate::exercise::{Exam, Expected, Part};
use crate::explain;
use crate::request::field::{Field, Flag, Keyword, List, Object, Shape};
use crate::request::fields::Fields;
use crate::request::raw::{Kind, Raw};
use crate::solve::Work;
use crate::text::language::{Language, phrase, say};

const MOST_PUPILS: usize = 5_000;
const NAME_SIGNS: usize = 200;

const ASK: Field<List> = Field::list(
    "ask",
    &Shape::Keyword(&Part::NAMES),
    [1, Part::ALL.len()],
    "The parts to ask. Without it, `status` and `move`. `starts` stands alone: the losing sizes of the last pile.",
);
const POINTS: Field = Field::new(
    "points",
    Shape::Positive,
    "What the question is worth; for `exam`, each of the three. Without it, 1.",
);
const EXAM: Field<Keyword<Exam>> = Field::keyword(
    "exam",
    &["one_pile", "two_piles", "shrinking"],
    &[Exam::OnePile, Exam::TwoPiles, Exam::Shrinking],
    "Instead of the rules, sizes and parts: tasks 19 to 21 of the Russian state exam, on a game drawn for each pupil.",
);
const OPTIONS: [&[Field]; 3] = [RULES, DRAW, &[MIN_SIZE.listed(), ASK.listed()]];
const QUESTION: Object =
    Object { name: "QuestionInput", fields: &[OPTIONS[0], OPTIONS[1], OPTIONS[2], &[POINTS, EXAM.listed()]] };
const PUPILS: Field = Field::new(
    "pupils",
    Shape::NamesOrCount(MOST_PUPILS),
    "Their names, or how many there are. More pupils only add to the draw of fewer.",
)
.required();
const QUESTIONS: Field<List> =
    Field::list("questions", &Shape::Object(&QUESTION), [1, MOST_QUESTIONS], "What each pupil is asked.")
        .required();
const KEY: Field<Flag> = Field::flag("key", false, "True gives the right answers too.");
pub const ORDER_FIELDS: &[Field] = &[SEED, PUPILS, QUESTIONS.listed(), KEY.listed()];

pub struct Order<'a> {
    pub seed: Cow<'a, str>,
    pub names: Vec<Cow<'a, str>>,
    pub homework: Homework,
    pub has_key: bool,
    pub language: &'static Language,
}

impl<'a> Order<'a> {
    pub fn read(fields: &Fields<'a>, language: &'static Language, work: &mut Work<'_>) -> Result<Self> {
        let (seed, names, has_key) = (
            read_seed(fields)?,
            fields.require(&PUPILS, |raw| read_pupils(raw, language))?,
            fields.flag(&KEY)?,
        );
        let mut wishes = Vec::new();
        fields.for_each_item(&QUESTIONS, |raw| read_wish(raw).map(|wish| wishes.push(wish)))?;
        match wishes.iter().map(Wish::question_count).sum() {
            0 => {
                return Err(Error::invalid(QUESTIONS.name, "is empty. Give at least one question.")
                    .saying(phrase!("give-one")));
            }
            1..=MOST_QUESTIONS => {}
            count => {
                let detail = format!(
                    "has {count} questions, with three for each `exam`; the limit is {MOST_QUESTIONS}."
                );
                return Err(Error::beyond_limits(detail)
                    .saying(phrase!("too-many-questions", most = MOST_QUESTIONS))
                    .at(QUESTIONS.name));
            }
        }
        let homework =
            Homework::draw(&seed, names.len(), wishes, work).map_err(|error| error.within(QUESTIONS.name))?;
        if has_key {
            homework.prepare(work)?;
        }
        Ok(Self { seed, names, homework, has_key, language })
    }

    /// Each question with this pupil's variant of it.
    pub fn questions_for(&self, pupil: usize) -> impl Iterator<Item = (&Question, &Variant)> {
        self.homework.questions.iter().map(move |question| (question, question.variant_for(pupil)))
    }

    pub fn text(&self, question: &Question, variant: &Variant) -> String {
        explain::homework::question(self.language, variant, &question.ask)
    }

    pub fn warnings(&self) -> Vec<String> {
        self.homework
            .warnings
            .iter()
            .map(|(number, warning)| explain::homework::warning(self.language, *number, warning))
            .collect()
    }

    /// For each part that is asked. Blank without a key.
    pub fn typed_answers(
        &self,
        question: &Question,
        variant: &Variant,
        work: &mut Work<'_>,
    ) -> Result<Vec<String>> {
        if !self.has_key {
            return Ok(vec![String::new(); question.ask.len()]);
        }
        let typed = |expected: &Expected| explain::as_typed(self.language, expected, variant.position());
        Ok(question.answers(variant, work)?.iter().map(typed).collect())
    }
}

fn read_pupils<'a>(raw: Raw<'a>, language: &Language) -> Result<Vec<Cow<'a, str>>> {
    if raw.structured().kind() != Kind::List {
        let count = raw.number().map_err(|_| {
            raw.must_be("a list of names, or a number of pupils").saying(phrase!("need-pupils"))
        })?;
        return match count {
            0 => Err(raw.must_be("at least 1").saying(phrase!("at-least", least = 1))),
            _ if count > MOST_PUPILS as u64 => {
                Err(Error::beyond_limits(format!("is {count}, and the limit is {MOST_PUPILS}."))
                    .saying(phrase!("too-many", most = MOST_PUPILS)))
            }
            _ => Ok((1..=count)
                .map(|number| say!(language, "homework-variant", number = number).into())
                .collect()),
        };
    }
    let mut names = Vec::new();
    raw.for_each_item(MOST_PUPILS, |item| {
        let name =
            Some(item.name()?).filter(|name| !name.trim().is_empty() && name.chars().count() <= NAME_SIGNS);
        names.push(name.ok_or_else(|| {
            item.must_be(format_args!("a name of 1 to {NAME_SIGNS} characters"))
                .saying(phrase!("need-name", most = NAME_SIGNS))
        })?);
        Ok(())
    })?;
    if names.is_empty() {
        Err(Error::complaint("is empty. Name at least one pupil.").saying(phrase!("give-one")))
    } else {
        Ok(names)
    }
}

fn read_wish(raw: Raw<'_>) -> Result<Wish> {
    let fields = Fields::of(raw, &QUESTION)?;
    let points = fields.read(&POINTS, read_points)?.unwrap_or(1.0);
    if !fields.has(&EXAM) {
        return Ok(Wish { source: Source::Drawn(read_assignment(&fields)?, read_parts(&fields)?), points });
    }
    // Generated clients fill in the declared defaults, which change nothing.
    let is_default = |field: &Field, raw: Raw<'_>| matches!(field.shape, Shape::Integer(kind) if raw.number().ok() == kind.default && kind.default.is_some());
    match OPTIONS
        .into_iter()
        .flatten()
        .find(|field| fields.get(field).is_some_and(|raw| !is_default(field, raw)))
    {
        Some(other) => Err(Error::invalid(
            other.name,
            "cannot stand beside `exam`, which draws its own games. Leave it out.",
        )
        .saying(phrase!("not-both", other = EXAM.name))),
        None => Ok(Wish { source: Source::Exam(fields.keyword(&EXAM)?), points }),
    }
}

fn read_parts(fields: &Fields<'_>) -> Result<Vec<Part>> {
    let mut parts = Vec::new();
    fields.for_each_item(&ASK, |raw| {
        let part = Part::ALL[raw.one_of(Part::NAMES.into_iter())?];
        parts.extend((!parts.contains(&part)).then_some(part));
        Ok(())
    })?;
    match parts.len() {
        0 if fields.has(&ASK) => {
            Err(Error::invalid(ASK.name, "is empty. Name at least one part, or leave it out.").saying(phrase!("give-one")))
        }
        0 => Ok(vec![Part::Status, Part::Move]),
        2.. if parts.contains(&Part::Starts) => Err(Error::invalid(
            ASK.name,
            "has `starts` beside other parts. It is about a range of sizes, so give it a question of its own.",
        ).saying(phrase!("starts-alone"))),
        _ => Ok(parts),
    }
}
