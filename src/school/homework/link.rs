//! A pupil's link, which carries that pupil's questions and nothing else. `docs/formats.md` specifies it.

use data_encoding::BASE64URL_NOPAD;
use flate2::Compression;
use flate2::bufread::{ZlibDecoder, ZlibEncoder};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::Order;
use super::code::{BASE_32, CODE_SIGNS};
use super::subject::SubjectReply;
use super::wishes::TEXT_SIGNS;
use crate::budget::steps;
use crate::draw::svg;
use crate::error::{Error, Result, optional};
use crate::exercise::homework::{Question, Variant};
use crate::exercise::{Exam, ExamGame, ExamQuestion, ExamTask, Part};
use crate::game::Convention;
use crate::request::gzip;
use crate::request::raw::Raw;
use crate::school::class_sheet::QUESTIONS;
use crate::school::pupils::NAME_SIGNS;
use crate::solve::Work;
use crate::text::language::{Language, phrase};
use crate::wire::arc_lines::Reading;
use crate::wire::assignment::MOST_DRAWN_PILES;
use crate::wire::body::unpacked_by;
use crate::wire::position::read_position_object;
use crate::wire::subject::{read_game_on_a_graph, read_survey_object};

const FORMAT: u8 = 1;

/// What a link holds.
#[derive(Serialize, Deserialize)]
pub struct Envelope<Q = Question> {
    v: u8,
    pub code: String,
    /// The variant.
    pub pupil: u16,
    /// None where the pupils are only numbered.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// Each has one variant.
    pub questions: Vec<Q>,
}

#[derive(Default, Serialize, Deserialize)]
struct PackedQuestion {
    ask: Vec<String>,
    points: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    survey: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    graph: Option<Box<RawValue>>,
    /// In place of the survey.
    #[serde(skip_serializing_if = "Option::is_none")]
    exam: Option<(String, [u64; 5])>,
    #[serde(skip_serializing_if = "Option::is_none")]
    task: Option<u64>,
}

/// Relative to the service. `pupil` counts from 0.
pub fn link(order: &Order<'_>, pupil: usize, work: &mut Work<'_>) -> Result<String> {
    let envelope = Envelope {
        v: FORMAT,
        code: order.code.clone(),
        pupil: u16::try_from(order.variant_of(pupil)).unwrap_or_default(),
        name: order.class.pupils[pupil].name.clone(),
        title: order.title.clone(),
        questions: order
            .questions_for(pupil)
            .map(|(question, variant)| PackedQuestion::new(question, variant))
            .collect(),
    };
    let json = serde_json::to_vec(&envelope).expect("string keys");
    work.spend(steps::PACKING + json.len() as u64 * steps::PACKED_BYTE)?;
    let packed = gzip::all_of(ZlibEncoder::new(&json[..], Compression::default()));
    // Chats leave a `-` or a `_` at the very end out of a link.
    Ok(format!("app#work?d={}&lang={}", BASE64URL_NOPAD.encode(&packed), order.language.code))
}

/// With the signs that a mail filter has encoded, as they were.
pub fn repaired(link: &str) -> String {
    let signs = [("%3F", "?"), ("%3f", "?"), ("%3D", "="), ("%3d", "="), ("%26", "&"), ("&amp;", "&")];
    signs.into_iter().fold(link.to_owned(), |link, (encoded, sign)| link.replace(encoded, sign))
}

/// `prefix` is as `lang=`. The full stop or bracket of a sentence round the link is left out.
fn value_in<'a>(link: &'a str, prefix: &str) -> Option<&'a str> {
    let value = link.rsplit(['?', '&']).find_map(|pair| pair.strip_prefix(prefix))?;
    Some(value.trim_end_matches(|sign: char| !sign.is_ascii_alphanumeric() && !"-_".contains(sign)))
}

pub fn language_of_link(link: &str) -> Option<&'static Language> {
    Language::with_code(value_in(&repaired(link), "lang=")?)
}

