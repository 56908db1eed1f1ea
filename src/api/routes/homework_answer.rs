//! `/v1/homework/answer`

use std::borrow::Cow;

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::route::{Input, LANG, Request, Route};
use crate::budget::{Buffer, steps};
use crate::error::{Error, Result};
use crate::exercise::homework::Question;
use crate::exercise::{Given, Part, Understood, is_blank};
use crate::explain::{self, homework};
use crate::request::field::{Field, List, Shape};
use crate::request::raw::Kind;
use crate::school::class_sheet::QUESTIONS;
use crate::school::homework::hand_in::{HandIn, name_check};
use crate::school::homework::{Envelope, language_of_link, picture, read_link};
use crate::solve::{NamedGraph, Work};
use crate::text::language::{Language, phrase, say};
use crate::wire::answer::{HOMEWORK_ANSWER, read_homework_answers, typed_in};
use crate::wire::format::Format;
use crate::wire::schema;

const LINK: Field = Field::new(
    "link",
    Shape::Text,
    "A pupil's `link`, from /v1/homework. Its language holds, unless `lang` is given.",
)
.required();
const ANSWERS: Field<List> = Field::list(
    "answers",
    &Shape::Object(&HOMEWORK_ANSWER),
    [0, QUESTIONS],
    "For each question, the text that the pupil has typed so far.",
);

pub const ROUTE: Route = Route {
    path: "/v1/homework/answer",
    operation: "answerHomework",
    tag: "teach",
    summary: "Open a pupil's link, say how the answers are read, and give the code that hands them in",
    input: Input::Json,
    fields: &[&[LINK, ANSWERS.listed()]],
    formats: &[Format::Json],
    example: r##"{"link": "app#work?d=eJwlzbEKAjEQhOF3mXoRD4XD7ezEUuyOFEFTBJNNdJM0Ie8u0XL4-JmOBl4Ij_R0YNzul-t6AiHX7MNPxMYpZxDe1WnxSRS8dVh9gTdosaUqCDE1B0PIyUtR8LLbz6F-JuCO7IOb6dEQIvgwX6U5-TskfaINGMOML2EBL2U&lang=en", "answers": [{"status": "win", "move": "take 2"}]}"##,
    reply_schema: schema::reply::<WorkReply<'static>>,
    answer,
};

#[derive(Serialize, ToSchema)]
#[schema(as = PupilsWork)]
struct WorkReply<'a> {
    /// The homework's code.
    code: &'a str,
    title: String,
    /// The pupil's variant.
    pupil: u16,
    name: String,
    questions: Vec<QuestionReply>,
    /// To send to the teacher. It holds these answers.
    hand_in: String,
    /// The two bytes that stand for the name in `hand_in`, for an app that makes the code with no network.
    name_check: [u8; 2],
}

#[derive(Serialize, ToSchema)]
#[schema(as = PupilsQuestion)]
struct QuestionReply {
    heading: String,
    question: String,
    points: f64,
    /// The graph of a kernel question as SVG. Only in a reply to a request without `answers`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    picture: Option<String>,
    blanks: Vec<Blank>,
}

#[derive(Serialize, ToSchema)]
struct Blank {
    /// The name of a part, or `text`.
    part: &'static str,
    label: String,
    /// How a part's answer is read, or how to write it. It never tells whether the answer is right.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    reading: Option<String>,
    /// With a `reading`: false if the answer has none, or several.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    readable: Option<bool>,
}

fn answer(request: &Request<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let fields = &request.fields;
    let of_the_link = fields.get(&LINK).and_then(|raw| language_of_link(&raw.text().ok()?));
    let language = if fields.has(&LANG) { request.language } else { of_the_link.unwrap_or(request.language) };
    let Envelope { code, pupil, name, title, questions, .. } =
        fields.require(&LINK, |raw| read_link(raw, work))?;
    let answers = read_homework_answers(fields, &ANSWERS, questions.len())?;
    let mut all_typed = Vec::new();
    let mut replies = Vec::new();
    for (index, (question, answer)) in questions.iter().zip(&answers).enumerate() {
        if let Some(field) = HOMEWORK_ANSWER.fields().find(|field| {
            answer.get(field).is_some_and(|raw| matches!(raw.kind(), Kind::List | Kind::Object))
        }) {
            let error = Error::invalid(field.name, phrase!("need-text"));
            return Err(error.within_item(index).within(ANSWERS.name));
        }
        let typed: Vec<String> =
            question.blanks().into_iter().map(|blank| typed_in(answer, blank).into_owned()).collect();
        replies.push(QuestionReply {
            heading: homework::heading(language, index as u64 + 1, &question.variants[0]),
            question: homework::question_in_turn(language, question, &question.variants[0]),
            points: question.points,
            picture: if fields.has(&ANSWERS) { None } else { picture(language, question, work)? },
            blanks: blanks(language, question, &typed, work)?,
        });
        all_typed.extend(typed);
    }
    work.spend(steps::PACKING)?;
    let hand_in = HandIn {
        homework: code.clone(),
        pupil: pupil.into(),
        name_check: name_check(name.as_deref()),
        answers: HandIn::joined(&all_typed),
    };
    let reply = WorkReply {
        code: &code,
        title: title.unwrap_or_else(|| say!(language, "homework-title")),
        pupil,
        name: name.unwrap_or_else(|| say!(language, "homework-variant", number = u64::from(pupil))),
        questions: replies,
        name_check: hand_in.name_check,
        hand_in: hand_in.code().map_err(|error| error.at(ANSWERS.name))?,
    };
    Buffer::json(work.lane, &reply)
}

fn blanks(
    language: &Language,
    question: &Question,
    typed: &[String],
    work: &mut Work<'_>,
) -> Result<Vec<Blank>> {
    let variant = &question.variants[0];
    let answer = question.answer(typed.iter().map(|text| Given::Text(Cow::Borrowed(text))));
    let mut blanks = Vec::new();
    for (index, (part, label)) in
        question.blanks().into_iter().zip(homework::labels(language, question, variant)).enumerate()
    {
        let read = |&part: &Part| {
            let graph =
                if part == Part::Kernel { question.graph(variant, NamedGraph::LIMIT, work)? } else { None };
            let understood =
                Understood::of(part, &answer, variant, graph.as_ref().map(|(named, _)| &**named), work)?;
            Ok::<_, Error>(explain::reading(language, part, understood.as_ref(), variant.position()))
        };
        let answered = if is_blank(&typed[index]) { None } else { question.ask.get(index) };
        let (reading, readable) = answered.map(read).transpose()?.unzip();
        blanks.push(Blank { part, label, reading, readable });
    }
    Ok(blanks)
}
