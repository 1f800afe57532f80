//! Taking back the latest import. Its games leave the ledger in one switch; its links, its games'
//! rows and the players who had no other game follow, a step at a time.

use ids::{PlayerId, ServerId};
use jiff::Timestamp;
use rules::{Game, GameIndex, GameNumber, GameSaves, Imported, Listing, Profile, Refusal, Season};
use screens::Post;
use store::{Counter, Job, Page, PastImport, Record, SeasonWas, Trace, Txn, Undoing};

use super::links;
use crate::{
    League, Result, gatherings,
    ledger::{self, Rewrite},
    players, saves,
    write_game::delete_game,
};

/// More than one transaction can delete.
const GAMES_PER_STEP: usize = 20;
/// Each takes up to four rows.
const PROFILES_PER_STEP: usize = 20;

pub(super) async fn latest(txn: &Txn) -> Result<Option<PastImport>> {
    Ok(txn.list(Page { limit: Some(1), backwards: true, ..Page::default() }).await?.pop())
}

pub async fn to_undo(txn: &Txn) -> Result<PastImport> {
    let is_undone = txn.get::<Undoing>(()).await?.is_some();
    Ok(latest(txn).await?.filter(|_| !is_undone).ok_or(Refusal::NothingToUndo)?)
}

/// Takes the results of the import that was made at `of` out of their seasons, and names them.
pub async fn take_out(rewrite: &mut Rewrite, of: Timestamp) -> Result<Vec<GameNumber>> {
    let import = to_undo(rewrite.txn()).await?;
    if import.at != of {
        return Err(Refusal::ChangedSincePreview.into());
    }
    let mut games = Vec::new();
    let old = import.seasons.iter().map(|was| (was.number, Some(was)));
    for (number, was) in old.chain(import.new_seasons.iter().map(|new| (*new, None))) {
        let (season, entries) = rewrite.open(number).await?;
        let own = entries.extract_if(.., |entry| is_by(&entry.imported, import.number));
        games.extend(own.map(|entry| entry.game));
        let had = |key| was.is_some_and(|was| was.modes.contains(&key));
        season.modes.retain(|it| had(it.key) || entries.iter().any(|entry| entry.mode == it.key));
        match was {
            Some(was) => restore(season, was.clone()),
            None if entries.is_empty() => rewrite.drop_past_season(number),
            None => {}
        }
    }
    Ok(games)
}

/// Returns false if the rewrite must begin again. [`step`] does the rest.
pub(crate) async fn undo_in<F>(
    league: &League,
    mut rewrite: Rewrite,
    of: Timestamp,
    also: impl Fn(Txn) -> F,
) -> Result<bool>
where
    F: Future<Output = Result<bool>>,
{
    take_out(&mut rewrite, of).await?;
    let (server, also) = (rewrite.txn().server(), &also);
    let stage = |txn: Txn| async move {
        let Some(import) = latest(&txn).await?.filter(|it| it.at == of) else { return Ok(false) };
        txn.put(&Undoing { import: import.number, next: Trace::Links });
        txn.enqueue(Job::FinishImport);
        txn.enqueue(Job::RefreshLeaderboard);
        also(txn).await
    };
    rewrite.replay().await?.switch(league, server, stage).await
}

/// It is safe to repeat.
pub async fn undo(league: &League, server: ServerId, of: Timestamp) -> Result<()> {
    ledger::rewrite(league, server, |rewrite| async move {
        let is_gone = latest(rewrite.txn()).await?.is_none_or(|latest| latest.at < of);
        if is_gone || rewrite.txn().get::<Undoing>(()).await?.is_some() {
            return Ok(true);
        }
        undo_in(league, rewrite, of, |_| async { Ok(true) }).await
    })
    .await
}

pub(super) async fn step(league: &League, server: ServerId, seen: &Undoing) -> Result<()> {
    if seen.next == Trace::Links {
        let txn = league.begin(server);
        let linked = txn.get::<PastImport>(seen.import).await?.unwrap_or_default().linked;
        txn.load(linked.iter().copied().map(Profile::key).collect::<Vec<_>>()).await?;
        for placeholder in linked {
            if links::take_back(league, &txn, placeholder).await? {
                return Ok(());
            }
        }
    } else if ledger::catch_up(league, server).await?.is_some() {
        // Until then, the listings do not tell who has games.
        return Ok(());
    }
    league
        .transact(server, |txn| async move {
            let undoing = txn.get::<Undoing>(()).await?;
            let Some(undoing) =
                undoing.filter(|it| (it.import, it.next) == (seen.import, seen.next))
            else {
                return Ok(());
            };
            match remove(&txn, &undoing).await? {
                Some(next) => txn.put(&Undoing { next, ..undoing }),
                None => txn.delete::<Undoing>(()),
            }
            Ok(())
        })
        .await
}

