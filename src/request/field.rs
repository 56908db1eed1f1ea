//! Request fields, declared once. The reader and the OpenAPI document both follow the declaration.

pub struct Field {
    pub name: &'static str,
    pub about: &'static str,
    pub shape: Shape,
    pub required: bool,
}

pub enum Shape {
    Integer {
        min: u64,
        max: u64,
        default: Option<u64>,
    },
    /// Up to `limits::PILES` integers up to `limits::SIZE`, or a lone one.
    Integers {
        min: u64,
    },
    /// `Integers`, or the name of a family.
    Takes,
    /// The first is the default, if there is one.
    Keyword(&'static [&'static str]),
    Language,
    /// One of the route's formats.
    Format,
    Flag {
        default: bool,
    },
    Text,
    /// A string or an integer.
    Name,
    /// From 0 to 1, and 1 by default.
    Chance,
    Positive,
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

impl Field {
    pub const fn optional(name: &'static str, shape: Shape, about: &'static str) -> Self {
        Self { name, about, shape, required: false }
    }

    pub const fn required(name: &'static str, shape: Shape, about: &'static str) -> Self {
        Self { name, about, shape, required: true }
    }

    /// True if a query may give it more than once.
    pub fn is_list(&self) -> bool {
        matches!(self.shape, Shape::Integers { .. } | Shape::Takes)
    }
}

impl Object {
    pub fn fields(&self) -> impl Iterator<Item = &'static Field> + Clone + use<> {
        self.fields.iter().copied().flatten()
    }
}
