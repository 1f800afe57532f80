//! A sliding window on the inflating body. Bytes are searched while they are still in the
//! processor's cache, and the body is never in memory as a whole.

use super::{
    needle::Needle,
    stream::{End, Stream},
};
use crate::{
    Flaw,
    cursor::{Cursor, Parsed},
};

/// How much is inflated at a time.
const STEP: usize = 256 * 1024;

/// Whatever stops the stream looks like the end of the bytes, until [`Window::finish`] names it.
pub struct Window<'a> {
    stream: Stream<'a>,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
}

impl<'a> Window<'a> {
    pub fn new(stream: Stream<'a>) -> Self {
        Self { stream, buffer: Vec::new(), start: 0, end: 0 }
    }

    /// What has been inflated and not yet passed.
    pub fn bytes(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    pub fn advance(&mut self, length: usize) {
        self.start = self.end.min(self.start + length);
    }

    /// Runs `parse` on up to `reach` bytes, again with twice as many while it runs out of them.
    /// The window stays where it is, so a failure costs the next part nothing.
    pub fn peek<T>(&mut self, reach: usize, parse: impl Fn(&mut Cursor) -> Parsed<T>) -> Parsed<T> {
        loop {
            let had = self.bytes().len().min(reach);
            let parsed = parse(&mut Cursor::new(&self.bytes()[..had]));
            if had == reach || !parsed.as_ref().is_err_and(|fault| fault.flaw == Flaw::CutOff) {
                return parsed;
            }
            while self.refill() && self.bytes().len() < reach.min(2 * had) {}
            if self.bytes().len() == had {
                return parsed;
            }
        }
    }

    /// Moves to `lead` bytes before the next match, or to the end if there is none.
    pub fn seek(&mut self, needle: &Needle, lead: usize) -> bool {
        loop {
            if let Some(found) = needle.find(self.bytes().get(lead..).unwrap_or_default()) {
                self.advance(found);
                return true;
            }
            // A match may straddle the edge.
            self.advance(self.bytes().len().saturating_sub(lead + needle.len()));
            if !self.refill() {
                return false;
            }
        }
    }

    /// Inflates the rest, since only the end tells whether the body is whole.
    pub fn finish(mut self) -> End {
        loop {
            match self.stream.end {
                Some(end) => return end,
                None => self.start = self.end,
            }
            self.refill();
        }
    }

    fn refill(&mut self) -> bool {
        if self.stream.end.is_some() {
            return false;
        }
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        let room = self.end..self.end + STEP;
        if self.buffer.len() < room.end {
            self.buffer.resize(room.end, 0);
        }
        let produced = self.stream.read(&mut self.buffer[room]);
        self.end += produced;
        produced > 0
    }
}
