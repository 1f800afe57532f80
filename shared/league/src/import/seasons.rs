//! Which season a spreadsheet's label means.

use jiff::Timestamp;

use crate::{Result, ledger::Rewrite};

/// The number of the season with this label, whose earliest new game finished at `first`. Labels
/// are to be looked up oldest first, since a past season moves the unnamed one's ordinal on.
pub(super) fn find_or_add(
    rewrite: &mut Rewrite,
    label: Option<&str>,
    first: Timestamp,
) -> Result<u32> {
    let Some(label) = label else {
        return Ok(rewrite.seasons.last().ok_or(rules::Refusal::NotSetUp)?.number);
    };
    if let Some(named) = rewrite.seasons.iter().find(|season| season.is_called(label)) {
        return Ok(named.number);
    }
    let ordinal = ordinal_in(label);
    match rewrite.seasons.iter_mut().find(|season| season.name.is_none()) {
        Some(unnamed) if first < unnamed.started_at => {
            unnamed.ordinal = unnamed.ordinal.max(ordinal.unwrap_or(0)) + 1;
        }
        Some(unnamed) if ordinal == Some(unnamed.ordinal) => return Ok(unnamed.number),
        _ => {}
    }
    Ok(rewrite.add_past_season(label.to_owned(), first, first))
}

/// The 3 of "3", "S3", "Season 3" or "3 сезон". A year is a name.
fn ordinal_in(label: &str) -> Option<u32> {
    let rest = label.to_lowercase().replace("season", "").replace("сезон", "");
    let digits = rest.trim_start_matches(['s', '#', '№', ' ']).trim_end();
    digits.parse().ok().filter(|ordinal| *ordinal < 1000)
}
