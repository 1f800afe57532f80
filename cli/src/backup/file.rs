//! An export as JSON Lines: a header, a line for each row, and a trailer that vouches for them.
//!
//! Each line is an object with one field, which names what the line is. A later format can so add
//! lines of another sort, such as save files.

use std::{
    borrow::Cow,
    io::{BufRead, Read, Write},
};

use anyhow::{Context, Result, bail, ensure};
use ids::ServerId;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};
use store::backup::Row;

/// Of the lines themselves. Each row carries its own as well.
const FORMAT: u32 = 1;
/// How every export begins, whatever its format.
pub const START: &str = r#"{"civbot_export":"#;
/// Well over the 400 KB of the largest row.
const LONGEST_LINE: u64 = 1 << 20;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line<'a> {
    CivbotExport {
        format: u32,
        server: ServerId,
        at: Timestamp,
    },
    Row {
        kind: Cow<'a, str>,
        key: Cow<'a, str>,
        v: u32,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        until: Option<i64>,
        #[serde(borrow)]
        data: &'a RawValue,
    },
    /// The checksum is of all the lines above, each with one `\n`.
    End {
        lines: usize,
        sha256: String,
    },
}

pub struct Export {
    pub server: ServerId,
    pub at: Timestamp,
    pub rows: Vec<Row>,
}

impl Export {
    pub fn write(&self, mut to: impl Write) -> Result<()> {
        let mut hash = Sha256::new();
        let mut write = |line: &Line| {
            let text = serde_json::to_string(line)? + "\n";
            hash.update(&text);
            anyhow::Ok(to.write_all(text.as_bytes())?)
        };
        write(&Line::CivbotExport { format: FORMAT, server: self.server, at: self.at })?;
        for Row { kind, key, format, data, until } in &self.rows {
            let data = serde_json::from_str(data).with_context(|| format!("{kind} {key}"))?;
            write(&Line::Row {
                kind: kind.into(),
                key: key.into(),
                v: *format,
                until: *until,
                data,
            })?;
        }
        let end = Line::End { lines: self.rows.len() + 1, sha256: hex::encode(hash.finalize()) };
        writeln!(to, "{}", serde_json::to_string(&end)?)?;
        Ok(to.flush()?)
    }

    /// Only a whole export that this release can restore, with its checksum.
    pub fn read(from: impl BufRead) -> Result<(Self, String)> {
        let mut lines = Lines { from, line: Vec::new(), count: 0 };
        let mut export = Self::begin(lines.next()?.context("it is empty")?)?;
        let mut hash = Sha256::new();
        let checksum = loop {
            hash.update(&lines.line);
            hash.update("\n");
            let (above, cut_off) = (lines.count, "it is cut off");
            let line = lines.next()?.with_context(|| format!("{cut_off} after line {above}"))?;
            match serde_json::from_slice(line) {
                Ok(Line::Row { kind, key, v: format, until, data }) => {
                    let (kind, key, data) = (kind.into(), key.into(), data.get().to_owned());
                    export.rows.push(Row { kind, key, format, data, until });
                }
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
        export.rows.iter().try_for_each(|row| row.check(export.server))?;
        Ok((export, checksum))
    }

    fn begin(header: &[u8]) -> Result<Self> {
        let is_utf16 = header.starts_with(&[0xff, 0xfe]);
        ensure!(!is_utf16, "a shell has turned it into UTF-16: export with a file name, not `>`");
        ensure!(header.starts_with(START.as_bytes()), "it is not a file from `civbot export`");
        let loosely: serde_json::Value = serde_json::from_slice(header).unwrap_or_default();
        if let Some(format) = loosely["civbot_export"]["format"].as_u64() {
            let newer = format!("it has format {format}, newer than this release reads");
            ensure!(format <= FORMAT.into(), "{newer}: upgrade CivBot");
        }
        match serde_json::from_slice(header) {
            Ok(Line::CivbotExport { server, at, .. }) => Ok(Self { server, at, rows: Vec::new() }),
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
