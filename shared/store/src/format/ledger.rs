//! The stored form of the ledger, the corrections and the statistics.

use std::collections::{BTreeMap, BTreeSet};

use ids::{InteractionId, PlayerId};
use jiff::{Timestamp, civil::Date};
use rules::*;
use screens::{Screen, Tab, View};
use serde::{Deserialize, Serialize, de::Error as _};

use super::{
    macros::{stored, stored_as_list, stored_as_text},
    stored_as_is, stored_by,
};
use crate::format;

type Week = [[u32; 24]; 7];

#[derive(Serialize, Deserialize)]
struct Tied([u32; 3], u32, #[serde(default, skip_serializing_if = "Option::is_none")] Option<Date>);

stored_as_is!(Week);
stored_as_text!(Cursor, Progress, Period, Tab);
stored_by!(
    LadderCounts,
    |counts, to| {
        let at = counts.at.iter().map(|(&(order, day), &players)| Tied(order, players, day));
        (counts.mode.key(), Vec::from_iter(at)).serialize(to)
    },
    |from| {
        let (mode, at) = <(String, Vec<_>)>::deserialize(from)?;
        Ok(LadderCounts {
            mode: mode.parse().map_err(D::Error::custom)?,
            at: at.into_iter().map(|Tied(order, players, day)| ((order, day), players)).collect(),
        })
    }
);

#[derive(Serialize, Deserialize)]
struct Held(#[serde(with = "format")] Feat, #[serde(with = "format")] Best);

stored_by!(
    Records,
    |records, to| to.collect_seq(records.0.iter().map(|(feat, best)| Held(*feat, best.clone()))),
    |from| Ok(Records(
        Vec::deserialize(from)?.into_iter().map(|Held(feat, best)| (feat, best)).collect()
    ))
);

stored_as_list! {
    Part {
        player: Player,
        nation: Option<Nation>,
        offers: Vec<Nation>,
        side: Side,
        #[serde(default)] quit: bool,
        #[serde(default)] replaced: bool,
    }
    Best { value: i64, game: GameNumber, players: Vec<PlayerId> }
    Score { games: u32, wins: u32 }
    Rivalry { games: u32, wins: u32, losses: u32 }
    Point { at: Timestamp, rating: Rating }
    NationScore { games: u32, wins: u32, chance: u64, banned: u32, offered: u32, picked: u32 }
    Line {
        game: GameNumber,
        at: Timestamp,
        game_type: GameType,
        nation: Option<Nation>,
        opponents: Vec<PlayerId>,
        beaten_by: Vec<PlayerId>,
        rating: Option<Rating>,
        points: i64,
        won: bool,
        #[serde(default)] place: Option<u8>,
    }
}

stored! {
    struct Entry {
        game: GameNumber,
        at: Timestamp,
        order: u32,
        started_at: Timestamp,
        mode: ModeKey,
        game_type: GameType,
        places: Places,
        victory: Option<Victory>,
        turns: Option<i64>,
        parts: Vec<Part>,
        bans: Vec<Nation>,
        changes: Vec<RatingChange>,
        imported: Option<Imported>,
    }
    struct Imported {
        label: String,
        date: Date,
        timed: bool,
        #[serde(default, skip_serializing_if = "format::is_default")] undated: bool,
        #[serde(default, skip_serializing_if = "format::is_default")] by_import: u32,
        #[serde(default, skip_serializing_if = "format::is_default")] linked: Vec<PlayerId>,
    }
    struct Position { season: u32, order: u32, at: Timestamp }
    struct Career { mode: ModeKey, player: PlayerId, tally: Tally, curve: Curve }
    struct Tally {
        games: u32,
        wins: u32,
        streak: i64,
        nations: BTreeMap<Nation, Score>,
        opponents: BTreeMap<PlayerId, Rivalry>,
        recent: Vec<Line>,
    }
    struct Curve { points: Vec<Point>, halvings: u32, peak: Option<Rating> }
    struct Totals {
        kinds: Vec<KindTotals>,
        #[serde(default, skip_serializing_if = "format::is_default")] records: BTreeMap<ModeKey, Records>,
    }
    struct KindTotals {
        mode: ModeKey,
        game_type: GameType,
        games: u32,
        games_with_bans: u32,
        nations: BTreeMap<Nation, NationScore>,
    }
    struct Day { date: Date, totals: Totals, players: BTreeSet<PlayerId> }

    struct Contest { by: Player, reason: String, at: Timestamp, settled: bool, #[serde(default, skip_serializing_if = "format::is_default")] about: Option<Player> }
    struct Audit { by: Player, at: Timestamp, reason: Option<String>, ruling: Ruling }
    struct Outcome { places: Vec<Vec<Player>>, victory: Option<Victory>, turns: Option<i64> }
    struct Amendment {
        #[serde(default)] places: Option<Places>,
        winner: Option<PlayerId>,
        victory: Option<Victory>,
        turns: Option<i64>,
    }
    struct Request { id: InteractionId, by: Player, subject: Subject, progress: Progress }
    struct Attached { name: String, url: String }
    struct ImportChoices {
        columns: Vec<String>,
        date: Option<String>,
        day_first: Option<bool>,
        first_place: Option<u32>,
        mode: Option<String>,
        encoding: Option<String>,
        skip_bad: bool,
    }
    struct Renaming {
        from: PlayerId,
        to: Player,
        at: Timestamp,
        season: Option<u32>,
        by: Option<Player>,
    }

    struct Listing {
        #[serde(rename = "shelf")]
        index: GameIndex,
        cursor: Cursor,
        mode: ModeKey,
        game_type: GameType,
        players: Vec<PlayerId>,
        has_start_time: bool,
    }
    struct Starts { time_zone: String, counts: Week }
    struct GameTimes { starts: Starts, counted_at: Timestamp }
    struct Screen {
        id: InteractionId,
        owner: PlayerId,
        view: View,
        mode: ModeKey,
        period: Period,
        tab: Tab,
        page: usize,
        trail: Vec<Cursor>,
    }
}

stored! {
    enum Correction {
        Result { #[serde(rename = "report")] amendment: Amendment },
        Void,
        Reopen,
        Quit { player: PlayerId },
        Substitute { out: PlayerId, newcomer: Player, #[serde(default)] from_save: bool },
    }
    enum Ruling {
        Corrected { was: Outcome, now: Outcome },
        Voided { was: Outcome },
        Finished { now: Outcome },
        Reopened { was: Option<Outcome> },
        Substituted { out: Player, newcomer: Player, #[serde(default)] from_save: bool },
        QuitMarked { player: Player, has_quit: bool },
        Upheld,
        Detached { turn: u32 },
        Merged { member: Player },
    }
    enum Subject {
        Game { number: GameNumber, correction: Correction, reason: Option<String>, rulings: usize },
        Merge { placeholder: Player, member: Player },
        Purge { player: Player, reason: String, season: u32 },
        NewSeason { name: String, ends: u32 },
        Mode { was: Option<Box<Mode>>, mode: Box<Mode> },
        Import { results: Attached, players: Option<Attached>, choices: ImportChoices },
        UndoImport { of: Timestamp },
    }
    enum Feat { Rating, Streak, Upset, Comeback, FastestWin { victory: Victory } }
    enum GameIndex { Started, Ended, Of { player: PlayerId } }
    enum View {
        Player { player: Player },
        Nations { game_type: Option<GameType> },
        Versus { a: Player, b: Player },
        Search { players: Vec<Player> },
        Ladder,
    }
}
