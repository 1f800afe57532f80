//! What a workbook unpacks to, checked before its reader holds any of it in memory.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use crate::{
    limits::Limits,
    phrase::{Phrase, Result, quoted},
};

pub fn damaged<E>(_: E) -> Phrase {
    phrase!("file-damaged")
}

/// In hundredths of what all may unpack to. The reader keeps these parts whole, at several times
/// their size; the sheets only pass through it.
const KEPT: [(&str, usize); 5] =
    [("sharedstrings", 8), ("styles", 4), ("theme", 1), ("workbook", 1), (".rels", 1)];
/// Excel stops at 65,490 styles, and the reader makes a large one of even the shortest tag.
const STYLE_TAGS: usize = 1_000_000;

/// The sizes that an archive states may be false, so the bytes are counted.
pub fn check(bytes: &[u8], limits: Limits) -> Result<()> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut all, mut megabyte) = (0, Vec::new());
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(damaged)?;
        let name = String::from_utf8_lossy(part.name_raw()).to_lowercase();
        if !name.ends_with(".xml") && !name.ends_with(".rels") {
            continue;
        }
        let file = name.rsplit(['/', '\\']).next().unwrap_or_default();
        let kept = KEPT.iter().find(|(kind, _)| file.contains(kind));
        let (mut size, mut tags) = (0, 0);
        loop {
            megabyte.clear();
            let read = part.by_ref().take(1 << 20).read_to_end(&mut megabyte);
            let read = read.map_err(damaged)?;
            (size, all) = (size + read, all + read);
            let whole = limits.unpacked_megabytes;
            ensure!(all <= whole << 20, phrase!("workbook-too-large", megabytes = whole));
            if let Some(most) = kept.map(|(_, share)| (whole * share).div_ceil(100)) {
                ensure!(
                    size <= most << 20,
                    phrase!("workbook-part-too-large", part = quoted(file), megabytes = most)
                );
            }
            if file.contains("styles") {
                tags += megabyte.iter().filter(|byte| **byte == b'<').count();
                ensure!(tags <= STYLE_TAGS, phrase!("workbook-styles"));
            }
            if read < 1 << 20 {
                break;
            }
            ensure!(megabyte.contains(&b'<'), phrase!("workbook-long-text", part = quoted(file)));
        }
    }
    Ok(())
}
