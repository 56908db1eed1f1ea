//! The code with which a pupil hands in. `docs/formats.md` specifies it.
//!
//! It is `BT1-7KQ2ZD-3-…-9X04TB`: the homework, the pupil, the answers and a checksum.

use flate2::Compression;
use flate2::bufread::{DeflateDecoder, DeflateEncoder};
use sha2::{Digest, Sha256};

use super::code::{BASE_32, short_code};
use crate::error::{Error, Result};
use crate::request::gzip;
use crate::school::pupils::Pupil;
use crate::sheet::plain;
use crate::text::language::phrase;

pub(super) const MARK: &str = "BT1";
const ANSWER_BYTES: usize = 16 << 10;
const BETWEEN_ANSWERS: &str = "\u{1f}";
const PLAIN: u8 = 0;
const DEFLATED: u8 = 1;

pub struct HandIn {
    pub homework: String,
    /// The variant.
    pub pupil: usize,
    /// Tells when the class list is no longer the one that the link was made for.
    pub name_check: [u8; 2],
    /// For each blank of each question in turn.
    pub answers: String,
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
        // A pupil who was only numbered has that number as an alias.
        let was_numbered = pupil.name.is_none() || pupil.aliases.contains(&pupil.variant.to_string());
        let names = pupil.names().map(Some).chain(was_numbered.then_some(None));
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
            return Err(Error::beyond_limits(phrase!("page-answers-too-long"))
                .hinting(format!("The limit is {ANSWER_BYTES} bytes of text.")));
        }
        let deflated = gzip::all_of(DeflateEncoder::new(plain, Compression::best()));
        let (form, answers) =
            if deflated.len() < plain.len() { (DEFLATED, &deflated[..]) } else { (PLAIN, plain) };
        let payload = BASE_32.encode(&[&self.name_check[..], &[form], answers].concat());
        let checked = format!("{MARK}-{}-{}-{payload}", self.homework, self.pupil);
        Ok(format!("{checked}-{}", short_code(&checked)))
    }

    pub(super) fn of_fields([homework, pupil, payload, checksum]: &[String; 4]) -> Option<Self> {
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
