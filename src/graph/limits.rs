//! The limits on graphs. `docs/api.md` lists them for callers.

/// Vertices of a graph that is sent or returned.
pub const VERTICES: u64 = 100_000;
/// Arcs of a graph that is sent or returned.
pub const ARCS: u64 = 300_000;
pub const NAME_BYTES: usize = 256;
pub const KERNELS: usize = 100;
