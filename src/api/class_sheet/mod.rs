//! A class's answers in a sheet: which column holds what, and the marked sheet that goes back.

mod columns;
mod graded;
mod marker;

pub use columns::{Columns, MAPPINGS};
pub use graded::GradedSheet;
pub use marker::{Marker, WEIGHTS};
