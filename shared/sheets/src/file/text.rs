//! CSV and its kin.

use std::{borrow::Cow, io::Read, iter};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::table::{MOST_COLUMNS, Table, must_be_few, tidy};
use crate::{
    columns::Column,
    header::{Header, Line, Miss, TITLE_ROWS, Wanted},
    limits::Limits,
    phrase::{Part, Phrase, Result, quoted},
};

const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];
const ROW_BYTES: u64 = 1 << 20;
/// The detector is slow, and this much from the first letter beyond ASCII is plenty.
const DETECTED_BYTES: usize = 1 << 16;

/// The separator is whichever one shows the header.
pub fn read(
    bytes: &[u8],
    (wanted, limits): (&Wanted, Limits),
    encoding: impl Fn(&'static Encoding) -> &'static Encoding,
) -> Result<Table> {
    let (mut text, encoding) = decode(bytes, encoding(guess(bytes)))?;
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").into();
        text = text.replace('\r', "\n").into();
    }
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    ensure!(!text.contains('\0'), phrase!("file-zero-bytes"));

    let mut table = Table { encoding: Some(encoding), ..Table::default() };
    let (header, top, separator) = find_header(text, wanted)?;
    let mut all = records(text, separator).flatten();
    let width = all.find(|(row, _)| *row >= header.row).map_or(0, |(_, fields)| fields.len());
    let mut sheet = table.begin((&header, &top), None, (wanted, limits));
    let below = || records(text, separator).filter(is_below(header.row));
    // Counted first, since keeping them takes many times their size.
    (1..).zip(below()).try_for_each(|(count, record)| record.and(must_be_few(count, limits)))?;
    for record in below() {
        let (row, fields) = record?;
        let is_a_row = |line: &str| line.matches(char::from(separator)).count() + 1 >= width;
        let broken = if fields.iter().any(|field| field.lines().skip(1).any(is_a_row)) {
            Some(phrase!("quote-not-closed"))
        } else if fields.iter().skip(width).any(|field| !field.trim().is_empty()) {
            Some(phrase!("too-many-cells", separator = format!("{:?}", char::from(separator))))
        } else {
            None
        };
        sheet.add(&line(row, &fields), broken)?;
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

/// With the file's first rows, and its separator.
fn find_header(text: &str, wanted: &Wanted) -> Result<(Header, Vec<Line>, u8)> {
    let mut miss = Miss::default();
    let top = |separator| {
        let mut records = records(text, separator).take(TITLE_ROWS + 1);
        // A fault further down is told when the rows are read.
        let top = records.next().transpose()?.into_iter().chain(records.map_while(Result::ok));
        Ok::<_, Phrase>(Vec::from_iter(top.map(|(row, fields)| line(row, &fields))))
    };
    for separator in SEPARATORS {
        let top = top(separator)?;
        if let Some(header) = Header::find(&top, wanted, true, &mut miss)? {
            return Ok((header, top, separator));
        }
    }
    for separator in SEPARATORS.into_iter().filter(|_| wanted.is_of_players) {
        if let Some([(0, _), (1, id)]) = top(separator)?.first().map(|line| &line.1[..])
            && id.contains(|c: char| c.is_ascii_digit())
        {
            return Ok((Header::of_players(), Vec::new(), separator));
        }
    }
    Err(miss.explain(wanted))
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
            ensure!(reader.get_ref().limit() > 0, phrase!("row-too-long", row = row));
            ensure!(
                record.len() <= MOST_COLUMNS,
                phrase!("row-too-wide", row = row, most = MOST_COLUMNS)
            );
            // Text in memory, in rows of any width, gives the reader nothing to fail on.
            if !read.unwrap_or(false) {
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
        return Err(phrase!("file-not-valid", line = line, encoding = encoding.name()));
    }
    Ok((text, encoding))
}

/// With some of the nicknames that depend on it.
fn encoding_note(table: &Table, encoding: &'static Encoding) -> Phrase {
    let mut names = Vec::new();
    for name in table.rows.iter().filter_map(|row| row.get(Column::Player)) {
        if names.len() < 3 && !name.is_ascii() && !names.contains(&quoted(name)) {
            names.push(quoted(name));
        }
    }
    match names.is_empty() {
        true => phrase!("read-in", encoding = encoding.name()),
        false => phrase!("read-in-as", encoding = encoding.name(), names = Part::some(names, 3)),
    }
}
