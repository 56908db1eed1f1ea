//! Pictures and text tables.

pub mod chart;
pub mod dot;
mod layout;
pub mod number_line;
mod shapes;
pub mod svg;
