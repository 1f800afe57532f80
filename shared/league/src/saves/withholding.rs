//! Telling the save of a running game, which would show its players each other's secrets.

use std::collections::BTreeSet;

use jiff::SignedDuration;
use rules::{AcceptedSave, Fit, Game, GameIndex, GameNumber, Known, Listing, SaveFacts, Seat};
use store::{Page, Running, Txn};

use super::matches;
use crate::{Result, catalogue, identities};

/// For how long after its start a game is known by its players and nations alone.
const RECOGNISED_FOR: SignedDuration = SignedDuration::from_hours(48);
const LISTINGS_AT_ONCE: usize = 50;

/// The running game that a file in the inspector belongs to.
pub async fn running_game_of(txn: &Txn, facts: &SaveFacts) -> Result<Option<GameNumber>> {
    find(txn, facts, None).await
}

/// The running game that a save of the `ended` game belongs to.
pub async fn withheld_for(
    txn: &Txn,
    ended: &Game,
    save: &AcceptedSave,
) -> Result<Option<GameNumber>> {
    find(txn, &save.facts, Some((ended, save))).await
}

async fn find(
    txn: &Txn,
    facts: &SaveFacts,
    sent_to: Option<(&Game, &AcceptedSave)>,
) -> Result<Option<GameNumber>> {
    let with_its_match = matches::games_with(txn, facts, None).await?;
    if let Some((game, _)) = with_its_match.iter().find(|(game, _)| game.is_in_progress()) {
        return Ok(Some(game.number));
    }
    let mut recent = recently_started(txn).await?;
    // A rematch that began after the save was sent cannot be in it.
    recent.retain(|game| {
        game.is_in_progress() && sent_to.is_none_or(|(_, save)| game.started_at <= save.at)
    });
    if recent.is_empty() {
        return Ok(None);
    }
    let known = identities::known(txn, &facts.players).await?;
    let is_its = |game: &&Game| {
        let shown = Vec::from_iter(game.seats().filter(|seat| is_shown(seat, facts, &known)));
        // The same people play many games. Their being in the file is then no sign against its own.
        let is_accounted_for = sent_to.is_some_and(|(ended, _)| {
            let sits_in_both = |seat: &&Seat| ended.everyone().any(|player| seat.is_of(player.id));
            facts.fit(ended) == Fit::Whole
                && facts.rules_out(game)
                && shown.iter().all(sits_in_both)
        });
        facts.has_just_the_nations_of(game) || (shown.len() >= 2 && !is_accounted_for)
    };
    Ok(recent.iter().find(is_its).map(|game| game.number))
}

/// A save from before a substitution names whoever started the seat.
fn is_shown(seat: &Seat, facts: &SaveFacts, known: &Known) -> bool {
    let mut members = known.by_steam_id.values().chain(known.by_nickname.values());
    let names = [seat, seat.first_holder()].map(|seat| seat.player.name.to_lowercase());
    members.any(|member| seat.is_of(member.id))
        || facts.players.iter().filter_map(|it| it.nickname()).any(|nick| names.contains(&nick))
}

/// And those that are adjourned, lately resumed, or waiting for their result to stand.
async fn recently_started(txn: &Txn) -> Result<Vec<Game>> {
    let running = txn.list::<Running>(Page::default()).await?;
    let (prolonged, running): (Vec<_>, Vec<_>) = running.iter().partition(|it| it.is_prolonged);
    let running = BTreeSet::from_iter(running.iter().map(|marker| marker.game));
    let (since, mut after, mut numbers) = (txn.now() - RECOGNISED_FOR, None, Vec::new());
    while numbers.len() < running.len() {
        // By time, since an imported game can be old whatever its number.
        let page = Page::of_index(GameIndex::Started, after, LISTINGS_AT_ONCE);
        let mut recent = txn.list::<Listing>(page).await?;
        recent.retain(|listing| listing.cursor.time().as_second() >= since.as_second());
        numbers.extend(recent.iter().map(|it| it.cursor.game).filter(|it| running.contains(it)));
        let Some(last) = recent.get(LISTINGS_AT_ONCE - 1) else { break };
        after = Some(last.cursor);
    }
    let mut prolonged = catalogue::games(txn, prolonged.iter().map(|it| it.game).collect()).await?;
    prolonged.retain(|game| !game.is_overdue(txn.now()));
    Ok([catalogue::games(txn, numbers).await?, prolonged].concat())
}
