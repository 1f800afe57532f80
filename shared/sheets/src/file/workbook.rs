//! Excel workbooks. Every sheet with the header is read: leagues often keep one a season.

use std::{collections::BTreeMap, io::Cursor, iter, sync::Arc};

use calamine::{DataRef, Dimensions, Reader, Sheet, SheetType, SheetVisible, Xlsx, XlsxCellReader};

use super::{
    archive::{self, damaged},
    table::{MOST_COLUMNS, Table, tidy},
};
use crate::{
    header::{Header, Line, Miss, TITLE_ROWS, Wanted},
    headings::Heading,
    limits::Limits,
    phrase::{Result, quoted},
    row::Row,
};

/// Excel keeps 15 digits of a number.
const EXACT_BELOW: f64 = 1e15;
/// A small file can unpack to far more than a league has.
const MOST_CELLS: usize = 20_000_000;

/// What a workbook's sheets have held so far.
struct Spent {
    cells: usize,
    /// Any number of cells can share one long text.
    bytes: usize,
    megabytes: usize,
}

pub fn read(bytes: &[u8], wanted: &Wanted, limits: Limits) -> Result<Table> {
    archive::check(bytes, limits)?;
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = book.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    let mut table = Table { is_workbook: true, ..Table::default() };
    let (mut miss, mut spent) =
        (Miss::default(), Spent { cells: 0, bytes: 0, megabytes: limits.megabytes });
    for Sheet { name, visible, .. } in &sheets {
        let mut rows = rows(book.worksheet_cells_reader(name).map_err(damaged)?, &mut spent);
        let (first, top) =
            (table.rows.len(), rows.by_ref().take(TITLE_ROWS + 1).collect::<Result<Vec<_>>>()?);
        let Some(header) = Header::find(&top, wanted, sheets.len() == 1, &mut miss)? else {
            table.notes.push(phrase!("sheet-not-read", sheet = quoted(name)));
            continue;
        };
        if *visible != SheetVisible::Visible {
            table.notes.push(phrase!("hidden-sheet-read", sheet = quoted(name)));
        }
        let shown_name = (sheets.len() > 1).then(|| Arc::from(quoted(name)));
        let mut sheet = table.begin((&header, &top), shown_name, (wanted, limits));
        for line in top.into_iter().filter(|line| line.0 > header.row).map(Ok).chain(rows) {
            sheet.add(&line?, None)?;
        }
        let areas = book.merge_cells_by_sheet_name(name).map_err(damaged)?;
        mark_merged(&mut table.rows[first..], &header, &areas);
    }
    ensure!(!table.columns.is_empty(), miss.explain(wanted));
    Ok(table)
}

fn mark_merged(rows: &mut [Row], header: &Header, areas: &[Dimensions]) {
    for (&at, heading) in &header.headings {
        let Heading::Own(column) = *heading else { continue };
        // The numbers of each area's first and last row.
        let spans = areas.iter().filter(|area| area.start.1 as usize == at);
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
        while !ended && let Some(cell) = reader.next_cell().map_err(damaged)? {
            spent.add(cell.get_value())?;
            let (row, column) = cell.get_position();
            let (row, column, text) = (row as usize + 1, column as usize, text(cell.get_value()));
            if text.is_empty() {
                continue;
            }
            let done = open.take_if(|(number, _)| *number != row);
            let (_, cells) = open.get_or_insert((row, Vec::new()));
            ensure!(column.max(cells.len()) < MOST_COLUMNS, damaged(()));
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
            DataRef::SharedString(text) => text.len(),
            DataRef::String(text) => text.len(),
            _ => 0,
        };
        ensure!(self.cells <= MOST_CELLS, phrase!("workbook-cells", most = MOST_CELLS));
        ensure!(
            self.bytes <= self.megabytes << 20,
            phrase!("workbook-text", megabytes = self.megabytes)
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
