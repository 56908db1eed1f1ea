//! A reply under construction, which cannot outgrow its limit.

use std::io::{self, Write};

use serde::Serialize;

use super::Lane;
use super::abandon::checkpoint;
use crate::error::{Error, Result};
use crate::text::language::phrase;

/// A reply is held whole until it is sent, so the sizing rule needs a limit on it.
pub const REPLY_BYTES: usize = 64 << 20;
/// A longer reply takes too long to write on a request thread.
const QUICK_BYTES: usize = 1 << 20;
/// A longer reply takes too long to write in the short lane.
const SHORT_BYTES: usize = 8 << 20;

pub struct Buffer {
    bytes: Vec<u8>,
    lane: Lane,
    /// The length up to which it may grow without another check.
    allowed: usize,
}

impl Buffer {
    pub fn new(lane: Lane) -> Self {
        Self { bytes: Vec::with_capacity(4096), lane, allowed: QUICK_BYTES }
    }

    /// Writing to memory fails only for lack of room.
    pub fn failure(lane: Lane) -> Error {
        if lane != Lane::Heavy {
            Lane::give_up();
        }
        Error::beyond_limits(phrase!("reply-too-large", most = REPLY_BYTES >> 20)).ending_request()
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

    /// A long reply takes long to write, and its caller may have left.
    #[cold]
    fn allow(&mut self, length: usize) -> io::Result<()> {
        checkpoint();
        let room = match self.lane {
            Lane::Quick => QUICK_BYTES,
            Lane::Short => SHORT_BYTES,
            Lane::Heavy => REPLY_BYTES,
        };
        self.allowed = room.min(length + QUICK_BYTES);
        if length > room { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
    }
}

impl Write for Buffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        let length = self.bytes.len() + bytes.len();
        if length > self.allowed {
            self.allow(length)?;
        }
        self.bytes.extend_from_slice(bytes);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A JSON list whose items are written as they come, so that a huge one is refused before it is built.
pub struct JsonList(Buffer);

impl JsonList {
    pub fn new(lane: Lane) -> Self {
        Self(Buffer::new(lane))
    }

    pub fn push(&mut self, item: &impl Serialize) -> Result<()> {
        if !self.0.bytes.is_empty() {
            self.0.bytes.push(b',');
        }
        serde_json::to_writer(&mut self.0, item).map_err(|_| Buffer::failure(self.0.lane))
    }

    /// Puts the items into `reply`, whose first member must be an empty list.
    pub fn within(mut self, reply: &impl Serialize) -> Result<Vec<u8>> {
        let frame = Buffer::json(self.0.lane, reply)?;
        let (head, tail) = frame.split_at(frame.iter().take_while(|&&byte| byte != b']').count());
        self.0.bytes.splice(..0, head.iter().copied());
        self.0.write_all(tail).map_err(|_| Buffer::failure(self.0.lane))?;
        Ok(self.0.bytes)
    }
}
