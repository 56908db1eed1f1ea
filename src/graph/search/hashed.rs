//! States of any length and spread, packed into a few bytes each and found by their hash.

use std::hash::BuildHasher;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use super::cell::Cell;
use crate::game::Stop;

const CELL_BYTES: usize = size_of::<Cell>();
/// What a position may take on average, its cell included.
const BYTES_EACH: u64 = 40;

struct Entry {
    /// Where the state's record begins.
    slot: u32,
    /// Kept, so that the table can grow without reading every record.
    hash: u32,
}

pub struct Hashed {
    table: HashTable<Entry>,
    /// For each state: its cell, how many numbers it has, and those numbers.
    records: Vec<u8>,
    most_bytes: u64,
    hasher: RandomState,
}

impl Hashed {
    pub fn for_at_most(positions: u64) -> Self {
        let most_bytes = positions.max(1 << 20).saturating_mul(BYTES_EACH);
        Self { table: HashTable::new(), records: Vec::new(), most_bytes, hasher: RandomState::default() }
    }

    pub fn find(&self, state: &[i64]) -> Option<u32> {
        let hash = self.hash(state);
        let is_it = |entry: &Entry| entry.hash == hash && self.numbers(entry.slot).eq(state.iter().copied());
        self.table.find(widened(hash), is_it).map(|entry| entry.slot)
    }

    /// The state must be new.
    pub fn insert(&mut self, state: &[i64], cell: Cell) -> Result<u32, Stop> {
        let slot = u32::try_from(self.records.len()).ok().filter(|&slot| u64::from(slot) < self.most_bytes);
        let slot = slot.ok_or(Stop::TooManyPositions)?;
        let hash = self.hash(state);
        self.records.extend(cell.0.to_ne_bytes());
        pack(state.len() as u64, &mut self.records);
        state.iter().for_each(|number| pack(number.cast_unsigned(), &mut self.records));
        self.table.insert_unique(widened(hash), Entry { slot, hash }, |entry| widened(entry.hash));
        Ok(slot)
    }

    fn hash(&self, state: &[i64]) -> u32 {
        (self.hasher.hash_one(state) >> u32::BITS).try_into().unwrap_or_default()
    }

    #[inline(always)]
    fn numbers(&self, slot: u32) -> impl Iterator<Item = i64> {
        let mut bytes = self.records[slot as usize + CELL_BYTES..].iter();
        (0..unpack(&mut bytes)).map(move |_| unpack(&mut bytes))
    }

    pub fn cell(&self, slot: u32) -> Cell {
        Cell(u32::from_ne_bytes(self.records[slot as usize..].as_chunks().0[0]))
    }

    pub fn set(&mut self, slot: u32, cell: Cell) {
        self.records[slot as usize..][..CELL_BYTES].copy_from_slice(&cell.0.to_ne_bytes());
    }

    pub fn read_state(&self, slot: u32, state: &mut Vec<i64>) {
        state.clear();
        state.extend(self.numbers(slot));
    }

    pub fn slots(&self) -> impl ExactSizeIterator<Item = u32> {
        self.table.iter().map(|entry| entry.slot)
    }

    pub fn shrink(&mut self) {
        self.records.shrink_to_fit();
    }

    pub fn bytes(&self) -> usize {
        self.records.capacity() + self.table.allocation_size()
    }
}

/// The table takes a place from the low bits, and a tag from the high ones.
fn widened(hash: u32) -> u64 {
    u64::from(hash) << u32::BITS | u64::from(hash)
}

/// Seven bits to a byte, lowest first, with the top bit set where more follow.
fn pack(mut number: u64, bytes: &mut Vec<u8>) {
    while number >= 0x80 {
        bytes.push(number.to_le_bytes()[0] | 0x80);
        number >>= 7;
    }
    bytes.push(number.to_le_bytes()[0]);
}

#[inline(always)]
fn unpack(bytes: &mut std::slice::Iter<'_, u8>) -> i64 {
    let mut number = 0;
    let mut shift = 0;
    for &byte in bytes {
        number |= i64::from(byte & 0x7f) << shift;
        shift += 7;
        if byte < 0x80 {
            break;
        }
    }
    number
}
