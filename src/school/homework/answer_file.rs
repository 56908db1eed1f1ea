//! A homework as one file in which the whole class can answer, with no server.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Order;
use super::boxes::{Blank, blanks};
use super::hand_in::name_check;
use super::pictures::picture;
use crate::budget::{JsonList, steps};
use crate::draw::answer_file;
use crate::error::Result;
use crate::exercise::homework::Variant;
use crate::explain::homework;
use crate::solve::Work;
use crate::text::language::say;

/// Those of the page's words that the file's script says.
const WORDS: [&str; 19] = [
    "answers-too-long",
    "confirm-erase",
    "copied",
    "copy",
    "copy-by-hand",
    "empty-count",
    "erase-answers",
    "get-code",
    "hand-in",
    "move-pile",
    "move-take",
    "pile",
    "pupil-not-kept",
    "send-code",
    "show-graph",
    "work-lead",
    "worth",
    "your-code",
    "your-name",
];

#[derive(Serialize)]
struct AnswerFile<'a> {
    pupils: Vec<Pupil>,
    code: &'a str,
    questions: Vec<SharedQuestion>,
    words: BTreeMap<&'static str, String>,
}

#[derive(Serialize)]
struct Pupil {
    name: String,
    pupil: usize,
    name_check: [u8; 2],
    texts: Vec<Vec<Sentence>>,
}

/// Variants differ in few sentences, so each is written only once.
#[derive(Serialize)]
#[serde(untagged)]
enum Sentence {
    New(String),
    /// Counts the new ones from 0.
    Again(usize),
}

/// What all variants of a question have in common.
#[derive(Serialize)]
struct SharedQuestion {
    heading: String,
    points: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<String>,
    blanks: Vec<Blank>,
}

pub fn as_answer_file(order: &Order<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let language = order.language;
    let mut known = foldhash::HashMap::<String, usize>::default();
    let mut once = |sentence: &str| {
        if let Some(&number) = known.get(sentence) {
            return Sentence::Again(number);
        }
        known.insert(sentence.to_owned(), known.len());
        Sentence::New(sentence.to_owned())
    };
    let mut pupils = JsonList::new(work.lane);
    for (place, pupil) in order.class.pupils.iter().enumerate() {
        let mut texts = Vec::new();
        for (question, variant) in order.questions_for(place) {
            let text = homework::question_in_turn(language, question, variant);
            work.spend(text.len() as u64 * steps::GRAPH_BYTE)?;
            texts.push(text.split_inclusive(". ").map(&mut once).collect());
        }
        let variant = say!(language, "homework-variant", number = pupil.variant as u64);
        pupils.push(&Pupil {
            name: pupil.name.as_ref().map_or(variant.clone(), |name| format!("{name} · {variant}")),
            pupil: pupil.variant,
            name_check: name_check(pupil.name.as_deref()),
            texts,
        })?;
    }

    let mut questions = Vec::new();
    for ((question, variant), heading) in order.questions_for(0).zip(order.headings()) {
        // The graph of a drawn position differs from pupil to pupil, and its question needs no picture.
        let is_a_graph = matches!(variant, Variant::Graph(..));
        questions.push(SharedQuestion {
            heading,
            points: question.points,
            picture: if is_a_graph { picture(language, question, work)? } else { None },
            blanks: blanks(language, question, variant),
        });
    }
    let all_words = language.page_words();
    let words = WORDS.into_iter().map(|id| (id, all_words[&*format!("page-{id}")].clone())).collect();
    let json = pupils.within(&AnswerFile { pupils: Vec::new(), code: &order.code, questions, words })?;
    answer_file::write(language, &order.caption(), &json, work.lane)
}
