//! Excel workbooks. Every sheet with the header is read: leagues often keep one a season.

use std::{collections::BTreeMap, io::Cursor, iter, sync::Arc};

use anyhow::{Context, Result, ensure};
use calamine::{DataRef, Dimensions, Reader, Sheet, SheetType, SheetVisible, Xlsx, XlsxCellReader};

use super::{
    archive::{self, DAMAGED},
    header::{Header, Miss},
    table::{MOST_COLUMNS, MOST_MEGABYTES, Table, tidy},
};
use crate::import::{
    layouts::Layout,
    problems::quoted,
    row::{Line, Row},
};

/// Excel keeps 15 digits of a number.
const EXACT_BELOW: f64 = 1e15;
/// A small file can unpack to far more than a league has.
const MOST_CELLS: usize = 20_000_000;

/// What a workbook's sheets have held so far.
#[derive(Default)]
struct Spent {
    cells: usize,
    /// Any number of cells can share one long text.
    bytes: u64,
}

pub fn read(bytes: &[u8], layout: &Layout) -> Result<Table> {
    archive::check(bytes)?;
    let mut book = Xlsx::new(Cursor::new(bytes)).ok().context(DAMAGED)?;
    let mut sheets = book.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    let mut table = Table { is_workbook: true, ..Table::default() };
    let (mut miss, mut with_header, mut spent) = (Miss::default(), 0, Spent::default());
    for Sheet { name, visible, .. } in &sheets {
        let hidden = if *visible == SheetVisible::Visible { "" } else { "hidden " };
        let (first, sheet) = (table.rows.len(), format!("{hidden}sheet {}", quoted(name)));
        let mut rows = rows(book.worksheet_cells_reader(name).context(DAMAGED)?, &mut spent);
        let Some(header) = Header::find(&mut rows, layout, &mut miss)? else {
            table.notes.push(format!("the {sheet} lacks the header, and is not read"));
            continue;
        };
        with_header += 1;
        if !hidden.is_empty() {
            table.notes.push(format!("the {sheet} has the header, and is read too"));
        }
        let sheet = (sheets.len() > 1).then(|| Arc::from(sheet));
        table.begin(&header, sheet.as_ref(), layout);
        for line in rows {
            table.add(&header, sheet.as_ref(), line?)?;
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

/// The rows that are not empty.
fn rows(
    mut reader: XlsxCellReader<'_, Cursor<&[u8]>>,
    spent: &mut Spent,
) -> impl Iterator<Item = Result<Line>> {
    let (mut open, mut ended) = (None::<Line>, false);
    let mut next = move || {
        while !ended && let Some(cell) = reader.next_cell().context(DAMAGED)? {
            spent.add(cell.get_value())?;
            let (row, column) = cell.get_position();
            let (row, column, text) = (row as usize + 1, column as usize, text(cell.get_value()));
            if text.is_empty() {
                continue;
            }
            let done = open.take_if(|(number, _)| *number != row);
            let (_, cells) = open.get_or_insert((row, Vec::new()));
            ensure!(column.max(cells.len()) < MOST_COLUMNS, DAMAGED);
            cells.push((column, text));
            if done.is_some() {
                return Ok(done);
            }
        }
        ended = true;
        Ok(open.take())
    };
    iter::from_fn(move || next().transpose())
}

impl Spent {
    fn add(&mut self, value: &DataRef) -> Result<()> {
        self.cells += 1;
        self.bytes += match value {
            DataRef::SharedString(text) => text.len() as u64,
            DataRef::String(text) => text.len() as u64,
            _ => 0,
        };
        ensure!(self.cells <= MOST_CELLS, "it has more than {MOST_CELLS} cells: split it");
        ensure!(
            self.bytes <= MOST_MEGABYTES << 20,
            "its cells hold over {MOST_MEGABYTES} MB of text: split it"
        );
        Ok(())
    }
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
