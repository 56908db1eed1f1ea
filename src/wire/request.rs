//! A request as a route gets it.

use std::collections::BTreeMap;

use super::body::Body;
use super::format::Format;
use crate::request::fields::Fields;
use crate::text::language::Language;

/// A request whose field names, format and language are checked.
pub struct Request<'a> {
    pub body: &'a Body<'a>,
    /// In a sheet's query, the fields that begin with `q1_`, `q2_`…
    pub by_question: BTreeMap<usize, Fields<'a>>,
    pub fields: Fields<'a>,
    pub format: Format,
    pub language: &'static Language,
}
