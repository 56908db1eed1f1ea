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
        let kinds: Vec<Option<NameHeader>> = header.row.texts().map(name_header).collect();
        let of_kind = |wanted| {
            (0..kinds.len()).filter(|&column| kinds[column] == Some(wanted)).take(5).collect::<Vec<_>>()
        };
        let [whole, family, given] = [NameHeader::Whole, NameHeader::Family, NameHeader::Given].map(of_kind);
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
