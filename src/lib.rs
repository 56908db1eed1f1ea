//! The `bachet` program: a stateless HTTP service that solves take-away games.
//!
//! Its interface is HTTP, so the library offers only [`run`]. `docs/architecture.md` maps the modules.

mod abandon;
mod allocator;
mod api;
mod buffer;
mod cli;
mod dice;
mod digest;
mod draw;
mod effort;
mod error;
mod exercise;
mod explain;
mod game;
mod games;
mod graph;
mod gzip;
mod http;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod language;
mod logging;
mod numbers;
mod request;
mod sheet;
mod signs;
mod solve;

pub use cli::run;
