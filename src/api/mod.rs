//! The routes: their fields, their replies, and the OpenAPI document.

mod answer;
mod arc_lines;
mod assignment;
mod attempt;
mod body;
mod call;
mod class;
mod class_sheet;
mod explanation;
mod format;
mod graph;
mod homework;
mod marked;
mod moves;
pub mod openapi;
mod position;
pub mod problem;
mod referee;
mod results;
mod returns;
mod route;
mod routes;
mod schema;
mod subject;
mod survey;

pub use attempt::{Attempt, Ended};
pub use body::{BODY_BYTES, pairs, too_large};
pub use format::Format;

pub use call::Call;
pub use route::{Reply, Route, likely_language};
pub use routes::ROUTES;
