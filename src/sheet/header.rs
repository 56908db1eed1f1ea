//! Finds a sheet's header row, below any title rows.

use unicode_normalization::UnicodeNormalization;

use super::Row;
use crate::error::{Error, Result};
use crate::text::language::{Phrase, phrase};
use crate::text::signs::as_seen;

/// How many rows that are not blank may stand above the header.
pub const TITLE_ROWS: usize = 100;

pub struct Header {
    pub row: Row,
    /// Each cell as `plain` gives it.
    pub names: Vec<String>,
}

/// A header without the differences of case, spacing and Unicode form that nobody sees.
pub fn plain(header: &str) -> String {
    let words = header
        .split(|sign: char| sign.is_whitespace() || sign == '_' || sign == '-')
        .filter(|word| !word.is_empty());
    as_seen(&words.collect::<Vec<_>>().join("_")).nfc().flat_map(char::to_lowercase).collect()
}

impl Header {
    /// The first of these rows that `fit` rates highest, with that rating. It rates None what is no header.
    /// A cell of over `longest` bytes cannot be a name that it knows, and is not worth making plain for it.
    pub fn find<F: Ord>(
        rows: impl Iterator<Item = Row>,
        longest: usize,
        fit: impl Fn(&[String]) -> Option<F>,
    ) -> Option<(F, Self)> {
        let filled = rows.filter(|row| row.texts().any(|text| !text.is_empty())).take(TITLE_ROWS + 1);
        let rated = filled.map(|row| row.without_repeats().into_owned()).filter_map(|row| {
            let names: Vec<String> =
                row.texts().map(|text| plain(if text.len() > longest { "…" } else { text })).collect();
            Some((fit(&names)?, row))
        });
        let (rating, row) = rated.reduce(|best, next| if next.0 > best.0 { next } else { best })?;
        Some((rating, Self { names: row.texts().map(plain).collect(), row }))
    }

    /// As the sheet spells them.
    pub fn columns(&self) -> Vec<String> {
        self.row.texts().map(str::to_owned).collect()
    }

    /// The column with this `plain` name. Two of them are refused.
    pub fn column(&self, name: &str) -> Result<Option<usize>> {
        let mut found = (0..self.names.len()).filter(|&column| self.names[column] == name);
        match (found.next(), found.next()) {
            (Some(first), Some(_)) => Err(self.refuse(first, phrase!("header-twice"))),
            (first, _) => Ok(first),
        }
    }

    /// An error that names the column as the sheet spells it.
    pub fn refuse(&self, column: usize, complaint: Phrase) -> Error {
        Error::invalid(crate::error::excerpt(self.row.text(column)), complaint)
    }
}
