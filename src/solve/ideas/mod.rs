//! The simple ideas that decide a game, where one does. An explanation leads with them.

mod fixed_length;
mod pairing;
mod short_rule;

pub use fixed_length::FixedLength;
pub use pairing::Pairing;
pub(super) use short_rule::Glimpses;
pub use short_rule::{Facts, Glimpse, ShortRule};
