//! Looking again at the games that may yet close.

use jiff::Timestamp;
use rules::{GameNumber, limits};
use store::{Job, Page, Record, Txn, Unclosed};

use crate::Result;

const GAMES_PER_CHECK: usize = 25;

/// Something outside the games, such as a Steam link, may have matched their players. They are
/// looked at on the next ten-minute mark, which costs nothing while nothing is learned.
pub(crate) fn later(txn: &Txn) {
    let every = limits::CLOSING_CHECK.as_secs();
    let mark = Timestamp::from_second((txn.now().as_second() / every + 1) * every);
    txn.enqueue_once(Job::CheckSaves { after: None }, "check-saves", mark.unwrap_or(txn.now()));
}

/// The next games to [recheck](crate::saves::recheck). It queues the job for those after them.
pub async fn next_games(txn: &Txn, after: Option<GameNumber>) -> Result<Vec<GameNumber>> {
    let after = after.as_ref().map(Unclosed::sort_key);
    let page = Page { after, limit: Some(GAMES_PER_CHECK), ..Page::default() };
    let games: Vec<_> =
        txn.list::<Unclosed>(page).await?.iter().map(|marker| marker.game).collect();
    if let Some(&last) = games.get(GAMES_PER_CHECK - 1) {
        txn.enqueue(Job::CheckSaves { after: Some(last) });
    }
    Ok(games)
}
