//! The routes: their fields, their replies, and the OpenAPI document.

mod attempt;
pub mod openapi;
mod referee;
mod route;
mod routes;
mod told;

pub use crate::wire::body::{BODY_BYTES, pairs, too_large};
pub use crate::wire::format::Format;
pub use attempt::{Attempt, Ended};

pub use crate::wire::call::Call;
pub use route::{Reply, Route, likely_language};
pub use routes::ROUTES;
