//! The formats that the server plays, or has played.

use axum::Json;
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    keys::{Confirm, Control, GameType, RatingSystem, ResultKind, ScrapVote},
    reader::{Problem, Reader},
};

#[derive(Serialize, ToSchema)]
pub struct Modes {
    /// In the order of the game panel, and the removed ones last.
    modes: Vec<Mode>,
}

#[derive(Serialize, ToSchema)]
struct Mode {
    /// It stays when the mode is renamed.
    key: String,
    name: String,
    removed: bool,
    min_players: usize,
    max_players: usize,
    /// 0 without teams.
    teams: usize,
    bans: usize,
    offers: usize,
    types: Vec<GameType>,
    max_turns: i64,
    result: ResultKind,
    rating: Option<RatingSystem>,
    note: Option<String>,
    control: Control,
    /// 0 without a ready timer.
    ready_minutes: usize,
    /// The id of the Discord role that a player needs.
    role: Option<String>,
    /// Whether a player needs a linked Steam account.
    steam: bool,
    confirm: Confirm,
    scrap: ScrapVote,
}

/// All modes, with their rules as they are now.
#[utoipa::path(get, path = "/api/v1/modes", operation_id = "listModes",
    responses((status = 200, description = "The modes", body = Modes), Problem))]
pub async fn list(reader: Reader) -> Json<Modes> {
    let settings = &reader.visitor.settings;
    let mode = |rules::Mode { key, name, rules, rating, note, customs }: &rules::Mode| Mode {
        key: key.to_string(),
        name: name.clone(),
        removed: settings.playable_mode(*key).is_err(),
        min_players: rules.min_players,
        max_players: rules.max_players,
        teams: rules.teams,
        bans: rules.bans,
        offers: rules.offers,
        types: rules.types.iter().copied().map(GameType).collect(),
        max_turns: rules.max_turns,
        result: ResultKind(rules.result),
        rating: rating.map(RatingSystem),
        note: note.clone(),
        control: Control(customs.control),
        ready_minutes: customs.ready_minutes,
        role: customs.role.map(|role| role.to_string()),
        steam: customs.steam,
        confirm: Confirm(customs.confirm),
        scrap: ScrapVote(customs.scrap),
    };
    Json(Modes { modes: settings.all_modes().map(mode).collect() })
}