/// Returns what is to be removed next.
async fn remove(txn: &Txn, undoing: &Undoing) -> Result<Option<Trace>> {
    let import =
        async || txn.get::<PastImport>(undoing.import).await.map(Option::unwrap_or_default);
    Ok(Some(match undoing.next {
        Trace::Links => {
            let (lowest, until) = import().await?.span;
            Trace::Games { after: lowest.saturating_sub(1), until }
        }
        Trace::Games { after, until } if after < until => {
            Trace::Games { after: remove_games(txn, undoing.import, after).await?, until }
        }
        Trace::Games { .. } => Trace::Placeholders,
        Trace::Placeholders => remove_merged(txn, &import().await?.placeholders).await?,
        Trace::Profiles { after } => match remove_gameless(txn, after).await? {
            Some(last) => Trace::Profiles { after: Some(last) },
            None => {
                let (before, after) = import().await?.last_game;
                if txn.get::<Counter>(()).await?.is_some_and(|it| it.last_game == after) {
                    txn.put(&Counter { last_game: before });
                }
                txn.delete::<PastImport>(undoing.import);
                txn.enqueue(Job::draw([Post::Panel]));
                return Ok(None);
            }
        },
    }))
}

/// Returns the last number that it has dealt with.
async fn remove_games(txn: &Txn, import: u32, mut after: GameNumber) -> Result<GameNumber> {
    let from = Some(Game::sort_key(&after));
    let page = Page { after: from, limit: Some(GAMES_PER_STEP), ..Page::default() };
    let numbers = Vec::from_iter(txn.list::<Game>(page).await?.iter().map(|game| game.number));
    if numbers.is_empty() {
        return Ok(GameNumber::MAX);
    }
    let keys = numbers.iter().flat_map(|&number| [Game::key(number), GameSaves::key(number)]);
    txn.load(keys.collect::<Vec<_>>()).await?;
    let fresh = txn.room();
    for number in numbers {
        if let Some(game) = txn.get::<Game>(number).await?.filter(|it| is_by(&it.imported, import))
        {
            let rows = game.everyone().count() + game.quitters().count() + 10;
            let has_saves = txn.get::<GameSaves>(number).await?.is_some();
            // Its saves take steps of their own.
            if txn.room() < rows
                || (has_saves
                    && (txn.room() < fresh || saves::list::remove_next(txn, number).await?))
            {
                break;
            }
            delete_game(txn, &game).await?;
        }
        after = number;
    }
    Ok(after)
}

/// Those of the import's placeholders that have been merged since.
async fn remove_merged(txn: &Txn, placeholders: &[PlayerId]) -> Result<Trace> {
    txn.load(placeholders.iter().copied().map(Profile::key).collect::<Vec<_>>()).await?;
    for &id in placeholders {
        if txn.room() < 2 {
            return Ok(Trace::Placeholders);
        }
        if players::profile(txn, id).await?.is_some_and(|it| it.merged_into.is_some()) {
            txn.delete::<Profile>(id);
        }
    }
    Ok(Trace::Profiles { after: None })
}

/// Returns the last player that it has looked at.
async fn remove_gameless(txn: &Txn, after: Option<PlayerId>) -> Result<Option<PlayerId>> {
    let after = after.map(|id| Profile::sort_key(&id));
    let page = Page { after, limit: Some(PROFILES_PER_STEP), ..Page::default() };
    // Their game may start at any moment, counting on the profile.
    let gatherings = gatherings::all(txn).await?;
    let profiles = txn.list::<Profile>(page).await?;
    for Profile { player, .. } in profiles.iter().filter(|it| it.merged_into.is_none()) {
        let any = Page::of_index(GameIndex::Of { player: player.id }, None, 1);
        if !gatherings.iter().any(|it| it.involves(player.id))
            && txn.list::<Listing>(any).await?.is_empty()
        {
            players::forget(txn, player);
        }
    }
    Ok(profiles.last().map(|last| last.player.id))
}

fn is_by(imported: &Option<Imported>, import: u32) -> bool {
    imported.as_ref().is_some_and(|it| it.by_import == import)
}

/// A season that has ended since keeps that end.
fn restore(season: &mut Season, was: SeasonWas) {
    (season.name, season.ordinal, season.started_at) = (was.name, was.ordinal, was.started_at);
    season.ended_at = was.ended_at.or(season.ended_at);
}
