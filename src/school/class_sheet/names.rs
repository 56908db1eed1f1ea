//! Which column of a sheet holds the pupils' names.

use super::columns::named_source;
use crate::error::Result;
use crate::exercise::{NameHeader, name_header};
use crate::request::field::{Field, Shape};
use crate::request::fields::Fields;
use crate::sheet::{Header, Row};

pub const NAME_COLUMN: Field = Field::new(
    "name_column",
    Shape::Text,
    "The header of the column of names. Without it, a header such as `Name`, `Pupil` or `First name` is sought.",
);

/// One, or two for the parts of a name.
#[derive(Clone)]
pub struct NameColumns(pub Vec<usize>);

impl NameColumns {
    pub fn stated(fields: &Fields<'_>, header: &Header) -> Result<Option<Self>> {
        let source = fields.get(&NAME_COLUMN).map(|raw| named_source(header, raw.source(), NAME_COLUMN.name));
        Ok(source.transpose()?.map(|source| Self(vec![source.column])))
    }

    /// The likeliest first.
    pub fn by_header(header: &Header) -> Vec<Self> {
        let [whole, family, given] =
            [NameHeader::Whole, NameHeader::Family, NameHeader::Given].map(|kind| columns_of(kind, header));
        let pair = family
            .first()
            .zip(given.first().or(whole.first()))
            .map(|(&one, &other)| vec![one.min(other), one.max(other)]);
        let single = [whole, family, given].concat().into_iter().map(|column| vec![column]);
        pair.into_iter().chain(single).map(Self).collect()
    }

    /// Empty if the row has none.
    pub fn name_in(&self, row: &Row) -> String {
        self.0.iter().map(|&column| row.text(column)).collect::<Vec<_>>().join(" ").trim().to_owned()
    }
}

/// The first few columns whose headers say that they hold this.
pub fn columns_of(wanted: NameHeader, header: &Header) -> Vec<usize> {
    const MOST: usize = 5;
    (0..header.names.len())
        .filter(|&column| name_header(header.row.text(column)) == Some(wanted))
        .take(MOST)
        .collect()
}
