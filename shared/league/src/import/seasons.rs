//! Which season a spreadsheet's label means.

use rules::Season;

use super::PastGame;
use crate::{Result, ledger::Rewrite};

/// A year is a name, and no place in the count of seasons.
const ORDINALS: std::ops::Range<u32> = 0..1000;

/// The number of the season whose earliest new game this is. Seasons are to be looked up oldest
/// first, since a past one moves the unnamed one's ordinal on; but an export's current one before all.
pub(super) async fn find_or_add(rewrite: &mut Rewrite, game: &PastGame) -> Result<u32> {
    let (current, first) =
        (rewrite.seasons.last().ok_or(rules::Refusal::NotSetUp)?, game.finished_at);
    let Some(label) = game.season.as_deref() else { return Ok(current.number) };
    let named = |name: &str| {
        let called = rewrite.seasons.iter().filter(|it| it.name.is_some() && it.is_called(name));
        // A server may have both a "1" and a "Season 1".
        called.min_by_key(|it| it.name.as_deref() != Some(name)).map(|it| it.number)
    };
    if let Some(number) = named(label) {
        return Ok(number);
    }
    if game.exported.is_some_and(|it| it.is_of_current_season) {
        let (number, is_fresh) = (current.number, current.name.is_none() && current.results == 0);
        if is_fresh && !current.is_called(label) {
            rewrite.open(number).await?.0.name = Some(label.to_owned());
        }
        return Ok(number);
    }
    if let Some(unnamed) = rewrite.seasons.iter().find(|season| season.name.is_none()) {
        let own = Season::number_in(label).filter(|ordinal| ORDINALS.contains(ordinal));
        let (number, next) = (unnamed.number, unnamed.ordinal.max(own.unwrap_or(0)) + 1);
        if first < unnamed.started_at && named(&next.to_string()).is_none() {
            // Only a season that is opened is stored.
            rewrite.open(number).await?.0.ordinal = next;
        } else if unnamed.is_called(label) {
            return Ok(number);
        }
    }
    Ok(rewrite.add_past_season(label.to_owned(), first, first))
}
