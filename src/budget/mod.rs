//! What a request may spend: steps, a lane, and the bytes of its reply.

pub mod abandon;
mod account;
mod buffer;
pub mod effort;
mod lane;
pub mod steps;

pub use account::Budget;
pub use buffer::{Buffer, JsonList, REPLY_BYTES};
pub use lane::{Lane, Outgrown};
