//! What is left to the teacher.

use foldhash::HashMap;
use serde::Serialize;
use utoipa::ToSchema;

use super::marking::{Marking, SharedKeys};
use super::marks::Marks;
use super::paper::{Content, Sender};
use super::rulebook::text_key;
use crate::error::{Result, optional};
use crate::exercise::Part;
use crate::explain::as_typed;
use crate::school::homework::Order;
use crate::solve::Work;

/// Each costs a key, and a teacher decides only a few items between two requests.
const EXAMPLES: usize = 100;

#[derive(Default, Serialize, ToSchema)]
pub struct Undecided {
    /// `several_papers`, `unknown_pupil`, `damaged_code`, `damaged_row`, `unreadable` or `by_hand`. Later releases may
    /// add values.
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    part: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    question: Option<usize>,
    /// The answer as it was written; for `unknown_pupil`, the name.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    text: Option<String>,
    /// Their names. For `unknown_pupil`, those whom the paper may fit.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pupils: Vec<String>,
    /// The variant of each of the `pupils`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    variants: Vec<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    papers: Vec<PaperFacts>,
    /// The case of the first of the `pupils`. Only the first 100 items about answers have one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    example: Option<Example>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Paper)]
struct PaperFacts {
    /// It follows from the pupil and the answers.
    id: String,
    /// Null if the paper is damaged, or its variant is not known.
    #[schema(required)]
    score: Option<f64>,
    /// `answers`, `hand_ins` or `file`.
    source: &'static str,
    /// Of its item, line or row there, from 1.
    number: usize,
    /// That item, line or row. A long one is cut.
    line: String,
}

#[derive(Serialize, ToSchema)]
struct Example {
    question: usize,
    /// The question in words, with this pupil's numbers.
    asked: String,
    /// A right answer to the part, as it would be typed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    right: Option<String>,
    /// True if all these answers are to one question with one key, so that a verdict on one is a verdict on all.
    holds_for_all: bool,
}

/// A question's number and the variant that was answered.
type Case = (usize, usize);

/// Gathers the items: first those about papers, since a choice of paper changes which answers there are.
pub struct Queue<'a> {
    order: &'a Order<'a>,
    of_papers: Vec<Undecided>,
    /// Each with its first case, and whether all its other cases have the same key.
    of_answers: Vec<(Undecided, Case, bool)>,
    by_text: HashMap<(&'static str, String), usize>,
}

impl Undecided {
    fn add_pupil(&mut self, pupil: usize, order: &Order<'_>) {
        if self.variants.last() != Some(&order.variant_of(pupil)) {
            self.pupils.push(order.names[pupil].clone());
            self.variants.push(order.variant_of(pupil));
        }
    }
}

impl<'a> Queue<'a> {
    pub fn of_papers(marking: &Marking<'a>, keys: &mut SharedKeys, work: &mut Work<'_>) -> Result<Self> {
        let order = marking.order;
        let mut items = Vec::new();
        for (pupil, standing) in
            marking.standings.of_pupil.iter().enumerate().filter(|(_, own)| own.needs_a_choice)
        {
            let papers = standing.papers.iter().map(|&paper| facts(marking, paper, Some(pupil), keys, work));
            let mut item = Undecided {
                kind: "several_papers",
                papers: papers.collect::<Result<_>>()?,
                ..Undecided::default()
            };
            item.add_pupil(pupil, order);
            items.push(item);
        }
        for (index, received) in marking.inbox.papers.iter().enumerate() {
            if !marking.standings.is_waiting[index] {
                continue;
            }
            let (kind, text) = match (&received.paper.content, &received.paper.sender) {
                (Content::DamagedCode(_), _) => ("damaged_code", None),
                (Content::DamagedRow(_), _) | (_, Sender::Pupil(_)) => ("damaged_row", None),
                (_, Sender::Unknown { text, .. }) => ("unknown_pupil", Some(text.clone())),
            };
            let mut item = Undecided {
                kind,
                text,
                papers: vec![facts(marking, index, None, keys, work)?],
                ..Undecided::default()
            };
            received.paper.sender.candidates().iter().for_each(|&pupil| item.add_pupil(pupil, order));
            items.push(item);
        }
        Ok(Self { order, of_papers: items, of_answers: Vec::new(), by_text: HashMap::default() })
    }

    pub fn add_answers(&mut self, pupil: usize, marks: &Marks<'_>) {
        for answered in &marks.0 {
            if answered.needs_points() {
                let text =
                    answered.written().map(|(_, blank)| blank.text.trim()).collect::<Vec<_>>().join("; ");
                let mut item = Undecided {
                    kind: "by_hand",
                    question: Some(answered.number),
                    text: Some(text),
                    ..Undecided::default()
                };
                item.add_pupil(pupil, self.order);
                let variant = answered.blanks[0].variant.unwrap_or(answered.variant);
                self.of_answers.push((item, (answered.number, variant), true));
                continue;
            }
            for (part, blank) in answered.to_review() {
                let case = (answered.number, blank.variant.unwrap_or(answered.variant));
                let index =
                    *self.by_text.entry((part, text_key(part, &blank.text))).or_insert(self.of_answers.len());
                if index == self.of_answers.len() {
                    let text = Some(blank.text.trim().to_owned());
                    let item =
                        Undecided { kind: "unreadable", part: Some(part), text, ..Undecided::default() };
                    self.of_answers.push((item, case, true));
                }
                let (item, first, has_one_key) = &mut self.of_answers[index];
                // A rule is about the game, and so is right or wrong for every variant.
                let is_shared = answered.question.variants.len() == 1 || part == Part::Formula.name();
                *has_one_key &= case == *first || case.0 == first.0 && is_shared;
                item.add_pupil(pupil, self.order);
            }
        }
    }

    pub fn finish(self, work: &mut Work<'_>) -> Result<Vec<Undecided>> {
        let mut items = self.of_papers;
        for (index, (mut item, (number, variant), holds_for_all)) in self.of_answers.into_iter().enumerate() {
            if index < EXAMPLES {
                let question = &self.order.homework.questions[number - 1];
                let variant = question.variant(variant);
                let answers = optional(question.answers(variant, work))?.unwrap_or_default();
                let asked_here =
                    question.ask.iter().zip(&answers).find(|(part, _)| Some(part.name()) == item.part);
                let right = asked_here
                    .map(|(_, expected)| as_typed(self.order.language, expected, variant.position()));
                item.example = Some(Example {
                    question: number,
                    asked: self.order.text(question, variant),
                    right,
                    holds_for_all,
                });
            }
            items.push(item);
        }
        Ok(items)
    }
}

fn facts(
    marking: &Marking<'_>,
    index: usize,
    pupil: Option<usize>,
    keys: &mut SharedKeys,
    work: &mut Work<'_>,
) -> Result<PaperFacts> {
    let received = &marking.inbox.papers[index];
    let of_the_paper =
        received.paper.answers().and_then(|blanks| blanks.iter().find_map(|blank| blank.variant));
    let score = match pupil.map(|pupil| marking.order.variant_of(pupil)).or(of_the_paper) {
        Some(variant) => marking.mark(Some(index), pupil, variant, keys, work)?.score(),
        None => None,
    };
    let origin = &received.paper.origin;
    Ok(PaperFacts {
        id: received.id.clone(),
        score,
        source: origin.source,
        number: origin.number,
        line: origin.line.clone(),
    })
}
