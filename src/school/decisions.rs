//! What a teacher has decided, as it is read from the homework.

use super::class_sheet::QUESTIONS;
use crate::error::{Error, Result};
use crate::exercise::Part;
use crate::exercise::homework::Question;
use crate::request::field::{Field, Integer, Keyword, List, Object, Shape};
use crate::request::fields::{Fields, missing};
use crate::request::raw::Raw;
use crate::text::language::phrase;
use crate::wire::answer::read_points;

const MOST_DECISIONS: usize = 100_000;
const MOST_SEEN: usize = 1_000;
const COMMENT_SIGNS: usize = 2_000;

const PART: Field =
    Field::new("part", Shape::Text, "With `text`: the part that it answers, or `text` for a free answer.");
const TEXT: Field =
    Field::new("text", Shape::Text, "An answer as it was written. Spacing and case make no difference.");
const MEANS: Field = Field::new("means", Shape::Anything, "Every answer with that text is read as this one.");
const VERDICT: Field<Keyword<bool>> = Field::keyword(
    "verdict",
    &["wrong", "correct"],
    &[false, true],
    "Every answer with that text gets this verdict.",
);
const QUESTION: Field<Integer> = Field::integer(
    "question",
    Integer { min: 1, max: QUESTIONS as u64, default: None },
    "Its number. A decision about a text may leave it out.",
);
const PUPIL: Field = Field::new(
    "pupil",
    Shape::Name,
    "A variant as a number; or a name, id or email as a string. A decision about a text may leave it out.",
);
const POINTS: Field =
    Field::new("points", Shape::Points, "What the pupil gets for the question, whatever was answered.");
const COMMENT: Field = Field::new("comment", Shape::Text, "With `points`. It goes on the pupil's slip.");
const PAPER: Field = Field::new(
    "paper",
    Shape::Text,
    "A paper's `id`. With `pupil` that paper counts, and without it is set aside.",
);
const SEEN: Field<List> = Field::list(
    "seen",
    &Shape::Text,
    [0, MOST_SEEN],
    "The ids of the pupil's papers that you had before you. If another comes, the matter is undecided again.",
);
const DECISION: Object = Object {
    name: "Decision",
    fields: &[&[
        PART,
        TEXT,
        MEANS,
        VERDICT.listed(),
        QUESTION.listed(),
        PUPIL,
        POINTS,
        COMMENT,
        PAPER,
        SEEN.listed(),
    ]],
};
pub const DECISIONS: Field<List> = Field::list(
    "decisions",
    &Shape::Object(&DECISION),
    [0, MOST_DECISIONS],
    "What you have decided in marking. Of two about one matter, the later counts. They change no question, link or code.",
);

pub enum Decision<'a> {
    Text {
        blank: &'static str,
        text: String,
        question: Option<usize>,
        pupil: Option<Raw<'a>>,
        ruling: Ruling<'a>,
    },
    Points {
        pupil: Raw<'a>,
        question: usize,
        award: Award,
        seen: Seen,
    },
    Give {
        pupil: Raw<'a>,
        paper: String,
        seen: Seen,
    },
    SetAside {
        paper: String,
    },
}

#[derive(Clone, Copy)]
pub enum Ruling<'a> {
    Means(Raw<'a>),
    IsCorrect(bool),
}

#[derive(Clone)]
pub struct Award {
    pub points: f64,
    pub comment: Option<String>,
}

/// The ids of the papers that the teacher had seen. None if the decision holds for any paper.
pub struct Seen(Option<Vec<String>>);

impl Seen {
    pub fn covers(&self, paper: &str) -> bool {
        self.0.as_ref().is_none_or(|seen| seen.iter().any(|id| id == paper))
    }
}

pub fn read_decisions<'a>(fields: &Fields<'a>) -> Result<Vec<Decision<'a>>> {
    let mut decisions = Vec::new();
    fields.for_each_item(&DECISIONS, |raw| read_decision(raw).map(|decision| decisions.push(decision)))?;
    Ok(decisions)
}

fn read_decision(raw: Raw<'_>) -> Result<Decision<'_>> {
    let fields = Fields::of(raw, &DECISION)?;
    let pupil = fields.read(&PUPIL, |raw| raw.name().map(|_| raw))?;
    let question = if fields.has(&QUESTION) { Some(fields.count(&QUESTION)?) } else { None };
    let seen = read_seen(&fields)?;
    if let Some(paper) = fields.read(&PAPER, read_id)? {
        allow_only(PAPER.name, &[PUPIL.name, SEEN.name], &fields)?;
        return Ok(match pupil {
            Some(pupil) => Decision::Give { pupil, paper, seen },
            None => Decision::SetAside { paper },
        });
    }
    if let Some(points) = fields.read(&POINTS, read_points)? {
        allow_only(POINTS.name, &[PUPIL.name, QUESTION.name, COMMENT.name, SEEN.name], &fields)?;
        return Ok(Decision::Points {
            pupil: pupil.ok_or_else(|| missing(&PUPIL))?,
            question: question.ok_or_else(|| missing(&QUESTION))?,
            award: Award {
                points,
                comment: fields.read(&COMMENT, read_comment)?.filter(|text| !text.is_empty()),
            },
            seen,
        });
    }
    let (name, ruling) = match fields.get(&MEANS) {
        Some(meaning) => (MEANS.name, Ruling::Means(meaning)),
        None if fields.has(&VERDICT) => (VERDICT.name, Ruling::IsCorrect(fields.keyword(&VERDICT)?)),
        None => return Err(Error::complaint(phrase!("need-decision"))),
    };
    allow_only(name, &[PART.name, TEXT.name, QUESTION.name, PUPIL.name, SEEN.name], &fields)?;
    let blanks = || Part::NAMES.into_iter().chain([Question::FREE_TEXT]);
    let blank = blanks().nth(fields.require(&PART, |raw| raw.one_of(blanks()))?).unwrap_or_default();
    Ok(Decision::Text {
        blank,
        text: fields.require(&TEXT, Raw::name)?.into_owned(),
        question,
        pupil,
        ruling,
    })
}

/// Refuses any field but the one that gives the decision its kind, and these others.
fn allow_only(kind: &str, others: &[&str], fields: &Fields<'_>) -> Result<()> {
    let is_stray = |field: &&Field| fields.has(field) && field.name != kind && !others.contains(&field.name);
    match DECISION.fields().find(is_stray) {
        Some(stray) => Err(Error::invalid(stray.name, phrase!("not-both", other = kind))),
        None => Ok(()),
    }
}

fn read_seen(fields: &Fields<'_>) -> Result<Seen> {
    let mut ids = Vec::new();
    fields.for_each_item(&SEEN, |raw| read_id(raw).map(|id| ids.push(id)))?;
    Ok(Seen(fields.has(&SEEN).then_some(ids)))
}

fn read_id(raw: Raw<'_>) -> Result<String> {
    Ok(raw.name()?.trim().to_uppercase())
}

fn read_comment(raw: Raw<'_>) -> Result<String> {
    let comment = raw.text()?;
    if comment.chars().count() > COMMENT_SIGNS {
        return Err(raw.unfit(phrase!("need-short-text", most = COMMENT_SIGNS)));
    }
    Ok(comment.trim().to_owned())
}
