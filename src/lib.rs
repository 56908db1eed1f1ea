//! The `bachet` program: a stateless HTTP service that solves take-away games.
//!
//! Its interface is HTTP, so the library offers only [`run`]. `docs/architecture.md` maps the modules.

mod api;
mod budget;
mod cli;
mod draw;
mod error;
mod exercise;
mod explain;
mod game;
mod games;
mod graph;
mod hashing;
mod http;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod request;
mod school;
mod sheet;
mod solve;
mod text;
mod theory;
mod wire;

pub use cli::run;
