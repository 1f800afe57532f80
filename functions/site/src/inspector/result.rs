//! What became of one upload. Whoever has its address sees the short form, and the rest after
//! signing in.

use axum::{
    Json,
    extract::{Path, Query},
    http::{StatusCode, header},
    response::{Html, IntoResponse, Response},
};
use bucket::{Folder, Object};
use civ5save::Save;
use league::{saves, uploads};
use maud::{Markup, html};
use rules::GameNumber;
use serde_json::{Value, json};
use store::{Purpose, Reading, Txn, Unreadable, Upload};

use super::{
    causes, form,
    permit::{result_url, server_of},
    view::{self, Choice, View},
    with_form,
};
use crate::{
    frame::{Error, Page, Result, SignedIn, Visitor},
    parts,
};

pub async fn page(
    visitor: Visitor,
    Path(id): Path<String>,
    Query(choice): Query<Choice>,
) -> Result<Response> {
    let (txn, upload) = find(&visitor, &id).await?;
    match uploads::progress(&txn, &upload) {
        Reading::Awaited => return Ok(awaited(&visitor, &upload)),
        Reading::Failed { cause } => return Ok(failed(&visitor, &upload, cause)),
        Reading::Done => {}
    }
    let save = summary(&visitor, &txn, &upload).await?;
    let view = View::new(&visitor, &save);
    let body = if visitor.player().is_none() {
        html! {
            (view.short_form())
            div.notice.info.invitation {
                span { (say!(visitor, "inspector-sign-in")) }
                a.button.discord href=(visitor.sign_in_url()) { (say!(visitor, "sign-in")) }
            }
        }
    } else if let Some(game) = running_game(&txn, &save).await? {
        html! { (withheld_notice(&visitor, game)) (view.short_form()) }
    } else {
        view.whole(&result_url(upload.id), &choice)?
    };
    Ok(framed(&visitor, &upload, body).with(view::ASSETS).into_response())
}

pub async fn progress(visitor: Visitor, Path(id): Path<String>) -> Result<Json<Value>> {
    let (txn, upload) = find(&visitor, &id).await?;
    Ok(Json(json!({ "ready": uploads::progress(&txn, &upload) != Reading::Awaited })))
}

pub async fn chart(
    visitor: SignedIn,
    Path(id): Path<String>,
    Query(choice): Query<Choice>,
) -> Result<Html<String>> {
    let save = open_save(&visitor, &id).await?;
    Ok(Html(View::new(&visitor, &save).figure(&choice)?.into_string()))
}

pub async fn csv(visitor: SignedIn, Path(id): Path<String>) -> Result<Response> {
    Ok(series_sheet(&open_save(&visitor, &id).await?))
}

pub fn series_sheet(save: &Save) -> Response {
    let name = format!("attachment; filename=\"series-turn-{}.csv\"", save.header.turn);
    // Without the byte order mark, Excel garbles nicknames that are not ASCII. lambda_http would
    // strip it from `text/csv`, and leave the reply three bytes short of its length.
    let kind = "application/csv".to_owned();
    let sheet = format!("\u{feff}{}", save.series_csv());
    ([(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, name)], sheet).into_response()
}

pub fn withheld_notice(visitor: &Visitor, game: GameNumber) -> Markup {
    html! {
        p.notice.warn {
            (say!(visitor, "inspector-withheld")) " "
            a href=(parts::game_url(game)) {
                (say!(visitor, "inspector-withheld-game", number = game.to_string()))
            }
        }
    }
}

async fn find(visitor: &Visitor, id: &str) -> Result<(Txn, Upload)> {
    let txn = visitor.site.league.begin(server_of(&visitor.site));
    let upload = uploads::find(&txn, id.parse().map_err(|_| Error::NotFound)?).await?;
    let upload = upload.filter(|upload| upload.purpose == Purpose::Inspection);
    Ok((txn, upload.ok_or_else(|| gone(visitor))?))
}

async fn summary(visitor: &Visitor, txn: &Txn, upload: &Upload) -> Result<Save> {
    if upload.reading != Reading::Done {
        return Err(Error::NotFound);
    }
    let object = Object { folder: Folder::Inspected, server: txn.server(), upload: upload.id };
    visitor.site.bucket.summary(&object).await.map_err(Error::fault)?.ok_or_else(|| gone(visitor))
}

/// A save whose secrets may be shown.
async fn open_save(visitor: &SignedIn, id: &str) -> Result<Save> {
    let (txn, upload) = find(visitor, id).await?;
    let save = summary(visitor, &txn, &upload).await?;
    match running_game(&txn, &save).await? {
        Some(_) => Err(Error::Said(StatusCode::FORBIDDEN, say!(visitor, "inspector-withheld"))),
        None => Ok(save),
    }
}

/// Asked at each look, so the same address opens once the game has ended.
async fn running_game(txn: &Txn, save: &Save) -> Result<Option<GameNumber>> {
    Ok(saves::running_game_of(txn, &saves::facts::of(save, String::new())).await?)
}

fn gone(visitor: &Visitor) -> Error {
    Error::Said(StatusCode::NOT_FOUND, say!(visitor, "inspector-gone"))
}

fn awaited(visitor: &Visitor, upload: &Upload) -> Response {
    let body = parts::empty(&say!(visitor, "upload-reading"), say!(visitor, "inspector-awaited"));
    let page = framed(visitor, upload, html! { section.card { (body) } });
    (StatusCode::ACCEPTED, [(header::REFRESH, "3")], page.with(view::ASSETS)).into_response()
}

fn failed(visitor: &Visitor, upload: &Upload, cause: Unreadable) -> Response {
    let title = say!(visitor, "upload-unreadable");
    let content = html! {
        h1 { (title) }
        p.notice.bad { b { bdi { (upload.file_name) } } br; (causes::unreadable(visitor, cause)) }
        (form(visitor))
    };
    with_form(visitor, visitor.page(&title, content)).into_response()
}

fn framed(visitor: &Visitor, upload: &Upload, body: Markup) -> Page {
    let another = if visitor.player().is_some() { "/inspector" } else { "/" };
    let name = match upload.file_name.trim() {
        "" => say!(visitor, "nav-inspector"),
        name => name.to_owned(),
    };
    let left =
        upload.kept_until().duration_since(visitor.now).as_secs().unsigned_abs().div_ceil(3600);
    let content = html! {
        div.page-head.save-head {
            div {
                h1 { bdi { (name) } }
                small { (say!(visitor, "inspector-kept", hours = left)) }
            }
            a.button href=(another) { (say!(visitor, "inspector-another")) }
        }
        (body)
    };
    visitor.page(&name, content)
}
