//! Telling which saves' files are no longer needed. Two games can list the same one.

use std::collections::BTreeSet;

use ids::ServerId;
use jiff::{SignedDuration, Timestamp};
use rules::GameSaves;
use store::{Job, Page, Purpose, Reading, Record, Txn, Upload};

use crate::{League, Result, uploads};

/// An export that still lists the save has fetched its file by then.
const KEPT_FOR: SignedDuration = SignedDuration::from_hours(1);
const GAMES_AT_ONCE: usize = 200;

pub fn delete_later(txn: &Txn, hashes: Vec<String>) {
    if !hashes.is_empty() {
        txn.enqueue_at(Job::DeleteSaves { hashes }, txn.now() + KEPT_FOR);
    }
}

/// Those of `hashes` that no game lists. `None` if one of them may be on its way to a game.
pub async fn unlisted(
    league: &League,
    server: ServerId,
    hashes: &[String],
) -> Result<Option<BTreeSet<String>>> {
    let (mut unlisted, mut after) = (BTreeSet::from_iter(hashes.iter().cloned()), None);
    let began = league.now();
    if is_uploading(&league.begin(server), began).await? {
        return Ok(None);
    }
    loop {
        let page = Page { after, limit: Some(GAMES_AT_ONCE), ..Page::default() };
        let games = league.begin(server).list::<GameSaves>(page).await?;
        for save in games.iter().flat_map(|game| &game.saves) {
            unlisted.remove(&save.facts.hash);
        }
        let Some(last) = games.get(GAMES_AT_ONCE - 1) else { break };
        after = Some(GameSaves::sort_key(&last.game));
    }
    Ok((!is_uploading(&league.begin(server), began).await?).then_some(unlisted))
}

/// The reader stores a file before its game lists it.
async fn is_uploading(txn: &Txn, since: Timestamp) -> Result<bool> {
    let all = txn.list::<Upload>(Page::default()).await?;
    let mut for_games = all.iter().filter(|upload| upload.purpose == Purpose::Game);
    Ok(for_games.any(|it| it.at > since || uploads::progress(txn, it) == Reading::Awaited))
}
