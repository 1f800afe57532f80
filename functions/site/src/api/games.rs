//! Games. Lobby links and what people wrote are left out.

use axum::{Json, extract::Path};
use jiff::Timestamp;
use league::catalogue;
use rules::{GameNumber, Stage};
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    keys::{GameType, Nation, State, Victory},
    players::Player,
    reader::{Problem, Reader},
};
use crate::{
    frame::{Audience, Params, Result},
    games::{GAMES_PER_PAGE, GameQuery},
    parts::iso_time,
};

#[derive(Serialize, ToSchema)]
pub struct Games {
    games: Vec<Game>,
    /// Pass it as `after` to go on. A search looks only so far, so even an empty page may have one.
    next: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Game {
    number: u32,
    /// The key of one of `/modes`.
    mode: String,
    #[serde(rename = "type")]
    game_type: GameType,
    state: State,
    /// It is paused until another evening. Its state is in progress meanwhile.
    adjourned: bool,
    /// When it is to go on, if it is adjourned and a time is set.
    #[schema(format = DateTime)]
    resumes_at: Option<String>,
    /// A result has been reported, and waits for others to agree. Its state is in progress meanwhile.
    result_pending: bool,
    /// Without the time for which it was adjourned. Null until it has ended, and for an imported game.
    duration_seconds: Option<i64>,
    #[schema(format = DateTime)]
    started_at: String,
    #[schema(format = DateTime)]
    ended_at: Option<String>,
    /// Whether it came from a spreadsheet, which may have lacked times, nations and the victory.
    imported: bool,
    /// In turn order.
    slots: Vec<Slot>,
    /// Substitutes who were replaced in their turn.
    former_substitutes: Vec<Seat>,
    server_bans: Vec<Nation>,
    result: Option<Outcome>,
    /// When it was finished and had a save with all its players matched.
    #[schema(format = DateTime)]
    closed_at: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Slot {
    /// From 1. Null without teams.
    team: Option<u8>,
    /// From 1, and shared after a tie. Null unless the result gives it.
    place: Option<usize>,
    nation: Option<Nation>,
    offers: Vec<Nation>,
    seat: Seat,
    /// Who began the game here, if `seat` is a substitute's.
    starter: Option<Seat>,
}

#[derive(Serialize, ToSchema)]
struct Seat {
    player: Player,
    bans: Vec<Nation>,
    /// Null unless a member of the Discord server is signed in.
    #[schema(required)]
    quit: Option<bool>,
    /// Null unless the result changed this player's rating.
    rating: Option<RatingChange>,
    /// Of its side, from 0 to 1, as it stood before the game. Null unless the mode is rated by Skill.
    win_chance: Option<f64>,
}

#[derive(Serialize, ToSchema)]
struct RatingChange {
    before: u32,
    after: u32,
}

#[derive(Serialize, ToSchema)]
struct Outcome {
    /// The first of `winners`.
    winner: String,
    /// Players' ids.
    winners: Vec<String>,
    victory: Option<Victory>,
    turns: Option<i64>,
    /// The game's save names this winner, or has nobody else left in the game.
    verified_by_save: bool,
    contradicted_by_save: bool,
    season: u32,
}

/// The games that match every filter, newest first, 25 to a page.
#[utoipa::path(get, path = "/api/v1/games", operation_id = "listGames",
    params(
        ("mine" = Option<bool>, Query, description = "Makes whoever has signed in the first `player`"),
        ("player" = Option<Vec<String>>, Query, description = "An id; repeat it for up to six players"),
        ("mode" = Option<String>, Query, description = "A mode's key or name"),
        ("type" = Option<GameType>, Query),
        ("state" = Option<State>, Query),
        ("nation" = Option<Nation>, Query, description = "Played by the first `player`, or by anyone"),
        ("won" = Option<bool>, Query, description = "Won by the first `player`, or by `nation`"),
        ("quit" = Option<bool>, Query, description = "Quit by the first `player`, or by anyone; for members of the server only"),
        ("banned" = Option<Nation>, Query, description = "Banned by a player"),
        ("offered" = Option<Nation>, Query, description = "Offered in the draft"),
        ("season" = Option<u32>, Query, description = "Finished in the season with this number"),
        ("since" = Option<String>, Query, format = Date, description = "Not ended before this day"),
        ("days" = Option<u16>, Query, description = "Not ended more than this many days ago"),
        ("after" = Option<String>, Query, description = "The `next` of the page before"),
    ),
    responses((status = 200, description = "A page of games", body = Games), Problem))]
