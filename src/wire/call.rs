//! A request as either door hands it to a route.

use crate::text::language::Language;

/// Where a route's fields come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Input {
    Json,
    QueryOrJson,
    /// JSON, or the arcs as lines of text.
    Graph,
    /// The query, with a CSV file or a workbook as the body.
    Sheet,
    /// JSON, or a form that may have such a file.
    JsonOrSheet,
}

/// A request as it arrived.
#[derive(Default)]
pub struct Call {
    pub query: Vec<(String, String)>,
    /// None for GET.
    pub body: Option<Vec<u8>>,
    /// From `Content-Encoding`.
    pub is_gzipped: bool,
    /// From `Content-Type`.
    pub charset: Option<String>,
    /// From `Content-Type`, for a form in parts.
    pub boundary: Option<String>,
    /// From `Accept`, those with `q=0`.
    pub refused_types: Vec<String>,
    /// From `Accept`, most wanted first.
    pub media_types: Vec<String>,
    /// From `Accept-Language`.
    pub language: Option<&'static Language>,
}
