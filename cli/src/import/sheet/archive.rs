//! What a workbook unpacks to, checked before its reader holds any of it in memory.

use std::io::{Cursor, Read};

use anyhow::{Context, Result, ensure};
use zip::ZipArchive;

pub const DAMAGED: &str = "it is damaged, or not an xlsx workbook: save it again as xlsx or CSV";

/// In megabytes. The reader keeps these parts whole, at several times their size.
const KEPT: [(&str, u64); 5] =
    [("sharedstrings", 32), ("styles", 16), ("theme", 4), ("workbook", 4), (".rels", 4)];
/// The sheets only pass through it.
const ALL_MEGABYTES: u64 = 400;
/// Excel stops at 65,490 styles, and the reader makes a large one of even the shortest tag.
const STYLE_TAGS: usize = 1_000_000;
const ADVICE: &str = "copy the results into a new workbook, or save them as CSV";

/// The sizes that an archive states may be false, so the bytes are counted.
pub fn check(bytes: &[u8]) -> Result<()> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).ok().context(DAMAGED)?;
    let (mut all, mut megabyte) = (0, Vec::new());
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).ok().context(DAMAGED)?;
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
            let read = read.ok().context(DAMAGED)? as u64;
            (size, all) = (size + read, all + read);
            ensure!(all <= ALL_MEGABYTES << 20, "it unpacks to over {ALL_MEGABYTES} MB: {ADVICE}");
            if let Some((_, most)) = kept {
                ensure!(
                    size <= most << 20,
                    "its part {file:?} unpacks to over {most} MB: {ADVICE}"
                );
            }
            if file.contains("styles") {
                tags += megabyte.iter().filter(|byte| **byte == b'<').count();
                ensure!(tags <= STYLE_TAGS, "it has too many cell styles: {ADVICE}");
            }
            if read < 1 << 20 {
                break;
            }
            ensure!(
                megabyte.contains(&b'<'),
                "its part {file:?} has a text of over 1 MB: {ADVICE}"
            );
        }
    }
    Ok(())
}
