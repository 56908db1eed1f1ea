//! What is wrong with a ruleset, and where.

use crate::error::{Code, Error};
use crate::text::language::{Phrase, phrase};

#[derive(Debug)]
pub struct Mistake {
    code: Code,
    pub column: usize,
    sentences: Vec<Phrase>,
}

impl Mistake {
    pub fn at(column: usize, sentence: Phrase) -> Self {
        Self {
            code: Code::InvalidField,
            column,
            sentences: vec![phrase!("mistake-at", column = column), sentence],
        }
    }

    pub fn past_a_limit(self) -> Self {
        Self { code: Code::BeyondLimits, ..self }
    }

    pub fn and(mut self, sentence: impl Into<Option<Phrase>>) -> Self {
        self.sentences.extend(sentence.into());
        self
    }
}

/// Suggests the known word that this one most likely stands for.
pub fn likely<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<Phrase> {
    let is_near = |&(distance, known): &(usize, &str)| {
        let longer = word.chars().count().max(known.chars().count());
        let begins_alike =
            word.len() > 2 && known.len() > 2 && (known.starts_with(word) || word.starts_with(known));
        distance > 0 && (begins_alike || distance <= 2 && 2 * distance <= longer)
    };
    let rated = known.into_iter().map(|known| (strsim::osa_distance(word, known), known));
    rated
        .filter(is_near)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, word)| phrase!("mistake-likely", word = word))
}

impl From<Mistake> for Error {
    fn from(Mistake { code, column, sentences }: Mistake) -> Self {
        Self::told(code, sentences).with(|particulars| particulars.column = Some(column))
    }
}
