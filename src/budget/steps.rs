//! What things cost, in steps. A step is about the time to look at one arc in a table.

/// Room for the largest table or search, with the moves that are then tried.
pub fn budget() -> u64 {
    super::effort::times(16_000_000_000)
}

/// What a request thread may spend on one request: a millisecond or two.
pub const QUICK: u64 = 6_000_000;

/// About a tenth of a second.
pub const SHORT: u64 = 400_000_000;

/// A byte of a description or an answer costs far more than most. A request thread reckons with that.
pub fn reading(bytes: usize) -> u64 {
    const DEAREST_BYTE: u64 = 600;
    bytes as u64 * BODY_BYTE + QUICK.min(bytes as u64 * DEAREST_BYTE)
}

pub const TRIED_MOVE: u64 = 3;
/// One step of a `Fuel`.
pub const FUEL: u64 = 4;
/// What one may really take, where a search misses the processor's cache.
pub const DEAREST_FUEL: u64 = 12;
/// A byte that is compressed.
pub const PACKED_BYTE: u64 = 40;
pub const BODY_BYTE: u64 = 30;
/// A byte of a graph is read, and written again several times over.
pub const GRAPH_BYTE: u64 = 400;
pub const ARC: u64 = 40;
pub const PILE: u64 = 100;
pub const VERTEX: u64 = 100;
/// A move, vertex or arc written into a reply.
pub const REPLY_ITEM: u64 = 400;
/// One thing drawn in a picture.
pub const SHAPE: u64 = 12_000;
/// Finding a clear way for one arrow.
pub const ARROW: u64 = 50_000;
pub const EXPLANATION: u64 = 100_000;
/// One of many positions that are solved in turn.
pub const POSITION: u64 = 10_000;
pub const SUBMISSION: u64 = 25_000;
/// A sheet is parsed under each separator, and may be all cells.
pub const SHEET_BYTE: u64 = 300;
/// A column that is tried for the roles of one question.
pub const COLUMN: u64 = 10_000;
/// Setting up to compress, however little.
pub const PACKING: u64 = 200_000;
pub const QR_CODE: u64 = 8_000_000;
/// Unpacking or packing one, whose size shows only as it is done.
pub const WORKBOOK: u64 = 100_000_000;
