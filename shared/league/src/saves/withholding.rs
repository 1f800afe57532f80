//! Telling the save of a running game, which would show its players each other's secrets.

use std::collections::BTreeSet;

use jiff::{SignedDuration, Timestamp};
use rules::{AcceptedSave, Game, GameNumber, Known, Listing, SaveFacts, Seat, Shelf};
use store::{Page, Running, Txn};

use super::{matches, memory};
use crate::{Result, games};

/// For how long after its start a game is known by its players and nations alone.
const RECOGNISED_FOR: SignedDuration = SignedDuration::from_hours(48);
const LISTINGS_AT_ONCE: usize = 50;

/// The running game that a file in the inspector belongs to.
pub async fn running_game_of(txn: &Txn, facts: &SaveFacts) -> Result<Option<GameNumber>> {
    find(txn, facts, Timestamp::MAX).await
}

/// The running game that an ended game's save belongs to. It is not one that began after the save
/// was sent, so a rematch hides nothing of the game before it, unless they share their match.
pub async fn withheld_for(txn: &Txn, save: &AcceptedSave) -> Result<Option<GameNumber>> {
    find(txn, &save.facts, save.at).await
}

async fn find(txn: &Txn, facts: &SaveFacts, sent_at: Timestamp) -> Result<Option<GameNumber>> {
    let with_its_match = matches::games_with(txn, facts, None).await?;
    if let Some((game, _)) = with_its_match.iter().find(|(game, _)| game.is_in_progress()) {
        return Ok(Some(game.number));
    }
    let mut recent = recently_started(txn).await?;
    recent.retain(|game| game.is_in_progress() && game.started_at <= sent_at);
    if recent.is_empty() {
        return Ok(None);
    }
    let known = memory::known(txn, &facts.players).await?;
    let is_its = |game: &&Game| {
        facts.has_just_the_nations_of(game)
            || game.seats().filter(|seat| is_shown(seat, facts, &known)).count() >= 2
    };
    Ok(recent.iter().find(is_its).map(|game| game.number))
}

/// A save from before a substitution names whoever started the seat.
fn is_shown(seat: &Seat, facts: &SaveFacts, known: &Known) -> bool {
    let mut members = known.by_steam_id.values().chain(known.by_nickname.values());
    let names = [seat, seat.loser()].map(|seat| seat.player.name.to_lowercase());
    members.any(|member| seat.is_of(member.id))
        || facts.players.iter().filter_map(|it| it.nickname()).any(|nick| names.contains(&nick))
}

async fn recently_started(txn: &Txn) -> Result<Vec<Game>> {
    let running = txn.list::<Running>(Page::default()).await?;
    let running = BTreeSet::from_iter(running.iter().map(|marker| marker.game));
    let (since, mut after, mut numbers) = (txn.now() - RECOGNISED_FOR, None, Vec::new());
    while numbers.len() < running.len() {
        // By time, since an imported game can be old whatever its number.
        let page = Page::of_shelf(Shelf::Started, after, LISTINGS_AT_ONCE);
        let mut recent = txn.list::<Listing>(page).await?;
        recent.retain(|listing| listing.cursor.time().as_second() >= since.as_second());
        numbers.extend(recent.iter().map(|it| it.cursor.game).filter(|it| running.contains(it)));
        let Some(last) = recent.get(LISTINGS_AT_ONCE - 1) else { break };
        after = Some(last.cursor);
    }
    games::get_all(txn, numbers).await
}
