//! Packs and unpacks replies, bodies and links.

use std::io::{self, Read};

use flate2::Compression;
use flate2::bufread::GzEncoder;

/// A shorter reply gains too little.
pub const WORTH_PACKING: usize = 4 << 10;

pub fn packed(bytes: &[u8], level: Compression) -> Vec<u8> {
    all_of(GzEncoder::new(bytes, level))
}

/// What an encoder makes of bytes in memory.
pub fn all_of(mut encoder: impl Read) -> Vec<u8> {
    let mut packed = Vec::new();
    encoder.read_to_end(&mut packed).expect("reading from memory");
    packed
}

/// None if there is more than `most`, of which no more is unpacked.
pub fn within(decoder: impl Read, most: usize) -> io::Result<Option<Vec<u8>>> {
    let mut unpacked = Vec::new();
    decoder.take(most as u64 + 1).read_to_end(&mut unpacked)?;
    Ok((unpacked.len() <= most).then_some(unpacked))
}
