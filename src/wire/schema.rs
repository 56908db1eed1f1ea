//! JSON schemas: of request fields from their declarations, and of replies from their types.

use serde_json::json;
use utoipa::ToSchema;
use utoipa::openapi::schema::{
    AdditionalProperties, AnyOfBuilder, ArrayBuilder, KnownFormat, ObjectBuilder, SchemaFormat, SchemaType,
    Type,
};
use utoipa::openapi::{Ref, RefOr, Schema};

use super::format::Format;
use super::position::{POSITION, is_of_a_position};
use crate::game::limits;
use crate::games::subtraction::Sequence;
use crate::request::field::{Field, Integer, Integers, Shape};
use crate::text::language::Language;

pub type Components = Vec<(String, RefOr<Schema>)>;

/// Adds a reply's type to the components, and refers to it.
pub type ReplySchema = fn(&mut Components) -> Ref;

pub fn reply<T: ToSchema>(components: &mut Components) -> Ref {
    components.push((T::name().into_owned(), T::schema()));
    T::schemas(components);
    Ref::from_schema_name(T::name())
}

/// A string in a reply that has one of a fixed set of values.
macro_rules! keyword_type {
    ($name:ident, $values:expr) => {
        keyword_type!($name as stringify!($name), $values);
    };
    ($name:ident as $in_document:expr, $values:expr) => {
        #[derive(Clone, Copy, serde::Serialize)]
        pub struct $name(pub &'static str);

        impl utoipa::PartialSchema for $name {
            fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                $crate::wire::schema::one_of($values).into()
            }
        }

        impl utoipa::ToSchema for $name {
            fn name() -> std::borrow::Cow<'static, str> {
                $in_document.into()
            }
        }
    };
}
pub(crate) use keyword_type;

pub fn of_type(kind: Type) -> ObjectBuilder {
    ObjectBuilder::new().schema_type(kind)
}

pub fn one_of(names: impl IntoIterator<Item = &'static str>) -> ObjectBuilder {
    of_type(Type::String).enum_values(Some(names))
}

/// Builds the schemas of one route's fields.
pub struct Inputs<'a> {
    pub components: &'a mut Components,
    pub formats: &'static [Format],
    /// A query has no types to choose between, so its schemas show the plain form only.
    pub in_query: bool,
}

