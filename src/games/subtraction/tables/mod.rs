//! The graph method on one pile: label every size, and prove a period.

pub mod labelling;
mod period;
mod table;

pub use table::Table;
