//! The series as CSV.

use std::iter::Peekable;

use crate::{Point, Save, Slot};

/// A name is repeated on every row, and no real one is this long.
const MAX_NAME_CHARS: usize = 64;

impl Save {
    /// One row for each player and turn: `turn`, `slot`, `nick`, `civ`, then a column for each of
    /// [`series_names`](Save::series_names), empty where the game recorded nothing. No cell can be
    /// taken for a formula or holds a control character.
    pub fn series_csv(&self) -> String {
        let mut bytes = Vec::new();
        // Memory takes every write, and all rows are equally long.
        _ = self.write_rows(&mut csv::Writer::from_writer(&mut bytes));
        String::from_utf8(bytes).unwrap_or_default()
    }

    fn write_rows(&self, sheet: &mut csv::Writer<&mut Vec<u8>>) -> csv::Result<()> {
        let labels = ["turn", "slot", "nick", "civ"].map(String::from).into_iter();
        sheet.write_record(labels.chain(self.series_names.iter().map(|name| as_text(name))))?;
        for player in &self.slots {
            let [nick, civ] = [&player.nick, &player.civ]
                .map(|name| as_text(&name.chars().take(MAX_NAME_CHARS).collect::<String>()));
            let mut columns: Vec<_> =
                self.series_names.iter().map(|name| points(player, name)).collect();
            while let Some(turn) = columns.iter_mut().filter_map(|c| Some(c.peek()?.0)).min() {
                let values = columns
                    .iter_mut()
                    .map(|column| column.next_if(|point| point.0 == turn).map(|(_, value)| value));
                sheet.serialize((turn, player.slot, &nick, &civ, values.collect::<Vec<_>>()))?;
            }
        }
        Ok(())
    }
}

fn points(player: &Slot, name: &str) -> Peekable<impl Iterator<Item = Point>> {
    player.series.get(name).into_iter().flatten().copied().peekable()
}

/// Puts an apostrophe before what would start a formula. That can also follow a semicolon, where
/// spreadsheets in much of Europe split cells whatever the quotes say.
fn as_text(text: &str) -> String {
    let mut cell = String::with_capacity(text.len());
    let mut at_start = true;
    for letter in text.chars().map(|letter| if letter.is_control() { ' ' } else { letter }) {
        if at_start && matches!(letter, '=' | '+' | '-' | '@' | '＝' | '＋' | '－' | '＠') {
            cell.push('\'');
        }
        at_start = letter == ';' || at_start && (letter.is_whitespace() || letter == '"');
        cell.push(letter);
    }
    cell
}
