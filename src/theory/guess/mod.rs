//! Ways to guess an infinite set from a table of its small members. A guess proves nothing.

mod features;
mod learn;
mod period;
mod short;

pub use features::written_sum;
pub use learn::learnt;
pub use period::{periodic, repeating};
pub use short::{ALWAYS, NEVER, shorten};
