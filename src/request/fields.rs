//! One reader of named values, for JSON objects, queries and the rows of a sheet alike.

use super::field::{Field, Flag, Integer, Integers, Keyword, List, Object};
use super::raw::{Kind, Raw, too_many};
use crate::error::{Error, Result, excerpt};
use crate::text::language::phrase;
use crate::text::numbers;

#[derive(Clone, Default)]
pub struct Fields<'a> {
    entries: Vec<(&'static str, Raw<'a>)>,
}

impl<'a> Fields<'a> {
    pub fn of(raw: Raw<'a>, object: &Object) -> Result<Self> {
        let mut fields = Self::default();
        fields.add_members(raw, object.fields())?;
        Ok(fields)
    }

    /// Reports the first fault, but still takes the members after it.
    pub fn add_members(
        &mut self,
        raw: Raw<'a>,
        known: impl Iterator<Item = &'static Field> + Clone,
    ) -> Result<()> {
        let mut outcome = Ok(());
        raw.for_each_member(|name, value| {
            if outcome.is_ok() {
                outcome = self.add(name, value, known.clone());
            } else if let Some(field) =
                known.clone().find(|field| field.name == name && !self.has_entry(field))
            {
                self.push(field, value);
            }
            Ok(())
        })?;
        outcome
    }

    pub fn add(
        &mut self,
        name: &str,
        value: Raw<'a>,
        known: impl Iterator<Item = &'static Field> + Clone,
    ) -> Result<()> {
        let Some(field) = known.clone().find(|field| field.name == name) else {
            return Err(unknown(&excerpt(name), known.map(|field| field.name).collect()));
        };
        let may_repeat = field.is_list() && matches!(value, Raw::Text(_));
        if !may_repeat && self.has_entry(field) {
            return Err(Error::invalid(name, phrase!("given-twice")));
        }
        self.push(field, value);
        Ok(())
    }

    pub fn push<K>(&mut self, field: &Field<K>, value: Raw<'a>) {
        self.entries.push((field.name, value));
    }

    pub fn extend(&mut self, more: Self) {
        self.entries.extend(more.entries);
    }

    /// Each field that was given, with its name.
    pub fn given(&self) -> impl Iterator<Item = (&'static str, Raw<'a>)> {
        self.entries.iter().copied()
    }

    pub fn source_bytes(&self) -> usize {
        self.entries.iter().map(|(_, raw)| raw.source().len()).sum()
    }

    fn has_entry<K>(&self, field: &Field<K>) -> bool {
        self.entries.iter().any(|(name, _)| *name == field.name)
    }

