//! One value of a request, still as the caller wrote it, so that no number has been rounded.
//!
//! Errors here do not know their field. `Error::within` adds it on the way out.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::error::{Error, Result, excerpt};
use crate::text::language::{Phrase, phrase};
use crate::text::numbers::{self, Flaw};

#[derive(Clone, Copy)]
pub enum Raw<'a> {
    Json(&'a RawValue),
    /// From a query or a cell.
    Text(&'a str),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Null,
    Boolean,
    Number,
    String,
    List,
    Object,
}

impl<'a> Raw<'a> {
    pub fn parse(json: &'a str) -> Result<Self> {
        serde_json::from_str(json).map(Self::Json).map_err(not_json)
    }

    pub fn source(self) -> &'a str {
        match self {
            Self::Json(json) => json.get(),
            Self::Text(text) => text,
        }
    }

    pub fn kind(self) -> Kind {
        match (self, self.source().as_bytes().first()) {
            (Self::Text(_), _) | (_, Some(b'"')) => Kind::String,
            (_, Some(b'n')) => Kind::Null,
            (_, Some(b't' | b'f')) => Kind::Boolean,
            (_, Some(b'[')) => Kind::List,
            (_, Some(b'{')) => Kind::Object,
            _ => Kind::Number,
        }
    }

    /// Refuses this value, and says what to write instead.
    pub fn unfit(self, advice: Phrase) -> Error {
        let refusal = match self.source().trim() {
            "" => phrase!("value-empty"),
            given => phrase!("value-refused", given = excerpt(given.trim_matches('"'))),
        };
        Error::complaint(refusal).saying(advice)
    }

    pub fn text(self) -> Result<Cow<'a, str>> {
        match self {
            Self::Text(text) => Ok(Cow::Borrowed(text)),
            Self::Json(json) => string(json).ok_or_else(|| self.unfit(phrase!("need-text"))),
        }
    }

    /// A string, or the digits of an integer.
    pub fn name(self) -> Result<Cow<'a, str>> {
        match self.kind() {
            Kind::String => self.text(),
            Kind::Number if numbers::all_digits(self.source().trim_start_matches('-')) => {
                Ok(self.source().into())
            }
            _ => self
                .number()
                .map(|number| number.to_string().into())
                .map_err(|_| self.unfit(phrase!("need-text"))),
        }
    }

    /// Text from a query or a cell that holds a JSON list or object, as that.
    pub fn structured(self) -> Self {
        match self {
            Self::Text(text) if text.trim_start().starts_with(['[', '{']) => {
                Self::parse(text).unwrap_or(self)
            }
            _ => self,
        }
    }

    pub fn number(self) -> Result<u64, Flaw> {
        match self.kind() {
            Kind::Number => numbers::json(self.source()),
            _ => numbers::typed_or_power(self.text().map_err(|_| Flaw::NotANumber)?.trim()),
        }
    }

    pub fn integer(self, min: u64, max: u64) -> Result<u64> {
        match self.number() {
            Ok(value) if (min..=max).contains(&value) => Ok(value),
            Ok(_) => Err(self.unfit(phrase!("need-whole-between", least = min, most = max))),
            Err(flaw) => Err(self.flawed(flaw, max)),
        }
    }

    pub fn signed(self) -> Result<i64> {
        let text =
            if self.kind() == Kind::Number { self.source().into() } else { self.text().unwrap_or_default() };
        let (digits, sign) =
            text.trim().strip_prefix(['-', '−']).map_or((text.trim(), 1), |digits| (digits, -1));
        let size = if self.kind() == Kind::Number { numbers::json(digits) } else { numbers::typed(digits) };
        let value = size.ok().and_then(|size| i64::try_from(sign * i128::from(size)).ok());
        value.ok_or_else(|| self.unfit(phrase!("need-whole-number")))
    }

    pub fn flawed(self, flaw: Flaw, max: u64) -> Error {
        let given = excerpt(self.source());
        Error::complaint(match flaw {
            Flaw::NotANumber => return self.unfit(phrase!("need-whole-number")),
            Flaw::TooLarge => phrase!("number-too-large", given = given, most = max),
            Flaw::Negative => phrase!("number-negative", given = given),
            Flaw::Fractional => phrase!("number-fractional", given = given),
            Flaw::MaybeRounded => phrase!("number-rounded", given = given),
            Flaw::ThousandsSeparator => phrase!("number-grouped", given = given),
            Flaw::SpaceAfterPower => {
                let refusal = Error::complaint(phrase!("number-spaced-power", given = given));
                return refusal.hinting("In a URL, write + as %2B.");
            }
            Flaw::EmptyItem => phrase!("number-empty-item", given = given),
        })
    }

    /// A finite number that passes `check`.
    pub fn fraction(self, advice: Phrase, check: impl Fn(f64) -> bool) -> Result<f64> {
        let text = if self.kind() == Kind::String { self.text()? } else { Cow::Borrowed(self.source()) };
        text.trim()
            .parse()
            .ok()
            .filter(|&value: &f64| value.is_finite() && check(value))
            .ok_or_else(|| self.unfit(advice))
    }

    /// In lower case and without surrounding spaces. Empty if this is not a string.
    pub fn keyword(self) -> String {
        self.text().map(|text| text.trim().to_lowercase()).unwrap_or_default()
    }

    /// The place of this keyword among `names`.
    pub fn one_of<'n>(self, names: impl Iterator<Item = &'n str> + Clone) -> Result<usize> {
        let keyword = self.keyword();
        names
            .clone()
            .position(|name| name == keyword)
            .ok_or_else(|| self.unfit(phrase!("one-of", names = names.collect::<Vec<_>>().join(", "))))
    }

    pub fn flag(self) -> Result<bool> {
        match self.kind() {
            Kind::Boolean => Ok(self.source() == "true"),
            _ => {
                let word =
                    if self.kind() == Kind::Number { self.source().to_owned() } else { self.keyword() };
                match &*word {
                    "true" | "1" | "yes" | "on" => Ok(true),
                    "false" | "0" | "no" | "off" => Ok(false),
                    _ => Err(self.unfit(phrase!("one-of", names = "true, false"))),
                }
            }
        }
    }

    /// Visits the items of a JSON list without storing them, and stops at the first past `most`.
    pub fn for_each_item(self, most: usize, mut visit: impl FnMut(Self) -> Result<()>) -> Result<()> {
        let mut index = 0;
        self.walk(Kind::List, |_, item| {
            if index == most {
                return Err(too_many(most));
            }
            index += 1;
            visit(item).map_err(|error| error.within_item(index - 1))
        })
    }

    /// Visits the members of a JSON object, repeated names too.
    pub fn for_each_member(self, mut visit: impl FnMut(&str, Self) -> Result<()>) -> Result<()> {
        self.walk(Kind::Object, |name, value| {
            let name = name.map(|name| string(name).unwrap_or(Cow::Borrowed(name.get()))).unwrap_or_default();
            visit(&name, value)
        })
    }

    fn walk(self, kind: Kind, visit: impl FnMut(Option<&'a RawValue>, Self) -> Result<()>) -> Result<()> {
        if self.structured().kind() != kind {
            return Err(self.unfit(phrase!(if kind == Kind::List { "need-list" } else { "need-object" })));
        }
        let mut walker = Walker { visit, outcome: Ok(()) };
        let walked = serde_json::Deserializer::from_str(self.source()).deserialize_any(&mut walker);
        walker.outcome?;
        walked.map_err(not_json)
    }
}

