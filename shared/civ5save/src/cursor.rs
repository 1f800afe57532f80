//! The format's primitive types, read with every length checked before anything is allocated.

use std::ops::RangeInclusive;

use crate::Flaw;

/// Every per-slot list has this many items.
pub const SLOTS: usize = 64;
/// For lists of DLC, mods, options and the like; real ones have a few dozen items.
const MAX_ITEMS: usize = 1024;
/// For names, keys and paths.
const MAX_TEXT_BYTES: usize = 1024;

#[derive(Clone, Copy, Debug)]
pub struct Fault {
    pub offset: usize,
    pub flaw: Flaw,
}

pub type Parsed<T> = Result<T, Fault>;

#[derive(Clone)]
pub struct Cursor<'a> {
    rest: &'a [u8],
    offset: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes, offset: 0 }
    }

    pub fn offset(&self) -> usize {
        self.offset
    }

    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    pub fn fault(&self, flaw: Flaw) -> Fault {
        Fault { offset: self.offset, flaw }
    }

    pub fn require(&self, holds: bool) -> Parsed<()> {
        if holds { Ok(()) } else { Err(self.fault(Flaw::Shape)) }
    }

    pub fn take(&mut self, length: usize) -> Parsed<&'a [u8]> {
        let (taken, rest) = self.rest.split_at_checked(length).ok_or(self.fault(Flaw::CutOff))?;
        (self.rest, self.offset) = (rest, self.offset + length);
        Ok(taken)
    }

    pub fn skip(&mut self, length: usize) -> Parsed<()> {
        self.take(length).map(drop)
    }

    pub fn array<const N: usize>(&mut self) -> Parsed<[u8; N]> {
        let (taken, rest) = self.rest.split_first_chunk().ok_or(self.fault(Flaw::CutOff))?;
        (self.rest, self.offset) = (rest, self.offset + N);
        Ok(*taken)
    }

    pub fn u8(&mut self) -> Parsed<u8> {
        self.array().map(u8::from_le_bytes)
    }

    pub fn bool(&mut self) -> Parsed<bool> {
        Ok(self.u8()? != 0)
    }

    pub fn u32(&mut self) -> Parsed<u32> {
        self.array().map(u32::from_le_bytes)
    }

    pub fn i32(&mut self) -> Parsed<i32> {
        self.array().map(i32::from_le_bytes)
    }

    /// An `i32` that `convert` must accept.
    pub fn value<T>(&mut self, convert: impl FnOnce(i32) -> Option<T>) -> Parsed<T> {
        let (offset, value) = (self.offset, self.i32()?);
        convert(value).ok_or(Fault { offset, flaw: Flaw::Value(value) })
    }

    pub fn within(&mut self, range: RangeInclusive<i32>) -> Parsed<i32> {
        self.value(|value| range.contains(&value).then_some(value))
    }

    pub fn turn(&mut self) -> Parsed<u32> {
        self.value(|turn| turn.try_into().ok())
    }

    /// A slot or a team, where -1 is none.
    pub fn slot(&mut self) -> Parsed<Option<u8>> {
        Ok(self.within(-1..=SLOTS as i32 - 1)?.try_into().ok())
    }

    pub fn count(&mut self, range: RangeInclusive<usize>) -> Parsed<usize> {
        let (offset, count) = (self.offset, self.i32()?);
        let possible = count.try_into().ok().filter(|count| range.contains(count));
        possible.ok_or(Fault { offset, flaw: Flaw::Count(count) })
    }

    /// A list of at most `most` items of `N` bytes, left where it is.
    pub fn items<const N: usize>(&mut self, most: usize) -> Parsed<&'a [[u8; N]]> {
        let count = self.count(0..=most)?;
        Ok(self.take(count.saturating_mul(N))?.as_chunks().0)
    }

    /// A string of any length, left where it is: this is how secrets are stepped over.
    pub fn bytes(&mut self) -> Parsed<&'a [u8]> {
        self.items(1 << 20).map(<[[u8; 1]]>::as_flattened)
    }

    pub fn text(&mut self) -> Parsed<String> {
        Ok(String::from_utf8_lossy(self.items::<1>(MAX_TEXT_BYTES)?.as_flattened()).into_owned())
    }

    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        (0..self.count(0..=MAX_ITEMS)?).map(|_| item(self)).collect()
    }

    pub fn per_slot<T>(&mut self, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        (0..self.count(SLOTS..=SLOTS)?).map(|_| item(self)).collect()
    }

    pub fn skip_list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<()> {
        (0..self.count(0..=MAX_ITEMS)?).try_for_each(|_| item(self).map(drop))
    }
}

/// The order in which to try a field's sizes: the one that the mod predicts, then the others.
pub fn likeliest_first(predicted: u8, sizes: &[u8]) -> impl Iterator<Item = u8> {
    [predicted].into_iter().chain(sizes.iter().copied().filter(move |&size| size != predicted))
}
