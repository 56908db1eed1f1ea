//! Packs replies and unpacks bodies.

use std::io::{self, Read};

use flate2::Compression;
use flate2::bufread::{GzEncoder, MultiGzDecoder};

/// A shorter reply gains too little.
pub const WORTH_PACKING: usize = 4 << 10;

pub fn packed(bytes: &[u8], level: Compression) -> Vec<u8> {
    let mut packed = Vec::new();
    GzEncoder::new(bytes, level).read_to_end(&mut packed).expect("reading from memory");
    packed
}

/// None if there is more than `most`, of which no more is unpacked.
pub fn unpacked(bytes: &[u8], most: usize) -> io::Result<Option<Vec<u8>>> {
    let mut unpacked = Vec::new();
    MultiGzDecoder::new(bytes).take(most as u64 + 1).read_to_end(&mut unpacked)?;
    Ok((unpacked.len() <= most).then_some(unpacked))
}
