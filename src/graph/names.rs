//! The names of a graph's vertices, packed together so that looking one up stays in the processor's cache.

use string_interner::backend::StringBackend;
use string_interner::symbol::SymbolU32;
use string_interner::{StringInterner, Symbol};

use super::Vertex;

#[derive(Default)]
pub struct Names(StringInterner<StringBackend<SymbolU32>>);

impl Names {
    /// The vertex with this name. A new name gets the next number.
    pub fn vertex(&mut self, name: &str) -> Vertex {
        Vertex::try_from(self.0.get_or_intern(name).to_usize()).expect("a symbol of 32 bits")
    }

    pub fn find(&self, name: &str) -> Option<Vertex> {
        Vertex::try_from(self.0.get(name)?.to_usize()).ok()
    }

    pub fn get(&self, vertex: Vertex) -> &str {
        SymbolU32::try_from_usize(vertex as usize)
            .and_then(|symbol| self.0.resolve(symbol))
            .expect("a named vertex")
    }

    pub fn count(&self) -> Vertex {
        Vertex::try_from(self.0.len()).expect("symbols of 32 bits")
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(_, name)| name)
    }
}

impl FromIterator<String> for Names {
    /// The names must all differ.
    fn from_iter<I: IntoIterator<Item = String>>(names: I) -> Self {
        Self(names.into_iter().collect())
    }
}
