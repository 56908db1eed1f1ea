//! The grammar of typed answers. Its words are in `locales/*/reading.ftl`.
//!
//! Every word of an answer must be accounted for, and `whole` sees to that. None is searched for a keyword.
//! Each reader gives None for what it cannot read.

mod clauses;
mod digit_sum;
mod latex;
mod lexicon;
mod lists;
mod move_meaning;
mod move_phrases;
mod moves;
mod operations;
mod remarks;
mod rows;
mod rules;
mod said;
mod status;
mod story;
mod surroundings;
mod tokens;
mod values;
mod vocabulary;
mod whole;
mod words;

pub use digit_sum::digit_sum;
pub use latex::printed;
pub use lists::{splits, tuples};
pub use moves::{Moves, Readings, moves};
pub use rules::{Question, Rule, SizeSet, claim, rule, sizes};
pub use status::{Claim, status};
pub use story::{Story, story};
pub use tokens::Numeral;
pub use values::values;
pub use vocabulary::{NameHeader, is_foreign_to_moves, is_label, is_summary_label, name_header};
