//! The search that every byte of the body goes through.

use memchr::{memchr, memmem::Finder};

/// How far the search for the whole text goes on from a rare byte. Where that byte is common,
/// this keeps the two searches from taking turns at every step.
const STRETCH: usize = 1024;

/// Most of a body is runs of 0 and -1. A search for one byte crosses them over twice as fast as
/// a search for a text, which loads two vectors at each step.
pub struct Needle {
    finder: Finder<'static>,
    rare: u8,
}

impl Needle {
    /// `rare` is one of the bytes of `text`.
    pub fn new(text: &'static [u8], rare: u8) -> Self {
        Self { finder: Finder::new(text), rare }
    }

    pub fn len(&self) -> usize {
        self.finder.needle().len()
    }

    pub fn find(&self, bytes: &[u8]) -> Option<usize> {
        let mut searched = 0;
        loop {
            let rare = searched + memchr(self.rare, bytes.get(searched..)?)?;
            let start = rare.saturating_sub(self.len());
            searched = rare + STRETCH;
            let end = bytes.len().min(searched + self.len());
            if let Some(found) = self.finder.find(&bytes[start..end]) {
                return Some(start + found);
            }
        }
    }
}
