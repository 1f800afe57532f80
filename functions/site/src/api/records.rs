//! A mode's records.

use axum::Json;
use league::records;
use rules::Feat;
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    players::Player,
    reader::{Problem, Reader},
};
use crate::{
    frame::{Params, Result},
    leaderboard,
};

#[derive(Serialize, ToSchema)]
pub struct Records {
    records: Vec<Record>,
}

#[derive(Serialize, ToSchema)]
struct Record {
    /// `rating`, `streak`, `upset`, `comeback` or `fastest_win`.
    kind: &'static str,
    /// For a fastest win.
    victory: Option<&'static str>,
    /// A rating, wins in a row, rating points below the strongest side, score behind the leader, or turns.
    value: i64,
    game: u32,
    players: Vec<Player>,
}

/// One mode's records.
#[utoipa::path(
    get,
    path = "/api/v1/records",
    operation_id = "records",
    params(
        ("season" = Option<u32>, Query, description = "Of all time, unless given"),
        ("mode" = Option<String>, Query, description = "The first rated one, unless given"),
    ),
    responses((status = 200, description = "The records", body = Records), Problem)
)]
pub async fn list(Reader { visitor, txn }: Reader, mut params: Params) -> Result<Json<Records>> {
    let season = match params.take("season")? {
        None => None,
        number => Some(leaderboard::season(&visitor, &txn, number).await?),
    };
    let mode = params.mode(&visitor)?.unwrap_or(visitor.settings.main_mode());
    params.finish()?;
    let held = records::of(&txn, mode.key, season.as_ref()).await?;
    let records = held.records.0.iter().map(|(feat, best)| {
        let (kind, victory) = match feat {
            Feat::Rating => ("rating", None),
            Feat::Streak => ("streak", None),
            Feat::Upset => ("upset", None),
            Feat::Comeback => ("comeback", None),
            Feat::FastestWin { victory } => ("fastest_win", Some(victory.key())),
        };
        Record {
            kind,
            victory,
            value: best.value,
            game: best.game,
            players: held.holders(best).map(Player::of).collect(),
        }
    });
    Ok(Json(Records { records: records.collect() }))
}
