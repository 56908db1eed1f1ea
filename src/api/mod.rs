//! The routes: their fields, their replies, and the OpenAPI document.

mod answer;
mod class_sheet;
mod explanation;
mod format;
mod moves;
pub mod openapi;
mod position;
pub mod problem;
mod results;
mod route;
mod routes;
mod schema;
mod survey;

pub use route::{Call, Reply, Route};
pub use routes::ROUTES;
