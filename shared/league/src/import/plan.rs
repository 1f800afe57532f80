//! An import, worked out in memory.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use ids::PlayerId;
use rules::{Entry, Game, GameNumber, Imported, Part, Player, Position, Refusal, limits};
use store::{CatchUp, Counter, Page};

use super::{
    Filled, Link, Obstacle, Outcome, PastGame, differences, nickname, numbers,
    pairing::{self, Pairing},
    people::People,
    seasons,
    seating::Likeness,
};
use crate::{
    Error, Result,
    ledger::{Replayed, Rewrite},
    merging, servers,
};

pub(super) struct Plan {
    pub outcome: Outcome,
    pub replayed: Replayed,
    /// The counter that the numbers were chosen by.
    pub last_game: GameNumber,
}

impl Plan {
    pub async fn new(
        mut rewrite: Rewrite,
        all: &[PastGame],
        links: &[Link],
    ) -> Result<Result<Self, Obstacle>> {
        let txn = rewrite.txn().clone();
        let last_game = txn.get::<Counter>(()).await?.unwrap_or_default().last_game;
        let (known, people) = (known_games(&rewrite).await?, People::load(&txn, links).await?);
        let pairing = match pairing::pair(all, known.values(), &people) {
            Ok(pairing) => pairing,
            Err(obstacle) => return Ok(Err(obstacle)),
        };
        let changed = pairing.repeats.iter().filter_map(|it| differences::of(it, &rewrite.seasons));
        let changed = changed.collect();
        let mut games = pairing.new.clone();
        games.sort_by_key(|game| (game.finished_at, game.own_number().unwrap_or(GameNumber::MAX)));
        let (given, numbers) = numbers::give(&games, known.keys().copied().collect(), last_game);
        let players = players(&pairing, &people);

        for link in links {
            match merging::rename_entries(&mut rewrite, &link.renaming(&txn)).await {
                Err(Error::Refused(Refusal::PlayedTogether { game })) => {
                    return Ok(Err(Obstacle::PlayedTogether { link: link.clone(), game }));
                }
                renamed => renamed?,
            }
        }
        let old_seasons: Vec<_> = rewrite.seasons.iter().map(|season| season.number).collect();
        let mut by_label = HashMap::new();
        for game in &games {
            if !by_label.contains_key(&game.season) {
                let label = game.season.as_deref();
                by_label.insert(
                    &game.season,
                    seasons::find_or_add(&mut rewrite, label, game.finished_at).await?,
                );
            }
            if rewrite.seasons.len() > old_seasons.len() + limits::SEASONS_AT_ONCE {
                return Err(Refusal::TooManySeasons.into());
            }
        }
        let settings = servers::settings(&txn).await?;
        let mut added = BTreeMap::<u32, usize>::new();
        for (game, number) in games.iter().zip(given) {
            let (season, entries) = rewrite.open(by_label[&game.season]).await?;
            season.admit(settings.mode(game.mode.key).unwrap_or(&game.mode));
            season.started_at = season.started_at.min(game.finished_at);
            season.ended_at = season.ended_at.map(|end| end.max(game.finished_at));
            match entry(game, number, season.position_at(game.finished_at), &players) {
                Ok(entry) => entries.push(entry),
                Err(obstacle) => return Ok(Err(obstacle)),
            }
            *added.entry(season.number).or_default() += 1;
        }

        let (replayed, main) = (rewrite.replay().await?, settings.main_mode().key);
        let mut filled = Vec::from_iter(replayed.seasons.iter().map(|replayed| Filled {
            is_new: !old_seasons.contains(&replayed.season.number),
            added: added.get(&replayed.season.number).copied().unwrap_or(0),
            standings: replayed.book.ladder(main).into_iter().cloned().collect(),
            season: replayed.season.clone(),
        }));
        filled.retain(|filled| filled.added > 0 || !links.is_empty());
        filled.sort_by_key(|filled| (filled.season.ended_at.is_none(), filled.season.ended_at));
        let unknown = players.values().filter(|player| player.id.is_placeholder());
        let placeholders = BTreeSet::from_iter(unknown.map(|player| player.name.clone()));
        let names = people.names().chain(players.values().map(|player| player.name.as_str()));
        let outcome = Outcome {
            skipped: pairing.repeats.len(),
            changed,
            namesakes: pairing.namesakes,
            look_alikes: nickname::look_alikes(&placeholders, names),
            numbers,
            seasons: filled,
            placeholders: placeholders.into_iter().collect(),
        };
        Ok(Ok(Self { outcome, replayed, last_game }))
    }
}

/// Every game of the server. A voided one has only its row, and one that an interrupted import
/// brought may have only its entry.
async fn known_games(rewrite: &Rewrite) -> Result<BTreeMap<GameNumber, Game>> {
    let (txn, mut known) = (rewrite.txn(), BTreeMap::new());
    let behind = txn.list::<CatchUp>(Page::default()).await?;
    for season in rewrite.seasons.iter().filter(|s| behind.iter().any(|c| c.season == s.number)) {
        let entries = rewrite.read(season).await?;
        known.extend(entries.iter().filter_map(|entry| Some((entry.game, entry.to_game(season)?))));
    }
    let games = txn.list::<Game>(Page::default()).await?;
    known.extend(games.into_iter().map(|game| (game.number, game)));
    Ok(known)
}

/// Who the new games' players are. A nickname that the server does not know is whoever has its
/// seats in the games that were imported before, if that is one player.
fn players(pairing: &Pairing, people: &People) -> BTreeMap<PlayerId, Player> {
    let mut holders = HashMap::<_, BTreeMap<_, _>>::new();
    for seating in &pairing.repeats {
        for ((player, _), slot) in seating.past.seats.iter().zip(&seating.slots) {
            if let Some((slot, Likeness::Nickname | Likeness::Garbled)) = *slot {
                let holder = seating.holder(slot);
                holders.entry(player.id).or_default().insert(holder.id, holder);
            }
        }
    }
    holders.retain(|id, holders| id.is_placeholder() && holders.len() == 1);
    let seats = pairing.new.iter().flat_map(|game| &game.seats);
    let in_file = BTreeMap::from_iter(seats.map(|(player, _)| (player.id, player)));
    let today = |(id, player): (PlayerId, &Player)| {
        let holder = || holders.get(&id)?.values().next().copied();
        (id, people.known(player).or_else(holder).unwrap_or(player).clone())
    };
    in_file.into_iter().map(today).collect()
}

fn entry(
    game: &PastGame,
    number: GameNumber,
    position: Position,
    players: &BTreeMap<PlayerId, Player>,
) -> Result<Entry, Obstacle> {
    let mut parts = Vec::<Part>::new();

    for ((player, nation), side) in game.seats.iter().zip(game.sides.iter().copied()) {
        let player = players[&player.id].clone();
        if parts.iter().any(|part| part.player.id == player.id) {
            return Err(Obstacle::SeatedTwice { label: game.label.clone(), member: player });
        }
        parts.push(Part::new(player, side, *nation, Vec::new()));
    }
    Ok(Entry {
        game: number,
        at: position.at,
        order: position.order,
        started_at: game.started_at,
        mode: game.mode.key,
        game_type: game.game_type,
        places: game.places.clone(),
        victory: game.victory,
        turns: game.turns,
        parts,
        bans: Vec::new(),
        changes: Vec::new(),
        imported: Some(Imported { label: game.label.clone(), date: game.date, timed: game.timed }),
    })
}