pub async fn list(Reader { txn, visitor }: Reader, mut params: Params) -> Result<Json<Games>> {
    let (wanted, after) = (GameQuery::take(&visitor, &mut params)?, params.take("after")?);
    params.finish()?;
    let filter = wanted.filter_for(&visitor).await?;
    let audience = visitor.audience().await?;
    let found = catalogue::search(&txn, &filter, after, GAMES_PER_PAGE).await?;
    let games = found.games.iter().map(|game| Game::of(game, visitor.now, audience)).collect();
    Ok(Json(Games { games, next: found.next.map(|next| next.to_string()) }))
}

/// One game.
#[utoipa::path(get, path = "/api/v1/games/{number}", operation_id = "getGame",
    params(("number" = u32, Path)),
    responses((status = 200, description = "The game", body = Game), Problem))]
pub async fn one(reader: Reader, Path(number): Path<GameNumber>) -> Result<Json<Game>> {
    let game = catalogue::game(&reader.txn, number).await?;
    Ok(Json(Game::of(&game, reader.visitor.now, reader.visitor.audience().await?)))
}

impl Game {
    pub fn of(game: &rules::Game, now: Timestamp, audience: Audience) -> Self {
        let nations = |nations: &[rules::Nation]| nations.iter().copied().map(Nation::of).collect();

        let seat = |seat: &rules::Seat| {
            let change = game.change_of(seat.player.id);
            Seat {
                player: Player::of(&seat.player),
                bans: nations(&seat.bans),
                quit: audience.sees(seat.quit),
                win_chance: game.chance_of(seat.side).map(rules::Chance::fraction),
                rating: change.map(|c| RatingChange { before: c.before.0, after: c.after.0 }),
            }
        };
        let slot = |slot: &rules::Slot| Slot {
            team: game.has_teams().then(|| slot.seat.side.0 + 1),
            place: game.place_of(slot.seat.side),
            nation: slot.nation.map(Nation::of),
            offers: nations(&slot.offers),
            seat: seat(&slot.seat),
            starter: slot.seat.starter.as_deref().map(seat),
        };
        Self {
            number: game.number,
            mode: game.mode.key.to_string(),
            game_type: GameType(game.game_type),
            state: State(Stage::of(game, now)),
            adjourned: game.adjournment().is_some(),
            resumes_at: game.adjournment().and_then(|it| it.until).map(|until| iso_time(until.at)),
            result_pending: game.waiting_result().is_some(),
            duration_seconds: game
                .duration()
                .filter(|_| game.imported.is_none())
                .map(|it| it.as_secs()),
            started_at: iso_time(game.started_at),
            ended_at: game.ended_at().map(iso_time),
            closed_at: game.closed_at.map(iso_time),
            imported: game.imported.is_some(),
            slots: game.slots.iter().map(slot).collect(),
            former_substitutes: game.former_substitutes.iter().map(seat).collect(),
            server_bans: nations(&game.server_bans),
            result: game.result().map(|result| Outcome {
                winner: game
                    .winners()
                    .take(1)
                    .map(|slot| slot.seat.player.id.to_string())
                    .collect(),
                winners: game.winners().map(|slot| slot.seat.player.id.to_string()).collect(),
                victory: result.victory.map(Victory),
                turns: result.turns,
                verified_by_save: game.is_verified(),
                contradicted_by_save: !game.contradictions().is_empty(),
                season: result.season,
            }),
        }
    }
}
