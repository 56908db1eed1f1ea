//! Finds a sheet's separator and its header row, below any title rows.

use unicode_normalization::UnicodeNormalization;

use super::rows::{Row, rows};
use crate::error::{Error, Result};

const SEPARATORS: [u8; 3] = *b",;\t";
/// How many rows that are not blank may stand above the header.
const TITLE_ROWS: usize = 100;

pub struct Header {
    pub separator: u8,
    pub row: Row,
    /// Each cell as `plain` gives it.
    pub names: Vec<String>,
}

/// A header without the differences of case, spacing and Unicode form that nobody sees.
pub fn plain(header: &str) -> String {
    let words = header
        .split(|sign: char| sign.is_whitespace() || sign == '_' || sign == '-')
        .filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("_").nfc().flat_map(char::to_lowercase).collect()
}

impl Header {
    /// The first row, under the separator, that `fit` rates highest. It rates None what is no header.
    pub fn find<F: Ord>(text: &str, fit: impl Fn(&[String]) -> Option<F>) -> Result<Option<Self>> {
        let mut best: Option<(F, Self)> = None;
        let mut failure: Option<Error> = None;
        for separator in SEPARATORS {
            let filled = rows(text, separator)
                .map_while(|row| row.map_err(|error| failure.get_or_insert(error).code).ok());
            for row in filled.filter(|row| row.texts().any(|text| !text.is_empty())).take(TITLE_ROWS + 1) {
                let names: Vec<String> = row.texts().map(plain).collect();
                if let Some(fit) = fit(&names).filter(|fit| best.as_ref().is_none_or(|(best, _)| fit > best))
                {
                    best = Some((fit, Self { separator, row, names }));
                }
            }
        }
        match (best, failure) {
            (None, Some(error)) => Err(error),
            (best, _) => Ok(best.map(|(_, header)| header)),
        }
    }

    /// The column with this `plain` name. Two of them are refused.
    pub fn column(&self, name: &str) -> Result<Option<usize>> {
        let mut found = (0..self.names.len()).filter(|&column| self.names[column] == name);
        match (found.next(), found.next()) {
            (Some(first), Some(_)) => {
                Err(self.refuse(first, "heads more than one column. Rename all but one."))
            }
            (first, _) => Ok(first),
        }
    }

    /// An error that names the column as the sheet spells it.
    pub fn refuse(&self, column: usize, complaint: impl Into<String>) -> Error {
        Error::invalid(crate::error::excerpt(self.row.text(column)), complaint)
    }
}
