//! Finds a sheet's header row, below any title rows.

use foldhash::HashMap;
use unicode_normalization::UnicodeNormalization;

use super::Row;
use super::row::column_letters;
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

/// `Answer [C]` is `Answer`.
pub fn without_its_letter(label: &str) -> &str {
    let split = label.trim_end().strip_suffix(']').and_then(|rest| rest.rsplit_once(" ["));
    match split {
        Some((header, letters)) if letters.bytes().all(|letter| letter.is_ascii_alphabetic()) => header,
        _ => label,
    }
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

    /// As the sheet spells them. A header that stands twice gets its column's letter, as in `Answer [C]`.
    pub fn columns(&self) -> Vec<String> {
        let mut counts: HashMap<&str, usize> = HashMap::default();
        for name in self.names.iter().filter(|name| !name.is_empty()) {
            *counts.entry(name).or_default() += 1;
        }
        let label = |(column, name): (usize, &String)| match counts.get(&**name) {
            Some(2..) => self.with_its_letter(column),
            _ => self.row.text(column).to_owned(),
        };
        self.names.iter().enumerate().map(label).collect()
    }

    fn with_its_letter(&self, column: usize) -> String {
        format!("{} [{}]", self.row.text(column), column_letters(column))
    }

    /// The column that a caller means by a header, with or without the letter that `columns` adds.
    pub fn chosen(&self, label: &str) -> Result<Option<usize>> {
        let name = plain(without_its_letter(label));
        let label = plain(label);
        let is_meant =
            |&column: &usize| self.names[column] == name && plain(&self.with_its_letter(column)) == label;
        Ok(self.column(&label)?.or_else(|| (0..self.names.len()).find(is_meant)))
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
