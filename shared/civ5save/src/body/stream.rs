//! The body as it lies in the file: one zlib stream, cut into chunks and never finished.

use flate2::{Decompress, FlushDecompress, Status};
use memchr::memmem;

use crate::limits::Deadline;

const CHUNK_BYTES: usize = 65536;
/// The kind of compression, a full chunk's length, and zlib's header.
const USUAL_START: [u8; 10] = [2, 0, 0, 0, 0, 0, 1, 0, 0x78, 0x9C];
/// What a whole body ends with, in place of a last block and a checksum.
const SYNC_FLUSH: u32 = 0x0000_FFFF;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Whole,
    CutOff,
    Damaged,
    TooLarge,
    TooSlow,
}

pub fn too_short(rest: &[u8]) -> bool {
    rest.len() < USUAL_START.len()
}

/// Editors compress at other levels, and a tiny body has a short first chunk.
pub fn starts(rest: &[u8]) -> bool {
    matches!(rest, [2, 0, 0, 0, _, _, _, _, 0x78, 0x01 | 0x5E | 0x9C | 0xDA, ..])
}

/// For when the settings, which end where the body starts, have an unknown layout.
pub fn search(bytes: &[u8]) -> Option<&[u8]> {
    memmem::find(bytes, &USUAL_START).map(|start| &bytes[start..])
}

pub struct Stream<'a> {
    zlib: Decompress,
    /// What is left of the current chunk, and of the file after it.
    chunk: &'a [u8],
    rest: &'a [u8],
    /// The length that the current chunk claims, and whether the file has that much.
    claimed: usize,
    is_short: bool,
    last_four_bytes: u32,
    most_bytes: u64,
    deadline: Deadline,
    pub end: Option<End>,
}

impl<'a> Stream<'a> {
    /// `body` [`starts`] as one.
    pub fn new(body: &'a [u8], most_bytes: usize, deadline: Deadline) -> Self {
        let mut stream = Self {
            // Raw, or zlib would sum every byte for a checksum that never comes.
            zlib: Decompress::new(false),
            chunk: &[],
            rest: body.get(4..).unwrap_or_default(),
            claimed: CHUNK_BYTES,
            is_short: false,
            last_four_bytes: u32::MAX,
            most_bytes: most_bytes as u64,
            deadline,
            end: None,
        };
        stream.end = stream.next_chunk();
        stream.chunk = stream.chunk.get(2..).unwrap_or_default();
        stream
    }

    /// Inflates some bytes into `out`, which is not empty; none only at the [`end`](Self::end).
    pub fn read(&mut self, out: &mut [u8]) -> usize {
        while self.end.is_none() {
            let before = (self.zlib.total_in(), self.zlib.total_out());
            let status = self.zlib.decompress(self.chunk, out, FlushDecompress::None);
            let consumed = (self.zlib.total_in() - before.0) as usize;
            let produced = (self.zlib.total_out() - before.1) as usize;
            self.chunk = &self.chunk[consumed..];
            self.end = match status {
                _ if self.zlib.total_out() > self.most_bytes => Some(End::TooLarge),
                _ if self.deadline.has_passed() => Some(End::TooSlow),
                Err(_) => Some(End::Damaged),
                Ok(Status::StreamEnd) => Some(End::Whole),
                Ok(_) if consumed + produced > 0 => None,
                Ok(_) if self.chunk.is_empty() => self.next_chunk(),
                Ok(_) => Some(End::Damaged),
            };
            if produced > 0 {
                return produced;
            }
        }
        0
    }

    /// Gives the end if there is no next chunk.
    fn next_chunk(&mut self) -> Option<End> {
        let is_flushed = !self.is_short && self.last_four_bytes == SYNC_FLUSH;
        if is_flushed && self.claimed < CHUNK_BYTES {
            // That was the last chunk, whatever has been appended to the file.
            return Some(End::Whole);
        }
        let next = self.rest.split_first_chunk().and_then(|(length, rest)| {
            let length = usize::try_from(i32::from_le_bytes(*length)).ok()?;
            (length > 0).then_some((length, rest))
        });
        let Some((claimed, rest)) = next else {
            return Some(if is_flushed { End::Whole } else { End::CutOff });
        };
        (self.claimed, self.is_short) = (claimed, claimed > rest.len());
        (self.chunk, self.rest) = rest.split_at(claimed.min(rest.len()));
        for &byte in &self.chunk[self.chunk.len().saturating_sub(4)..] {
            self.last_four_bytes = self.last_four_bytes << 8 | u32::from(byte);
        }
        None
    }
}
