//! A [`Save`] as bytes.

mod body;
mod front;

use std::io::Write;

use flate2::{Compression, write::ZlibEncoder};

use crate::Save;

/// Every password, e-mail address, folder and chat line of a generated save contains this.
pub const SECRET: &str = "TOPSECRET";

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

#[derive(Default)]
struct Out(Vec<u8>);

impl Out {
    fn raw(&mut self, bytes: &[u8]) -> &mut Self {
        self.0.extend_from_slice(bytes);
        self
    }

    fn zeros(&mut self, length: usize) -> &mut Self {
        self.raw(&vec![0; length])
    }

    fn int(&mut self, value: i32) -> &mut Self {
        self.raw(&value.to_le_bytes())
    }

    fn ints(&mut self, values: impl IntoIterator<Item = i32>) -> &mut Self {
        values.into_iter().fold(self, Self::int)
    }

    fn count(&mut self, count: usize) -> &mut Self {
        self.int(count as i32)
    }

    fn place(&mut self, (x, y): (i16, i16)) -> &mut Self {
        self.raw(&x.to_le_bytes()).raw(&y.to_le_bytes())
    }

    fn text(&mut self, text: &str) -> &mut Self {
        self.count(text.len()).raw(text.as_bytes())
    }

    fn list<T>(
        &mut self,
        items: &[T],
        item: impl for<'a> Fn(&'a mut Self, &T) -> &'a mut Self,
    ) -> &mut Self {
        items.iter().fold(self.count(items.len()), item)
    }
}
