//! Excel workbooks. Every visible sheet with the header is read: leagues often keep one a season.

use std::{collections::BTreeMap, io::Cursor, iter, sync::Arc};

use anyhow::{Context, Result, ensure};
use calamine::{DataRef, Dimensions, Reader, SheetType, SheetVisible, Xlsx, XlsxCellReader};

use super::{Header, Miss, Row, Spot, Table, tidy};
use crate::import::{columns::Layout, problems::quoted};

/// Excel keeps 15 digits of a number.
const EXACT_BELOW: f64 = 1e15;
/// A small file can unpack to far more than a league has.
const MOST_CELLS: usize = 20_000_000;
/// Columns further right are not looked at.
const MOST_COLUMNS: usize = 256;

const DAMAGED: &str = "it is damaged, or not an xlsx workbook: save it again as xlsx or CSV";

pub fn read(bytes: &[u8], layout: &Layout) -> Result<Table> {
    let mut book = Xlsx::new(Cursor::new(bytes)).ok().context(DAMAGED)?;
    let sheets: Vec<_> = (book.sheets_metadata().iter())
        .filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible)
        .map(|sheet| sheet.name.clone())
        .collect();
    let mut table = Table { is_workbook: true, ..Table::default() };
    let (mut miss, mut with_header) = (Miss::default(), 0);
    for name in &sheets {
        let first = table.rows.len();
        let mut rows = rows(book.worksheet_cells_reader(name).context(DAMAGED)?);
        let Some(header) = Header::find(&mut rows, layout, &mut miss)? else {
            table
                .notes
                .push(format!("the sheet {} lacks the header, and is not read", quoted(name)));
            continue;
        };
        with_header += 1;
        table.notes.extend(header.note().filter(|note| !table.notes.contains(note)));
        let sheet = (sheets.len() > 1).then(|| Arc::from(format!("sheet {}", quoted(name))));
        for line in rows {
            let (row, cells) = line?;
            table.add(&header, Spot { sheet: sheet.clone(), row }, cells)?;
        }
        let areas = book.merge_cells_by_sheet_name(name).context(DAMAGED)?;
        mark_merged(&mut table.rows[first..], &header, &areas);
    }
    ensure!(with_header > 0, miss.explain(layout));
    Ok(table)
}

fn mark_merged(rows: &mut [Row], header: &Header, areas: &[Dimensions]) {
    for (at, column) in (0..).zip(&header.columns) {
        let Some(column) = *column else { continue };
        // The numbers of each area's first and last row.
        let spans = areas.iter().filter(|area| area.start.1 == at);
        let spans =
            BTreeMap::from_iter(spans.map(|it| (it.start.0 as usize + 1, it.end.0 as usize + 1)));
        let mut above = 0;
        for row in &mut *rows {
            let span = spans.range(..=above).next_back();
            row.is_merged[column as usize] = span.is_some_and(|(_, last)| row.spot.row <= *last);
            above = row.spot.row;
        }
    }
}

/// The rows that are not empty, with their numbers.
fn rows(
    mut reader: XlsxCellReader<'_, Cursor<&[u8]>>,
) -> impl Iterator<Item = Result<(usize, Vec<String>)>> {
    let (mut open, mut seen, mut ended) = (None::<(usize, Vec<String>)>, 0, false);
    let mut next = move || {
        while !ended && let Some(cell) = reader.next_cell().context(DAMAGED)? {
            seen += 1;
            ensure!(seen <= MOST_CELLS, "a sheet has more than {MOST_CELLS} cells: split it");
            let (row, column) = cell.get_position();
            let (row, column, text) = (row as usize + 1, column as usize, text(cell.get_value()));
            if text.is_empty() || column >= MOST_COLUMNS {
                continue;
            }
            let done = open.take_if(|(number, _)| *number != row);
            let (_, cells) = open.get_or_insert((row, Vec::new()));
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
            if done.is_some() {
                return Ok(done);
            }
        }
        ended = true;
        Ok(open.take())
    };
    iter::from_fn(move || next().transpose())
}

/// A cell as it would stand in a CSV file.
fn text(value: &DataRef) -> String {
    match value {
        DataRef::Empty => String::new(),
        DataRef::SharedString(text) => tidy(text),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            tidy(text)
        }
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) if number.abs() >= EXACT_BELOW => format!("{number:E}"),
        DataRef::Float(number) => number.to_string(),
        DataRef::Bool(value) => value.to_string(),
        DataRef::Error(error) => error.to_string(),
        DataRef::DateTime(moment) => {
            let (year, month, day, hour, minute, second, milli) = moment.to_ymd_hms_milli();
            let date = format!("{year:04}-{month:02}-{day:02}");
            match moment.as_f64().fract() {
                0.0 => date,
                _ => format!("{date} {hour:02}:{minute:02}:{second:02}.{milli:03}"),
            }
        }
    }
}
