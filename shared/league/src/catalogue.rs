//! Storing games so that they can be found, and finding them.

use rules::{Cursor, Filter, Found, Game, GameNumber, Listing, Shelf, Stage, Starts};
use store::{Contestable, Contested, Job, Page, Record, Running, Timer, Txn};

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
    let was_contested = before.is_some_and(Game::is_contested);
    mark(txn, Contested { game: game.number }, was_contested, game.is_contested());
    if let Some(until) = game.contest_until
        && game.imported.is_none()
        && before.is_some_and(|before| before.contest_until != Some(until))
    {
        txn.overwrite(&Contestable { game: game.number, until });
        txn.enqueue(Job::Arm { timer: Timer::Contests, at: until });
    }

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
    Ok(page(txn, shelf, None, limit).await?.games)
}

/// Up to `limit` games of a shelf, from `after` on.
pub async fn page(txn: &Txn, shelf: Shelf, after: Option<Cursor>, limit: usize) -> Result<Found> {
    let mut listings = txn.list::<Listing>(Page::of_shelf(shelf, after, limit + 1)).await?;
    let has_more = listings.len() > limit;
    listings.truncate(limit);
    let games = games::get_all(txn, listings.iter().map(|l| l.cursor.game).collect()).await?;
    Ok(Found { games, next: listings.last().map(|last| last.cursor).filter(|_| has_more) })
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
    if matches!(filter.stage, Some(Stage::InProgress | Stage::NoResult)) {
        return search_running(txn, filter, after, limit).await;
    }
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

/// By their markers, so that no ended game stands between an old one and whoever looks for it.
async fn search_running(
    txn: &Txn,
    filter: &Filter,
    mut after: Option<Cursor>,
    limit: usize,
) -> Result<Found> {
    let mut games = Vec::new();
    for _ in 0..GAMES_PER_SEARCH.div_ceil(limit + 1) {
        let from = after.map(|cursor| Running::sort_key(&cursor.game));
        let page = Page { after: from, limit: Some(limit + 1), backwards: true, ..Page::default() };
        let markers = txn.list::<Running>(page).await?;
        for game in games::get_all(txn, markers.iter().map(|m| m.game).collect()).await? {
            let Some(listing) = Listing::all_of(&game).pop() else { continue };
            if filter.may_match(&listing) && filter.matches(&game, txn.now()) {
                if games.len() == limit {
                    return Ok(Found { games, next: after });
                }
                games.push(game);
            }
            after = Some(listing.cursor);
        }
        if markers.len() <= limit {
            return Ok(Found { games, next: None });
        }
    }
    Ok(Found { games, next: after })
}

/// A whole shelf, newest first. Its cost grows with the shelf, so it is not for everyday requests.
pub async fn whole(txn: &Txn, shelf: Shelf) -> Result<Vec<Listing>> {
    Ok(txn.list(Page { limit: None, ..Page::of_shelf(shelf, None, 0) }).await?)
}
