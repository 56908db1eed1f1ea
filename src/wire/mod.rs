//! Positions, moves, surveys, graphs and answers, as requests give them and replies write them.

pub mod answer;
pub mod arc_lines;
pub mod assignment;
pub mod body;
pub mod call;
pub mod explanation;
pub mod format;
pub mod graph;
pub mod moves;
pub mod position;
pub mod problem;
pub mod quotient;
pub mod request;
pub mod results;
pub mod ruleset;
pub mod schema;
pub mod subject;
pub mod survey;
