//! Storing games so that they can be found, and finding them.

use rules::{Cursor, Filter, Found, Game, GameNumber, Listing, Shelf, Starts};
use store::{Contested, Page, Record, Running, Txn};

use crate::{Result, games, servers};

/// One search looks at no more listings than this, and opens no more games.
const LISTINGS_PER_SEARCH: usize = 1000;
const GAMES_PER_SEARCH: usize = 200;
/// Once the first listings have not filled the page.
const LISTINGS_PER_LOOK: usize = 200;

/// Stores a game that was `before`, with everything that lists it.
pub(crate) async fn save(txn: &Txn, before: Option<&Game>, game: &Game) -> Result<()> {
    txn.put(game);
    let (old, new) = (before.map(Listing::all_of).unwrap_or_default(), Listing::all_of(game));
    old.iter().filter(|old| !new.contains(old)).for_each(|old| txn.delete::<Listing>(old.id()));
    new.iter().filter(|new| !old.contains(new)).for_each(|new| txn.overwrite(new));

    let was_running = before.is_some_and(Game::is_in_progress);
    mark(txn, Running { game: game.number }, was_running, game.is_in_progress());
    let was_contested = before.and_then(Game::open_contest).is_some();
    mark(txn, Contested { game: game.number }, was_contested, game.open_contest().is_some());

    if before.is_none() && game.has_start_time() {
        let mut starts = match txn.get::<Starts>(()).await? {
            Some(starts) => starts,
            None => Starts::none(servers::settings(txn).await?.time_zone),
        };
        starts.add(game.started_at);
        txn.put(&starts);
    }
    Ok(())
}

fn mark<T: Record>(txn: &Txn, marker: T, was: bool, is: bool) {
    match (was, is) {
        (false, true) => txn.overwrite(&marker),
        (true, false) => txn.delete::<T>(marker.id()),
        _ => {}
    }
}

/// The newest games on a shelf.
pub async fn newest(txn: &Txn, shelf: Shelf, limit: usize) -> Result<Vec<Game>> {
    let listings = txn.list::<Listing>(Page::of_shelf(shelf, None, limit)).await?;
    games::get_all(txn, listings.iter().map(|listing| listing.cursor.game).collect()).await
}

/// The games in progress with the highest numbers or, if not `newest`, the lowest.
pub async fn running(txn: &Txn, newest: bool, limit: Option<usize>) -> Result<Vec<Game>> {
    let markers = txn.list::<Running>(Page { limit, backwards: newest, ..Page::default() }).await?;
    let games = games::get_all(txn, markers.iter().map(|marker| marker.game).collect()).await?;
    Ok(games.into_iter().filter(Game::is_in_progress).collect())
}

/// Up to `limit` games that match, from `after` on.
pub async fn search(
    txn: &Txn,
    filter: &Filter,
    mut after: Option<Cursor>,
    limit: usize,
) -> Result<Found> {
    let (mut games, mut listed, mut opened) = (Vec::new(), 0, 0);
    // One more than the page holds tells whether another page follows.
    let mut look = limit + 1;
    while listed < LISTINGS_PER_SEARCH {
        let listings = txn.list::<Listing>(Page::of_shelf(filter.shelf(), after, look)).await?;
        let likely: Vec<_> = listings.iter().filter(|listing| filter.may_match(listing)).collect();
        for batch in likely.chunks(limit + 1) {
            if opened >= GAMES_PER_SEARCH {
                return Ok(Found { games, next: after });
            }
            let numbers: Vec<GameNumber> = batch.iter().map(|l| l.cursor.game).collect();
            for (listing, game) in batch.iter().zip(games::get_all(txn, numbers).await?) {
                if filter.matches(&game, txn.now()) {
                    if games.len() == limit {
                        return Ok(Found { games, next: after });
                    }
                    games.push(game);
                }
                after = Some(listing.cursor);
            }
            opened += batch.len();
        }
        if listings.len() < look {
            return Ok(Found { games, next: None });
        }
        after = listings.last().map(|listing| listing.cursor);
        listed += look;
        look = LISTINGS_PER_LOOK;
    }
    Ok(Found { games, next: after })
}

/// A whole shelf, newest first. Its cost grows with the shelf, so it is not for everyday requests.
pub async fn whole(txn: &Txn, shelf: Shelf) -> Result<Vec<Listing>> {
    Ok(txn.list(Page { limit: None, ..Page::of_shelf(shelf, None, 0) }).await?)
}
