//! The code with which a pupil hands in. `docs/formats.md` specifies it.
//!
//! It is `BT1-7KQ2ZD-3-…-9X04TB`: the homework, the pupil, the answers and a checksum.

use flate2::Compression;
use flate2::bufread::{DeflateDecoder, DeflateEncoder};
use sha2::{Digest, Sha256};

use super::code::{BASE_32, CODE_SIGNS, short_code};
use crate::error::{Error, Result};
use crate::request::gzip;
use crate::school::pupils::Pupil;
use crate::sheet::plain;
use crate::text::language::phrase;
use crate::text::signs::as_seen;

const MARK: &str = "BT1";
const ANSWER_BYTES: usize = 16 << 10;
const BETWEEN_ANSWERS: &str = "\u{1f}";
const PLAIN: u8 = 0;
const DEFLATED: u8 = 1;

pub struct HandIn {
    pub homework: String,
    /// Counted from 1.
    pub pupil: usize,
    /// Tells when the class list is no longer the one that the link was made for.
    pub name_check: [u8; 2],
    /// For each blank of each question in turn.
    pub answers: String,
}

/// A code in some text.
pub struct Found {
    /// Enough of it to find it again.
    pub beginning: String,
    /// The homework and the pupil that it names, even if it is damaged.
    pub sender: (String, Option<usize>),
    /// None if it is damaged.
    pub hand_in: Option<HandIn>,
}

/// `name` is None where the pupils are only numbered.
pub fn name_check(name: Option<&str>) -> [u8; 2] {
    let plain_name = plain(&name.unwrap_or("").replace(',', " ")).replace('ё', "е").replace('_', "");
    let digest = Sha256::digest(plain_name);
    [digest[0], digest[1]]
}

impl HandIn {
    /// False if the link was made for another name, as after a plain list of names has been reordered.
    pub fn is_from(&self, pupil: &Pupil) -> bool {
        let names = pupil.aliases.iter().map(|alias| Some(&**alias)).chain([pupil.name.as_deref()]);
        names.map(name_check).any(|check| check == self.name_check)
    }

    pub fn joined(answers: &[String]) -> String {
        answers
            .iter()
            .map(|answer| answer.trim().replace(BETWEEN_ANSWERS, " "))
            .collect::<Vec<_>>()
            .join(BETWEEN_ANSWERS)
    }

    pub fn each(answers: &str) -> impl Iterator<Item = &str> {
        answers.split(BETWEEN_ANSWERS)
    }

    pub fn code(&self) -> Result<String> {
        let plain = self.answers.as_bytes();
        if plain.len() > ANSWER_BYTES {
            return Err(Error::beyond_limits(phrase!("answers-too-long"))
                .hinting(format!("The limit is {ANSWER_BYTES} bytes of text.")));
        }
        let deflated = gzip::all_of(DeflateEncoder::new(plain, Compression::best()));
        let (form, answers) =
            if deflated.len() < plain.len() { (DEFLATED, &deflated[..]) } else { (PLAIN, plain) };
        let payload = BASE_32.encode(&[&self.name_check[..], &[form], answers].concat());
        let checked = format!("{MARK}-{}-{}-{payload}", self.homework, self.pupil);
        Ok(format!("{checked}-{}", short_code(&checked)))
    }

    fn of_fields([homework, pupil, payload, checksum]: &[String; 4]) -> Option<Self> {
        if short_code(&format!("{MARK}-{homework}-{pupil}-{payload}")) != *checksum {
            return None;
        }
        let (name_check, answers) = match BASE_32.decode(payload.as_bytes()).ok()?[..] {
            [one, other, PLAIN, ref plain @ ..] => ([one, other], plain.to_vec()),
            [one, other, DEFLATED, ref deflated @ ..] => {
                ([one, other], gzip::within(DeflateDecoder::new(deflated), ANSWER_BYTES).ok()??)
            }
            _ => return None,
        };
        Some(Self {
            homework: homework.clone(),
            pupil: pupil.parse().ok()?,
            name_check,
            answers: String::from_utf8(answers).ok()?,
        })
    }
}

/// In the order of the text.
pub fn find_codes(text: &str) -> impl Iterator<Item = Found> + use<> {
    let text = without_wrapping(text);
    let (opening, mut next) = (format!("{MARK}-"), 0);
    std::iter::from_fn(move || {
        next += text[next..].find(&opening)? + opening.len();
        let mut pieces = text[next..]
            .split_inclusive(['-', ' '])
            .scan(true, |goes_on, piece| {
                std::mem::replace(goes_on, piece.ends_with('-')).then(|| piece.trim_end_matches(['-', ' ']))
            })
            .fuse();
        let mut fields: [String; 4] =
            std::array::from_fn(|_| pieces.next().unwrap_or("").replace('O', "0").replace(['I', 'L'], "1"));
        // The words after it have lost their spaces too.
        fields[3].truncate(CODE_SIGNS);
        let beginning = format!("{opening}{:.6}-{:.4}-{:.6}…", fields[0], fields[1], fields[2]);
        Some(Found {
            beginning,
            sender: (fields[0].clone(), fields[1].parse().ok()),
            hand_in: HandIn::of_fields(&fields),
        })
    })
}

/// Undoes what mail, chats and keyboards do to a long word. What can be no part of a code becomes a space.
fn without_wrapping(text: &str) -> String {
    let kept = |sign: char| match sign.to_ascii_uppercase() {
        sign if sign.is_whitespace() || matches!(sign, '>' | '=') => None,
        '-' | '‐'..='―' | '−' => Some('-'),
        sign => Some(if sign.is_ascii_alphanumeric() { sign } else { ' ' }),
    };
    as_seen(text).chars().filter_map(kept).collect()
}
