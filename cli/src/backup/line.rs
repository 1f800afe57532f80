//! One line of an export.

use std::borrow::Cow;

use anyhow::{Context, Result};
use ids::ServerId;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use store::backup::Row;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Line<'a> {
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
    File {
        key: &'a str,
        base64: &'a str,
    },
    /// The checksum is of all the lines above, each with one `\n`.
    End {
        lines: usize,
        sha256: String,
    },
}

pub fn line_of(Row { kind, key, format, data, until }: &Row) -> Result<String> {
    let data = serde_json::from_str(data).with_context(|| format!("{kind} {key}"))?;
    let (kind, key) = (kind.into(), key.into());
    Ok(serde_json::to_string(&Line::Row { kind, key, v: *format, until: *until, data })?)
}

pub fn row_in(line: &[u8]) -> Option<Row> {
    let Ok(Line::Row { kind, key, v: format, until, data }) = serde_json::from_slice(line) else {
        return None;
    };
    Some(Row { kind: kind.into(), key: key.into(), format, data: data.get().to_owned(), until })
}
