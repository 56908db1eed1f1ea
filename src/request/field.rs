//! Request fields, declared once. The reader and the OpenAPI document both follow the declaration.

/// `K` says how the field is read, so that no call can read it as something else.
pub struct Field<K = AsWritten> {
    pub name: &'static str,
    pub about: &'static str,
    pub shape: Shape,
    pub required: bool,
    pub(super) kind: K,
}

/// The route reads the raw value itself.
pub struct AsWritten;

#[derive(Clone, Copy)]
pub struct Integer {
    pub min: u64,
    pub max: u64,
    pub default: Option<u64>,
}

/// A list of integers, or a lone one.
#[derive(Clone, Copy)]
pub struct Integers {
    pub min: u64,
    pub max: u64,
    pub most: usize,
}

pub struct Flag {
    pub(super) default: bool,
}

/// Each name has the meaning in the same place. The first is the default.
pub struct Keyword<T: 'static> {
    pub(super) names: &'static [&'static str],
    pub(super) meanings: &'static [T],
}

pub struct List {
    pub(super) most: usize,
}

/// What the document says of a field.
#[derive(Clone, Copy)]
pub enum Shape {
    Integer(Integer),
    Integers(Integers),
    /// `Integers`, or the name of a family.
    Takes(Integers),
    /// Integers, and ranges such as `1..69`.
    Ranges,
    /// A list of integers of either sign.
    Signed,
    Keyword(&'static [&'static str]),
    Language,
    /// One of the route's formats.
    Format,
    Flag {
        default: bool,
    },
    Text,
    /// One text, or a list of at most so many.
    Texts(usize),
    /// A string or an integer.
    Name,
    /// Up to so many names or objects, or their number.
    Pupils(&'static Object, usize),
    /// From 0 to 1, and 1 by default.
    Chance,
    Positive,
    /// A number from 0 on.
    Points,
    Anything,
    Object(&'static Object),
    List {
        of: &'static Shape,
        least: usize,
        most: usize,
    },
}

/// A named group of fields, for use inside a request.
pub struct Object {
    pub name: &'static str,
    pub fields: &'static [&'static [Field]],
}

impl<K> Field<K> {
    const fn of_kind(name: &'static str, shape: Shape, kind: K, about: &'static str) -> Self {
        Self { name, about, shape, required: false, kind }
    }

    pub const fn required(mut self) -> Self {
        self.required = true;
        self
    }

    pub const fn optional(mut self, about: &'static str) -> Self {
        self.required = false;
        self.about = about;
        self
    }

    pub const fn shown_as(mut self, shape: Shape) -> Self {
        self.shape = shape;
        self
    }

    /// Without its kind, to stand in a list beside other fields.
    pub const fn listed(&self) -> Field {
        Field { required: self.required, ..Field::new(self.name, self.shape, self.about) }
    }

    /// True if a query may give it more than once.
    pub fn is_list(&self) -> bool {
        matches!(
            self.shape,
            Shape::Integers(_) | Shape::Takes(_) | Shape::Ranges | Shape::Signed | Shape::Texts(_)
        )
    }
}

impl Field {
    pub const fn new(name: &'static str, shape: Shape, about: &'static str) -> Self {
        Self::of_kind(name, shape, AsWritten, about)
    }

    pub const fn integer(name: &'static str, kind: Integer, about: &'static str) -> Field<Integer> {
        Field::of_kind(name, Shape::Integer(kind), kind, about)
    }

    pub const fn integers(name: &'static str, kind: Integers, about: &'static str) -> Field<Integers> {
        Field::of_kind(name, Shape::Integers(kind), kind, about)
    }

    pub const fn flag(name: &'static str, default: bool, about: &'static str) -> Field<Flag> {
        Field::of_kind(name, Shape::Flag { default }, Flag { default }, about)
    }

    pub const fn keyword<T, const N: usize>(
        name: &'static str,
        names: &'static [&'static str; N],
        meanings: &'static [T; N],
        about: &'static str,
    ) -> Field<Keyword<T>> {
        Field::of_kind(name, Shape::Keyword(names), Keyword { names, meanings }, about)
    }

    pub const fn list(
        name: &'static str,
        of: &'static Shape,
        [least, most]: [usize; 2],
        about: &'static str,
    ) -> Field<List> {
        Field::of_kind(name, Shape::List { of, least, most }, List { most }, about)
    }
}

impl<T: PartialEq> Field<Keyword<T>> {
    pub fn name_of(&self, meaning: T) -> &'static str {
        self.kind.names[self.kind.meanings.iter().take_while(|&other| *other != meaning).count()]
    }
}

impl Object {
    pub fn fields(&self) -> impl Iterator<Item = &'static Field> + Clone + use<> {
        self.fields.iter().copied().flatten()
    }
}
