//! Players, and what they have done in each season.

use std::collections::BTreeSet;

use axum::{Json, extract::Path};
use ids::PlayerId;
use league::{players, seasons, stats};
use serde::Serialize;
use store::Txn;
use utoipa::ToSchema;

use super::reader::{Problem, Reader};
use crate::{
    frame::{Audience, Params, Result},
    profile, search,
};

#[derive(Serialize, ToSchema)]
pub struct Player {
    /// A Discord id, unless the player is an imported nickname or has erased their data.
    #[schema(pattern = "^[0-9]+$")]
    id: String,
    name: String,
}

#[derive(Serialize, ToSchema)]
pub struct Players {
    players: Vec<Player>,
}

#[derive(Serialize, ToSchema)]
pub struct Profile {
    player: Player,
    /// Null unless a member of the Discord server is signed in.
    #[schema(required)]
    quits: Option<u32>,
    /// Those that the player has a result in, oldest first.
    seasons: Vec<Career>,
}

#[derive(Serialize, ToSchema)]
struct Career {
    season: u32,
    /// Null without an FFA game, as are `peak` and `place`.
    rating: Option<u32>,
    peak: Option<u32>,
    place: Option<u32>,
    ffa: Score,
    duel: Score,
    /// Each that the player has a result in.
    modes: Vec<InMode>,
}

#[derive(Serialize, ToSchema)]
struct InMode {
    /// Its key.
    mode: String,
    games: u32,
    wins: u32,
    /// Null unless the mode is rated, as are `peak` and `place`.
    rating: Option<u32>,
    peak: Option<u32>,
    place: Option<u32>,
}

#[derive(Default, Serialize, ToSchema)]
struct Score {
    games: u32,
    wins: u32,
}

/// Up to 30 players by name. The standings list all who are rated.
#[utoipa::path(get, path = "/api/v1/players", operation_id = "findPlayers",
    params(("name" = Option<String>, Query, description = "How the name, or a word of it, begins")),
    responses((status = 200, description = "The players", body = Players), Problem))]
pub async fn find(reader: Reader, mut params: Params) -> Result<Json<Players>> {
    let name = params.text("name")?.unwrap_or_default();
    params.finish()?;
    let found = players::search(&reader.txn, &name, search::RESULTS).await?;
    Ok(Json(Players { players: found.iter().map(Player::of).collect() }))
}

/// One player. An imported nickname that was merged gives the member.
#[utoipa::path(get, path = "/api/v1/players/{id}", operation_id = "getPlayer",
    params(("id" = String, Path)),
    responses((status = 200, description = "The player", body = Profile), Problem))]
pub async fn one(
    Reader { txn, visitor }: Reader,
    Path(id): Path<PlayerId>,
) -> Result<Json<Profile>> {
    let id = profile::find(&visitor, &txn, id).await?.merged_into.unwrap_or(id);
    let profile = profile::find(&visitor, &txn, id).await?;
    Ok(Json(Profile::read(&txn, &profile, visitor.audience().await?).await?))
}

impl Player {
    pub fn of(player: &rules::Player) -> Self {
        Self { id: player.id.to_string(), name: player.name.clone() }
    }
}

impl Profile {
    pub async fn read(txn: &Txn, profile: &rules::Profile, audience: Audience) -> Result<Self> {
        let id = profile.player.id;
        let mut careers = stats::careers(txn, seasons::all(txn).await?, None, id).await?;
        careers.retain(|(_, career)| career.tally.games > 0);
        let mut placings = Vec::new();
        for mode in BTreeSet::from_iter(careers.iter().map(|(_, career)| career.mode)) {
            let rated = careers
                .iter()
                .filter(|(it, career)| career.mode == mode && it.rating_of(mode).is_some());
            let rated = Vec::from_iter(rated.map(|(season, _)| season.clone()));
            placings.extend(stats::placings(txn, &rated, mode, id).await?.into_iter().flatten());
        }
        let in_mode = |(season, career): &(rules::Season, rules::Career)| {
            let placing = placings
                .iter()
                .find(|(it, _)| (it.season, it.mode) == (season.number, career.mode));
            InMode {
                mode: career.mode.to_string(),
                games: career.tally.games,
                wins: career.tally.wins,
                rating: placing.map(|(standing, _)| standing.rating.0),
                peak: career.curve.highest().map(|peak| peak.0),
                place: placing.and_then(|(_, place)| *place).map(|(place, _)| place),
            }
        };
        let seasons = careers.chunk_by(|(a, _), (b, _)| a.number == b.number).map(|careers| {
            let modes = Vec::from_iter(careers.iter().map(in_mode));
            let of = |key| modes.iter().find(|it| it.mode == key);
            let score = |key| {
                of(key).map_or(Score::default(), |it| Score { games: it.games, wins: it.wins })
            };
            let (rating, peak, place) =
                of("ffa").map(|it| (it.rating, it.peak, it.place)).unwrap_or_default();
            Career {
                season: careers[0].0.number,
                rating,
                peak,
                place,
                ffa: score("ffa"),
                duel: score("duel"),
                modes,
            }
        });
        Ok(Self {
            player: Player::of(&profile.player),
            quits: audience.sees(profile.quits),
            seasons: seasons.collect(),
        })
    }
}
