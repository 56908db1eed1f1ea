//! The families of games. None knows of another.

pub mod subtraction;
