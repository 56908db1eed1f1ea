//! A homework as JSON.

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use utoipa::ToSchema;

use super::link::link;
use super::subject::{GraphQuestion, SubjectReply};
use super::{ORDER_FIELDS, Order};
use crate::budget::JsonList;
use crate::error::Result;
use crate::exercise::homework::{Question, Variant};
use crate::request::field::Shape;
use crate::request::raw::Raw;
use crate::school::pupils::{NEXT_VARIANT, PUPILS};
use crate::solve::Work;
use crate::wire::position::PositionReply;
use crate::wire::results::{ByPart, ExpectedReply};
use crate::wire::survey::SurveyQuestion;

#[derive(Serialize, ToSchema)]
#[schema(as = Homework)]
pub struct HomeworkReply {
    pupils: Vec<Pupil<'static>>,
    /// Stands on the handouts, the key and the sheet too. It follows from the seed and the questions.
    code: String,
    /// Where pupils could not all differ, or wins and losses could not be balanced; and where a link is too long for a QR code.
    warnings: Vec<String>,
    /// The request, with a `variant` for every pupil. Keep this: changing its list of pupils changes nobody's questions.
    #[schema(value_type = Object)]
    homework: ByPart<Box<RawValue>>,
}

#[derive(Serialize, ToSchema)]
struct Pupil<'a> {
    name: &'a str,
    variant: usize,
    /// Relative to the service. It opens this pupil's questions, with a box for each answer.
    link: String,
    questions: Vec<QuestionReply<'a>>,
}

/// It has a `position`, a `survey` or a `graph`. With none of them it asks no part, and the teacher marks it.
#[derive(Serialize, ToSchema)]
#[schema(as = Question)]
struct QuestionReply<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    position: Option<PositionReply<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    survey: Option<SurveyQuestion<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    graph: Option<GraphQuestion<'a>>,
    question: String,
    ask: Vec<&'static str>,
    #[serde(serialize_with = "without_point_if_whole")]
    points: f64,
    /// Only with `key`: by part, an answer that earns full marks.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, value_type = Option<std::collections::BTreeMap<String, ExpectedReply>>)]
    answer: Option<ByPart<ExpectedReply>>,
}

pub fn as_json(order: &Order<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let mut pupils = JsonList::new(work.lane);
    for (pupil, name) in order.names.iter().enumerate() {
        let questions = order
            .questions_for(pupil)
            .map(|(question, variant)| QuestionReply::new(order, question, variant, work));
        let questions = questions.collect::<Result<_>>()?;
        pupils.push(&Pupil {
            name,
            variant: order.variant_of(pupil),
            link: link(order, pupil, work)?,
            questions,
        })?;
    }
    pupils.within(&HomeworkReply {
        pupils: Vec::new(),
        code: order.code.clone(),
        warnings: order.warnings(work)?,
        homework: to_keep(order),
    })
}

fn to_keep(order: &Order<'_>) -> ByPart<Box<RawValue>> {
    let mut members = Vec::new();
    for &(name, raw) in order.as_given.iter().filter(|(name, _)| *name != NEXT_VARIANT.name) {
        // In a form, a list comes as text.
        let is_a_list =
            ORDER_FIELDS.iter().any(|field| field.name == name && matches!(field.shape, Shape::List { .. }));
        members.push(match if is_a_list { raw.structured() } else { raw } {
            _ if name == PUPILS.name => (name, in_json(&order.class.pupils)),
            Raw::Json(json) => (name, json.to_owned()),
            Raw::Text(text) => (name, in_json(&text)),
        });
    }
    members.push((NEXT_VARIANT.name, in_json(&order.class.next_variant)));
    ByPart(members)
}

fn in_json(value: &impl Serialize) -> Box<RawValue> {
    to_raw_value(value).expect("a value with string keys")
}

impl<'a> QuestionReply<'a> {
    fn new(
        order: &Order<'_>,
        question: &Question,
        variant: &'a Variant,
        work: &mut Work<'_>,
    ) -> Result<Self> {
        let ask: Vec<&str> = question.ask.iter().map(|part| part.name()).collect();
        let answers = order.has_key.then(|| question.answers(variant, work)).transpose()?;
        let written = |expected| ExpectedReply::with_count(&expected, variant.position()).0;
        let SubjectReply { position, survey, graph } = SubjectReply::new(variant);
        Ok(Self {
            position,
            survey,
            graph,
            question: order.text(question, variant),
            answer: answers
                .map(|answers| ByPart(ask.iter().copied().zip(answers.into_iter().map(written)).collect())),
            ask,
            points: question.points,
        })
    }
}

/// So that a teacher's 2 comes back as 2, and not as 2.0.
fn without_point_if_whole<S: serde::Serializer>(points: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    match points.to_string().parse() {
        Ok(whole) => serializer.serialize_u64(whole),
        Err(_) => serializer.serialize_f64(*points),
    }
}
