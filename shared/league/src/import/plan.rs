//! An import, worked out in memory.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use ids::PlayerId;
use rules::{Entry, Game, GameNumber, Imported, Part, Place, Player, Profile, Refusal, limits};
use store::{CatchUp, Counter, Page, Record, Txn};

use super::{Filled, Outcome, PastGame, SeatedTwice, numbers, seasons};
use crate::{
    Result,
    ledger::{Replayed, Rewrite},
    players,
};

pub(super) struct Plan {
    pub outcome: Outcome,
    pub replayed: Replayed,
    /// The counter that the numbers were chosen by.
    pub last_game: GameNumber,
}

impl Plan {
    pub async fn new(mut rewrite: Rewrite, all: &[PastGame]) -> Result<Result<Self, SeatedTwice>> {
        let txn = rewrite.txn().clone();
        let last_game = txn.get::<Counter>(()).await?.unwrap_or_default().last_game;
        let known = known_games(&rewrite).await?;
        let seen: HashSet<_> = known.values().flatten().map(|i| (&i.label, i.date)).collect();
        let mut games: Vec<_> =
            all.iter().filter(|g| !seen.contains(&(&g.label, g.date))).collect();
        games.sort_by_key(|game| (game.finished_at, game.own_number().unwrap_or(GameNumber::MAX)));
        let (given, numbers) = numbers::give(&games, known.into_keys().collect(), last_game);
        let people = people(&txn, &games).await?;

        let old_seasons: Vec<_> = rewrite.seasons.iter().map(|season| season.number).collect();
        let mut by_label = HashMap::new();
        for game in &games {
            if !by_label.contains_key(&game.season) {
                let label = game.season.as_deref();
                by_label.insert(
                    &game.season,
                    seasons::find_or_add(&mut rewrite, label, game.finished_at)?,
                );
            }
            if rewrite.seasons.len() > old_seasons.len() + limits::SEASONS_AT_ONCE {
                return Err(Refusal::TooManySeasons.into());
            }
        }
        let mut added = BTreeMap::<u32, usize>::new();
        for (game, number) in games.iter().zip(given) {
            let (season, entries) = rewrite.open(by_label[&game.season]).await?;
            season.started_at = season.started_at.min(game.finished_at);
            season.ended_at = season.ended_at.map(|end| end.max(game.finished_at));
            match entry(game, number, season.place_at(game.finished_at), &people) {
                Ok(entry) => entries.push(entry),
                Err(twice) => return Ok(Err(twice)),
            }
            *added.entry(season.number).or_default() += 1;
        }

        let replayed = rewrite.replay().await?;
        let mut filled = Vec::from_iter(replayed.seasons.iter().map(|replayed| Filled {
            is_new: !old_seasons.contains(&replayed.season.number),
            added: added[&replayed.season.number],
            standings: replayed.book.ladder().into_iter().cloned().collect(),
            season: replayed.season.clone(),
        }));
        filled.sort_by_key(|filled| (filled.season.ended_at.is_none(), filled.season.ended_at));
        let unknown = people.into_values().filter(|player| player.id.is_placeholder());
        let placeholders = BTreeSet::from_iter(unknown.map(|player| player.name));
        let outcome = Outcome {
            skipped: all.len() - games.len(),
            numbers,
            seasons: filled,
            placeholders: placeholders.into_iter().collect(),
        };
        Ok(Ok(Self { outcome, replayed, last_game }))
    }
}

/// Every game of the server. A voided one has only its row, and one that an interrupted import
/// brought may have only its entry.
async fn known_games(rewrite: &Rewrite) -> Result<BTreeMap<GameNumber, Option<Imported>>> {
    let (txn, mut known) = (rewrite.txn(), BTreeMap::new());
    let behind = txn.list::<CatchUp>(Page::default()).await?;
    for season in rewrite.seasons.iter().filter(|s| behind.iter().any(|c| c.season == s.number)) {
        known.extend(rewrite.read(season).await?.into_iter().map(|e| (e.game, e.imported)));
    }
    let games = txn.list::<Game>(Page::default()).await?;
    known.extend(games.into_iter().map(|game| (game.number, game.imported)));
    Ok(known)
}

/// Who each of the file's players is today: after merges, and under the name that the bot knows.
async fn people(txn: &Txn, games: &[&PastGame]) -> Result<BTreeMap<PlayerId, Player>> {
    let seats = games.iter().flat_map(|game| &game.seats);
    let in_file: BTreeMap<_, _> = seats.map(|(player, _)| (player.id, player)).collect();
    txn.load(in_file.keys().copied().map(Profile::key).collect::<Vec<_>>()).await?;
    let mut people = BTreeMap::new();
    for (id, player) in in_file {
        let today = players::profile(txn, id).await?.and_then(|p| p.merged_into).unwrap_or(id);
        let known = players::profile(txn, today).await?.map(|profile| profile.player);
        people.insert(id, known.unwrap_or_else(|| player.clone()));
    }
    Ok(people)
}

fn entry(
    game: &PastGame,
    number: GameNumber,
    place: Place,
    people: &BTreeMap<PlayerId, Player>,
) -> Result<Entry, SeatedTwice> {
    let mut parts = Vec::<Part>::new();
    for (player, nation) in &game.seats {
        let player = people[&player.id].clone();
        if parts.iter().any(|part| part.player.id == player.id) {
            return Err(SeatedTwice { label: game.label.clone(), member: player });
        }
        parts.push(Part { player, nation: *nation, offers: Vec::new() });
    }
    Ok(Entry {
        game: number,
        at: place.at,
        order: place.order,
        started_at: game.started_at,
        mode: game.mode,
        game_type: game.game_type,
        winner: people[&game.winner].id,
        victory: game.victory,
        turns: game.turns,
        parts,
        bans: Vec::new(),
        changes: Vec::new(),
        imported: Some(Imported { label: game.label.clone(), date: game.date, timed: game.timed }),
    })
}
