//! Pictures and text tables.

pub mod dot;
mod layout;
pub mod svg;
