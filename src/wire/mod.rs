//! Requests and replies as bytes: JSON, text, CSV, DOT and SVG, and the OpenAPI document.

mod answer;
mod buffer;
mod dot;
mod field;
mod fields;
mod layout;
pub mod openapi;
mod position;
pub mod problem;
mod raw;
mod results;
mod route;
mod routes;
mod schema;
mod sheet;
mod svg;

pub use route::{Call, Reply, Route};
pub use routes::ROUTES;
