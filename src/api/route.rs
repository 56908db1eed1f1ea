//! What a route declares, and the steps that all routes share before their own.

use std::collections::BTreeMap;

use crate::budget::steps;
use crate::error::{Error, Result};
use crate::request::field::{Field, Shape};
use crate::request::fields::Fields;
use crate::request::names::{list_suffix, question_prefix};
use crate::request::raw::Raw;
use crate::school::class_sheet::{BLANK_MAPPINGS, MAPPINGS, OWN_FIELDS};
use crate::sheet::is_workbook;
use crate::solve::Work;
use crate::text::language::Language;
use crate::wire::body::{Body, unpacked};
use crate::wire::call::Call;
pub use crate::wire::call::Input;
use crate::wire::format::Format;
use crate::wire::position::{POSITION, flatten_position, is_of_a_position};
pub use crate::wire::request::Request;
use crate::wire::schema::ReplySchema;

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

pub struct Reply {
    pub format: Format,
    pub body: Vec<u8>,
}

impl Route {
    /// The fields that the query may hold beside a JSON body.
    pub fn options(&self) -> impl Iterator<Item = &'static Field> + Clone + use<> {
        [Some(&LANG), (self.formats.len() > 1).then_some(&FORMAT)].into_iter().flatten()
    }

    pub fn all_fields(&self) -> impl Iterator<Item = &'static Field> + Clone + use<> {
        self.fields.iter().copied().flatten().chain(self.options())
    }

    /// Those that may begin with `q1_`, `q2_`…
    fn question_fields(&self) -> Option<&'static [&'static [Field]]> {
        match self.input {
            Input::Sheet => Some(const { &[&OWN_FIELDS, &MAPPINGS] }),
            Input::JsonOrSheet => Some(const { &[&BLANK_MAPPINGS] }),
            _ => None,
        }
    }

    pub fn has_get(&self) -> bool {
        self.input == Input::QueryOrJson
    }

    /// The request headers that the reply may depend on.
    pub fn vary(&self) -> &'static str {
        if self.formats.len() > 1 {
            "Accept, Accept-Encoding, Accept-Language"
        } else {
            "Accept-Encoding, Accept-Language"
        }
    }

    pub fn call(&self, call: &Call, work: &mut Work<'_>) -> Result<Reply> {
        self.read_and_answer(call, work).map_err(|error| error.told_in(likely_language(call)))
    }

    fn read_and_answer(&self, call: &Call, work: &mut Work<'_>) -> Result<Reply> {
        let query_bytes: usize = call.query.iter().map(|(name, value)| name.len() + value.len()).sum();
        work.exert(steps::reading(query_bytes + call.body.as_ref().map_or(0, Vec::len)));
        let unpacked = match &call.body {
            Some(packed) if call.is_gzipped => Some(unpacked(packed, work)?),
            _ => None,
        };
        work.exert(steps::reading(unpacked.as_ref().map_or(0, Vec::len)));
        let is_field = |name: &str| {
            let name = list_suffix(name).0;
            self.all_fields().any(|field| field.name == question_prefix(name).map_or(name, |(_, own)| own))
        };
        let body = Body::of(unpacked.as_deref().or(call.body.as_deref()), call, self.input, &is_field)?;
        let mut pairs: Vec<_> =
            call.query.iter().chain(&body.form).map(|(name, value)| (list_suffix(name), value)).collect();
        pairs.sort_by_key(|&((_, index), _)| index);

        let mut fields = Fields::default();
        let mut by_question = BTreeMap::<_, Fields<'_>>::new();
        for ((name, _), value) in pairs {
            match question_prefix(name).zip(self.question_fields()) {
                Some(((number, own), known)) => {
                    let added = by_question.entry(number).or_default().add(
                        own,
                        Raw::Text(value),
                        known.iter().copied().flatten(),
                    );
                    added.map_err(|error| error.at(crate::error::excerpt(name)))?;
                }
                None => fields.add(name, Raw::Text(value), self.all_fields())?,
            }
        }
        if let Some(json) = &body.json {
            fields.add_members(Raw::parse(json)?, self.all_fields())?;
        }

        let format =
            match fields.read(&FORMAT, |raw| raw.one_of(self.formats.iter().map(|format| format.name())))? {
                Some(named) => self.formats[named],
                None => self.accepted_format(
                    call,
                    if self.input == Input::Sheet
                        && is_workbook(&body.file)
                        && self.formats.contains(&Format::Xlsx)
                    {
                        Format::Xlsx
                    } else {
                        self.formats[0]
                    },
                ),
            };
        let language = fields.read(&LANG, read_language)?.or(call.language).unwrap_or_else(Language::english);
        flatten_position(&mut fields).map_err(|error| error.told_in(language))?;
        let is_nested = fields.has(&POSITION);
        let placed = |error: Error| match error.field.as_deref() {
            Some(path) if is_nested && is_of_a_position(path) => error.within(POSITION.name),
            _ => error,
        };
        let reply = (self.answer)(&Request { body: &body, fields, by_question, format, language }, work);
        Ok(Reply { format, body: reply.map_err(|error| placed(error).told_in(language))? })
    }

    /// Of two media ranges that fit a format, the one with fewer stars decides.
    fn accepted_format(&self, call: &Call, default: Format) -> Format {
        let stars = |range: &str| range.matches('*').count();
        let offered = |range: &str| {
            let is_refused = |format: Format| {
                call.refused_types
                    .iter()
                    .any(|refused| format.matches(refused) && stars(refused) <= stars(range))
            };
            std::iter::once(default)
                .chain(self.formats.iter().copied())
                .find(|&format| format.matches(range) && !is_refused(format))
        };
        call.media_types.iter().map(String::as_str).chain(["*/*"]).find_map(offered).unwrap_or(default)
    }
}

/// For a call that is refused before its fields are read.
pub fn likely_language(call: &Call) -> &'static Language {
    let in_query = call.query.iter().find(|(name, _)| name == LANG.name);
    let mut named = in_query.and_then(|(_, code)| read_language(Raw::Text(code)).ok());
    if let Some(body) = call.body.as_deref().and_then(|body| str::from_utf8(body).ok()) {
        _ = Raw::Text(body).for_each_member(|name, value| {
            named = named.or_else(|| (name == LANG.name).then(|| read_language(value).ok())?);
            Ok(())
        });
    }
    named.or(call.language).unwrap_or_else(Language::english)
}

/// A region, as in `ru-RU`, makes no difference.
pub fn read_language(raw: Raw<'_>) -> Result<&'static Language> {
    let named = raw.keyword().split(['-', '_']).next().and_then(Language::with_code);
    named.map_or_else(
        || Ok(&Language::all()[raw.one_of(Language::all().iter().map(|language| language.code))?]),
        Ok,
    )
}
