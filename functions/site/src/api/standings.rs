//! Seasons, and their standings.

use axum::Json;
use league::seasons;
use serde::Serialize;
use utoipa::ToSchema;

use super::players::Player;
use super::reader::{Problem, Reader};
use crate::{
    frame::{Params, Result},
    leaderboard::{self, Ladder, PLAYERS_PER_PAGE},
    parts::iso_time,
};

#[derive(Serialize, ToSchema)]
pub struct Seasons {
    /// Oldest first, and the current one last.
    seasons: Vec<Season>,
}

#[derive(Serialize, ToSchema)]
struct Season {
    /// Its id. An imported season can be older than one with a lower number.
    number: u32,
    name: Option<String>,
    #[schema(format = DateTime)]
    started_at: String,
    #[schema(format = DateTime)]
    ended_at: Option<String>,
    /// How many games were finished in it.
    games: u32,
}

#[derive(Serialize, ToSchema)]
pub struct Standings {
    season: Season,
    /// How many it has on all pages.
    players: u32,
    standings: Vec<Standing>,
    /// Pass it as `after` to go on.
    next: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Standing {
    /// Players with the same rating, wins and games share one.
    place: u32,
    player: Player,
    rating: u32,
    wins: u32,
    games: u32,
}

/// All seasons.
#[utoipa::path(get, path = "/api/v1/seasons", operation_id = "listSeasons",
    responses((status = 200, description = "The seasons", body = Seasons), Problem))]
pub async fn all_seasons(reader: Reader) -> Result<Json<Seasons>> {
    Ok(Json(Seasons { seasons: seasons::all(&reader.txn).await?.iter().map(Season::of).collect() }))
}

/// A season's FFA ratings, the highest first, 50 to a page.
#[utoipa::path(get, path = "/api/v1/standings", operation_id = "listStandings",
    params(
        ("season" = Option<u32>, Query, description = "A season's number; without it, the current one"),
        ("after" = Option<String>, Query, description = "The `next` of the page before"),
    ),
    responses((status = 200, description = "A page of standings", body = Standings), Problem))]
pub async fn list(Reader { txn, visitor }: Reader, mut params: Params) -> Result<Json<Standings>> {
    let (number, after) = (params.take("season")?, params.take("after")?);
    params.finish()?;
    let season = leaderboard::season(&visitor, &txn, number).await?;
    let Ladder { rows, players, next } =
        Ladder::read(&txn, &season, after, PLAYERS_PER_PAGE).await?;
    let standings =
        rows.into_iter().map(|(place, rules::Standing { player, rating, wins, games, .. })| {
            Standing { place, player: Player::of(&player), rating: rating.0, wins, games }
        });
    let next = next.map(|next| next.to_string());
    Ok(Json(Standings {
        season: Season::of(&season),
        players,
        standings: standings.collect(),
        next,
    }))
}

impl Season {
    fn of(season: &rules::Season) -> Self {
        Self {
            number: season.number,
            name: season.name.clone(),
            started_at: iso_time(season.started_at),
            ended_at: season.ended_at.map(iso_time),
            games: season.results,
        }
    }
}