/// Of a whole link, or of just its packed part.
pub fn read_link(raw: Raw<'_>, work: &mut Work<'_>) -> Result<Envelope> {
    let text = repaired(&raw.text()?);
    let packed = value_in(&text, "d=").unwrap_or(&text);
    let packed = BASE64URL_NOPAD.decode(packed.trim().as_bytes()).map_err(|_| damaged())?;
    let json = unpacked_by(ZlibDecoder::new(&packed[..]), work)?.map_err(|_| damaged())?;
    work.exert(steps::reading(json.len()));
    let Envelope { v, code, pupil, name, title, questions } =
        serde_json::from_slice::<Envelope<PackedQuestion>>(&json).map_err(|_| damaged())?;
    let is_code =
        code.len() == CODE_SIGNS && code.chars().all(|sign| BASE_32.specification().symbols.contains(sign));
    let are_short = [&name, &title].into_iter().all(|words| is_within(words.as_deref(), NAME_SIGNS));
    if v != FORMAT || !are_short || !is_code || pupil == 0 || questions.len() > QUESTIONS {
        return Err(damaged());
    }
    let questions =
        questions.into_iter().map(|question| optional(question.unpacked())?.flatten().ok_or_else(damaged));
    Ok(Envelope { v, code, pupil, name, title, questions: questions.collect::<Result<_>>()? })
}

fn is_within(words: Option<&str>, most_signs: usize) -> bool {
    words.is_none_or(|words| words.chars().count() <= most_signs)
}

fn damaged() -> Error {
    Error::complaint(phrase!("link-damaged"))
}

impl PackedQuestion {
    fn new(question: &Question, variant: &Variant) -> Self {
        let ask = question.ask.iter().map(|part| part.name().to_owned()).collect();
        let task = variant.exam_task().map(ExamTask::number);
        let bare =
            Self { ask, points: question.points, text: question.text.clone(), task, ..Self::default() };
        if let Variant::Survey(_, Some(ExamQuestion { game: Some(game), .. })) = variant {
            return Self { exam: Some((game.exam.name().to_owned(), numbers_of(game))), ..bare };
        }
        let SubjectReply { position, survey, graph } = SubjectReply::new(variant);
        Self { position: as_json(position), survey: as_json(survey), graph: as_json(graph), ..bare }
    }

    /// None if no homework could have set it.
    fn unpacked(self) -> Result<Option<Question>> {
        if !is_within(self.text.as_deref(), TEXT_SIGNS) {
            return Ok(None);
        }
        let part = |name: &String| Part::ALL.into_iter().find(|part| part.name() == name);
        let ask = self.ask.iter().take(Part::ALL.len()).map(part).collect::<Option<Vec<_>>>();
        let variant = self.variant()?;
        let fits = |(ask, variant): &(Vec<Part>, Variant)| match variant {
            Variant::Position(position) => {
                position.piles().len() <= MOST_DRAWN_PILES && !ask.is_empty() && !ask.contains(&Part::Starts)
            }
            Variant::Survey(..) => ask == &[Part::Starts],
            Variant::Graph(..) => ask == &[Part::Kernel],
            Variant::Text => ask.is_empty(),
        };
        let question =
            |(ask, variant)| Question { variants: vec![variant], ask, text: self.text, points: self.points };
        Ok(ask.zip(variant).filter(fits).map(question))
    }

    fn variant(&self) -> Result<Option<Variant>> {
        Ok(if let Some(((name, numbers), number)) = self.exam.as_ref().zip(self.task) {
            let mut games = Exam::ALL.into_iter().filter(|exam| exam.name() == name).flat_map(Exam::games);
            let Some(game) = games.find(|game| numbers_of(game) == *numbers) else { return Ok(None) };
            game.task(number)?.map(|(survey, task)| {
                Variant::Survey(Box::new(survey), Some(ExamQuestion { game: Some(game), task }))
            })
        } else if let Some(survey) = &self.survey {
            let survey = read_survey_object(Raw::Json(survey))?;
            let task = ExamTask::all_on(survey.bounds.len())
                .into_iter()
                .find(|task| Some(task.number()) == self.task);
            Some(Variant::Survey(Box::new(survey), task.map(|task| ExamQuestion { game: None, task })))
        } else if let Some(position) = &self.position {
            Some(Variant::Position(read_position_object(Raw::Json(position))?))
        } else if let Some(graph) = &self.graph {
            let (graph, convention) =
                read_game_on_a_graph(Raw::Json(graph), Convention::Normal, svg::LIMIT, Reading::Tidied)?;
            Some(Variant::Graph(graph, convention))
        } else {
            Some(Variant::Text)
        })
    }
}

fn as_json(subject: Option<impl Serialize>) -> Option<Box<RawValue>> {
    to_raw_value(&subject?).ok()
}

fn numbers_of(game: &ExamGame) -> [u64; 5] {
    [game.step, game.longer_step.unwrap_or(0), game.factor, game.fixed_pile.unwrap_or(0), game.target]
}