fn not_json(error: serde_json::Error) -> Error {
    Error::malformed(phrase!("not-json")).hinting(format!("The parser says: {error}."))
}

pub fn too_many(most: usize) -> Error {
    Error::complaint(phrase!("too-many", most = most)).past_a_limit()
}

fn string(json: &RawValue) -> Option<Cow<'_, str>> {
    let inside = json.get().strip_prefix('"')?.strip_suffix('"')?;
    if inside.contains('\\') {
        serde_json::from_str(json.get()).ok().map(Cow::Owned)
    } else {
        Some(Cow::Borrowed(inside))
    }
}

/// Keeps our error aside, as serde can carry only its own.
struct Walker<F> {
    visit: F,
    outcome: Result<()>,
}

impl<'a, F: FnMut(Option<&'a RawValue>, Raw<'a>) -> Result<()>> Visitor<'a> for &mut Walker<F> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a list or an object")
    }

    fn visit_seq<S: SeqAccess<'a>>(self, mut items: S) -> Result<(), S::Error> {
        while self.outcome.is_ok()
            && let Some(item) = items.next_element()?
        {
            self.outcome = (self.visit)(None, Raw::Json(item));
        }
        Ok(())
    }

    fn visit_map<M: MapAccess<'a>>(self, mut members: M) -> Result<(), M::Error> {
        while self.outcome.is_ok()
            && let Some((name, value)) = members.next_entry()?
        {
            self.outcome = (self.visit)(Some(name), Raw::Json(value));
        }
        Ok(())
    }
}
