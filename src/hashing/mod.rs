//! What rests on SHA-256: seeded dice, and keys.

mod dice;
mod digest;

pub use dice::Dice;
pub use digest::Digest;
