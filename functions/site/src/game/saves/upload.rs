//! The first step of attaching a save, and the wait for its reading.

use axum::{
    Form, Json,
    extract::Path,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use ids::UploadId;
use league::uploads;
use rules::{GameNumber, Refusal};
use serde_json::{Value, json};
use store::Reading;

use super::{
    actions::{must_have_seat, under},
    outcome,
};
use crate::{
    frame::{Error, Result, SignedIn},
    inspector::permit::{self, Request},
    parts::{self, game_url},
};

/// No receipt guards this: sending one file twice is two attempts.
pub async fn grant(
    me: SignedIn,
    Path(number): Path<GameNumber>,
    Form(file): Form<Request>,
) -> Result<Response> {
    me.check_token(&file.token)?;
    let (server, id) = (me.txn.server(), UploadId(rand::random()));
    let (actor, file) = (&me.actor(), &file);
    let begin = |txn| async move {
        must_have_seat(&txn, actor, number).await?;
        uploads::begin_for_game(&txn, actor, number, id, (&file.name, file.length)).await
    };
    let refuse = |status: StatusCode, (title, cause): (String, String)| {
        Ok((status, Json(json!({ "title": title, "error": cause }))).into_response())
    };
    match me.site.league.transact(server, begin).await {
        Err(league::Error::Refused(Refusal::TooManyUploads { next_at })) => {
            let next = say!(me, "attach-next-at", time = parts::not_before(&me, next_at));
            refuse(StatusCode::TOO_MANY_REQUESTS, (say!(me, "attach-too-many"), next))
        }
        Err(error) => Err(error.into()),
        Ok(Reading::Failed { cause }) => {
            refuse(StatusCode::UNPROCESSABLE_ENTITY, outcome::unread(&me, cause))
        }
        Ok(_) => {
            let length = u32::try_from(file.length).map_err(Error::fault)?;
            let page = format!("{}?upload={id}", game_url(number));
            let progress = under(number, &format!("uploads/{id}"));
            Ok(permit::signed(&me.site, id, length, &page, &progress).await?.into_response())
        }
    }
}

pub async fn progress(
    me: SignedIn,
    Path((number, id)): Path<(GameNumber, UploadId)>,
) -> Result<Json<Value>> {
    let attempt = outcome::Attempt::find(&me, number, id).await?.ok_or(Error::NotFound)?;
    Ok(Json(json!({ "ready": !attempt.is_awaited() })))
}
