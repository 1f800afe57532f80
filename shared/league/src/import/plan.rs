//! An import, worked out in memory.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use ids::PlayerId;
use rules::{Game, GameNumber, Mode, Player, Position, Refusal, Season, Settings, limits};
use store::{CatchUp, Counter, Page, PastImport, SeasonWas, Txn, Undoing};

use super::{
    Filled, Link, Links, Obstacle, Outcome, PastGame, differences, nickname, numbers,
    pairing::{self, Pairing},
    people::People,
    seasons,
    seating::Likeness,
    undo,
};
use crate::{
    Error, Result,
    ledger::{Replayed, ReplayedSeason, Rewrite},
    merging, servers,
};

pub(super) struct Plan {
    pub outcome: Outcome,
    pub replayed: Replayed,
    /// Without its links.
    pub record: PastImport,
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
        let own_order = |game: &PastGame| game.own_number().filter(|_| !game.undated);
        games.sort_by_key(|game| (game.finished_at, own_order(game).unwrap_or(GameNumber::MAX)));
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
        let before = rewrite.seasons.clone();
        let by_label = find_seasons(&mut rewrite, &games).await?;
        let (settings, import) = (servers::settings(&txn).await?, next_number(&txn).await?);
        let mut added = BTreeMap::<_, usize>::new();
        for (past, number) in games.iter().zip(given) {
            let (season, entries) = rewrite.open(by_label[&past.season]).await?;
            let position = make_room(season, past, &settings);
            let game = past.to_game((number, import), position, |it| players[&it.id].clone());
            let mut seated = HashSet::new();
            if let Some(member) = game.everyone().find(|player| !seated.insert(player.id)) {
                return Ok(Err(Obstacle::SeatedTwice {
                    label: Some(past.label.clone())
                        .filter(|it| !it.is_empty())
                        .unwrap_or(past.date.to_string()),
                    member: member.clone(),
                }));
            }
            entries.extend(season.entry_of(&game));
            *added.entry((season.number, past.mode.key)).or_default() += 1;
        }

        let replayed = rewrite.replay().await?;
        let was = |season: &Season| before.iter().find(|it| it.number == season.number);
        let mut filled = Vec::new();
        for ReplayedSeason { season, book, .. } in &replayed.seasons {
            filled.extend(season.modes.iter().map(|mode| Filled {
                season: season.clone(),
                is_new: was(season).is_none(),
                mode: settings.mode(mode.key).unwrap_or(mode).clone(),
                added: added.get(&(season.number, mode.key)).copied().unwrap_or(0),
                standings: book.ladder(mode.key).into_iter().cloned().collect(),
            }));
        }
        filled.retain(|filled| {
            filled.added > 0 || !(links.is_empty() || filled.standings.is_empty())
        });
        filled.sort_by_key(|filled| (filled.season.ended_at.is_none(), filled.season.ended_at));
        let changed_seasons = replayed.seasons.iter().map(|replayed| &replayed.season);
        let is_new =
            |player: &&Player| player.id.is_placeholder() && people.known(player).is_none();
        let span = numbers.map_or((0, 0), |it| (it.lowest, it.highest));
        let record = PastImport {
            number: import,
            at: txn.now(),
            games: games.len(),
            span,
            last_game: (last_game, last_game.max(span.1)),
            seasons: changed_seasons.clone().filter_map(was).map(as_it_was).collect(),
            new_seasons: changed_seasons
                .filter(|it| was(it).is_none())
                .map(|it| it.number)
                .collect(),
            placeholders: players.values().filter(is_new).map(|player| player.id).collect(),
            ..PastImport::default()
        };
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
            links: Links::default(),
        };
        Ok(Ok(Self { outcome, replayed, record }))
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
    if let Some(Undoing { import, .. }) = txn.get(()).await? {
        known.retain(|_, game| game.imported.as_ref().is_none_or(|it| it.by_import != import));
    }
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
    let mut in_file = BTreeMap::new();
    in_file.extend(pairing.new.iter().flat_map(|game| game.everyone()).map(|it| (it.id, it)));
    let today = |(id, player): (PlayerId, &Player)| {
        let holder = || holders.get(&id)?.values().next().copied();
        (id, people.known(player).or_else(holder).unwrap_or(player).clone())
    };
    in_file.into_iter().map(today).collect()
}

/// Each season label's season.
async fn find_seasons<'a>(
    rewrite: &mut Rewrite,
    games: &[&'a PastGame],
) -> Result<HashMap<&'a Option<String>, u32>> {
    let (mut by_label, most) = (HashMap::new(), rewrite.seasons.len() + limits::SEASONS_AT_ONCE);
    let current =
        games.iter().filter(|game| game.exported.is_some_and(|it| it.is_of_current_season));
    for game in current.chain(games) {
        if !by_label.contains_key(&game.season) {
            by_label.insert(&game.season, seasons::find_or_add(rewrite, game).await?);
        }
        if rewrite.seasons.len() > most {
            return Err(Refusal::TooManySeasons.into());
        }
    }
    Ok(by_label)
}

/// Stretches the season to hold the game, and says where in it that stands.
fn make_room(season: &mut Season, game: &PastGame, settings: &Settings) -> Position {
    let mode = settings.mode(game.mode.key).unwrap_or(&game.mode);
    match game.exported.filter(|_| season.ended_at.is_some()) {
        Some(exported) => season.admit(&Mode { rating: exported.rating, ..mode.clone() }),
        None => season.admit(mode),
    }
    season.started_at = season.started_at.min(game.finished_at);
    season.ended_at = season.ended_at.map(|end| end.max(game.finished_at));
    let position = season.position_at(game.finished_at);
    // An export's parts may be imported in any order.
    let order = game.exported.map_or(position.order, |exported| exported.order);
    season.last_order = season.last_order.max(order);
    Position { order, ..position }
}

fn as_it_was(season: &Season) -> SeasonWas {
    let Season { number, name, ordinal, started_at, ended_at, .. } = season.clone();
    let modes = season.modes.iter().map(|mode| mode.key).collect();
    SeasonWas { number, name, ordinal, started_at, ended_at, modes }
}

async fn next_number(txn: &Txn) -> Result<u32> {
    Ok(undo::latest(txn).await?.map_or(1, |latest| latest.number + 1))
}
