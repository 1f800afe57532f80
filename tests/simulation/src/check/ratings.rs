//! 5. Every ladder equals a replay of its results, and one that is rated by Stakes sums to 1000 × its
//!    players.

use std::collections::BTreeMap;

use ids::PlayerId;
use rules::{Entrant, Places, Rating, RatingSystem, Side};
use serde_json::Value;

use super::{Breaches, hold};
use crate::history::{History, Json, Lull, Restore, Rows, records, winners};

/// From this rating up: the base loss, and in tenths the factor when such a player wins.
const RANKS: [(u64, u64, u64); 6] =
    [(0, 10, 15), (800, 10, 15), (1000, 15, 13), (1200, 20, 10), (1400, 25, 8), (1600, 25, 6)];

/// Each player's rating, wins, games and doubt.
type Standings = BTreeMap<u64, [u64; 4]>;

pub fn check(history: &History, breaches: &mut Breaches) {
    sums_hold_at_every_moment(history, breaches);
    for (_, change) in history.changes("game") {
        let (before, after) = change.records();
        let stays =
            after.is_null() || position(before).is_none() || position(before) == position(after);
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
            let imports =
                Vec::from_iter(records(&lull.rows, server.id, "import").map(|it| &it["number"]));
            for game in
                records(&lull.rows, server.id, "game").filter(|it| it["imported"].is_object())
            {
                let is_kept = imports.contains(&&game["imported"]["by_import"]);
                hold!(breaches, is_kept, "game {} outlives its import", game["number"]);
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
            for mode in season["modes"].items().iter().filter(|mode| mode["rating"] == "stakes") {
                let all = stored(&rows, server, "standing", (season, mode));
                let (sum, run) = (all.values().map(|it| it[0]).sum::<u64>(), commit.run);
                let is_whole = sum == 1000 * all.len() as u64;
                hold!(breaches, is_whole, "after {run:?}, {} players have {sum} points", all.len());
            }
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

    let has_mode =
        |game: &&Value| season["modes"].items().iter().any(|it| it["key"] == game["mode"]["key"]);
    hold!(breaches, games.iter().all(has_mode), "season {number} lacks the mode of a game");
    for mode in season["modes"].items() {
        let settings = records(rows, server, "settings").filter(|_| season["ended_at"].is_null());
        for own in settings.flat_map(|it| it["modes"].items()).filter(|it| it["key"] == mode["key"])
        {
            hold!(breaches, own["rating"] == mode["rating"], "{own} has the ladder of {mode}");
        }
        let played = games.iter().copied().filter(|game| game["mode"]["key"] == mode["key"]);
        ladder_equals_a_replay(lull, server, (season, mode), played, breaches);
    }
}

fn ladder_equals_a_replay<'a>(
    lull: &Lull,
    server: u64,
    ladder @ (season, mode): (&Value, &Value),
    games: impl Iterator<Item = &'a Value>,
    breaches: &mut Breaches,
) {
    let (rows, number, mut standings) = (&lull.rows, &season["number"], Standings::new());
    for game in games {
        let moves = match mode["rating"].text() {
            "stakes" => rate(game, &mut standings),
            "skill" => rate_by_skill(game, &mut standings),
            _ => BTreeMap::new(),
        };
        let shown = game["state"]["result"]["changes"].items().iter();
        let shown = shown.map(|it| (it["player"].id(), [it["before"].id(), it["after"].id()]));
        let (shown, game) = (BTreeMap::from_iter(shown), &game["number"]);
        hold!(breaches, shown == moves, "game {game} on {server} has {shown:?}, not {moves:?}");
    }
    for kind in ["standing", "ladder"] {
        let stored = stored(rows, server, kind, ladder);
        let is_equal = stored == standings;
        hold!(breaches, is_equal, "season {number}'s {kind} is {stored:?}, not {standings:?}");
    }
    let listed = of_ladder(rows, server, "ladder", ladder);
    hold!(breaches, listed.count() == standings.len(), "season {number} lists someone twice");
    if lull.is_last && season["ended_at"].is_null() {
        for board in records(rows, server, "leaderboard").filter(|it| it["mode"] == mode["key"]) {
            let mut rows = board["top"].items().iter().map(standing);
            let is_true = rows.all(|(player, figures)| standings.get(&player) == Some(&figures));
            hold!(breaches, is_true, "the leaderboard has {}, not {standings:?}", board["top"]);
        }
    }
}

/// Returns each player's rating before and after.
fn rate(game: &Value, standings: &mut Standings) -> BTreeMap<u64, [u64; 2]> {
    let winner = winners(game).next().map_or(0, Json::id);
    let seats = game["slots"].items().iter().map(|slot| &slot["seat"]);
    // A loss is charged to whoever started the seat.
    let losers =
        seats.filter(|seat| winners(game).all(|id| *id != seat["player"]["id"])).map(|seat| {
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
        let [rating, wins, games, _] = standings.entry(*player).or_default();
        (*rating, *wins, *games) = (*after, *wins + u64::from(*player == winner), *games + 1);
    }
    moves
}

fn seasons(rows: &Rows, server: u64) -> impl Iterator<Item = &Value> {
    records(rows, server, "season").chain(records(rows, server, "past-season"))
}

/// The arithmetic is the bot's own. What this checks is who is rated, from what, and in which order.
fn rate_by_skill(game: &Value, standings: &mut Standings) -> BTreeMap<u64, [u64; 2]> {
    let side = |of: &Value| Side(of.id() as u8);
    let entrant = |seat: &Value, replaced| {
        let player = PlayerId(seat["player"]["id"].id());
        let known = standings.get(&player.0).map(|it| it.map(|figure| figure as u32));
        let (rating, doubt) =
            known.map_or((Rating::START, None), |it| (Rating(it[0]), Some(it[3])));
        Entrant {
            player,
            side: side(&seat["side"]),
            rating,
            doubt,
            quit: seat["quit"] == true,
            replaced,
        }
    };
    let quitters = game["former_substitutes"].items().iter().rev().filter(|it| it["quit"] == true);
    let mut entrants = Vec::from_iter(quitters.map(|seat| entrant(seat, true)));
    for seat in game["slots"].items().iter().map(|slot| &slot["seat"]) {
        entrants.push(entrant(seat, false));
        entrants.extend(seat["starter"].is_object().then(|| entrant(&seat["starter"], true)));
    }
    let places = game["state"]["result"]["places"].items().iter();
    let places = Places(places.map(|tied| tied.items().iter().map(side).collect()).collect());
    let mut moves = BTreeMap::new();
    for change in RatingSystem::Skill.rate(&entrants, &places) {
        let won = entrants
            .iter()
            .any(|it| it.player == change.player && !it.quit && places.is_won_by(it.side));
        let [_, wins, games, _] = standings.get(&change.player.0).copied().unwrap_or_default();
        let doubt = change.doubt.unwrap_or(0).into();
        standings.insert(
            change.player.0,
            [change.after.0.into(), wins + u64::from(won), games + 1, doubt],
        );
        moves.insert(change.player.0, [change.before.0, change.after.0].map(u64::from));
    }
    moves
}

fn of_ladder<'a>(
    rows: &'a Rows,
    server: u64,
    kind: &'a str,
    (season, mode): (&'a Value, &'a Value),
) -> impl Iterator<Item = &'a Value> {
    let all = records(rows, server, kind).filter(|it| it["generation"] == season["generation"]);
    all.map(|row| &row["value"]).filter(|it| it["mode"] == mode["key"])
}

fn stored(rows: &Rows, server: u64, kind: &str, ladder: (&Value, &Value)) -> Standings {
    of_ladder(rows, server, kind, ladder).map(standing).collect()
}

fn standing(of: &Value) -> (u64, [u64; 4]) {
    (of["player"]["id"].id(), ["rating", "wins", "games", "doubt"].map(|figure| of[figure].id()))
}

/// Where a game's result stands, or stood before it was voided or reopened.
fn position(game: &Value) -> Option<(u64, jiff::Timestamp, u64)> {
    let position =
        [&game["state"]["result"], &game["kept_place"]].into_iter().find(|it| !it.is_null())?;
    Some((position["season"].id(), position["at"].time(), position["order"].id()))
}
