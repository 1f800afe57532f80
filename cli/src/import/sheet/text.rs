//! CSV and its kin.

use std::borrow::Cow;

use anyhow::{Result, bail};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};

use super::{Header, Miss, Spot, Table, tidy};
use crate::import::columns::Layout;

const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];

/// The separator is whichever one shows the header.
pub fn read(bytes: &[u8], layout: &Layout) -> Result<Table> {
    let (text, encoding) = decode(bytes)?;
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut table = Table::default();
    if [WINDOWS_1251, WINDOWS_1252].contains(&encoding) {
        table.notes.push(format!("the text is not Unicode, and was read as {}", encoding.name()));
    }
    let (header, separator) = find_header(&text, layout)?;
    table.notes.extend(header.note());
    let width = header.names.len();
    for record in records(&text, separator) {
        let (row, fields) = record?;
        let spot = Spot { sheet: None, row };
        let is_a_row = |line: &str| line.matches(char::from(separator)).count() + 1 >= width;
        if row <= header.row {
            continue;
        } else if fields.iter().any(|field| field.lines().skip(1).any(is_a_row)) {
            table.problems.add(&spot, "a quote is not closed, and swallows the rows below it");
        } else if fields.iter().skip(width).any(|field| !field.trim().is_empty()) {
            let cause = "it has more cells than the header: put quotes around text with a";
            table.problems.add(&spot, format!("{cause} {:?}", char::from(separator)));
        } else {
            table.add(&header, spot, cells(&fields))?;
        }
    }
    Ok(table)
}

fn find_header(text: &str, layout: &Layout) -> Result<(Header, u8)> {
    let rows = |separator| {
        let rows = records(text, separator).map(|record| record.map(|(n, f)| (n, cells(&f))));
        rows.filter(|row| !matches!(row, Ok((_, cells)) if cells.iter().all(String::is_empty)))
    };
    let mut miss = Miss::default();
    for separator in SEPARATORS {
        if let Some(header) = Header::find(rows(separator), layout, &mut miss)? {
            return Ok((header, separator));
        }
    }
    for separator in SEPARATORS {
        let first = rows(separator).next().transpose()?.unwrap_or_default().1;
        if let Some(columns) = (layout.without_header)(&first) {
            let names = vec![String::new(); columns.len()];
            return Ok((Header { row: 0, names, columns }, separator));
        }
    }
    Err(miss.explain(layout))
}

/// Each with its row number, which counts the empty lines that the CSV reader passes over.
fn records(text: &str, separator: u8) -> impl Iterator<Item = Result<(usize, csv::StringRecord)>> {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.has_headers(false).flexible(true).delimiter(separator);
    let mut row = 0;
    reader.from_reader(text.as_bytes()).into_records().map(move |record| {
        let record = record?;
        let start = record.position().map_or(0, |position| position.byte() as usize);
        row += 1 + text.as_bytes()[start..].iter().take_while(|byte| **byte == b'\n').count();
        Ok((row, record))
    })
}

/// Quotes are still there if a space came before them, or the `=` that makes Excel keep digits.
fn cells(fields: &csv::StringRecord) -> Vec<String> {
    let cell = |field: &str| {
        let opened = field.strip_prefix(" \"").or(field.strip_prefix("=\""));
        match opened.and_then(|rest| rest.trim_end().strip_suffix('"')) {
            Some(inner) => tidy(&inner.replace("\"\"", "\"")),
            None => tidy(field),
        }
    };
    fields.iter().map(cell).collect()
}

fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, &'static Encoding)> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, is_damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    if is_damaged {
        let line = text.split('\u{fffd}').next().unwrap_or_default().split('\n').count();
        bail!("line {line} is not valid {} text: save it again as CSV or xlsx", encoding.name());
    }
    Ok((text, encoding))
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let zeros = |first| bytes.iter().skip(first).step_by(2).filter(|byte| **byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    if even + odd > bytes.len() / 8 {
        return if odd > even { UTF_16LE } else { UTF_16BE };
    }
    let (letters, faults) = bytes.utf8_chunks().fold((0, 0), |(letters, faults), chunk| {
        let more = chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        (letters + more, faults + chunk.invalid().len())
    });
    if faults <= letters {
        // With a few faults it is damaged UTF-8, which would be gibberish in any other encoding.
        UTF_8
    } else if bytes.windows(3).any(|run| run.iter().all(|byte| !byte.is_ascii()))
        || bytes.split(u8::is_ascii_punctuation).any(is_cyrillic_word)
    {
        WINDOWS_1251
    } else {
        WINDOWS_1252
    }
}

/// Accented Latin letters come among plain ones; Cyrillic ones make whole words.
fn is_cyrillic_word(word: &[u8]) -> bool {
    word.trim_ascii().len() > 1 && word.trim_ascii().iter().all(|byte| !byte.is_ascii())
}
