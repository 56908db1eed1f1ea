//! What a route declares, and the steps that all routes share before their own.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

use super::format::Format;
use super::schema::ReplySchema;
use crate::error::{Error, Result};
use crate::language::Language;
use crate::request::field::{Field, Shape};
use crate::request::fields::Fields;
use crate::request::raw::Raw;
use crate::solve::{Work, steps};

pub const LANG: Field = Field::new(
    "lang",
    Shape::Language,
    "The language of the text. Without it `Accept-Language` decides, and else it is English.",
);
pub const FORMAT: Field = Field::new(
    "format",
    Shape::Format,
    "The form of the reply. Without it `Accept` decides, and else it is the first listed.",
);

pub struct Route {
    pub path: &'static str,
    pub operation: &'static str,
    pub tag: &'static str,
    pub summary: &'static str,
    pub input: Input,
    pub fields: &'static [&'static [Field]],
    /// The first is the default.
    pub formats: &'static [Format],
    /// The fields of a request, as a JSON object.
    pub example: &'static str,
    pub reply_schema: ReplySchema,
    pub answer: fn(&Request<'_>, &mut Work<'_>) -> Result<Vec<u8>>,
}

/// Where a route's fields come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Input {
    Query,
    Json,
    QueryOrJson,
    /// The query, with a CSV file as the body.
    Sheet,
}

/// A request as it arrived.
#[derive(Default)]
pub struct Call {
    pub query: Vec<(String, String)>,
    /// None for GET.
    pub body: Option<Vec<u8>>,
    /// From `Content-Type`.
    pub charset: Option<String>,
    /// From `Accept`, most wanted first.
    pub media_types: Vec<String>,
    /// From `Accept-Language`.
    pub language: Option<&'static Language>,
}

/// A request whose field names, format and language are checked.
pub struct Request<'a> {
    pub call: &'a Call,
    pub fields: Fields<'a>,
    pub format: Format,
    pub language: &'static Language,
}

pub struct Reply {
    pub format: Format,
    pub body: Vec<u8>,
}

impl Input {
    pub fn has_get(self) -> bool {
        matches!(self, Self::Query | Self::QueryOrJson)
    }

    pub fn has_post(self) -> bool {
        self != Self::Query
    }
}

impl Route {
    /// The fields that the query may hold beside a JSON body.
    pub fn options(&self) -> impl Iterator<Item = &'static Field> + Clone + use<> {
        [Some(&LANG), (self.formats.len() > 1).then_some(&FORMAT)].into_iter().flatten()
    }

    pub fn all_fields(&self) -> impl Iterator<Item = &'static Field> + Clone + use<> {
        self.fields.iter().copied().flatten().chain(self.options())
    }

    /// The request headers that the reply may depend on.
    pub fn vary(&self) -> &'static str {
        if self.formats.len() > 1 { "Accept, Accept-Language" } else { "Accept-Language" }
    }

    pub fn call(&self, call: &Call, work: &mut Work<'_>) -> Result<Reply> {
        work.exert(call.body.as_ref().map_or(0, |body| body.len() as u64 * steps::BODY_BYTE))?;
        let json = call.body.as_deref().filter(|_| self.input != Input::Sheet).map(|body| {
            decode(body, UTF_8)
                .ok_or_else(|| Error::malformed("The body is not UTF-8 text. Send JSON in UTF-8."))
        });
        let json = json.transpose()?;

        let mut fields = Fields::default();
        for (name, value) in &call.query {
            if json.is_some() && self.fields.iter().copied().flatten().any(|field| field.name == name) {
                return Err(Error::invalid(name, "belongs in the JSON body of a POST, not in its query."));
            }
            fields.add(name, Raw::Text(value), self.all_fields())?;
        }
        if let Some(json) = &json {
            fields.add_members(Raw::parse(json)?, self.all_fields())?;
        }

        let format =
            match fields.read(&FORMAT, |raw| raw.one_of(self.formats.iter().map(|format| format.name())))? {
                Some(named) => self.formats[named],
                None => self.accepted_format(&call.media_types),
            };
        let named =
            fields.read(&LANG, |raw| raw.one_of(Language::all().iter().map(|language| language.code)))?;
        let language =
            named.map(|named| &Language::all()[named]).or(call.language).unwrap_or_else(Language::english);
        let body = (self.answer)(&Request { call, fields, format, language }, work)
            .map_err(|error| error.told_in(language))?;
        Ok(Reply { format, body })
    }

    fn accepted_format(&self, media_types: &[String]) -> Format {
        let offered =
            |accepted: &String| self.formats.iter().copied().find(|format| format.matches(accepted));
        media_types.iter().find_map(offered).unwrap_or(self.formats[0])
    }
}

/// A byte-order mark overrides the encoding, and is dropped.
pub fn decode<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> Option<Cow<'a, str>> {
    let (text, _, malformed) = encoding.decode(bytes);
    (!malformed).then_some(text)
}
