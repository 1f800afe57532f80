//! A spreadsheet, however it was saved, as rows of text under known column names.

mod archive;
mod header;
mod table;
mod text;
mod workbook;

use std::{fs::File, io::Read, path::Path};

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::Encoding;
use table::MOST_MEGABYTES;
pub use table::Table;

use super::layouts::Layout;

/// `encoding` has the last word on the guess for a text without a byte-order mark.
pub fn read(
    path: &Path,
    layout: &Layout,
    encoding: impl Fn(&'static Encoding) -> &'static Encoding,
) -> Result<Table> {
    let read = || {
        let bytes = bytes_of(path)?;
        ensure!(!bytes.trim_ascii().is_empty(), "it is empty");
        match bytes.as_slice() {
            [b'P', b'K', 3, 4, ..] => workbook::read(&bytes, layout),
            [0xd0, 0xcf, 0x11, 0xe0, ..] => {
                bail!("it is an old or password-protected workbook: save it as plain xlsx or CSV")
            }
            _ => text::read(&bytes, layout, &encoding),
        }
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

fn bytes_of(path: &Path) -> Result<Vec<u8>> {
    let (file, most) = (File::open(path)?, MOST_MEGABYTES << 20);
    let too_large = || format!("it is over {MOST_MEGABYTES} MB: split it, and import each part");
    ensure!(file.metadata()?.len() <= most, too_large());
    let mut bytes = Vec::new();
    // A pipe does not know its length.
    file.take(most + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= most, too_large());
    Ok(bytes)
}
