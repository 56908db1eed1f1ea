//! The `bachet` program: a stateless HTTP service that solves take-away games.
//!
//! Its interface is HTTP, so the library offers only [`run`]. `docs/architecture.md` maps the modules.

mod allocator;
mod cache;
mod cli;
mod congruence;
mod dice;
mod error;
mod exercise;
mod explain;
mod game;
mod graph;
mod http;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod language;
mod numbers;
mod solve;
mod wire;

pub use cli::run;
