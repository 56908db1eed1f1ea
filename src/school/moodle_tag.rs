//! The tag in the text of a Moodle question, by which an export is marked. `docs/formats.md` specifies it.
//!
//! `[7KQ2ZD-2ab-5]` stands for the first two blanks of question 2 in its variant 5.

use std::fmt;

use super::homework::code::CODE_SIGNS;
use crate::exercise::Part;

/// These have too many right spellings to list, so Moodle asks for them in an essay.
pub const IN_AN_ESSAY: [Part; 4] = [Part::WinningMoves, Part::Kernel, Part::Game, Part::Formula];

pub struct Tag {
    pub homework: String,
    /// Counted from 1.
    pub question: usize,
    /// Counted from the question's first blank, and on into the next questions.
    pub blanks: Vec<u8>,
    /// Counted from 1.
    pub variant: usize,
}

impl fmt::Display for Tag {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters: String = self.blanks.iter().map(|&blank| char::from(b'a' + blank)).collect();
        write!(formatter, "[{}-{}{letters}-{}]", self.homework, self.question, self.variant)
    }
}

impl Tag {
    /// The last in the text, since a teacher's own words stand before it.
    pub fn find(text: &str) -> Option<Self> {
        text.split('[').skip(1).filter_map(|rest| Self::parse(rest.split_once(']')?.0)).last()
    }

    fn parse(inside: &str) -> Option<Self> {
        let (homework, rest) = inside.split_once('-').filter(|(homework, _)| homework.len() == CODE_SIGNS)?;
        let (blanks, variant) = rest.split_once('-')?;
        let (question, letters) = blanks.split_at(blanks.find(|sign: char| sign.is_ascii_lowercase())?);
        let blank = |letter: u8| letter.is_ascii_lowercase().then(|| letter - b'a');
        Some(Self {
            homework: homework.to_owned(),
            question: question.parse().ok()?,
            blanks: letters.bytes().map(blank).collect::<Option<_>>()?,
            variant: variant.parse().ok()?,
        })
    }
}