impl Inputs<'_> {
    pub fn object(&mut self, fields: impl Iterator<Item = &'static Field>) -> RefOr<Schema> {
        let mut object =
            ObjectBuilder::new().additional_properties(Some(AdditionalProperties::FreeForm(false)));
        let fields: Vec<&Field> = fields.collect();
        let may_be_nested = fields.iter().any(|field| field.name == POSITION.name);
        for field in fields {
            object = object.property(field.name, described(self.shape(&field.shape), field.about));
            if field.required && !(may_be_nested && is_of_a_position(field.name)) {
                object = object.required(field.name);
            }
        }
        object.into()
    }

    pub fn shape(&mut self, shape: &Shape) -> RefOr<Schema> {
        let sequences = || one_of(Sequence::ALL.map(Sequence::name));
        match *shape {
            Shape::Integer(Integer { min, max, default }) => self.integer(min, max, default),
            Shape::Integers(Integers { min, max, most }) if self.in_query => {
                list(self.integer(min, max, None), 1, most)
            }
            Shape::Integers(kind) => either(self.integers(kind)),
            Shape::Takes(_) if self.in_query => of_type(Type::String).examples(["2,5,7", "squares"]).into(),
            Shape::Takes(kind) => {
                let per_pile = list(list(number(kind.min, kind.max, None), 1, kind.most), 1, kind.most);
                either(self.integers(kind).into_iter().chain([per_pile, sequences().into()]))
            }
            Shape::Ranges if self.in_query => of_type(Type::String).into(),
            Shape::Ranges => either([
                int64().into(),
                of_type(Type::String).into(),
                ArrayBuilder::new().items(ObjectBuilder::new().schema_type(SchemaType::AnyValue)).into(),
            ]),
            Shape::Signed => ArrayBuilder::new().items(int64()).into(),
            Shape::Keyword(names) => one_of(names.iter().copied()).into(),
            Shape::Language => one_of(Language::all().iter().map(|language| language.code)).into(),
            Shape::Format => one_of(self.formats.iter().map(|format| format.name())).into(),
            Shape::Flag { default } => of_type(Type::Boolean).default(Some(json!(default))).into(),
            Shape::Text => of_type(Type::String).into(),
            Shape::Texts(_) if self.in_query => of_type(Type::String).into(),
            Shape::Texts(most) => {
                either([of_type(Type::String).into(), list(of_type(Type::String).into(), 1, most)])
            }
            Shape::Name => either([of_type(Type::String).into(), int64().into()]),
            Shape::Pupils(pupil, most) => {
                let objects = list(self.shape(&Shape::Object(pupil)), 1, most);
                either([list(of_type(Type::String).into(), 1, most), objects, number(1, most as u64, None)])
            }
            Shape::Points => of_type(Type::Number).minimum(Some(0)).into(),
            Shape::Chance => {
                of_type(Type::Number).minimum(Some(0)).maximum(Some(1)).default(Some(json!(1))).into()
            }
            Shape::Positive => of_type(Type::Number).exclusive_minimum(Some(0)).into(),
            Shape::Anything => ObjectBuilder::new().schema_type(SchemaType::AnyValue).into(),
            Shape::List { of, least, most } => list(self.shape(of), least, most),
            Shape::Object(object) => {
                let schema = self.object(object.fields());
                self.components.push((object.name.to_owned(), schema));
                Ref::from_schema_name(object.name).into()
            }
        }
    }

    fn integer(&self, min: u64, max: u64, default: Option<u64>) -> RefOr<Schema> {
        // JavaScript needs a string for what it cannot hold exactly.
        if self.in_query || max <= 1 << f64::MANTISSA_DIGITS {
            return number(min, max, default);
        }
        either([number(min, max, default), digits()])
    }

    /// The choices stand side by side, since client generators cannot nest them.
    fn integers(&self, Integers { min, max, most }: Integers) -> [RefOr<Schema>; 4] {
        [list(number(min, max, None), 1, most), list(digits(), 1, most), number(min, max, None), digits()]
    }
}

fn int64() -> ObjectBuilder {
    of_type(Type::Integer).format(Some(SchemaFormat::KnownFormat(KnownFormat::Int64)))
}

fn number(min: u64, max: u64, default: Option<u64>) -> RefOr<Schema> {
    int64()
        .minimum(Some(min))
        .maximum(Some(max.min(limits::SIZE)))
        .default(default.map(|value| json!(value)))
        .into()
}

fn digits() -> RefOr<Schema> {
    of_type(Type::String).pattern(Some("^[0-9]+$")).into()
}

pub fn bytes() -> RefOr<Schema> {
    of_type(Type::String).format(Some(SchemaFormat::KnownFormat(KnownFormat::Binary))).into()
}

fn list(items: RefOr<Schema>, least: usize, most: usize) -> RefOr<Schema> {
    ArrayBuilder::new().items(items).min_items(Some(least)).max_items(Some(most)).into()
}

fn either(choices: impl IntoIterator<Item = RefOr<Schema>>) -> RefOr<Schema> {
    Schema::AnyOf(choices.into_iter().fold(AnyOfBuilder::new(), AnyOfBuilder::item).build()).into()
}

fn described(mut schema: RefOr<Schema>, about: &str) -> RefOr<Schema> {
    match &mut schema {
        RefOr::Ref(reference) => reference.description = about.to_owned(),
        RefOr::T(Schema::Object(object)) => object.description = Some(about.to_owned()),
        RefOr::T(Schema::Array(array)) => array.description = Some(about.to_owned()),
        RefOr::T(Schema::AnyOf(choices)) => choices.description = Some(about.to_owned()),
        RefOr::T(_) => {}
    }
    schema
}
