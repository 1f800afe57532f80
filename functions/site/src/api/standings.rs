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
    /// Rated by Skill, from fewer than five games.
    provisional: bool,
    wins: u32,
    games: u32,
    /// The day of their last game, in the server's zone. Only in the current season.
    #[schema(format = Date)]
    last_played: Option<String>,
    /// The points of today and the six days before, if they had a game. Only in the current season.
    week: Option<i64>,
}

/// All seasons.
#[utoipa::path(get, path = "/api/v1/seasons", operation_id = "listSeasons",
    responses((status = 200, description = "The seasons", body = Seasons), Problem))]
pub async fn all_seasons(reader: Reader) -> Result<Json<Seasons>> {
    Ok(Json(Seasons { seasons: seasons::all(&reader.txn).await?.iter().map(Season::of).collect() }))
}

/// One ladder of a season, the highest first, 50 to a page.
#[utoipa::path(get, path = "/api/v1/standings", operation_id = "listStandings",
    params(
        ("season" = Option<u32>, Query, description = "A season's number; without it, the current one"),
        ("mode" = Option<String>, Query, description = "A mode's key or name; without it, the first that is rated"),
        ("after" = Option<String>, Query, description = "The `next` of the page before"),
    ),
    responses((status = 200, description = "A page of standings", body = Standings), Problem))]
pub async fn list(Reader { txn, visitor }: Reader, mut params: Params) -> Result<Json<Standings>> {
    let (number, after) = (params.take("season")?, params.take("after")?);
    let mode = params.mode(&visitor)?.unwrap_or(visitor.settings.main_mode());
    params.finish()?;
    let season = leaderboard::season(&visitor, &txn, number).await?;
    let Ladder { rows, players, next, today, .. } =
        Ladder::read(&txn, &season, mode, after, PLAYERS_PER_PAGE).await?;
    let standings = rows.into_iter().map(|(place, it)| Standing {
        place,
        player: Player::of(&it.player),
        rating: it.rating.0,
        provisional: it.is_provisional(),
        wins: it.wins,
        games: it.games,
        last_played: today.and(it.last_played()).map(|day| day.to_string()),
        week: today.and_then(|today| it.moved_in_a_week(today)),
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
