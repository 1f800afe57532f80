//! Finding games.

use ids::ChannelId;
use rules::{
    Cursor, Filter, Found, Game, GameIndex, GameNumber, GameSaves, Listing, Refusal, Stage,
};
use store::{Page, Record, Running, ThreadOwner, Txn};

use crate::Result;

/// One search looks at no more listings than this, and opens no more games.
const LISTINGS_PER_SEARCH: usize = 1000;
const GAMES_PER_SEARCH: usize = 200;
/// Once the first listings have not filled the page.
const LISTINGS_PER_LOOK: usize = 200;

pub async fn game(txn: &Txn, number: GameNumber) -> Result<Game> {
    Ok(txn.get(number).await?.ok_or(Refusal::GameNotFound)?)
}

/// In one round trip, and in this order.
pub async fn games(txn: &Txn, numbers: Vec<GameNumber>) -> Result<Vec<Game>> {
    txn.load(numbers.iter().copied().map(Game::key).collect::<Vec<_>>()).await?;
    let mut games = Vec::new();
    for number in numbers {
        games.push(game(txn, number).await?);
    }
    Ok(games)
}

/// The game with this number or, without one, the game whose thread this is.
pub async fn find(txn: &Txn, number: Option<i64>, channel: ChannelId) -> Result<Game> {
    let number = match number {
        Some(number) => GameNumber::try_from(number).ok(),
        None => txn.get::<ThreadOwner>(channel).await?.map(|owner| owner.game),
    };
    game(txn, number.ok_or(Refusal::GameNotFound)?).await
}

pub async fn saves(txn: &Txn, game: GameNumber) -> Result<GameSaves> {
    Ok(txn.get(game).await?.unwrap_or_else(|| GameSaves::none(game)))
}

/// The newest games in an index.
pub async fn newest(txn: &Txn, index: GameIndex, limit: usize) -> Result<Vec<Game>> {
    Ok(page(txn, index, None, limit).await?.games)
}

/// Up to `limit` games of an index, from `after` on.
pub async fn page(
    txn: &Txn,
    index: GameIndex,
    after: Option<Cursor>,
    limit: usize,
) -> Result<Found> {
    let mut listings = txn.list::<Listing>(Page::of_index(index, after, limit + 1)).await?;
    let has_more = listings.len() > limit;
    listings.truncate(limit);
    let games = self::games(txn, listings.iter().map(|l| l.cursor.game).collect()).await?;
    Ok(Found { games, next: listings.last().map(|last| last.cursor).filter(|_| has_more) })
}

/// The games in progress with the highest numbers or, if not `newest`, the lowest.
pub async fn running(txn: &Txn, newest: bool, limit: Option<usize>) -> Result<Vec<Game>> {
    let markers = txn.list::<Running>(Page { limit, backwards: newest, ..Page::default() }).await?;
    let games = self::games(txn, markers.iter().map(|marker| marker.game).collect()).await?;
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
        let listings = txn.list::<Listing>(Page::of_index(filter.index(), after, look)).await?;
        let likely: Vec<_> = listings.iter().filter(|listing| filter.may_match(listing)).collect();
        for batch in likely.chunks(limit + 1) {
            if opened >= GAMES_PER_SEARCH {
                return Ok(Found { games, next: after });
            }
            let numbers: Vec<GameNumber> = batch.iter().map(|l| l.cursor.game).collect();
            for (listing, game) in batch.iter().zip(self::games(txn, numbers).await?) {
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
        for game in self::games(txn, markers.iter().map(|m| m.game).collect()).await? {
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

/// A whole index, newest first. Its cost grows with the index, so it is not for everyday requests.
pub async fn whole(txn: &Txn, index: GameIndex) -> Result<Vec<Listing>> {
    Ok(txn.list(Page { limit: None, ..Page::of_index(index, None, 0) }).await?)
}