    /// Every value given for the field. `null` is the same as absent.
    pub fn all<K>(&self, field: &Field<K>) -> impl Iterator<Item = Raw<'a>> {
        self.entries
            .iter()
            .filter(|(name, raw)| *name == field.name && raw.kind() != Kind::Null)
            .map(|&(_, raw)| raw)
    }

    pub fn get<K>(&self, field: &Field<K>) -> Option<Raw<'a>> {
        self.all(field).next()
    }

    pub fn has<K>(&self, field: &Field<K>) -> bool {
        self.get(field).is_some()
    }

    pub fn read<K, T>(&self, field: &Field<K>, read: impl FnOnce(Raw<'a>) -> Result<T>) -> Result<Option<T>> {
        self.get(field).map(read).transpose().map_err(|error| error.within(field.name))
    }

    pub fn require<K, T>(&self, field: &Field<K>, read: impl FnOnce(Raw<'a>) -> Result<T>) -> Result<T> {
        self.read(field, read)?.ok_or_else(|| missing(field))
    }

    /// Within the declared bounds, or else the declared default.
    pub fn optional_integer(&self, field: &Field<Integer>) -> Result<Option<u64>> {
        let Integer { min, max, default } = field.kind;
        Ok(self.read(field, |raw| raw.integer(min, max))?.or(default))
    }

    pub fn integer(&self, field: &Field<Integer>) -> Result<u64> {
        self.optional_integer(field)?.ok_or_else(|| missing(field))
    }

    /// An `integer` whose declared bounds are small.
    pub fn count(&self, field: &Field<Integer>) -> Result<usize> {
        Ok(usize::try_from(self.integer(field)?).unwrap_or(usize::MAX))
    }

    pub fn flag(&self, field: &Field<Flag>) -> Result<bool> {
        Ok(self.read(field, Raw::flag)?.unwrap_or(field.kind.default))
    }

    pub fn keyword<T: Copy>(&self, field: &Field<Keyword<T>>) -> Result<T> {
        let Keyword { names, meanings } = field.kind;
        Ok(meanings[self.read(field, |raw| raw.one_of(names.iter().copied()))?.unwrap_or(0)])
    }

    pub fn for_each_item(&self, field: &Field<List>, visit: impl FnMut(Raw<'a>) -> Result<()>) -> Result<()> {
        let walk = |raw: Raw<'a>| raw.for_each_item(field.kind.most, visit);
        if field.required { self.require(field, walk) } else { self.read(field, walk).map(drop) }
    }

    /// Empty only if the field is absent.
    pub fn integers(&self, field: &Field<Integers>) -> Result<Vec<u64>> {
        let repeated = self.all(field).nth(1).is_some();
        let mut values = Vec::new();
        for raw in self.all(field) {
            let before = values.len();
            add_integers(raw, field.kind, repeated, &mut values).map_err(|error| error.within(field.name))?;
            if values.len() == before {
                return Err(Error::invalid(field.name, phrase!("give-one")));
            }
        }
        Ok(values)
    }

    /// A list, perhaps empty, or a lone number.
    pub fn signed(&self, field: &Field) -> Result<Option<Vec<i64>>> {
        const MOST: usize = 1_000;
        let mut values = Vec::new();
        for raw in self.all(field) {
            let mut add = |item: Raw<'_>| item.signed().map(|value| values.push(value));
            let added = match raw {
                Raw::Text(text) => numbers::list(text).try_for_each(|item| add(item.map_or(raw, Raw::Text))),
                _ if raw.kind() == Kind::List => raw.for_each_item(MOST, add),
                _ => add(raw),
            };
            added.map_err(|error| error.within(field.name))?;
        }
        Ok(self.has(field).then_some(values))
    }
}

fn add_integers(raw: Raw<'_>, kind: Integers, repeated: bool, values: &mut Vec<u64>) -> Result<()> {
    let Integers { min, max, most } = kind;
    match raw {
        Raw::Text(text) => {
            for item in numbers::list(text) {
                let item = item.map_err(|flaw| raw.flawed(flaw, max))?;
                let lone = !repeated && item == text.trim();
                let index = values.len();
                if index == most {
                    return Err(too_many(most));
                }
                values.push(
                    Raw::Text(item)
                        .integer(min, max)
                        .map_err(|error| if lone { error } else { error.within_item(index) })?,
                );
            }
            Ok(())
        }
        _ if raw.kind() == Kind::List => {
            raw.for_each_item(most, |item| item.integer(min, max).map(|value| values.push(value)))
        }
        _ if raw.kind() == Kind::String && raw.source().contains([',', ';', ' ']) => {
            // A string stands for one large number too, which its writer may have grouped.
            if numbers::is_grouped(&raw.text()?) {
                return Err(Error::complaint(phrase!("number-grouped", given = excerpt(raw.source()))));
            }
            add_integers(Raw::Text(&raw.text()?), kind, repeated, values)
        }
        _ => raw.integer(min, max).map(|value| values.push(value)),
    }
}

pub fn missing<K>(field: &Field<K>) -> Error {
    Error::invalid(field.name, phrase!("value-missing")).hinting(field.about)
}

fn unknown(name: &str, known: Vec<&str>) -> Error {
    let likely =
        known.iter().find(|known| name.len() > 2 && strsim::osa_distance(known, &name.to_lowercase()) <= 1);
    let refusal = Error::invalid(name, phrase!("unknown-field"));
    match likely {
        Some(word) => refusal.saying(phrase!("mistake-likely", word = word)),
        None if known.is_empty() => refusal,
        None => refusal.hinting(format!("The known ones are: {}.", known.join(", "))),
    }
}
