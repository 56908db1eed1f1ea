//! Text as people write and read it.

pub mod language;
pub mod numbers;
pub mod signs;
