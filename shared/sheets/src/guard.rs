//! Keeping a user's text from being taken for a formula, or for an empty seat, by an apostrophe
//! that [`unguarded`] takes off again.

use std::borrow::Cow;

use crate::words;

/// Spreadsheets in much of Europe split cells at this, whatever the quotes say.
const SPLIT: &str = ";";

pub fn guarded(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    let mark = |part| if needs_guard(part) { format!("'{part}") } else { part.to_owned() };
    Vec::from_iter(text.split(SPLIT).map(mark)).join(SPLIT)
}

/// `Owned` if it had a guard, and so stands for exactly that.
pub fn unguarded(cell: &str) -> Cow<'_, str> {
    fn bare(part: &str) -> Option<&str> {
        part.strip_prefix('\'').filter(|rest| needs_guard(rest))
    }
    match cell.contains('\'') && cell.split(SPLIT).any(|part| bare(part).is_some()) {
        true => {
            Vec::from_iter(cell.split(SPLIT).map(|it| bare(it).unwrap_or(it))).join(SPLIT).into()
        }
        false => cell.into(),
    }
}

fn needs_guard(text: &str) -> bool {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '"' || c == '\'');
    let is_misread = words::is_blank(text) || words::is_error(text) || text.starts_with("<@");
    text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠', '?'])
        || (is_misread && !text.is_empty())
}
