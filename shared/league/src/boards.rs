//! Reading a ladder as it is shown: without those who are kept off the boards.

use ids::PlayerId;
use rules::{Board, BoardRules, LadderCounts, ModeKey, Season, Standing, Suspension};
use store::{InGeneration, Page, Record, Txn};

use crate::{
    Result, ledger, seasons, servers,
    standings::{self, LadderCursor},
};

const LARGEST_READ: usize = 500;

/// Idleness and suspensions pass, so they count in the current season only.
pub async fn board(txn: &Txn, season: &Season, mode: ModeKey) -> Result<Board> {
    let (settings, generation) = (servers::settings(txn).await?, season.generation);
    let counts = ledger::read(txn, (generation, mode)).await?.unwrap_or(LadderCounts::none(mode));
    let today = settings.zone().to_datetime(txn.now()).date();
    if season.ended_at.is_some() || counts.players() == 0 {
        let rules = BoardRules { idle_days: 0, ..settings.boards };
        return Ok(Board::new(counts, rules, today, &[]));
    }
    let suspensions = txn.list::<Suspension>(Page::default()).await?;
    let holding = suspensions.iter().filter(|it| it.holds_at(txn.now()));
    let ids = Vec::from_iter(holding.map(|it| (generation, mode, it.player.id)));
    txn.load(Vec::from_iter(ids.iter().copied().map(InGeneration::<Standing>::key))).await?;
    let mut suspended = Vec::new();
    for id in ids {
        suspended.extend(ledger::read::<Standing>(txn, id).await?);
    }
    Ok(Board::new(counts, settings.boards, today, &suspended))
}

/// Up to `limit` of the standings that are shown, each with its place.
pub async fn rows(
    txn: &Txn,
    (season, mode, board): (&Season, ModeKey, &Board),
    mut after: Option<LadderCursor>,
    limit: usize,
) -> Result<Vec<(u32, Standing)>> {
    let (mut rows, mut wanted) = (Vec::new(), limit);
    loop {
        let (page, next) = standings::ladder(txn, season, mode, after, wanted).await?;
        rows.extend(page.into_iter().filter_map(|it| Some((board.place_of(&it)?, it))));
        if next.is_none() || rows.len() >= limit.min(board.players() as usize) {
            rows.truncate(limit);
            return Ok(rows);
        }
        (after, wanted) = (next, (wanted * 2).min(LARGEST_READ));
    }
}

/// Up to `limit` rows after the first `skip`, and how many the board has.
pub async fn page(
    txn: &Txn,
    season: &Season,
    mode: ModeKey,
    skip: u32,
    limit: usize,
) -> Result<(Vec<(u32, Standing)>, u32)> {
    let board = board(txn, season, mode).await?;
    let Some((first, tied)) = board.row_after(skip) else {
        return Ok((Vec::new(), board.players()));
    };
    let (after, tied) = (Some((first, PlayerId(0))), tied as usize);
    let rows = rows(txn, (season, mode, &board), after, tied + limit).await?;
    Ok((rows.into_iter().skip(tied).collect(), board.players()))
}

/// How many rows of the current board come before the player's own. None, if they have none.
pub async fn rows_before(txn: &Txn, mode: ModeKey, player: PlayerId) -> Result<usize> {
    let Some(own) = standings::standing(txn, mode, player).await? else { return Ok(0) };
    let season = seasons::current(txn).await?;
    let board = board(txn, &season, mode).await?;
    let Some(place) = board.place_of(&own) else { return Ok(0) };
    // After one game each, dozens can share a place.
    let from = Some((own.order(), PlayerId(0)));
    let tied = rows(txn, (&season, mode, &board), from, board.sharing(&own).max(1)).await?;
    Ok(place as usize - 1 + tied.iter().position(|(_, it)| it.player.id == player).unwrap_or(0))
}
