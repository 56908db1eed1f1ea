//! Marks the rows of one sheet.

use super::Columns;
use crate::api::answer::{read_scheme, read_weights};
use crate::api::position::{CONVENTION, M, PILES, read_game, read_position};
use crate::error::{Error, Result};
use crate::exercise::{Answer, AnswerKey, Grade, Part, Scheme, Verdict, Weights};
use crate::games::Position;
use crate::request::field::{Field, Shape};
use crate::request::fields::Fields;
use crate::sheet::Row;
use crate::solve::{Work, steps};

/// This many answers in a column, with none readable, mean that it holds something else.
const SUSPICIOUS_ANSWERS: usize = 3;

pub const WEIGHTS: Field = Field::new(
    "weights",
    Shape::Text,
    "Such as `status:1,move:2`. Without it, every answer column counts equally.",
);

pub enum Marked<'a> {
    /// The marking itself may still fail.
    As(&'a Position, Result<Grade>),
    NoPosition(Error),
}

impl<'a> Marked<'a> {
    pub fn into_result(self) -> Result<(&'a Position, Grade)> {
        match self {
            Self::As(position, grade) => Ok((position, grade?)),
            Self::NoPosition(error) => Err(error),
        }
    }
}

pub struct Marker<'a> {
    columns: &'a Columns,
    query: &'a Fields<'a>,
    pub scheme: Scheme,
    /// For the rows with no position fields of their own.
    shared_key: Result<AnswerKey>,
    own_key: Option<AnswerKey>,
    /// For each part, how many answers were unreadable. None once one was read.
    only_unreadable: [Option<usize>; Part::ALL.len()],
}

impl<'a> Marker<'a> {
    pub fn new(columns: &'a Columns, query: &'a Fields<'a>, work: &mut Work<'_>) -> Result<Self> {
        let has_column = Part::ALL.map(|part| columns.of_part(part).is_some());
        let weights = query.read(&WEIGHTS, read_weights)?.unwrap_or(Weights::equal(has_column));
        if let Some(part) = weights.asked().find(|&part| !has_column[part as usize]) {
            let name = part.name();
            return Err(Error::invalid(
                format!("weights.{name}"),
                format!("asks for a part that has no column. Add one, or name it by `{name}_column`."),
            ));
        }
        // A fault in the query is the caller's error, not one for every row.
        read_game(query, query.integers(&M)?.len())?;
        query.keyword(&CONVENTION)?;
        let shared_key = match read_position(query) {
            Err(error) if query.has(&PILES) || !columns.has_piles() => return Err(error),
            position => position.and_then(|position| AnswerKey::new(position, work)),
        };
        Ok(Self {
            columns,
            query,
            scheme: read_scheme(query, weights)?,
            shared_key,
            own_key: None,
            only_unreadable: [Some(0); _],
        })
    }

    /// Fails only for an error that ends the request.
    pub fn mark(&mut self, row: &Row, work: &mut Work<'_>) -> Result<Marked<'_>> {
        let answer = self.columns.answer(row);
        let key = if row.texts().skip(self.columns.header.names.len()).any(|text| !text.is_empty()) {
            Err(Error::malformed(
                "The row has more cells than the header. Put quotes around any cell that holds the separator.",
            ))
        } else if let Some(fields) = self.columns.own_position(row, self.query) {
            // Long fields of the query are read again for each such row.
            work.spend(fields.source_bytes() as u64 * steps::BODY_BYTE)?;
            read_position(&fields)
                .and_then(|position| AnswerKey::new(position, work))
                .map(|key| self.own_key.insert(key))
        } else {
            self.shared_key.as_mut().map_err(|error| error.clone())
        };
        let marked = match key {
            Ok(key) => {
                let grade = Grade::of(&answer, key, self.scheme, work);
                Marked::As(key.position(), grade)
            }
            Err(error) => Marked::NoPosition(error),
        };
        match &marked {
            Marked::As(_, Ok(grade)) => count_unreadable(&mut self.only_unreadable, &answer, grade),
            Marked::As(_, Err(error)) | Marked::NoPosition(error) if error.ends_request => {
                return Err(error.clone());
            }
            _ => {}
        }
        Ok(marked)
    }

    pub fn check_answer_columns(&self) -> Result<()> {
        let suspicious = Part::ALL
            .into_iter()
            .find(|&part| self.only_unreadable[part as usize] >= Some(SUSPICIOUS_ANSWERS));
        let Some((part, column)) =
            suspicious.and_then(|part| Some((part.name(), self.columns.of_part(part)?)))
        else {
            return Ok(());
        };
        Err(self.columns.header.refuse(
            column,
            format!("is a column in which no answer can be read as `{part}`, so it seems to hold something else. Name the right one in the query, as in {part}_column=Response 1."),
        ))
    }
}

fn count_unreadable(counts: &mut [Option<usize>], answer: &Answer<'_>, grade: &Grade) {
    for mark in grade
        .marks
        .iter()
        .filter(|mark| answer[mark.part as usize].as_ref().is_some_and(|given| !given.is_blank()))
    {
        let count = &mut counts[mark.part as usize];
        *count = count.filter(|_| mark.verdict == Verdict::Unreadable).map(|count| count + 1);
    }
}
