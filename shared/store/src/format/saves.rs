//! The stored form of a game's saves and their matching.

use ids::{PlayerId, UploadId};
use jiff::Timestamp;
use rules::*;
use serde::{Deserialize, Serialize, de::Error as _};

use super::{
    macros::{stored, stored_as_text},
    stored_as_is, stored_by,
};
use crate::format;

stored_as_is!(u8, i32, UploadId);
stored_as_text!(PairedBy, Fit);

stored! {
    struct GameSaves {
        game: GameNumber,
        saves: Vec<AcceptedSave>,
        chosen: Option<String>,
        pairs: Vec<Pair>,
        rejected: Vec<PlayerId>,
        matches: Vec<Match>,
        #[serde(rename = "charted")]
        recapped: Option<String>,
        #[serde(default)]
        filled: Vec<Filled>,
    }
    struct Filled { seat: PlayerId, nation: Nation }
    struct AcceptedSave { facts: SaveFacts, by: Player, at: Timestamp, #[serde(default)] fit: Fit }
    struct SaveFacts {
        hash: String,
        turn: u32,
        players: Vec<SavedPlayer>,
        win: Option<SavedWin>,
        #[serde(default)]
        map_seed: Option<u32>,
        #[serde(default)]
        is_modded: bool,
        #[serde(default, skip_serializing_if = "format::is_default")] turning_points: Vec<TurningPoint>,
    }
    struct SavedPlayer {
        slot: u8,
        nick: String,
        steam_id: Option<u64>,
        nation: Option<Nation>,
        civ: String,
        is_person: bool,
        has_left: bool,
        is_eliminated: bool,
        #[serde(default, skip_serializing_if = "format::is_default")] eliminated_on: Option<u32>,
        #[serde(default, skip_serializing_if = "format::is_default")] team: Option<u8>,
        #[serde(default, skip_serializing_if = "format::is_default")] score: Option<i32>,
        #[serde(default, skip_serializing_if = "format::is_default")] most_behind: Option<Behind>,
    }
    struct TurningPoint { turn: u32, slot: u8, twist: Twist }
    struct Behind { turn: u32, points: u32 }
    struct SavedWin { slot: u8, victory: Victory, turn: u32 }
    struct Pair { slot: u8, nick: String, steam_id: Option<u64>, seat: Option<PlayerId> }
    struct Match { slot: u8, seat: Option<PlayerId>, by: PairedBy, played_by: Option<Player> }
    struct SaveNote {
        turn: u32,
        winner: Option<PlayerId>,
        victory: Option<Victory>,
        unmatched: usize,
        proposals: usize,
        verdict: Verdict,
        #[serde(default, skip_serializing_if = "format::is_default")] places: Option<Places>,
        #[serde(default, skip_serializing_if = "format::is_default")] comeback: Option<Behind>,
    }
    struct Submission {
        upload: UploadId,
        game: GameNumber,
        by: Player,
        is_moderator: bool,
        judgement: Option<Judgement>,
    }
    struct Attempts { game: GameNumber, player: PlayerId, at: Vec<Timestamp> }
}

stored! {
    enum Judgement {
        Accepted {
            #[serde(default)]
            hash: String,
            turn: u32,
            is_games_save: bool,
            missing: Vec<Nation>,
            extra: Vec<String>,
        },
        Repeat { turn: u32 },
        OtherGame { expected: Vec<Nation>, found: Vec<String> },
        Taken { game: GameNumber },
        NotLater { turn: u32 },
        NoPlayers,
        TooLate,
    }
    enum Twist { Lead, Comeback { behind: Behind }, Capital { of: u8 }, Out }
    enum Verdict { Silent, Verified, Contradicted { by: Vec<Contradiction> } }
    enum Contradiction {
        Winner { player: Option<PlayerId>, civ: String },
        Victory { victory: Victory },
        Turns { turn: u32 },
        WinnerEliminated,
    }
}
