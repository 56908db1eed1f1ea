//! The one table of errors, and their form as RFC 9457 problem details.

use serde::Serialize;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use super::moves::MoveReply;

use crate::error::{Code, Error, Particulars};
use crate::text::language::{Language, say};

pub const MEDIA_TYPE: &str = "application/problem+json";

/// Each code with its HTTP status, name and title.
pub const TABLE: [(Code, u16, &str, &str); 12] = [
    (Code::MalformedBody, 400, "malformed_body", "The body cannot be read"),
    (Code::InvalidField, 400, "invalid_field", "A field is invalid"),
    (Code::NotFound, 404, "not_found", "No such route"),
    (Code::MethodNotAllowed, 405, "method_not_allowed", "The route does not take this HTTP method"),
    (Code::Timeout, 408, "timeout", "The body stalled"),
    (Code::BodyTooLarge, 413, "body_too_large", "The body is too large"),
    (Code::IllegalMove, 422, "illegal_move", "The move is against the rules"),
    (Code::MethodNotApplicable, 422, "method_not_applicable", "The method does not apply to these rules"),
    (Code::NoSuchPosition, 422, "no_such_position", "No position is as asked"),
    (Code::BeyondLimits, 422, "beyond_limits", "The request is beyond a limit"),
    (Code::Internal, 500, "internal", "The service has a bug"),
    (Code::Busy, 503, "busy", "The service is busy"),
];

/// An error, as RFC 9457 describes.
#[derive(Serialize, ToSchema)]
pub struct Problem {
    /// Names the same kind of problem as `code`.
    #[serde(rename = "type")]
    #[schema(examples("urn:bachet:problem:invalid_field"))]
    pub kind: String,
    pub title: &'static str,
    pub status: u16,
    /// The cause, and what to do about it.
    pub detail: String,
    /// For programs to match on. Later releases may add values.
    #[schema(examples("invalid_field"))]
    pub code: &'static str,
    /// The path of the field at fault. List indexes count from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, examples("piles[2]"))]
    pub field: Option<String>,
    /// Where the mistake in a `ruleset` is, in characters from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub column: Option<usize>,
    /// The cause in plain words for a person, in the caller's language.
    #[schema(required = false)]
    pub message: String,
    /// The headers of the sheet, for a mapping to choose from.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub columns: Option<Vec<String>>,
    /// After an illegal move, up to 100 legal ones; where there are more, from the pile that it named on.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, value_type = Option<Vec<MoveReply>>)]
    pub allowed: Option<Box<RawValue>>,
}

impl Problem {
    pub fn told_in(language: &'static Language, error: &Error) -> Self {
        Self::from(&error.clone().told_in(language))
    }
}

impl From<&Error> for Problem {
    fn from(error: &Error) -> Self {
        let (_, status, code, title) =
            TABLE.into_iter().find(|row| row.0 == error.code).expect("a row for every code");
        let Particulars { column, columns, allowed, .. } =
            error.particulars.as_deref().cloned().unwrap_or_default();
        Self {
            kind: format!("urn:bachet:problem:{code}"),
            allowed,
            title,
            status,
            detail: detail(error),
            code,
            field: error.field.clone(),
            column,
            columns,
            message: message(error),
        }
    }
}

/// For a programmer: in English, with the field's path and the hint.
fn detail(error: &Error) -> String {
    let mut text = Language::english().join(&error.sentences, " ");
    if let Some(hint) = error.particulars.as_ref().and_then(|particulars| particulars.hint.as_ref()) {
        text = format!("{text} {hint}");
    }
    match &error.field {
        Some(path) if error.is_about_its_field => format!("`{path}`: {text}"),
        _ => text,
    }
}

/// For a person: in the caller's language, with the field's label.
fn message(error: &Error) -> String {
    let told_in = error.particulars.as_ref().and_then(|particulars| particulars.language);
    let language = told_in.unwrap_or_else(Language::english);
    let text = language.join(&error.sentences, " ");
    match &error.field {
        Some(path) if error.is_about_its_field => format!("{}: {text}", label(language, path)),
        _ => text,
    }
}

/// `position.piles[2]` is "Piles, item 3". A field with no label, such as a sheet's column, is quoted.
fn label(language: &Language, path: &str) -> String {
    let last = path.rsplit('.').next().unwrap_or(path);
    let (name, index) =
        last.split_once('[').map_or((last, None), |(name, rest)| (name, rest.split(']').next()));
    let id = format!("field-{}", name.replace('_', "-"));
    if !language.has(&id) {
        return say!(language, "label-quoted", name = path.to_owned());
    }
    match index.and_then(|index| index.parse::<u32>().ok()) {
        Some(index) => {
            say!(language, "label-of-item", label = say!(language, &id), number = u64::from(index) + 1)
        }
        None => say!(language, &id),
    }
}
