//! CSV and its kin.

use std::{borrow::Cow, io::Read, iter};

use anyhow::{Result, bail, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::{
    header::{Header, Miss},
    table::{MOST_COLUMNS, Table, must_be_few, tidy},
};
use crate::import::{
    columns::Column,
    layouts::Layout,
    problems::{Spot, quoted},
    row::Line,
};

const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];
const ROW_BYTES: u64 = 1 << 20;
/// The detector is slow, and this much from the first letter beyond ASCII is plenty.
const DETECTED_BYTES: usize = 1 << 16;

/// The separator is whichever one shows the header.
pub fn read(
    bytes: &[u8],
    layout: &Layout,
    encoding: impl Fn(&'static Encoding) -> &'static Encoding,
) -> Result<Table> {
    let (mut text, encoding) = decode(bytes, encoding(guess(bytes)))?;
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").into();
        text = text.replace('\r', "\n").into();
    }
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    ensure!(!text.contains('\0'), "it holds zero bytes: if it is UTF-16, add --encoding utf-16le");

    let mut table = Table { encoding: Some(encoding), ..Table::default() };
    let (header, width, separator) = find_header(text, layout)?;
    table.begin(&header, None, layout);
    let below = || records(text, separator).filter(is_below(header.row));
    // Counted first, since keeping them takes many times their size.
    (1..).zip(below()).try_for_each(|(count, record)| record.and(must_be_few(count)))?;
    for record in below() {
        let (row, fields) = record?;
        let spot = Spot { sheet: None, row };
        let is_a_row = |line: &str| line.matches(char::from(separator)).count() + 1 >= width;
        if fields.iter().any(|field| field.lines().skip(1).any(is_a_row)) {
            table.problems.add(&spot, "a quote is not closed, and swallows the rows below it");
        } else if fields.iter().skip(width).any(|field| !field.trim().is_empty()) {
            let cause = "it has more cells than the header: put quotes around text with a";
            table.problems.add(&spot, format!("{cause} {:?}", char::from(separator)));
        } else {
            table.add(&header, None, line(row, &fields))?;
        }
    }
    if encoding.output_encoding() != UTF_8 {
        table.notes.push(encoding_note(&table, encoding));
    }
    Ok(table)
}

type Record = Result<(usize, csv::StringRecord)>;

fn is_below(header: usize) -> impl Fn(&Record) -> bool {
    move |record| !matches!(record, Ok((row, _)) if *row <= header)
}

/// With its number of cells, the empty ones too, and its separator.
fn find_header(text: &str, layout: &Layout) -> Result<(Header, usize, u8)> {
    let mut miss = Miss::default();
    for separator in SEPARATORS {
        let mut width = 0;
        let lines = records(text, separator).map(|record| {
            let (row, fields) = record?;
            width = fields.len();
            Ok(line(row, &fields))
        });
        if let Some(header) = Header::find(lines, layout, &mut miss)? {
            return Ok((header, width, separator));
        }
    }
    for separator in SEPARATORS {
        let first = records(text, separator).next().transpose()?.unwrap_or_default().1;
        if let Some(columns) = (layout.without_header)(&Vec::from_iter(first.iter().map(cell))) {
            let header = Header { row: 0, names: Vec::new(), columns, above: Vec::new() };
            return Ok((header, first.len(), separator));
        }
    }
    Err(miss.explain(layout))
}

/// Those that are not empty, each with its row number.
fn records(text: &str, separator: u8) -> impl Iterator<Item = Record> {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.has_headers(false).flexible(true).delimiter(separator);
    let mut reader = reader.from_reader(text.as_bytes().take(ROW_BYTES));
    let (mut row, mut record) = (0, csv::StringRecord::new());
    let mut next = move || {
        loop {
            // The reader passes over empty lines.
            let rest = &text.as_bytes()[reader.position().byte() as usize..];
            let empty = rest.iter().take_while(|byte| **byte == b'\n').count();
            row += 1 + empty;
            // It would otherwise gather a row of any length, at eight bytes for each cell.
            reader.get_mut().set_limit(ROW_BYTES + empty as u64);
            let read = reader.read_record(&mut record);
            ensure!(
                reader.get_ref().limit() > 0,
                "row {row} is over 1 MB long: check its line ends, and that its quotes are closed"
            );
            ensure!(record.len() <= MOST_COLUMNS, "row {row} has more than {MOST_COLUMNS} cells");
            if !read? {
                return Ok(None);
            } else if !record.as_slice().trim().is_empty() {
                return Ok(Some((row, record.clone())));
            }
        }
    };
    iter::from_fn(move || next().transpose())
}

fn line(row: usize, fields: &csv::StringRecord) -> Line {
    (row, fields.iter().map(cell).enumerate().filter(|(_, cell)| !cell.is_empty()).collect())
}

/// Quotes are still there if a space came before them, or the `=` that makes Excel keep digits.
fn cell(field: &str) -> String {
    let opened = field.strip_prefix(" \"").or(field.strip_prefix("=\""));
    match opened.and_then(|rest| rest.trim_end().strip_suffix('"')) {
        Some(inner) => tidy(&inner.replace("\"\"", "\"")),
        None => tidy(field),
    }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + DETECTED_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}

/// A byte-order mark overrules `encoding`.
fn decode<'a>(
    bytes: &'a [u8],
    encoding: &'static Encoding,
) -> Result<(Cow<'a, str>, &'static Encoding)> {
    let (text, encoding, is_damaged) = encoding.decode(bytes);
    if is_damaged {
        let line = text.split('\u{fffd}').next().unwrap_or_default().split('\n').count();
        bail!(
            "line {line} is not valid {} text: save it again, or add --encoding",
            encoding.name()
        );
    }
    Ok((text, encoding))
}

/// With some of the nicknames that depend on it.
fn encoding_note(table: &Table, encoding: &'static Encoding) -> String {
    let mut names = Vec::new();
    for name in table.rows.iter().filter_map(|row| row.get(Column::Player)) {
        if names.len() < 3 && !name.is_ascii() && !names.contains(&quoted(name)) {
            names.push(quoted(name));
        }
    }
    let note = format!("the text is not Unicode, and was read as {}", encoding.name());
    match names.is_empty() {
        true => note,
        false => format!("{note}, as in {}: if that is wrong, add --encoding", names.join(", ")),
    }
}
