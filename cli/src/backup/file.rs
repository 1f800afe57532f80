//! An export as JSON Lines: a header, a line for each row and each file, and a trailer that vouches
//! for them. Each line is an object with one field, which names what the line is.
//!
//! A league may not fit in memory, so its rows wait on disk and its files pass through one at a time.

use std::{
    io::{BufRead, Read, Write},
    path::Path,
};

use anyhow::{Context, Result, bail, ensure};
use base64::{Engine, prelude::BASE64_STANDARD};
use bucket::{Folder, Object};
use ids::ServerId;
use jiff::Timestamp;
use sha2::{Digest, Sha256};

use super::{
    line::{Line, row_in},
    rows::Rows,
};

/// Of the lines themselves. Each row carries its own as well.
const FORMAT: u32 = 1;
/// How every export begins, whatever its format.
pub const START: &str = r#"{"civbot_export":"#;
/// Well over the largest save, in Base64.
const LONGEST_LINE: u64 = 32 << 20;
/// Where the bucket keeps an accepted save, and what the reader found in it.
pub const FOLDERS: [Folder; 2] = [Folder::Saves, Folder::Summaries];

pub struct Export {
    pub server: ServerId,
    pub at: Timestamp,
    pub rows: Rows,
}

/// An export whose rows are written. Until [`Writer::end`], it reads as cut off.
pub struct Writer<W> {
    to: W,
    hash: Sha256,
    lines: usize,
}

impl<W: Write> Writer<W> {
    pub fn file(&mut self, object: &Object, bytes: &[u8]) -> Result<()> {
        self.line(&Line::File { key: &object.to_string(), base64: &BASE64_STANDARD.encode(bytes) })
    }

    pub fn end(mut self) -> Result<()> {
        let sha256 = hex::encode(self.hash.clone().finalize());
        self.line(&Line::End { lines: self.lines, sha256 })?;
        Ok(self.to.flush()?)
    }

    fn line(&mut self, line: &Line) -> Result<()> {
        self.text(serde_json::to_string(line)?)
    }

    fn text(&mut self, line: String) -> Result<()> {
        let text = line + "\n";
        self.hash.update(&text);
        self.lines += 1;
        Ok(self.to.write_all(text.as_bytes())?)
    }
}

impl Export {
    pub fn write<W: Write>(&mut self, to: W) -> Result<Writer<W>> {
        let mut writer = Writer { to, hash: Sha256::new(), lines: 0 };
        writer.line(&Line::CivbotExport { format: FORMAT, server: self.server, at: self.at })?;
        for line in self.rows.lines()? {
            writer.text(line?)?;
        }
        Ok(writer)
    }

    /// The files of an export that [`Export::read`] has found to be whole.
    pub fn files(&self, from: impl BufRead) -> impl Iterator<Item = Result<(Object, Vec<u8>)>> {
        let mut lines = Lines { from, line: Vec::new(), count: 0 };
        let mut next = move || {
            while let Some(line) = lines.next()? {
                if let Ok(Line::File { key, base64 }) = serde_json::from_slice(line) {
                    return self.file(key, base64).context("the export has changed").map(Some);
                }
            }
            Ok(None)
        };
        std::iter::from_fn(move || next().transpose())
    }

    /// `None` unless it is one of this server's saves or summaries.
    fn file(&self, key: &str, base64: &str) -> Option<(Object, Vec<u8>)> {
        let is_ours =
            |object: &Object| object.server == self.server && FOLDERS.contains(&object.folder);
        Object::from_key(key).filter(is_ours).zip(BASE64_STANDARD.decode(base64).ok())
    }

    /// Only a whole export that this release can restore, with its checksum. Its rows wait in
    /// the folder `scratch`.
    pub fn read(from: impl BufRead, scratch: &Path) -> Result<(Self, String)> {
        let mut lines = Lines { from, line: Vec::new(), count: 0 };
        let (server, at) = Self::begin(lines.next()?.context("it is empty")?)?;
        let mut export = Self { server, at, rows: Rows::new_in(scratch)? };
        let (mut hash, mut readable) = (Sha256::new(), Ok(()));
        let checksum = loop {
            hash.update(&lines.line);
            hash.update("\n");
            let (above, cut_off) = (lines.count, "it is cut off");
            let line = lines.next()?.with_context(|| format!("{cut_off} after line {above}"))?;
            if let Some(row) = row_in(line) {
                readable = readable.and_then(|()| row.check(server));
                export.rows.push(&row)?;
                continue;
            }
            match serde_json::from_slice(line) {
                Ok(Line::File { key, base64 }) if export.file(key, base64).is_some() => {}
                Ok(Line::End { lines, sha256 }) => {
                    ensure!(lines == above, "it is damaged: it has {above} lines for {lines}");
                    let is_intact = sha256 == hex::encode(hash.finalize());
                    ensure!(is_intact, "it is damaged: its checksum does not match");
                    break sha256;
                }
                _ => {
                    let harm = if lines.next()?.is_none() { cut_off } else { "it is damaged" };
                    bail!("{harm} in line {}", above + 1)
                }
            }
        };
        while let Some(line) = lines.next()? {
            ensure!(line.is_empty(), "it goes on after its end, in line {}", lines.count);
        }
        // Only now, since damage to the file is the likelier cause.
        readable?;
        Ok((export, checksum))
    }

    fn begin(header: &[u8]) -> Result<(ServerId, Timestamp)> {
        let is_utf16 = header.starts_with(&[0xff, 0xfe]);
        ensure!(!is_utf16, "a shell has turned it into UTF-16: export with a file name, not `>`");
        ensure!(header.starts_with(START.as_bytes()), "it is not a file from `civbot export`");
        let loosely: serde_json::Value = serde_json::from_slice(header).unwrap_or_default();
        if let Some(format) = loosely["civbot_export"]["format"].as_u64() {
            let newer = format!("it has format {format}, newer than this release reads");
            ensure!(format <= FORMAT.into(), "{newer}: upgrade CivBot");
        }
        match serde_json::from_slice(header) {
            Ok(Line::CivbotExport { server, at, .. }) => Ok((server, at)),
            _ => bail!("it is damaged in line 1"),
        }
    }
}

/// Without their ends, or a byte-order mark: a trip through Windows does an export no harm.
struct Lines<R> {
    from: R,
    line: Vec<u8>,
    count: usize,
}

impl<R: BufRead> Lines<R> {
    fn next(&mut self) -> Result<Option<&[u8]>> {
        self.line.clear();
        if self.from.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut self.line)? == 0 {
            return Ok(None);
        }
        self.count += 1;
        self.line.truncate(self.line.trim_ascii_end().len());
        if self.line.starts_with("\u{feff}".as_bytes()) {
            self.line.drain(..3);
        }
        Ok(Some(&self.line))
    }
}
