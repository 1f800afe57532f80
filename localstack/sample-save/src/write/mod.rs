//! A [`Save`] as bytes.

mod body;
mod front;
mod out;

use std::io::Write;

use flate2::{Compression, write::ZlibEncoder};

use self::out::Out;
use crate::Save;

impl Save {
    /// The bytes of the `.Civ5Save`.
    pub fn file(&self) -> Vec<u8> {
        [self.front(), pack(&self.body(), 6)].concat()
    }

    /// Header, slot table and settings: all that comes before the body.
    pub fn front(&self) -> Vec<u8> {
        front::write(self)
    }

    /// Before it is [packed](pack).
    pub fn body(&self) -> Vec<u8> {
        body::write(self)
    }
}

/// Compresses a body as the game does at `level` 6: flushed but never finished, and cut in chunks.
pub fn pack(body: &[u8], level: u32) -> Vec<u8> {
    let mut zlib = ZlibEncoder::new(Vec::new(), Compression::new(level));
    zlib.write_all(body).and_then(|()| zlib.flush()).expect("memory takes every write");
    let mut out = Out::default();
    out.int(2);
    for chunk in zlib.get_ref().chunks(65536) {
        out.count(chunk.len()).raw(chunk);
    }
    out.0
}
