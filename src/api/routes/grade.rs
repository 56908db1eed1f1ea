//! `/v1/grade` and `/v1/grade/batch`

use serde_json::value::RawValue;

use crate::api::route::{Input, Request, Route};
use crate::budget::{Buffer, steps};
use crate::error::{Error, Result};
use crate::exercise::{Answer, Grade, Key, Weights};
use crate::school::class::{CLASS_SIZE, Class, ClassGrades};
use crate::text::language::phrase;
use crate::wire::answer::{ANSWER, MARKING, WEIGHTS, read_answer, read_scheme, read_weights};
use crate::wire::format::Format;
use crate::wire::position::{PILES, POSITION, RULES, STATE};
use crate::wire::results::GradeReply;
use crate::wire::schema;
use crate::wire::subject::{SUBJECTS, Subject};

use crate::request::field::{Field, List, Object, Shape};
use crate::request::fields::{Fields, missing};
use crate::request::raw::{Kind, Raw};
use crate::solve::{self, Work};

const ID: Field = Field::new("id", Shape::Name, "Comes back with the result.");
const SUBMISSION: Object = Object { name: "Submission", fields: &[&[ID, ANSWER], SUBJECTS] };
const SUBMISSIONS: Field<List> = Field::list(
    "submissions",
    &Shape::Object(&SUBMISSION),
    [0, CLASS_SIZE],
    "The answers to mark. Each may have a position, graph or survey of its own. Without weights, a part present in any of them is asked of all.",
)
.required();

pub const ONE: Route = Route {
    path: "/v1/grade",
    operation: "grade",
    tag: "teach",
    summary: "Mark one answer",
    input: Input::Json,
    fields: &[SUBJECTS, STATE, RULES, &[ANSWER, WEIGHTS], MARKING],
    formats: &[Format::Json],
    example: r#"{"position": {"piles": [20], "m": 3, "convention": "misere"}, "answer": {"status": "win", "move": "17"}}"#,
    reply_schema: schema::reply::<GradeReply>,
    answer: one,
};

pub const BATCH: Route = Route {
    path: "/v1/grade/batch",
    operation: "gradeBatch",
    summary: "Mark many answers; a bad one spoils no other",
    fields: &[SUBJECTS, STATE, RULES, &[SUBMISSIONS.listed(), WEIGHTS], MARKING],
    example: r#"{"position": {"piles": [7, 11, 13]}, "submissions": [{"id": "A", "answer": {"move": "take 1 from pile 2"}}]}"#,
    reply_schema: schema::reply::<ClassGrades>,
    answer: batch,
    ..ONE
};

fn one(request: &Request<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let fields = &request.fields;
    let subject = Subject::read(fields)?.ok_or_else(|| missing(&POSITION))?;
    let answer = fields.require(&ANSWER, read_answer)?;
    let weights =
        fields.read(&WEIGHTS, read_weights)?.unwrap_or_else(|| parts_present([&answer].into_iter()));
    let scheme = read_scheme(fields, weights)?;
    let mut key = key_of(subject, fields, work)?;
    let grade = Grade::of(&answer, &mut key, scheme, work)?;
    Buffer::json(work.lane, &GradeReply::new(&grade, key.position(), request.language))
}

/// A fault of the rules is placed where the request had them.
fn key_of(subject: Subject, fields: &Fields<'_>, work: &mut Work<'_>) -> Result<Key> {
    let is_flat = fields.has(&PILES) && !fields.has(&POSITION);
    if is_flat { subject.key(work) } else { subject.nested_key(work) }
}

struct Submission<'a> {
    id: Option<&'a RawValue>,
    subject: Result<Option<Subject>>,
    answer: Result<Answer<'a>>,
}

fn batch(request: &Request<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let fields = &request.fields;
    let shared = Subject::read(fields)?;
    let weights = fields.read(&WEIGHTS, read_weights)?;
    let mut submissions = Vec::new();
    fields.for_each_item(&SUBMISSIONS, |raw| {
        submissions.push(read_submission(raw));
        work.exert(steps::SUBMISSION);
        Ok(())
    })?;
    let weights = weights
        .unwrap_or_else(|| parts_present(submissions.iter().flat_map(|submission| &submission.answer)));

    let scheme = read_scheme(fields, weights)?;
    let own = submissions.iter().flat_map(|submission| &submission.subject).flatten();
    solve::prepare(own.chain(&shared).filter_map(Subject::position), work)?;
    let mut shared_key = match shared {
        Some(subject) => key_of(subject, fields, work),
        None => Err(Error::invalid(POSITION.name, phrase!("value-missing"))
            .hinting("Give one here, or one for the whole batch.")),
    };
    let mut class = Class::new(request.language, work.lane);
    for (index, Submission { id, subject, answer }) in submissions.into_iter().enumerate() {
        let mut own_key = None;
        let grade = answer.and_then(|answer| {
            let key = match subject? {
                Some(subject) => own_key.insert(subject.nested_key(work)?),
                None => shared_key.as_mut().map_err(|error| error.clone())?,
            };
            Ok(Grade::of(&answer, key, scheme, work).map(|grade| (key.position(), grade)))
        });
        // An error of the marking itself is about the weights, which are not inside the submission.
        let grade = grade.map_err(|error| error.within_item(index).within(SUBMISSIONS.name)).flatten();
        class.add(id, grade.as_ref().map(|(position, grade)| (*position, grade)))?;
    }
    class.into_json(None, None)
}

/// Keeps the id even when the rest is at fault, so that the error can be traced.
fn read_submission(raw: Raw<'_>) -> Submission<'_> {
    let mut fields = Fields::default();
    let named = fields.add_members(raw, SUBMISSION.fields());
    let id = fields.read(&ID, |raw| match raw {
        Raw::Json(id) if raw.kind() == Kind::Number || raw.text().is_ok() => Ok(id),
        _ => Err(raw.unfit(phrase!("need-text"))),
    });
    let answer = named.and(id.clone()).and_then(|_| fields.require(&ANSWER, read_answer));
    Submission { id: id.ok().flatten(), subject: Subject::read(&fields), answer }
}

fn parts_present<'a, 'b: 'a>(answers: impl Iterator<Item = &'a Answer<'b>> + Clone) -> Weights {
    Weights::equal(std::array::from_fn(|part| answers.clone().any(|answer| answer[part].is_some())))
}
