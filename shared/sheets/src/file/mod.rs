//! A spreadsheet, however it was saved, as a row for each seat.

mod archive;
mod table;
mod text;
mod workbook;

use encoding_rs::Encoding;
pub use table::{MORE_FOLLOW, Table};

use crate::{header::Wanted, limits::Limits, phrase::Result};

/// `encoding` has the last word on the guess for a text without a byte-order mark.
pub fn read(
    bytes: &[u8],
    (wanted, limits): (&Wanted, Limits),
    encoding: impl Fn(&'static Encoding) -> &'static Encoding,
) -> Result<Table> {
    ensure!(bytes.len() <= limits.megabytes << 20, limits.too_large());
    ensure!(!bytes.trim_ascii().is_empty(), phrase!("file-empty"));
    match bytes {
        [b'P', b'K', 3, 4, ..] => workbook::read(bytes, wanted, limits),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(phrase!("file-old-workbook")),
        _ => text::read(bytes, (wanted, limits), &encoding),
    }
}
