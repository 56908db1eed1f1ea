//! What things cost. The one unit of work is the step, which takes about a nanosecond.
//!
//! A cost is the rough time of one such thing. So is a constant like `MOVE_STEPS` beside the loop that burns it.

/// Room for the largest table or search, with the moves that are then tried.
pub fn budget() -> u64 {
    super::effort::times(4_000_000_000)
}

/// What a request thread may spend on one request: a millisecond or two.
pub const QUICK: u64 = 1_500_000;

/// About a tenth of a second.
pub const SHORT: u64 = 100_000_000;

/// A search that misses the processor's cache is so many times slower. The lanes reckon with that.
pub const SLOWEST_SEARCH: u64 = 3;

/// A table is labelled by vector code, which looks at so many arcs in one step.
pub const TABLE_ARCS_IN_A_STEP: u64 = 4;

/// A byte of a description or an answer costs far more than most. A request thread reckons with that.
pub fn reading(bytes: usize) -> u64 {
    const DEAREST_BYTE: u64 = 150;
    bytes as u64 * BODY_BYTE + QUICK.min(bytes as u64 * DEAREST_BYTE)
}

pub const TRIED_MOVE: u64 = 1;
/// A byte that is compressed.
pub const PACKED_BYTE: u64 = 10;
pub const BODY_BYTE: u64 = 7;
/// A byte of a graph is read, and written again several times over.
pub const GRAPH_BYTE: u64 = 100;
pub const ARC: u64 = 10;
pub const PILE: u64 = 25;
pub const VERTEX: u64 = 25;
/// A move, vertex or arc written into a reply.
pub const REPLY_ITEM: u64 = 100;
/// One thing drawn in a picture.
pub const SHAPE: u64 = 3_000;
/// Finding a clear way for one arrow.
pub const ARROW: u64 = 12_500;
pub const EXPLANATION: u64 = 25_000;
/// One of many positions that are solved in turn.
pub const POSITION: u64 = 2_500;
pub const SUBMISSION: u64 = 6_250;
/// A sheet is parsed under each separator, and may be all cells.
pub const SHEET_BYTE: u64 = 75;
/// A column that is tried for the roles of one question.
pub const COLUMN: u64 = 2_500;
/// Setting up to compress, however little.
pub const PACKING: u64 = 50_000;
pub const QR_CODE: u64 = 2_000_000;
/// Unpacking or packing one, whose size shows only as it is done.
pub const WORKBOOK: u64 = 25_000_000;
