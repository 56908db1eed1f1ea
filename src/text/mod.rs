//! Text as people write and read it.

pub mod language;
mod message;
pub mod numbers;
pub mod signs;
