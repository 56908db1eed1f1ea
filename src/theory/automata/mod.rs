//! Sets of tuples of natural numbers, as finite automata that read the digits of all the numbers in step.
//!
//! "a + b = c" is such a set, and so is whatever `and`, `or`, `not` and "there is" make of such sets (Büchi, 1960).
//! So a statement of that kind about all numbers is decided by building its automaton, and seeing what it accepts.

mod automaton;
mod build;
mod linear;
mod minimise;
mod numeration;
mod product;
mod projection;
mod solutions;
mod statement;

pub use automaton::{Automaton, Track};
pub use build::Workshop;
pub use linear::Linear;
pub use numeration::Numeration;
pub use solutions::Solutions;
pub use statement::Statement;
