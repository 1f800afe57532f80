//! The first step of an upload.

use axum::{Form, Json, http::StatusCode};
use bucket::{Folder, Object};
use ids::{ServerId, UploadId};
use league::uploads::{self, Sender};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{causes, sender::Address};
use crate::{
    Site,
    frame::{Error, Result, Visitor},
};

pub const PERMITS: &str = "/inspector/uploads";

#[derive(Deserialize)]
pub struct Request {
    pub name: String,
    pub length: u64,
    #[serde(default)]
    pub token: String,
}

pub async fn grant(
    visitor: Visitor,
    Address(address): Address,
    Form(file): Form<Request>,
) -> Result<Json<Value>> {
    let sender = match visitor.player() {
        Some(player) => visitor.check_token(&file.token).map(|()| Sender::Account(player.id))?,
        None => Sender::Address(address),
    };
    let length = uploads::acceptable_length(file.length).map_err(|cause| {
        Error::Said(StatusCode::UNPROCESSABLE_ENTITY, causes::unreadable(&visitor, cause))
    })?;
    let site = &visitor.site;
    let (server, upload) = (server_of(site), UploadId(rand::random()));
    let (name, sender, quotas) = (&file.name, &sender, site.config.quotas);
    let begin =
        |txn| async move { uploads::begin_inspection(&txn, upload, name, sender, quotas).await };
    site.league.transact(server, begin).await?.map_err(|quota| {
        Error::Said(StatusCode::TOO_MANY_REQUESTS, causes::used_up(&visitor, quota))
    })?;
    let page = result_url(upload);
    signed(site, upload, length, &page, &format!("{page}/progress")).await
}

/// Tells `upload.js` where to send the file, where to watch it being read, and where to go then.
pub async fn signed(
    site: &Site,
    upload: UploadId,
    length: u32,
    page: &str,
    progress: &str,
) -> Result<Json<Value>> {
    let object = Object { folder: Folder::Incoming, server: server_of(site), upload };
    let permit = site.bucket.permit(&object, length).await.map_err(Error::fault)?;
    Ok(Json(
        json!({ "url": permit.url, "headers": permit.headers, "page": page, "progress": progress }),
    ))
}

pub fn result_url(id: UploadId) -> String {
    format!("/inspector/{id}")
}

/// A site that has no server yet still takes saves, and files them under none.
pub fn server_of(site: &Site) -> ServerId {
    site.config.server.unwrap_or(ServerId(0))
}
