//! One set of answers: an item of `answers`, a code, or a row.

use std::borrow::Cow;

use sha2::{Digest, Sha256};

use crate::exercise::{Given, is_blank};
use crate::request::raw::Raw;
use crate::school::homework::Order;
use crate::school::homework::code::BASE_32;
use crate::wire::answer::read_given;

/// With fewer, two of 20,000 papers would too often share an id.
const ID_SIGNS: usize = 8;

pub struct Paper<'a> {
    pub sender: Sender,
    pub content: Content<'a>,
    pub origin: Origin,
    /// For a code, the other pupil whom its row names.
    pub in_row_of: Option<usize>,
}

/// A pupil is a place in the class list.
pub enum Sender {
    Pupil(usize),
    Unknown { text: String, candidates: Vec<usize> },
}

pub enum Content<'a> {
    /// One for each blank of each question in turn.
    Answers(Vec<Blank<'a>>),
    /// With its signs.
    DamagedCode(String),
    /// With its cells.
    DamagedRow(String),
    /// A whole code for a variant that this homework does not draw.
    Undrawn(String),
}

#[derive(Default)]
pub struct Blank<'a> {
    pub text: Cow<'a, str>,
    pub form: Form<'a>,
    /// The variant that was answered, if the paper says so.
    pub variant: Option<usize>,
}

#[derive(Clone, Copy, Default)]
pub enum Form<'a> {
    #[default]
    Text,
    Json(Raw<'a>),
    /// A spreadsheet has turned the answer into one.
    Date,
    Fraction,
}

/// Where the teacher can find a paper.
pub struct Origin {
    /// The field of the request.
    pub source: &'static str,
    /// Of the item, the line or the row, from 1.
    pub number: usize,
    pub line: String,
}

impl Sender {
    pub fn among(mut candidates: Vec<usize>, text: &str) -> Self {
        match candidates.len() {
            1 => Self::Pupil(candidates.remove(0)),
            _ => Self::Unknown { text: text.to_owned(), candidates },
        }
    }

    pub fn pupil(&self) -> Option<usize> {
        if let Self::Pupil(pupil) = *self { Some(pupil) } else { None }
    }

    /// All who may have sent it.
    pub fn candidates(&self) -> &[usize] {
        match self {
            Self::Pupil(pupil) => std::slice::from_ref(pupil),
            Self::Unknown { candidates, .. } => candidates,
        }
    }
}

impl Blank<'_> {
    pub fn given(&self) -> Given<'_> {
        match self.form {
            Form::Text => Given::Text(Cow::Borrowed(&self.text)),
            Form::Json(raw) => read_given(raw),
            Form::Date => Given::Date,
            Form::Fraction => Given::Fraction,
        }
    }
}

impl<'a> Paper<'a> {
    pub fn answers(&self) -> Option<&[Blank<'a>]> {
        if let Content::Answers(blanks) = &self.content { Some(blanks) } else { None }
    }

    /// `docs/formats.md` specifies it, since saved decisions hold it.
    pub fn id(&self, order: &Order<'_>) -> String {
        let own_variant = self.sender.pupil().map(|pupil| order.variant_of(pupil));
        let text = match (&self.content, &self.sender) {
            (Content::DamagedCode(text) | Content::DamagedRow(text) | Content::Undrawn(text), _) => {
                format!("!{text}")
            }
            (Content::Answers(blanks), Sender::Pupil(pupil)) => {
                order.variant_of(*pupil).to_string() + &joined(blanks, own_variant)
            }
            (Content::Answers(blanks), Sender::Unknown { text, .. }) => {
                format!("?{text}{}", joined(blanks, None))
            }
        };
        BASE_32.encode(&Sha256::digest(text))[..ID_SIGNS].to_owned()
    }
}

fn joined(blanks: &[Blank<'_>], own_variant: Option<usize>) -> String {
    let mut text = String::new();
    for blank in blanks {
        text.push('\u{1f}');
        if is_blank(&blank.text) {
            continue;
        }
        text += blank.text.trim();
        if let Some(variant) = blank.variant.filter(|&variant| Some(variant) != own_variant) {
            text += &format!("\u{1e}{variant}");
        }
    }
    text
}
