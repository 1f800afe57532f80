//! 5. A season's ratings sum to 1000 × its players and equal a replay of its results.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{Breaches, hold};
use crate::history::{History, Json, Lull, Restore, Rows, records, winner};

/// From this rating up: the base loss, and in tenths the factor when such a player wins.
const RANKS: [(u64, u64, u64); 6] =
    [(0, 10, 15), (800, 10, 15), (1000, 15, 13), (1200, 20, 10), (1400, 25, 8), (1600, 25, 6)];

/// Each player's rating, wins and games.
type Standings = BTreeMap<u64, [u64; 3]>;

pub fn check(history: &History, breaches: &mut Breaches) {
    sums_hold_at_every_moment(history, breaches);
    for (_, change) in history.changes("game") {
        let (before, after) = change.records();
        let stays = position(before).is_none() || position(before) == position(after);
        hold!(breaches, stays, "{:?} has moved in the order of results", change.key);
    }
    if let Some(Restore { server, lull, .. }) = &history.restore {
        let mut found = Breaches::new();
        for season in seasons(&lull.rows, *server) {
            equals_a_replay(lull, *server, season, &mut found);
        }
        breaches.extend(found.into_iter().map(|what| format!("once restored, {what}")));
    }
    for lull in history.lulls.iter().filter(|lull| lull.is_quiet) {
        for server in &history.servers {
            for season in seasons(&lull.rows, server.id) {
                equals_a_replay(lull, server.id, season, breaches);
            }
            let used = Vec::from_iter(seasons(&lull.rows, server.id).map(|it| &it["generation"]));
            for page in records(&lull.rows, server.id, "ledger").filter(|_| lull.is_last) {
                let generation = &page["generation"];
                hold!(breaches, used.contains(&generation), "generation {generation} is left over");
            }
        }
    }
}

fn sums_hold_at_every_moment(history: &History, breaches: &mut Breaches) {
    let mut rows = Rows::new();
    for commit in &history.commits {
        let kinds = ["season", "past-season", "standing"];
        let mut server = None;
        for change in kinds.iter().flat_map(|kind| commit.of(kind)) {
            server = Some(change.key.owner());
            match &change.after {
                Some(row) => rows.insert(change.key.clone(), row.clone()),
                None => rows.remove(&change.key),
            };
        }
        let Some(server) = server.and_then(|server| server.parse().ok()) else { continue };
        for season in seasons(&rows, server) {
            let all = stored(&rows, server, "standing", season);
            let (sum, run) = (all.values().map(|it| it[0]).sum::<u64>(), commit.run);
            let is_whole = sum == 1000 * all.len() as u64;
            hold!(breaches, is_whole, "after {run:?}, {} players have {sum} points", all.len());
        }
    }
}

fn equals_a_replay(lull: &Lull, server: u64, season: &Value, breaches: &mut Breaches) {
    let (rows, number) = (&lull.rows, &season["number"]);
    let games = records(rows, server, "game");
    let mut games = Vec::from_iter(games.filter(|it| it["state"]["result"]["season"] == *number));
    games.sort_by_key(|game| position(game));
    let counted = season["results"].id();
    hold!(breaches, counted == games.len() as u64, "season {number} counts {counted} results");

    let mut standings = Standings::new();
    for game in games.into_iter().filter(|game| game["mode"]["key"] == "ffa") {
        let moves = rate(game, &mut standings);
        let shown = game["state"]["result"]["changes"].items().iter();
        let shown = shown.map(|it| (it["player"].id(), [it["before"].id(), it["after"].id()]));
        let (shown, game) = (BTreeMap::from_iter(shown), &game["number"]);
        hold!(breaches, shown == moves, "game {game} on {server} has {shown:?}, not {moves:?}");
    }
    for kind in ["standing", "ladder"] {
        let stored = stored(rows, server, kind, season);
        let is_equal = stored == standings;
        hold!(breaches, is_equal, "season {number}'s {kind} is {stored:?}, not {standings:?}");
    }
    let listed =
        records(rows, server, "ladder").filter(|it| it["generation"] == season["generation"]);
    hold!(breaches, listed.count() == standings.len(), "season {number} lists someone twice");
    if lull.is_last && season["ended_at"].is_null() {
        for board in records(rows, server, "leaderboard") {
            let mut rows = board["top"].items().iter().map(standing);
            let is_true = rows.all(|(player, figures)| standings.get(&player) == Some(&figures));
            hold!(breaches, is_true, "the leaderboard has {}, not {standings:?}", board["top"]);
        }
    }
}

/// Returns each player's rating before and after.
fn rate(game: &Value, standings: &mut Standings) -> BTreeMap<u64, [u64; 2]> {
    let winner = winner(game).id();
    let seats = game["slots"].items().iter().map(|slot| &slot["seat"]);
    // A loss is charged to whoever started the seat.
    let losers = seats.filter(|seat| seat["player"]["id"].id() != winner).map(|seat| {
        let starter = if seat["starter"].is_null() { seat } else { &seat["starter"] };
        starter["player"]["id"].id()
    });
    let rating = |player| standings.get(&player).map_or(1000, |it| it[0]);
    let rank = |rating| RANKS.into_iter().rfind(|rank| rank.0 <= rating).unwrap_or_default();
    let (mut moves, mut pot) = (BTreeMap::new(), 0);
    for loser in losers {
        let (has, factor) = (rating(loser), rank(rating(winner)).2);
        let in_8000ths = rank(has).1 * factor * (800 + has.saturating_sub(1400));
        let pays = ((in_8000ths + 4000) / 8000).min(has);
        moves.insert(loser, [has, has - pays]);
        pot += pays;
    }
    moves.insert(winner, [rating(winner), rating(winner) + pot]);
    for (player, [_, after]) in &moves {
        let [rating, wins, games] = standings.entry(*player).or_default();
        (*rating, *wins, *games) = (*after, *wins + u64::from(*player == winner), *games + 1);
    }
    moves
}

fn seasons(rows: &Rows, server: u64) -> impl Iterator<Item = &Value> {
    records(rows, server, "season").chain(records(rows, server, "past-season"))
}

fn stored(rows: &Rows, server: u64, kind: &str, season: &Value) -> Standings {
    let all = records(rows, server, kind).filter(|it| it["generation"] == season["generation"]);
    all.map(|row| standing(&row["value"])).collect()
}

fn standing(of: &Value) -> (u64, [u64; 3]) {
    (of["player"]["id"].id(), ["rating", "wins", "games"].map(|figure| of[figure].id()))
}

/// Where a game's result stands, or stood before it was voided or reopened.
fn position(game: &Value) -> Option<(u64, jiff::Timestamp, u64)> {
    let position =
        [&game["state"]["result"], &game["kept_place"]].into_iter().find(|it| !it.is_null())?;
    Some((position["season"].id(), position["at"].time(), position["order"].id()))
}
