//! Finding the games that have a save of one match.

use std::collections::BTreeSet;

use rules::{Game, GameNumber, GameSaves, SaveFacts};
use store::{MatchGames, Record, Txn};

use super::facts;
use crate::{Result, catalogue};

/// Each game but `except` that has a save of this match, with its saves.
pub(super) async fn games_with(
    txn: &Txn,
    facts: &SaveFacts,
    except: Option<GameNumber>,
) -> Result<Vec<(Game, GameSaves)>> {
    let mut numbers = listed(txn, hash_of(facts)).await?.games;
    numbers.retain(|number| Some(*number) != except);
    let keys = numbers.iter().flat_map(|&number| [Game::key(number), GameSaves::key(number)]);
    txn.load(keys.collect::<Vec<_>>()).await?;
    let mut found = Vec::new();
    for number in numbers {
        found.push((catalogue::game(txn, number).await?, catalogue::saves(txn, number).await?));
    }
    Ok(found)
}

/// Follows a change to a game's saves. Two games that take one match at once meet on its row.
pub(super) async fn relist(txn: &Txn, before: &GameSaves, after: &GameSaves) -> Result<()> {
    let hashes = |of: &GameSaves| BTreeSet::from_iter(of.saves.iter().map(|s| hash_of(&s.facts)));
    let (was, is) = (hashes(before), hashes(after));
    for hash in was.symmetric_difference(&is) {
        let mut row = listed(txn, hash.clone()).await?;
        row.games.retain(|game| *game != after.game);
        row.games.extend(is.contains(hash).then_some(after.game));
        if row.games.is_empty() { txn.delete::<MatchGames>(row.hash) } else { txn.put(&row) }
    }
    Ok(())
}

async fn listed(txn: &Txn, hash: String) -> Result<MatchGames> {
    Ok(txn.get(hash.clone()).await?.unwrap_or(MatchGames { hash, games: Vec::new() }))
}

fn hash_of(facts: &SaveFacts) -> String {
    facts::hash(facts.match_name().as_bytes())
}
