//! The class: who is in it, and which variant each pupil has.

use serde::Serialize;

use crate::error::{Error, Result};
use crate::request::field::{Field, Integer, List, Object, Shape};
use crate::request::fields::Fields;
use crate::request::raw::{Kind, Raw, too_many};
use crate::text::language::{Language, phrase, say};

pub const MOST_PUPILS: usize = 5_000;
/// A pupil who leaves keeps a variant, so there may be more variants than pupils.
const MOST_VARIANTS: u64 = 10_000;
const MOST_ALIASES: usize = 20;
pub const NAME_SIGNS: usize = 200;

const NAME: Field = Field::new("name", Shape::Name, "Without it, the pupil is only numbered.");
const VARIANT: Field<Integer> = Field::integer(
    "variant",
    Integer { min: 1, max: MOST_VARIANTS, default: None },
    "The row of the draw that the pupil gets. Without it, the next that is free.",
);
const ID: Field = Field::new("id", Shape::Name, "The pupil's id in your gradebook.");
const EMAIL: Field = Field::new("email", Shape::Text, "The pupil's address in your gradebook.");
const ALIASES: Field<List> = Field::list(
    "aliases",
    &Shape::Name,
    [0, MOST_ALIASES],
    "Other names of the pupil. If you correct a name after handing out, put the old one here.",
);
const PUPIL: Object =
    Object { name: "PupilInput", fields: &[&[NAME, VARIANT.listed(), ID, EMAIL, ALIASES.listed()]] };

pub const PUPILS: Field = Field::new(
    "pupils",
    Shape::Pupils(&PUPIL, MOST_PUPILS),
    "Each as a name or an object; or how many there are.",
)
.required();
pub const NEXT_VARIANT: Field<Integer> = Field::integer(
    "next_variant",
    Integer { min: 1, max: MOST_VARIANTS + 1, default: None },
    "The variant of the next pupil who has none. It is at least one above the highest in `pupils`.",
);

#[derive(Default, Serialize)]
pub struct Pupil {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Counted from 1.
    pub variant: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub email: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub aliases: Vec<String>,
}

pub struct ClassList {
    pub pupils: Vec<Pupil>,
    /// Every lower variant may have been handed out.
    pub next_variant: usize,
}

impl Pupil {
    /// The name, or else "Variant 3".
    pub fn shown(&self, language: &Language) -> String {
        self.name.clone().unwrap_or_else(|| say!(language, "homework-variant", number = self.variant as u64))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.name.iter().chain(&self.aliases).map(String::as_str)
    }
}

/// Stands for a variant that is still to be given.
const NO_VARIANT: usize = 0;

impl ClassList {
    pub fn read(fields: &Fields<'_>) -> Result<Self> {
        let mut pupils = fields.require(&PUPILS, read_pupils)?;
        let highest = pupils.iter().map(|pupil| pupil.variant).max().unwrap_or(0);
        let stated = if fields.has(&NEXT_VARIANT) { fields.count(&NEXT_VARIANT)? } else { 0 };
        let mut next_variant = stated.max(highest + 1);
        for pupil in pupils.iter_mut().filter(|pupil| pupil.variant == NO_VARIANT) {
            pupil.variant = next_variant;
            next_variant += 1;
        }
        if next_variant as u64 > MOST_VARIANTS + 1 {
            let refusal = Error::invalid(PUPILS.name, phrase!("too-many-variants", most = MOST_VARIANTS));
            return Err(refusal.past_a_limit());
        }
        Ok(Self { pupils, next_variant })
    }
}

fn read_pupils(raw: Raw<'_>) -> Result<Vec<Pupil>> {
    if raw.structured().kind() != Kind::List {
        return match raw.number().map_err(|_| raw.unfit(phrase!("need-pupils")))? {
            0 => Err(raw.unfit(phrase!("at-least", least = 1))),
            count if count > MOST_PUPILS as u64 => Err(too_many(MOST_PUPILS)),
            count => Ok((0..count).map(|_| Pupil::default()).collect()),
        };
    }
    let mut pupils = Vec::new();
    let mut taken = foldhash::HashSet::default();
    raw.for_each_item(MOST_PUPILS, |item| {
        let pupil = read_pupil(item)?;
        if pupil.variant != NO_VARIANT && !taken.insert(pupil.variant) {
            return Err(Error::invalid(VARIANT.name, phrase!("variant-taken", variant = pupil.variant)));
        }
        pupils.push(pupil);
        Ok(())
    })?;
    if pupils.is_empty() { Err(Error::complaint(phrase!("give-one"))) } else { Ok(pupils) }
}

fn read_pupil(raw: Raw<'_>) -> Result<Pupil> {
    if raw.kind() != Kind::Object {
        return Ok(Pupil { name: Some(read_name(raw)?), ..Pupil::default() });
    }
    let fields = Fields::of(raw, &PUPIL)?;
    let mut aliases = Vec::new();
    fields.for_each_item(&ALIASES, |raw| read_name(raw).map(|alias| aliases.push(alias)))?;
    Ok(Pupil {
        name: fields.read(&NAME, read_name)?,
        variant: if fields.has(&VARIANT) { fields.count(&VARIANT)? } else { NO_VARIANT },
        id: fields.read(&ID, read_unless_empty)?.flatten(),
        email: fields.read(&EMAIL, read_unless_empty)?.flatten(),
        aliases,
    })
}

fn read_name(raw: Raw<'_>) -> Result<String> {
    let name = raw.name()?;
    if name.trim().is_empty() || name.chars().count() > NAME_SIGNS {
        return Err(raw.unfit(phrase!("need-name", most = NAME_SIGNS)));
    }
    Ok(name.into_owned())
}

/// A gradebook leaves these cells empty for some pupils.
fn read_unless_empty(raw: Raw<'_>) -> Result<Option<String>> {
    if raw.name()?.trim().is_empty() { Ok(None) } else { Ok(Some(read_name(raw)?.trim().to_owned())) }
}
