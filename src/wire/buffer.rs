//! A reply under construction, which cannot outgrow its limit.

use std::io;

use serde::Serialize;
use serde_json::value::RawValue;

use crate::error::{Code, Error, Result};
use crate::game::limits;
use crate::solve::Lane;

/// A longer reply takes too long to write on a request thread.
const QUICK_BYTES: usize = 1 << 20;

#[derive(Clone, Copy)]
struct Room(Lane);

impl Room {
    fn bytes(self) -> usize {
        match self.0 {
            Lane::Quick => QUICK_BYTES,
            Lane::Heavy => limits::REPLY_BYTES,
        }
    }

    fn exceeded(self) -> Error {
        match self.0 {
            Lane::Quick => Lane::too_heavy(),
            Lane::Heavy => {
                let detail = format!(
                    "The reply would pass the limit of {} MiB. Ask for less at a time.",
                    limits::REPLY_BYTES >> 20
                );
                Error::beyond_limits(detail).ending_request()
            }
        }
    }
}

pub struct Buffer {
    bytes: Vec<u8>,
    room: Room,
}

impl Buffer {
    pub fn new(lane: Lane) -> Self {
        Self { bytes: Vec::with_capacity(2048), room: Room(lane) }
    }

    /// Writing to memory fails only for lack of room.
    pub fn failure(lane: Lane) -> Error {
        Room(lane).exceeded()
    }

    pub fn written_by(lane: Lane, write: impl FnOnce(&mut Self) -> io::Result<()>) -> Result<Vec<u8>> {
        let mut buffer = Self::new(lane);
        write(&mut buffer).map_err(|_| Self::failure(lane))?;
        Ok(buffer.bytes)
    }

    pub fn json(lane: Lane, value: &impl Serialize) -> Result<Vec<u8>> {
        Self::written_by(lane, |buffer| Ok(serde_json::to_writer(buffer, value)?))
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }
}

impl io::Write for Buffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.bytes.len() + bytes.len() > self.room.bytes() {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.bytes.extend_from_slice(bytes);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A JSON list whose items are written as they come, so that a huge one is refused before it is built.
pub struct JsonList {
    pub items: Vec<Box<RawValue>>,
    bytes: usize,
    room: Room,
}

impl JsonList {
    pub fn new(lane: Lane) -> Self {
        Self { items: Vec::new(), bytes: 0, room: Room(lane) }
    }

    pub fn push(&mut self, item: &impl Serialize) -> Result<()> {
        let item = serde_json::value::to_raw_value(item)
            .map_err(|error| Error::new(Code::Internal, error.to_string()))?;
        self.bytes += item.get().len();
        if self.bytes > self.room.bytes() {
            return Err(self.room.exceeded());
        }
        self.items.push(item);
        Ok(())
    }
}
